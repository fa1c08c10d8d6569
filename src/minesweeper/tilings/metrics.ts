// How much clicking a board on a tiling takes.

import { runSync } from '../../core/driver.js';
import { metricsOf, type Metrics } from '../solving/bbbv.js';
import { checkTilingBoard, type TilingBoard } from './board.js';
import { tilingMinefieldOf } from './solving/reader.js';

/**
 * Counts a board's 3BV, the fewest clicks that clear it, and its openings. The time grows with the cells.
 *
 * @throws `TypeError` unless `board` is a {@link TilingBoard}.
 * @example
 * ```ts
 * import { metrics, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const board = new TilingBoard(hexTiling({ width: 4, height: 1 }), [2]);
 * metrics(board); // → { bbbv: 2, openings: 1 }
 * ```
 * @group Solving
 */
export function metrics(board: TilingBoard): Metrics {
  const field = runSync({ task: tilingMinefieldOf(checkTilingBoard(board)) });
  return runSync({ task: metricsOf(field) });
}
