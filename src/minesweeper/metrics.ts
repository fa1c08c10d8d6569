// How much clicking a board takes, as speed players measure it.

import { checkBoard, type Board } from './board.js';
import { metricsOf, type Metrics } from './solving/bbbv.js';
import { minefieldOf } from './solving/minefield.js';

/**
 * Counts a board's 3BV and its openings, in time proportional to the cells.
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
  return metricsOf(minefieldOf(checkBoard(board)));
}
