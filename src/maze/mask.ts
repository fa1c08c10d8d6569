// The cells that a maze goes around.

import { Cell, type Point } from '../core/cell.js';
import { checkInstance, checkInteger, mismatch } from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import {
  checkSize,
  CLOSED_CODE,
  fromBytes,
  PATTERN_CODE,
  translateRows,
  type BareMaze,
  type Size,
} from './codes.js';
import { checkStoredRows } from './stored-rows.js';

const FORMAT = 'maze-mask';

/**
 * The smallest box around the masked cells. Its rows have the codes of a maze with every wall closed,
 * so that a generator can start without a pass over the cells.
 */
interface MaskBox {
  readonly left: number;
  readonly top: number;
  readonly rows: readonly string[];
}

/**
 * The cells of a grid that are no part of its maze: a logo, a lake, or all that lies around a shape.
 * Immutable. {@link parseMask} reads one from text art, and {@link Pattern42} is one.
 *
 * @example
 * ```ts
 * import { generate, Mask } from 'puzzle-engines/maze';
 *
 * const disc = new Mask(21, 21, ({ x, y }) => Math.hypot(x - 10, y - 10) > 10.5);
 * disc.has({ x: 0, y: 0 }); // → true
 * generate({ pattern: disc }).puzzle.entry; // → { x: 7, y: 0 }
 * ```
 * @group Values
 */
export class Mask {
  /** The number of columns of the grid. */
  readonly width: number;
  /** The number of rows of the grid. */
  readonly height: number;
  /** The number of masked cells. */
  readonly count: number;
  /** @internal */
  readonly box: MaskBox;

  /**
   * Masks the cells for which `isMasked` is true. It is called once for each cell, row by row.
   *
   * @throws `RangeError` for a side that is not from 1 to 10,000.
   */
  constructor(width: number, height: number, isMasked: (cell: Point) => boolean) {
    ({ width: this.width, height: this.height } = checkSize(width, height));
    if (typeof isMasked !== 'function') throw mismatch('isMasked', 'a function', isMasked);
    const row = new Uint8Array(width);
    const rows = Array.from({ length: height }, (_, y) => {
      for (let x = 0; x < width; x++) row[x] = isMasked({ x, y }) ? PATTERN_CODE : CLOSED_CODE;
      return fromBytes(row);
    });
    this.box = trim({ left: 0, top: 0, rows });
    this.count = countMasked(this.box);
    Object.freeze(this);
  }

  /**
   * Reads what {@link Mask.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Mask {
    const stored = openStored(json, FORMAT, 1);
    const size = checkSize(stored.width, stored.height);
    const rows = checkStoredRows(stored.rows, /[^X.]/, 'X or .');
    const left = checkInteger('left', stored.left, 0, size.width - (rows[0]?.length ?? 0));
    const top = checkInteger('top', stored.top, 0, size.height - rows.length);
    return maskOf(size, { left, top, rows: translateRows(rows, 'X.', '_O') });
  }

  /** The masked cells, row by row. The list is made at each reading. */
  get cells(): readonly Cell[] {
    const { left, top, rows } = this.box;
    const cells: Cell[] = [];
    rows.forEach((row, y) => {
      for (let x = row.indexOf('_'); x >= 0; x = row.indexOf('_', x + 1)) {
        cells.push(new Cell(left + x, top + y));
      }
    });
    return Object.freeze(cells);
  }

  /** Whether `value` is a masked cell. It is false, with no error, for anything else. */
  has(value: unknown): boolean {
    const { left, top, rows } = this.box;
    return isWithin(this, value) && rows[value.y - top]?.[value.x - left] === '_';
  }

  /** Whether `other` is a mask of the same cells on a grid of the same size. */
  equals(other: unknown): boolean {
    const textOf = ({ width, height, box }: Mask): string => JSON.stringify([width, height, box]);
    return other instanceof Mask && textOf(this) === textOf(other);
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    const { width, height, box } = this;
    const rows = translateRows(box.rows, '_O', 'X.');
    return { format: FORMAT, version: 1, width, height, ...box, rows };
  }
}

/** Whether `value` is an `{ x, y }` on the grid. */
export function isWithin({ width, height }: Size, value: unknown): value is Point {
  const { x, y } = (value ?? {}) as Point;
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height;
}

/** A mask from a box that fits the grid, at a cost that does not depend on the grid. */
export function maskOf({ width, height }: Size, untrimmed: MaskBox): Mask {
  const box = trim(untrimmed);
  const fields = { width, height, box, count: countMasked(box) };
  return Object.freeze(Object.assign(Object.create(Mask.prototype) as Mask, fields));
}

/** Rows of `X` and `.` in the middle of a grid. An odd margin leaves more to the right and below. */
export function centredMask(size: Size, rows: readonly string[]): Mask {
  const left = (size.width - (rows[0]?.length ?? 0)) >> 1;
  const top = (size.height - rows.length) >> 1;
  return maskOf(size, { left, top, rows: translateRows(rows, 'X.', '_O') });
}

/** A maze with every wall closed, around the masked cells of a box that fits it. */
export function closedMaze({ width, height }: Size, box?: MaskBox): BareMaze {
  const { left = 0, top = 0, rows = [] } = box ?? {};
  const closedRow = 'O'.repeat(width);
  const codes = Array.from({ length: height }, (_, y) => {
    const row = rows[y - top];
    return row ? closedRow.slice(0, left) + row + closedRow.slice(left + row.length) : closedRow;
  });
  return { width, height, codes };
}

export function checkMask(value: unknown, { width, height }: Size): Mask {
  const pattern = checkInstance('pattern', value, Mask, 'a Mask', 'parseMask');
  if (pattern.width !== width || pattern.height !== height) {
    throw new RangeError(
      `pattern must be for a ${width}×${height} grid, received one for ${pattern.width}×${pattern.height}`,
    );
  }
  if (pattern.count === width * height) throw new RangeError('the pattern covers every cell');
  return pattern;
}

function trim({ left, top, rows }: MaskBox): MaskBox {
  let [firstX, lastX, firstY, lastY] = [Infinity, -1, Infinity, -1];
  rows.forEach((row, y) => {
    if (!row.includes('_')) return;
    firstX = Math.min(firstX, row.indexOf('_'));
    lastX = Math.max(lastX, row.lastIndexOf('_'));
    firstY = Math.min(firstY, y);
    lastY = y;
  });
  const kept = rows.slice(firstY, lastY + 1).map((row) => row.slice(firstX, lastX + 1));
  const corner = lastY < 0 ? { left: 0, top: 0 } : { left: left + firstX, top: top + firstY };
  return Object.freeze({ ...corner, rows: Object.freeze(kept) });
}

function countMasked({ rows }: MaskBox): number {
  return rows.reduce((sum, row) => sum + row.replace(/O+/g, '').length, 0);
}
