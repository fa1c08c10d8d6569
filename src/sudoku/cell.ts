// One cell of a grid, with room to try a hypothesis and take it back.

import type { Point } from '../core/cell.js';
import { checkInteger, mismatch } from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import { checkChiffre, Chiffre } from '../digits/chiffre.js';
import { MAX_SIZE, MIN_SIZE } from './shape.js';
import { checkSudoku, type Sudoku } from './sudoku.js';

const FORMAT = 'sudoku-cell';

/**
 * A cell with its place, its {@link Chiffre}, and a saved one to come back to after a hypothesis.
 * Immutable. It has `x` and `y`, so it can be passed wherever a cell is taken.
 *
 * @example
 * ```ts
 * import { SudokuCell } from 'puzzle-engines/sudoku';
 *
 * const blanked = new SudokuCell(1, 2, 3, 4).confirm(3).save().reset();
 * blanked.chiffre.isUnknown; // → true
 * blanked.restore().digit; // → 3
 * ```
 * @group Values
 */
export class SudokuCell implements Point {
  /** The box or irregular region, from 0. */
  readonly region: number;
  /** The row, from 0 at the top. */
  readonly row: number;
  /** The column, from 0 at the left. */
  readonly column: number;
  /** The size of the grid, which is also the largest digit. */
  readonly size: number;
  /** What is known of the digit. */
  readonly chiffre: Chiffre;
  /** What {@link SudokuCell.restore} brings back. */
  readonly saved: Chiffre;

  /**
   * A cell in which, by default, every digit is possible.
   *
   * @throws `RangeError` unless `size` is from 4 to 25 and the place lies in such a grid, and
   * `TypeError` for an argument of the wrong type.
   */
  constructor(
    region: number,
    row: number,
    column: number,
    size: number,
    chiffre?: Chiffre,
    saved?: Chiffre,
  ) {
    this.size = checkInteger('size', size, MIN_SIZE, MAX_SIZE);
    this.region = checkInteger('region', region, 0, size - 1);
    this.row = checkInteger('row', row, 0, size - 1);
    this.column = checkInteger('column', column, 0, size - 1);
    this.chiffre = chiffre === undefined ? Chiffre.all(size) : checkSize('chiffre', chiffre, size);
    this.saved = saved === undefined ? this.chiffre : checkSize('saved', saved, size);
    Object.freeze(this);
  }

  /**
   * A cell of a grid, with its candidates as its chiffre.
   *
   * @throws `RangeError` for a cell outside the grid, and `TypeError` unless `grid` is a `Sudoku`.
   */
  static of(grid: Sudoku, cell: Point): SudokuCell {
    const region = checkSudoku(grid).regionAt(cell);
    return new SudokuCell(region, cell.y, cell.x, grid.size, grid.candidatesAt(cell));
  }

  /**
   * Reads what {@link SudokuCell.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): SudokuCell {
    const { region, row, column, chiffre, saved } = openStored(json, FORMAT, 1);
    const current = Chiffre.fromJSON(chiffre);
    const place = [region, row, column] as [number, number, number];
    return new SudokuCell(...place, current.size, current, Chiffre.fromJSON(saved));
  }

  /** The column. */
  get x(): number {
    return this.column;
  }

  /** The row. */
  get y(): number {
    return this.row;
  }

  /** The placed digit. Undefined until one is confirmed. */
  get digit(): number | undefined {
    return this.chiffre.digit;
  }

  /**
   * Places `digit`.
   *
   * @throws `RangeError` unless it is from 1 to `size`.
   */
  confirm(digit: number): SudokuCell {
    return this.holding(this.chiffre.confirm(digit), this.saved);
  }

  /**
   * Strikes `digit` out.
   *
   * @throws `RangeError` unless it is from 1 to `size`.
   */
  eliminate(digit: number): SudokuCell {
    return this.holding(this.chiffre.eliminate(digit), this.saved);
  }

  /** Makes every digit possible again, and keeps what was saved. */
  reset(): SudokuCell {
    return this.holding(this.chiffre.reset(), this.saved);
  }

  /** Keeps the chiffre, before a hypothesis. */
  save(): SudokuCell {
    return this.holding(this.chiffre, this.chiffre);
  }

  /** Brings back the chiffre that was last saved, or else the one that the cell was made with. */
  restore(): SudokuCell {
    return this.holding(this.saved, this.saved);
  }

  /** Whether `other` is a cell at the same place, with the same two chiffres. */
  equals(other: unknown): boolean {
    return (
      other instanceof SudokuCell &&
      other.region === this.region &&
      other.row === this.row &&
      other.column === this.column &&
      other.chiffre.equals(this.chiffre) &&
      other.saved.equals(this.saved)
    );
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    const { region, row, column } = this;
    const chiffres = { chiffre: this.chiffre.toJSON(), saved: this.saved.toJSON() };
    return { format: FORMAT, version: 1, region, row, column, ...chiffres };
  }

  private holding(chiffre: Chiffre, saved: Chiffre): SudokuCell {
    return new SudokuCell(this.region, this.row, this.column, this.size, chiffre, saved);
  }
}

function checkSize(name: string, chiffre: Chiffre, size: number): Chiffre {
  if (checkChiffre(chiffre, name).size === size) return chiffre;
  throw mismatch(`${name}.size`, String(size), chiffre.size, true);
}
