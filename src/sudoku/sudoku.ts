// A grid: clues, a player's digits and pencil marks.

import type { Cell, Point } from '../core/cell.js';
import { checkInstance, checkInteger } from '../core/check.js';
import { checkOptions, type OptionNames } from '../core/options.js';
import { openStored, type Stored } from '../core/stored.js';
import { digitsOf, fullMask, maskOf } from '../digits/bits.js';
import { checkCellNumber } from '../digits/cells.js';
import { Chiffre } from '../digits/chiffre.js';
import {
  allowedIn,
  candidateMarks,
  candidatesIn,
  checkPlayable,
  checkStoredEntries,
  freezeMarks,
  NO_MARKS,
  sameContents,
  withCell,
} from '../digits/contents.js';
import { peerCells } from '../digits/layout.js';
import { BLANK, decodeDigits, digitIn, withDigit } from '../digits/symbols.js';
import { checkClues } from './checks.js';
import { layoutOf } from './houses.js';
import { regionOf, resolveShape, sameShape, type Shape, type ShapeOptions } from './shape.js';

const FORMAT = 'sudoku';
const OPTION_NAMES: OptionNames<ShapeOptions> = { boxWidth: true, regions: true, diagonals: true };

/**
 * A Sudoku grid with its clues, the digits that a player has placed, and pencil marks. Immutable: each
 * update returns a new grid. It may break the rules, which {@link conflicts} tells.
 *
 * A method throws `RangeError` for a cell outside the grid, or a digit that is not from 1 to `size`.
 *
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 *
 * const puzzle = new Sudoku('1.....2..3.....4');
 * const played = puzzle.place({ x: 1, y: 0 }, 2);
 * played.digits; // → '12....2..3.....4'
 * [...played.candidatesAt({ x: 2, y: 0 })]; // → [3, 4]
 * played.restart().equals(puzzle); // → true
 * ```
 * @group Values
 */
export class Sudoku {
  /** The number of rows, of columns and of digits. */
  readonly size!: number;
  /** The boxes or regions, and the diagonals. */
  readonly shape!: Shape;
  /** A character for each cell in reading order: `1` to `9`, then `A` to `P`, and `.` for no clue. */
  readonly clues!: string;
  /** The clues and the player's digits together, written as `clues` is. */
  readonly digits!: string;
  /** The pencil marks of each cell in reading order, as a `Chiffre`'s mask. Empty if none has any. */
  readonly marks!: readonly number[];

  /**
   * A puzzle from rows of numbers, with 0 or null for a blank, or from a string written as
   * {@link Sudoku.clues} is. For text as people type it, use {@link parse}.
   *
   * @throws `RangeError` unless the clues fill a square from 4×4 to 25×25 that the options fit.
   */
  constructor(clues: string | readonly (readonly (number | null)[])[], options: ShapeOptions = {}) {
    const symbols = checkClues(clues);
    checkOptions(options, OPTION_NAMES);
    fill(this, resolveShape(Math.sqrt(symbols.length), options), symbols, symbols, NO_MARKS);
  }

  /**
   * A grid with no clue.
   *
   * @throws `RangeError` unless `size` is from 4 to 25 and the options fit it.
   */
  static empty(size = 9, options: ShapeOptions = {}): Sudoku {
    checkOptions(options, OPTION_NAMES);
    return gridOf(resolveShape(size, options), BLANK.repeat(size * size));
  }

  /**
   * Reads what {@link Sudoku.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Sudoku {
    const stored = openStored(json, FORMAT, 1);
    const { boxWidth, regions, diagonals } = stored as ShapeOptions;
    const options = { boxWidth, regions, diagonals };
    const { size, shape, clues } = new Sudoku(stored.clues as string, options);
    const { digits, marks } = checkStoredEntries(stored, clues, size);
    return gridOf(shape, clues, digits, marks);
  }

  /** The cell's clue or the player's digit. Undefined if it is empty. */
  digitAt(cell: Point): number | undefined {
    return digitIn(this.digits, indexOf(this, cell)) || undefined;
  }

  /** Whether the cell holds a clue. */
  isClue(cell: Point): boolean {
    return this.clues[indexOf(this, cell)] !== BLANK;
  }

  /** The cell's pencil marks, in rising order. */
  marksAt(cell: Point): number[] {
    return digitsOf(this.marks[indexOf(this, cell)] ?? 0);
  }

  /**
   * What the cell may hold: its digit, confirmed; or else its pencil marks, or every digit if it has
   * none, less the digits that it sees.
   */
  candidatesAt(cell: Point): Chiffre {
    const index = indexOf(this, cell);
    return Chiffre.unchecked(this.size, candidatesOf(this, index), this.digits[index] !== BLANK);
  }

  /** The number of the cell's box or irregular region, from 0 in reading order. */
  regionAt(cell: Point): number {
    return regionOf(this.shape, indexOf(this, cell));
  }

  /** The other cells that may not hold the same digit as this one, in reading order. */
  peersOf(cell: Point): Cell[] {
    return peerCells(layoutOf(this.shape), this.size, indexOf(this, cell));
  }

