// How much clicking a board takes, as speed players measure it.

import { checkBoard, type Board } from './board.js';
import { minefieldOf } from './solving/minefield.js';

/**
 * The measures of a board that speed players use.
 *
 * @group Solving
 */
export interface Metrics {
  /** 3BV: the fewest clicks that clear the board without chording. */
  readonly bbbv: number;
  /** The connected areas of zeros, each of which one click opens. */
  readonly openings: number;
}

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
  const { grid, mines, numbers } = minefieldOf(checkBoard(board));
  const cells = board.width * board.height;
  const isCovered = grid.isInside.map((inside, cell) => inside - mines[cell]!);

  let openings = 0;
  let lonelyNumbers = cells - board.mines;
  for (let first = 0; first < grid.length; first++) {
    if (!isCovered[first] || numbers[first] !== 0) continue;
    openings++;
    isCovered[first] = 0;
    const opened = [first];
    for (const cell of opened) {
      if (numbers[cell] !== 0) continue;
      for (const offset of grid.around) {
        if (isCovered[cell + offset]) opened.push(cell + offset);
        isCovered[cell + offset] = 0;
      }
    }
    lonelyNumbers -= opened.length;
  }
  return { bbbv: openings + lonelyNumbers, openings };
}
