// A grid: zones, clues, a player's digits and pencil marks, and their colours.

import { cellAt, type Cell, type Point } from '../core/cell.js';
import { checkInstance, checkInteger, mismatch } from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import { digitsOf, maskOf } from '../digits/bits.js';
import { checkCellNumber } from '../digits/cells.js';
import { Chiffre } from '../digits/chiffre.js';
import {
  candidateMarks,
  candidatesIn,
  checkPlayable,
  freezeMarks,
  sameContents,
} from '../digits/contents.js';
import { peerCells } from '../digits/layout.js';
import { BLANK, digitIn, withDigit } from '../digits/symbols.js';
import {
  checkClues,
  checkLabels,
  checkStoredContents,
  checkStoredZones,
  type ClueRows,
  type LabelRows,
} from './checks.js';
import {
  BLACK,
  COLOR_LETTERS,
  COLORS,
  letterOf,
  nextColorAt,
  rewrite,
  rowsOf,
  unplayed,
  type Color,
  type ColoredContents,
} from './contents.js';
import { layoutOf, MAX_ZONE, type Zoning } from './zones.js';

const FORMAT = 'tectonic';

/**
 * A Tectonic (Suguru) grid: its zones, its clues, the digits that a player has placed, and pencil marks.
 * Immutable: each update returns a new grid. It may break the rules, which {@link conflicts} tells.
 *
 * Reading a cell takes a constant time, and an update a time that grows with the cells. A method throws
 * `RangeError` for a cell outside the grid, or a digit that is not from 1 to 9.
 *
 * @example
 * ```ts
 * import { Tectonic } from 'puzzle-engines/tectonic';
 *
 * const puzzle = new Tectonic(['AAB', 'AAB'], ['3..', '..1']);
 * const played = puzzle.place({ x: 1, y: 0 }, 4, 'green');
 * played.digits; // → '34...1'
 * [...played.candidatesAt({ x: 1, y: 1 })]; // → [2]
 * played.restart().equals(puzzle); // → true
 * ```
 * @group Values
 */
export class Tectonic {
  /** The number of columns. */
  declare readonly width: number;
  /** The number of rows. */
  declare readonly height: number;
  /** The zone of each cell in reading order. Zones are numbered from 0 as their first cells come. */
  declare readonly zones: readonly number[];
  /** A character for each cell in reading order: `1` to `9`, and `.` for no clue. */
  declare readonly clues: string;
  /** The clues and the player's digits together, written as `clues` is. */
  declare readonly digits: string;
  /** The pencil marks of each cell in reading order, as a `Chiffre`'s mask. Empty if none has any. */
  declare readonly marks: readonly number[];
  /** A letter for each cell, as in saved games: `N` is black, `B` blue, `R` red and `V` green. */
  declare readonly colors: string;

  /**
   * The same as {@link fromLabels}.
   *
   * @throws What {@link fromLabels} throws.
   */
  constructor(rows: LabelRows, clues?: ClueRows) {
    const zoning = checkLabels(rows);
    fill(this, zoning, unplayed(checkClues(clues, zoning)));
  }

  /**
   * Reads what {@link Tectonic.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Tectonic {
    const stored = openStored(json, FORMAT, 1);
    const zoning = checkStoredZones(stored);
    return gridOf(zoning, checkStoredContents(stored, zoning.zones.length));
  }

  /** The number of the cell's zone. */
  zoneAt(cell: Point): number {
    return this.zones[indexOf(this, cell)]!;
  }