  /**
   * Writes a player's digit, right or wrong, over whatever the player had in the cell.
   *
   * @throws `RangeError` on a clue.
   */
  place(cell: Point, digit: number): Sudoku {
    return rewrite(this, playableIndex(this, cell), checkInteger('digit', digit, 1, this.size), 0);
  }

  /**
   * Takes away the player's digit or pencil marks.
   *
   * @throws `RangeError` on a clue.
   */
  erase(cell: Point): Sudoku {
    return rewrite(this, playableIndex(this, cell), 0, 0);
  }

  /**
   * Writes pencil marks over whatever the player had in the cell. `digits` may be a `Chiffre`.
   *
   * @throws `RangeError` on a clue.
   */
  withMarks(cell: Point, digits: Iterable<number>): Sudoku {
    return rewrite(this, playableIndex(this, cell), 0, Chiffre.of(this.size, digits).mask);
  }

  /**
   * Adds a pencil mark, in place of the player's digit if there is one, or takes that mark away.
   *
   * @throws `RangeError` on a clue.
   */
  toggleMark(cell: Point, digit: number): Sudoku {
    const index = playableIndex(this, cell);
    const mark = maskOf(checkInteger('digit', digit, 1, this.size));
    return rewrite(this, index, 0, (this.marks[index] ?? 0) ^ mark);
  }

  /**
   * Pencils its candidates into every empty cell. A cell whose marks are all ruled out keeps them, so
   * the grid has the same solutions as before.
   */
  withCandidates(): Sudoku {
    const { shape, clues, digits } = this;
    return gridOf(shape, clues, digits, candidateMarks(this, layoutOf(shape)));
  }

  /** Takes away all the pencil marks. */
  withoutMarks(): Sudoku {
    return gridOf(this.shape, this.clues, this.digits);
  }

  /** Sets a clue over whatever the cell held, as a setter does. With no digit, empties the cell. */
  withClue(cell: Point, digit?: number): Sudoku {
    const index = indexOf(this, cell);
    const clue = digit === undefined ? 0 : checkInteger('digit', digit, 1, this.size);
    return rewrite(this, index, clue, 0, withDigit(this.clues, index, clue));
  }

  /** The puzzle as it was set: the clues alone. */
  restart(): Sudoku {
    return gridOf(this.shape, this.clues);
  }

  /** The clues and the player's digits as fresh rows of numbers, with 0 for an empty cell. */
  toRows(): number[][] {
    const { size } = this;
    const digits = decodeDigits(this.digits);
    return Array.from({ length: size }, (_, y) => [...digits.subarray(y * size, (y + 1) * size)]);
  }

  /** Whether `other` is a grid with the same shape, clues, player's digits and pencil marks. */
  equals(other: unknown): boolean {
    return (
      other instanceof Sudoku && sameContents(other, this) && sameShape(other.shape, this.shape)
    );
  }

  /** Plain data for storage or `postMessage`, with nothing left out. */
  toJSON(): Stored {
    const { clues, digits, marks } = this;
    const { boxWidth, regions, diagonals } = this.shape;
    const houses = regions === undefined ? { boxWidth, diagonals } : { regions, diagonals };
    return { format: FORMAT, version: 1, ...houses, clues, digits, marks: [...marks] };
  }
}

/**
 * A grid from parts that are known to be right, with no check: `digits` repeats `clues`, and only
 * empty cells have marks. It keeps and freezes `marks`.
 */
export function gridOf(shape: Shape, clues: string, digits = clues, marks = NO_MARKS): Sudoku {
  return fill(Object.create(Sudoku.prototype) as Sudoku, shape, clues, digits, freezeMarks(marks));
}

function fill(
  grid: { -readonly [Field in keyof Sudoku]: Sudoku[Field] },
  shape: Shape,
  clues: string,
  digits: string,
  marks: readonly number[],
): Sudoku {
  grid.size = shape.size;
  grid.shape = shape;
  grid.clues = clues;
  grid.digits = digits;
  grid.marks = marks;
  return Object.freeze(grid);
}

export function checkSudoku(grid: unknown): Sudoku {
  return checkInstance('grid', grid, Sudoku, 'a Sudoku', 'parse');
}

/** What the cell itself allows, as a mask: its digit, or else its marks, or else every digit. */
export function allowedAt(grid: Sudoku, cell: number): number {
  return allowedIn(grid, cell) & fullMask(grid.size);
}

/** The mask of {@link Sudoku.candidatesAt}. */
export function candidatesOf(grid: Sudoku, cell: number): number {
  return candidatesIn(grid, layoutOf(grid.shape), cell);
}

function indexOf({ size }: Sudoku, cell: Point): number {
  return checkCellNumber('cell', cell, size, size);
}

function playableIndex(grid: Sudoku, cell: Point): number {
  return checkPlayable(grid, indexOf(grid, cell), cell);
}

function rewrite(
  grid: Sudoku,
  cell: number,
  digit: number,
  mask: number,
  clues = grid.clues,
): Sudoku {
  const { digits, marks } = withCell(grid, cell, digit, mask);
  return gridOf(grid.shape, clues, digits, marks);
}
