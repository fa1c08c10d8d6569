// Where the mines are, on a tiling.

import { checkArray, checkInstance } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';
import { checkTilingCell, Tiling } from '../../tilings/tiling.js';
import { checkPlayableTiling } from './limits.js';

const FORMAT = 'minesweeper-tiling-board';

/**
 * Where the mines are on a tiling: the hidden side of a game. Immutable.
 *
 * @example
 * ```ts
 * import { TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const board = new TilingBoard(hexTiling({ width: 3, height: 3 }), [0, 1, 8]);
 * board.mines; // → 3
 * board.numberAt(4); // → 2
 * ```
 * @group Values
 */
export class TilingBoard {
  /** The cells, and which of them touch. */
  readonly tiling: Tiling;
  /** The number of mines. */
  readonly mines: number;
  /** The cells that hold a mine, in increasing order. */
  readonly mineCells: readonly number[];

  /**
   * A board with a mine on each of `mineCells`, which may come in any order.
   *
   * @throws `RangeError` for a cell that is outside the tiling or listed twice, and for a graph in
   * which a cell touches more than 127 others.
   */
  constructor(tiling: Tiling, mineCells: readonly number[]) {
    this.tiling = checkPlayableTiling(tiling);
    const cells = Array.from(checkArray('mineCells', mineCells), (cell) =>
      checkTilingCell('the cell of a mine', cell, tiling),
    ).sort((a, b) => a - b);
    const repeated = cells.find((cell, i) => cell === cells[i + 1]);
    if (repeated !== undefined) throw new RangeError(`mineCells lists cell ${repeated} twice`);
    this.mines = cells.length;
    this.mineCells = Object.freeze(cells);
    Object.freeze(this);
  }

  /**
   * Reads what {@link TilingBoard.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): TilingBoard {
    const { tiling, mineCells } = openStored(json, FORMAT, 1);
    return new TilingBoard(Tiling.fromJSON(tiling), mineCells as number[]);
  }

  /**
   * Whether the cell holds a mine.
   *
   * @throws `RangeError` for a cell outside the tiling.
   */
  isMine(cell: number): boolean {
    return sortedListHas(this.mineCells, checkTilingCell('cell', cell, this.tiling));
  }

  /**
   * How many of the cells that touch this one hold a mine.
   *
   * @throws `RangeError` for a cell outside the tiling.
   */
  numberAt(cell: number): number {
    return this.tiling.touchingOf(cell).filter((other) => this.isMine(other)).length;
  }

  /** Whether `other` is a board on an equal tiling, with the same mines. */
  equals(other: unknown): boolean {
    return (
      other instanceof TilingBoard &&
      this.tiling.equals(other.tiling) &&
      this.mines === other.mines &&
      this.mineCells.every((cell, i) => cell === other.mineCells[i])
    );
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    const tiling = this.tiling.toJSON();
    return { format: FORMAT, version: 1, tiling, mineCells: [...this.mineCells] };
  }
}

export function checkTilingBoard(board: unknown): TilingBoard {
  return checkInstance('board', board, TilingBoard, 'a TilingBoard');
}

function sortedListHas(list: readonly number[], wanted: number): boolean {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle]! < wanted) low = middle + 1;
    else high = middle;
  }
  return list[low] === wanted;
}
