// A place on a grid, as a value and as the plain shape that every function accepts.

import { checkChoice, checkInteger, checkObject } from './check.js';
import { DIRECTIONS, STEP_X, STEP_Y, type Direction } from './direction.js';

/**
 * A place on a grid. A function that takes a cell takes any object of this shape.
 *
 * @group Cells
 */
export interface Point {
  /** The column, from 0 at the left. */
  readonly x: number;
  /** The row, from 0 at the top. */
  readonly y: number;
}

/**
 * An immutable place on a grid. It belongs to no board, so its coordinates may be negative or large.
 *
 * @example
 * ```ts
 * import { Cell } from 'puzzle-engines';
 *
 * new Cell(2, 3).step('N').toTuple(); // → [2, 2]
 * ```
 * @group Cells
 */
export class Cell implements Point {
  /** The column, from 0 at the left. */
  readonly x: number;
  /** The row, from 0 at the top. */
  readonly y: number;

  /**
   * The cell in column `x` and row `y`.
   *
   * @throws `RangeError` unless both are safe integers.
   */
  constructor(x: number, y: number) {
    this.x = checkInteger('x', x, Number.MIN_SAFE_INTEGER);
    this.y = checkInteger('y', y, Number.MIN_SAFE_INTEGER);
    Object.freeze(this);
  }

  /**
   * Reads what {@link Cell.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Cell {
    const { x, y } = checkObject('a cell', json);
    return new Cell(x as number, y as number);
  }

  /** The neighbour on that side. */
  step(direction: Direction): Cell {
    const side = DIRECTIONS.indexOf(checkChoice('direction', direction, DIRECTIONS));
    return new Cell(this.x + STEP_X[side]!, this.y + STEP_Y[side]!);
  }

  /** Whether `other` is at the same place. Any object with `x` and `y` can be. */
  equals(other: unknown): boolean {
    const point = other as Partial<Point> | null | undefined;
    return point?.x === this.x && point.y === this.y;
  }

  /** `[x, y]`. */
  toTuple(): [x: number, y: number] {
    return [this.x, this.y];
  }

  /** A plain `{ x, y }`. */
  toJSON(): Point {
    return { x: this.x, y: this.y };
  }

  /** `x,y`, as in `2,3`. */
  toString(): string {
    return `${this.x},${this.y}`;
  }
}

/** Any `{ x, y }` as a Cell, provided that it lies in a grid of that size. */
export function checkCell(name: string, value: unknown, width: number, height: number): Cell {
  const { x, y } = checkObject(name, value);
  return new Cell(
    checkInteger(`${name}.x`, x, 0, width - 1),
    checkInteger(`${name}.y`, y, 0, height - 1),
  );
}

/** The place of a cell that is numbered from 0 in reading order, as plain data. */
export function pointAt(index: number, width: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The same as a value. */
export function cellAt(index: number, width: number): Cell {
  return new Cell(index % width, Math.floor(index / width));
}
