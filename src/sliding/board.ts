// Where the tiles are.

import { checkCell, cellAt, type Cell, type Point } from '../core/cell.js';
import {
  checkArray,
  checkChoice,
  checkInstance,
  checkInteger,
  checkString,
  mismatch,
} from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import { moveBlank, MOVES, neighbour, OFF_BOARD, type Move } from './moves.js';
import { checkSide, findFault, GOAL_NAMES, goalTiles, type GoalName } from './tiles.js';

const FORMAT = 'sliding-board';

/**
 * Numbered tiles and one blank, on any rectangle from 2×2 to 100×100. Immutable: a move gives a new
 * board, at the cost of a copy.
 *
 * @example
 * ```ts
 * import { SlidingBoard } from 'puzzle-engines/sliding';
 *
 * const board = new SlidingBoard([
 *   [1, 2, 3],
 *   [0, 4, 5],
 * ]);
 * board.legalMoves(); // → ['R', 'U']
 * board.move('R').tiles; // → [1, 2, 3, 4, 0, 5]
 * board.slide(5).equals(SlidingBoard.solved(3, 2)); // → true
 * ```
 * @group Values
 */
export class SlidingBoard {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The tiles in reading order, with 0 for the blank. */
  readonly tiles: readonly number[];
  /** Where the blank is. */
  readonly blank: Cell;

  /**
   * A board from rows of numbers, with 0 for the blank. For text, use {@link parse}.
   *
   * @throws `RangeError` for a repeated or missing tile, ragged rows, or a side outside 2 to 100.
   */
  constructor(rows: readonly (readonly number[])[]) {
    this.height = checkSide('the number of rows', checkArray('rows', rows).length);
    this.width = checkSide('the number of columns', checkArray('rows[0]', rows[0]).length);
    this.tiles = Object.freeze(flatten(rows, this.width));
    this.blank = cellAt(this.tiles.indexOf(0), this.width);
    Object.freeze(this);
  }

  /**
   * The board that a named goal stands for.
   *
   * @throws `RangeError` for a side outside 2 to 100, or an unknown name.
   */
  static solved(width: number, height = width, goal: GoalName = 'blank-last'): SlidingBoard {
    checkChoice('goal', goal, GOAL_NAMES);
    return boardOf(goalTiles(goal, checkSide('width', width), checkSide('height', height)), width);
  }

  /**
   * Reads what {@link SlidingBoard.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): SlidingBoard {
    return new SlidingBoard(openStored(json, FORMAT, 1).rows as number[][]);
  }

  /**
   * The tile on a cell, or 0 for the blank.
   *
   * @throws `RangeError` for a cell outside the board.
   */
  tileAt(cell: Point): number {
    const { x, y } = checkCell('cell', cell, this.width, this.height);
    return this.tiles[y * this.width + x]!;
  }

  /**
   * Where a tile is.
   *
   * @throws `RangeError` for a tile that the board does not have.
   */
  cellOf(tile: number): Cell {
    checkInteger('tile', tile, 0, this.tiles.length - 1);
    return cellAt(this.tiles.indexOf(tile), this.width);
  }

  /** The moves that keep the blank on the board, in the order left, right, down, up. */
  legalMoves(): Move[] {
    const { width, height, blank } = this;
    const cell = blank.y * width + blank.x;
    return MOVES.filter((_, direction) => neighbour(cell, direction, width, height) !== OFF_BOARD);
  }

  /**
   * The board after one move of the blank, or after several such as `'DRR'`, which cost one copy together.
   *
   * @throws `RangeError` that names the first move that is illegal, or not `L`, `R`, `D` or `U`.
   */
  move(moves: string): SlidingBoard {
    const tiles = [...this.tiles];
    let blank = tiles.indexOf(0);
    let number = 0;
    for (const move of checkString('moves', moves) as Iterable<Move>) {
      number++;
      if (!MOVES.includes(move)) throw mismatch(`move ${number}`, 'L, R, D or U', move, true);
      blank = moveBlank(tiles, this.width, blank, move, number);
    }
    return boardOf(tiles, this.width);
  }

  /**
   * The blank's moves for a click on a tile, which is given by its number or its cell. The string
   * is empty unless the tile is in the blank's row or column.
   *
   * @throws `RangeError` for a tile or a cell that the board does not have.
   */
  movesToSlide(tile: number | Point): string {
    const { width, height, blank } = this;
    const { x, y } =
      typeof tile === 'number' ? this.cellOf(tile) : checkCell('tile', tile, width, height);
    if (y === blank.y) return (x < blank.x ? 'L' : 'R').repeat(Math.abs(x - blank.x));
    if (x === blank.x) return (y < blank.y ? 'U' : 'D').repeat(Math.abs(y - blank.y));
    return '';
  }

  /**
   * The board after a click on a tile, given by its number or its cell: it slides towards the blank
   * with all the tiles between them. If the tile can't slide, this board is returned.
   *
   * @throws `RangeError` for a tile or a cell that the board does not have.
   */
  slide(tile: number | Point): SlidingBoard {
    const moves = this.movesToSlide(tile);
    return moves === '' ? this : this.move(moves);
  }

  /** Whether `other` is a board of the same shape with every tile in the same place. */
  equals(other: unknown): boolean {
    return (
      other instanceof SlidingBoard &&
      other.width === this.width &&
      other.height === this.height &&
      other.tiles.every((tile, cell) => tile === this.tiles[cell])
    );
  }

  /** The tiles as new arrays, one for each row, in the form that the constructor takes. */
  toRows(): number[][] {
    const { width, height, tiles } = this;
    return Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width));
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    return { format: FORMAT, version: 1, rows: this.toRows() };
  }
}

function flatten(rows: readonly unknown[], width: number): number[] {
  const tiles: number[] = [];
  for (let y = 0; y < rows.length; y++) {
    const row = checkArray(`rows[${y}]`, rows[y]);
    if (row.length !== width) {
      throw new RangeError(
        `ragged rows: rows[${y}] has ${row.length} tiles, but rows[0] has ${width}`,
      );
    }
    for (let x = 0; x < width; x++) tiles.push(checkInteger(`rows[${y}][${x}]`, row[x], 0));
  }
  const fault = findFault(tiles);
  if (fault) throw new RangeError(fault.cause);
  return tiles;
}

/** A board from tiles that are known to be right. It skips the checks, and takes over the array. */
export function boardOf(tiles: number[], width: number): SlidingBoard {
  const blank = cellAt(tiles.indexOf(0), width);
  const fields = { height: tiles.length / width, width, tiles: Object.freeze(tiles), blank };
  const board = Object.create(SlidingBoard.prototype) as SlidingBoard;
  return Object.freeze(Object.assign(board, fields));
}

export function checkBoard(board: unknown): SlidingBoard {
  return checkInstance('board', board, SlidingBoard, 'a SlidingBoard', 'parse');
}
