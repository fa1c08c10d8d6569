// The boards along a solution.

import type { SlidingBoard } from './board.js';
import { parseMoves, type NotationOptions } from './text/notation.js';

/**
 * Yields `board`, then the board after each move. The moves are read as by {@link parseMoves}, and
 * all are checked at once; the boards are made as they are asked for, and each costs a copy. For
 * the last board alone, use {@link SlidingBoard.move}.
 *
 * @throws `RangeError` that names the first illegal move, and `ParseError` for text that is not moves.
 * @example
 * ```ts
 * import { format, parse, replay } from 'puzzle-engines/sliding';
 *
 * const boards = [...replay(parse('0 2/1 3'), 'DR')];
 * boards.map((board) => format(board, { style: 'line' })); // → ['0 2 1 3', '1 2 0 3', '1 2 3 0']
 * ```
 * @group Playing
 */
export function replay(
  board: SlidingBoard,
  moves: string,
  options: NotationOptions = {},
): Generator<SlidingBoard, void> {
  return boardsAlong(board, parseMoves(board, moves, options));
}

function* boardsAlong(start: SlidingBoard, moves: string): Generator<SlidingBoard, void> {
  let board = start;
  yield board;
  for (const move of moves) {
    board = board.move(move);
    yield board;
  }
}
