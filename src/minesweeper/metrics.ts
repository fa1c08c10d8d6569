// How much clicking a board takes, as speed players measure it.

import { runSync } from '../core/driver.js';
import { checkBoard, type Board } from './board.js';
import { metricsOf, type Metrics } from './solving/bbbv.js';
import { minefieldOf } from './solving/square-reader.js';

/**
 * Counts a board's 3BV, the fewest clicks that clear it, and its openings. The time grows with the cells.
 *
 * @throws `TypeError` unless `board` is a {@link Board}.
 * @example
 * ```ts
 * import { metrics, parse } from 'puzzle-engines/minesweeper';
 *
 * metrics(parse('..*.')); // → { bbbv: 2, openings: 1 }
 * ```
 * @group Solving
 */
export function metrics(board: Board): Metrics {
  const field = runSync({ task: minefieldOf(checkBoard(board)) });
  return runSync({ task: metricsOf(field) });
}