  /**
   * The cells of a zone, in reading order. Their count is the zone's largest digit.
   *
   * @throws `RangeError` if there is no such zone.
   */
  cellsOfZone(zone: number): Cell[] {
    const { houses } = layoutOf(this);
    return houses[checkInteger('zone', zone, 0, houses.length - 1)]!.map((i) =>
      cellAt(i, this.width),
    );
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

  /** The colour of the cell's digit or pencil marks. */
  colorAt(cell: Point): Color {
    return COLORS[COLOR_LETTERS.indexOf(this.colors[indexOf(this, cell)]!)]!;
  }

  /**
   * What the cell may hold: its digit, confirmed; or else its pencil marks, or every digit of its
   * zone if it has none, less the digits that stand in the zone or touch the cell.
   */
  candidatesAt(cell: Point): Chiffre {
    const index = indexOf(this, cell);
    const digit = digitIn(this.digits, index);
    const size = Math.max(digit, layoutOf(this).houses[this.zones[index]!]!.length);
    return Chiffre.unchecked(size, candidatesIn(this, layoutOf(this), index), digit !== 0);
  }

  /**
   * The other cells that may not hold the same digit as this one, in reading order: those of its zone,
   * and those that touch it.
   */
  peersOf(cell: Point): Cell[] {
    return peerCells(layoutOf(this), this.width, indexOf(this, cell));
  }

  /**
   * Writes a player's digit, right or wrong, over whatever the player had in the cell.
   *
   * @throws `RangeError` on a clue, or for black, which is what tells a clue in a saved game.
   */
  place(cell: Point, digit: number, color: Exclude<Color, 'black'> = 'blue'): Tectonic {
    const letter = letterOf(color);
    if (letter === BLACK) throw mismatch("a player's color", 'blue, red or green', color, true);
    return gridOf(this, rewrite(this, playableIndex(this, cell), checkDigit(digit), 0, letter));
  }

  /**
   * Takes away the player's digit or pencil marks.
   *
   * @throws `RangeError` on a clue.
   */
  erase(cell: Point): Tectonic {
    return this.withMarks(cell, []);
  }

  /**
   * Writes pencil marks over whatever the player had in the cell. `digits` may be a `Chiffre`. With
   * no `color`, they take that of what they replace, or blue.
   *
   * @throws `RangeError` on a clue.
   */
  withMarks(cell: Point, digits: Iterable<number>, color?: Color): Tectonic {
    const index = playableIndex(this, cell);
    const { mask } = Chiffre.of(MAX_ZONE, digits);
    const letter = color === undefined ? nextColorAt(this, index) : letterOf(color);
    return gridOf(this, rewrite(this, index, 0, mask, mask === 0 ? BLACK : letter));
  }

  /**
   * Adds a pencil mark, in place of the player's digit if there is one, or takes that mark away. A
   * cell has one colour, so `color` is for all its marks.
   *
   * @throws `RangeError` on a clue.
   */
  toggleMark(cell: Point, digit: number, color?: Color): Tectonic {
    const mask = (this.marks[indexOf(this, cell)] ?? 0) ^ maskOf(checkDigit(digit));
    return this.withMarks(cell, digitsOf(mask), color);
  }

  /**
   * Pencils its candidates into every empty cell. A cell whose marks are all ruled out keeps them, so
   * the grid has the same solutions as before.
   */
  withCandidates(): Tectonic {
    const { clues, digits } = this;
    const marks = candidateMarks(this, layoutOf(this));
    const colors = marks
      .map((mask, i) => (mask === 0 ? this.colors[i] : nextColorAt(this, i)))
      .join('');
    return gridOf(this, { clues, digits, marks, colors });
  }

  /** Takes away all the pencil marks. */
  withoutMarks(): Tectonic {
    const { clues, digits } = this;
    const colors = Array.from(digits, (symbol, i) => (symbol === BLANK ? BLACK : this.colors[i]));
    return gridOf(this, { clues, digits, marks: [], colors: colors.join('') });
  }

  /** Sets a clue over whatever the cell held, as a setter does. With no digit, empties the cell. */
  withClue(cell: Point, digit?: number): Tectonic {
    const index = indexOf(this, cell);
    const clue = digit === undefined ? 0 : checkDigit(digit);
    const clues = withDigit(this.clues, index, clue);
    return gridOf(this, { ...rewrite(this, index, clue, 0, BLACK), clues });
  }

  /** The puzzle as it was set: the clues alone. */
  restart(): Tectonic {
    return puzzleOf(this, this.clues);
  }

  /** The zones alone, with no clue. */
  blank(): Tectonic {
    return puzzleOf(this, BLANK.repeat(this.zones.length));
  }

  /** The clues and the player's digits as fresh rows of numbers, with 0 for an empty cell. */
  toRows(): number[][] {
    return rowsOf(this.digits, this.width).map((row) => row.map((symbol) => digitIn(symbol, 0)));
  }

  /** Whether `other` is a grid with the same zones, clues, player's digits, marks and colours. */
  equals(other: unknown): boolean {
    return (
      other instanceof Tectonic &&
      other.width === this.width &&
      sameContents(other, this) &&
      other.colors === this.colors &&
      other.zones.every((zone, cell) => zone === this.zones[cell])
    );
  }

  /** Plain data for storage or `postMessage`, with nothing left out. */
  toJSON(): Stored {
    const { width, height, clues, digits, colors } = this;
    const [zones, marks] = [[...this.zones], [...this.marks]];
    return { format: FORMAT, version: 1, width, height, zones, clues, digits, marks, colors };
  }
}

/** A grid from parts that are known to agree, with no check. It keeps and freezes the marks. */
export function gridOf(zoning: Zoning, contents: ColoredContents): Tectonic {
  return fill(Object.create(Tectonic.prototype) as Tectonic, zoning, contents);
}

export function puzzleOf(zoning: Zoning, clues: string): Tectonic {
  return gridOf(zoning, unplayed(clues));
}

export function checkTectonic(grid: unknown, name = 'grid'): Tectonic {
  return checkInstance(name, grid, Tectonic, 'a Tectonic', 'parse');
}

function fill(
  grid: { -readonly [Field in keyof Tectonic]: Tectonic[Field] },
  { width, height, zones }: Zoning,
  { clues, digits, marks, colors }: ColoredContents,
): Tectonic {
  const fields = { width, height, zones, clues, digits, marks: freezeMarks(marks), colors };
  return Object.freeze(Object.assign(grid, fields));
}

function checkDigit(digit: unknown): number {
  return checkInteger('digit', digit, 1, MAX_ZONE);
}

function indexOf({ width, height }: Tectonic, cell: Point): number {
  return checkCellNumber('cell', cell, width, height);
}

function playableIndex(grid: Tectonic, cell: Point): number {
  return checkPlayable(grid, indexOf(grid, cell), cell);
}
