// The next safe cell on a tiling, from what the player sees.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { hintJob, type HintResult } from '../../explaining/hint.js';
import type { TilingPosition } from '../position.js';
import { readTilingPosition } from '../solving/reader.js';
import type { TilingNumber } from './step.js';

/**
 * A safe cell of a tiling with its proof, or the reason that there is none.
 *
 * @group Explaining
 */
export type TilingHintResult = HintResult<number, TilingNumber>;

/**
 * Gives a hint on a tiling: a covered cell that is certainly safe, and the simplest rule that proves it.
 *
 * A flag that is provably right counts as a known mine. Any other is ignored, so a wrong flag never leads
 * to a wrong hint. The proof reads no number that it could do without. The default budget is that of
 * {@link solve}.
 *
 * @returns `'stuck'` only when every covered cell can hold a mine.
 * @throws `TypeError` unless `position` is a {@link TilingPosition}.
 * @example
 * ```ts
 * import { hint, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 3, height: 1 });
 * const result = hint(new TilingPosition(tiling, 1, [0, 'flagged', 'covered']));
 * if (result.status === 'solved') {
 *   result.step.cell; // → 1
 *   result.wrongFlags; // → [1]
 * }
 * ```
 * @group Explaining
 */
export function hint(position: TilingPosition, options: BudgetOptions = {}): TilingHintResult {
  return runSync(hintJob(readTilingPosition(position), options));
}

/**
 * {@link hint} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link hint} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { hintAsync, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * const { status } = await hintAsync(new TilingPosition(polarTiling({ rings: 5 }), 10));
 * status; // → 'stuck'
 * ```
 * @group Explaining
 */
export async function hintAsync(
  position: TilingPosition,
  options: BudgetOptions & AsyncOptions = {},
): Promise<TilingHintResult> {
  return runAsync(hintJob(readTilingPosition(position), options), options);
}
