// The moves of a game on a tiling. The caller keeps the board, and each move gives the next position.

import { checkTilingBoard, type TilingBoard } from './board.js';
import { checkTilingPosition, TilingPosition } from './position.js';

/**
 * What came of opening cells.
 *
 * @group Playing
 */
export interface MoveResult {
  /** `'lost'` if this move hit a mine, and otherwise `'won'` once no safe cell is covered. */
  readonly status: 'playing' | 'won' | 'lost';
  /** What the player now sees. A mine that was hit stays covered in it. */
  readonly position: TilingPosition;
  /** The cells that were opened, in the order in which the cascade reached them. */
  readonly opened: readonly number[];
  /** The mines that were hit. A chord can hit several. */
  readonly exploded: readonly number[];
}

/**
 * Opens a cell, and cascades through the zeros around it. Flagged cells stay covered. A cell that is
 * open or flagged changes nothing. The time grows with the cells.
 *
 * @throws `RangeError` for a cell outside the tiling, or a position that belongs to another board.
 * @example
 * ```ts
 * import { reveal, TilingBoard, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 4, height: 1 });
 * const { status, position } = reveal(new TilingBoard(tiling, [2]), new TilingPosition(tiling, 1), 0);
 * status; // → 'playing'
 * position.views; // → [0, 1, 'covered', 'covered']
 * ```
 * @group Playing
 */
export function reveal(board: TilingBoard, position: TilingPosition, cell: number): MoveResult {
  checkSameGame(board, position);
  return openCells(board, position, position.viewAt(cell) === 'flagged' ? [] : [cell]);
}

/**
 * Opens the other cells that touch a number, if exactly that many of them are flagged. A wrong flag
 * loses the game. Anywhere else it changes nothing. It costs what {@link reveal} does.
 *
 * @throws What {@link reveal} throws.
 * @example
 * ```ts
 * import { chord, TilingBoard, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 3, height: 1 });
 * const position = new TilingPosition(tiling, 1, ['flagged', 1, 'covered']);
 * chord(new TilingBoard(tiling, [0]), position, 1).status; // → 'won'
 * ```
 * @group Playing
 */
export function chord(board: TilingBoard, position: TilingPosition, cell: number): MoveResult {
  checkSameGame(board, position);
  const touching = board.tiling.touchingOf(cell);
  const flags = touching.filter((other) => position.viewAt(other) === 'flagged');
  return openCells(board, position, position.viewAt(cell) === flags.length ? touching : []);
}

/**
 * Flags a covered cell, or takes its flag off. An open cell changes nothing. The time grows with the
 * cells.
 *
 * @throws `RangeError` for a cell outside the tiling.
 * @example
 * ```ts
 * import { TilingPosition, toggleFlag } from 'puzzle-engines/minesweeper/tilings';
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * toggleFlag(new TilingPosition(polarTiling({ rings: 4 }), 6), 3).viewAt(3); // → 'flagged'
 * ```
 * @group Playing
 */
export function toggleFlag(position: TilingPosition, cell: number): TilingPosition {
  const view = checkTilingPosition(position).viewAt(cell);
  if (typeof view === 'number') return position;
  const views = [...position.views];
  views[cell] = view === 'flagged' ? 'covered' : 'flagged';
  return new TilingPosition(position.tiling, position.mines, views);
}

function checkSameGame(board: TilingBoard, position: TilingPosition): void {
  const { tiling, mines } = checkTilingBoard(board);
  if (!checkTilingPosition(position).tiling.equals(tiling)) {
    throw new RangeError('position must be on the same tiling as the board');
  }
  if (position.mines !== mines) {
    throw new RangeError(
      `position must have the board's ${mines} mines, received ${position.mines}`,
    );
  }
}

function openCells(board: TilingBoard, position: TilingPosition, cells: number[]): MoveResult {
  const { tiling, mines } = board;
  const views = [...position.views];
  const opened: number[] = [];
  const exploded: number[] = [];
  const open = (cell: number): void => {
    if (views[cell] === 'flagged' || typeof views[cell] === 'number') return;
    if (board.isMine(cell)) {
      exploded.push(cell);
    } else {
      views[cell] = board.numberAt(cell);
      opened.push(cell);
    }
  };
  cells.forEach(open);
  // The list grows while it is read, so that a cascade needs no recursion.
  for (const cell of opened) if (views[cell] === 0) tiling.touchingOf(cell).forEach(open);

  const isCleared = views.filter((view) => typeof view !== 'number').length === mines;
  const statusIfSafe = isCleared ? 'won' : 'playing';
  return {
    status: exploded.length > 0 ? 'lost' : statusIfSafe,
    position: new TilingPosition(tiling, mines, views),
    opened,
    exploded,
  };
}
