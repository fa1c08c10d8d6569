// The chance of a mine under each covered cell of a tiling, and the safest guess.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { probabilitiesJob, type Guess } from '../../solving/probability/probabilities.js';
import type { TilingPosition } from '../position.js';
import { readTilingPosition } from './reader.js';

/**
 * The probabilities of a position on a tiling, or the reason that there are none.
 *
 * @group Solving
 */
export type TilingProbabilitiesResult =
  | {
      /** At least one layout fits the position. */
      readonly status: 'solved';
      /**
       * For each cell, the probability of a mine, or null if the cell is open. A certain cell has
       * exactly 0 or 1.
       */
      readonly cells: readonly (number | null)[];
      /**
       * The cell least likely to be a mine. Among equals it touches the fewest uncertain cells, and
       * so tends to open the most. Null when only mines are left.
       */
      readonly safest: Guess<number> | null;
    }
  | {
      /** No layout fits the position, or the budget ran out. */
      readonly status: 'unsolvable' | 'exhausted';
    };

/**
 * Gives the exact probability of a mine under every covered cell of a tiling, and the safest cell. All
 * layouts that fit the numbers and the total count as equally likely. Flags are ignored.
 *
 * A position from a usual game takes under a millisecond. Numbers scattered all over a large board
 * can take exponential time, which the budget of {@link solve} cuts short.
 *
 * @throws `TypeError` unless `position` is a {@link TilingPosition}.
 * @example
 * ```ts
 * import { probabilities, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 4, height: 1 });
 * const result = probabilities(new TilingPosition(tiling, 1, ['covered', 1, 'covered', 'covered']));
 * if (result.status === 'solved') {
 *   result.cells; // → [0.5, null, 0.5, 0]
 *   result.safest; // → { cell: 3, probability: 0 }
 * }
 * ```
 * @group Solving
 */
export function probabilities(
  position: TilingPosition,
  options: BudgetOptions = {},
): TilingProbabilitiesResult {
  return runSync(probabilitiesJob(readTilingPosition(position), options));
}

/**
 * {@link probabilities} in slices that let the event loop turn, for very large boards. It gives the
 * same result at the same cost.
 *
 * @throws As a rejection, what {@link probabilities} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { probabilitiesAsync, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * const { status } = await probabilitiesAsync(new TilingPosition(polarTiling({ rings: 5 }), 10));
 * status; // → 'solved'
 * ```
 * @group Solving
 */
export async function probabilitiesAsync(
  position: TilingPosition,
  options: BudgetOptions & AsyncOptions = {},
): Promise<TilingProbabilitiesResult> {
  return runAsync(probabilitiesJob(readTilingPosition(position), options), options);
}
