// The tiling as a value.

import type { Point } from '../core/cell.js';
import { checkInstance, checkInteger, checkObject, mismatch } from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import { cut, define, type TilingDefinition, type TilingKind } from './definition.js';
import { distinctNeighbors, type Bounds, type TilingShape } from './shapes/shape.js';
import { polygonOf } from './shapes/side.js';

const FORMAT = 'tiling';

/** A shape holds typed arrays, which can't be frozen, so it is kept where no user can reach it. */
const shapes = /* @__PURE__ */ new WeakMap<object, TilingShape>();

/**
 * Cells of any shape, and which of them touch. Immutable. A cell is a number from 0. Make a tiling
 * with {@link squareTiling}, {@link hexTiling}, {@link triangleTiling}, {@link polarTiling} or
 * {@link graphTiling}.
 *
 * Points have `x` to the right and `y` downwards, in units such that a circle about 1 across fits in
 * a cell. A method that takes a cell throws a `RangeError` for a number that is not one.
 *
 * @example
 * ```ts
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 3, height: 3 });
 * tiling.neighborsOf(4); // → [1, 2, 3, 5, 7, 8]
 * tiling.cellAt(tiling.centerOf(4)); // → 4
 * tiling.keep((cell) => cell !== 0 && cell !== 6).cellCount; // → 7
 * ```
 * @group Values
 */
export class Tiling {
  /** The function that made it. {@link Tiling.keep} does not change that. */
  readonly kind: TilingKind;
  /** The number of cells. */
  readonly cellCount: number;
  /**
   * The fields of its JSON, as text that a deep comparison sees. It is also the key to the shape.
   *
   * @internal
   */
  readonly source: { readonly json: string };

  private constructor({ fields, shape }: TilingDefinition) {
    this.kind = fields.kind;
    this.cellCount = shape.cellCount;
    this.source = Object.freeze({ json: JSON.stringify(fields) });
    shapes.set(this.source, shape);
    Object.freeze(this);
  }

  /**
   * Reads what {@link Tiling.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Tiling {
    return new Tiling(define(openStored(json, FORMAT, 1)));
  }

  /** A rectangle around all the cells, to size a canvas by. It starts at 0,0 unless cells were cut. */
  get bounds(): Bounds {
    return { ...shapeOf(this).bounds() };
  }

  /** The cells that share a side with this one, in increasing order. */
  neighborsOf(cell: number): number[] {
    return distinctNeighbors(cell, shapeOf(this).across(checkTilingCell('cell', cell, this)));
  }

  /** The cells that share a side or a corner with this one, in increasing order. */
  touchingOf(cell: number): number[] {
    return distinctNeighbors(cell, shapeOf(this).around(checkTilingCell('cell', cell, this)));
  }

  /** The middle of the cell, where a number or a token goes. */
  centerOf(cell: number): Point {
    return shapeOf(this).centerOf(checkTilingCell('cell', cell, this));
  }

  /** The corners of the cell, clockwise. An arc comes as enough short lines to look round. */
  outlineOf(cell: number): Point[] {
    return polygonOf(shapeOf(this).sidesOf(checkTilingCell('cell', cell, this)));
  }

  /**
   * The cell under a point, or `undefined` where there is none.
   *
   * @throws `TypeError` or `RangeError` unless `x` and `y` are finite numbers.
   */
  cellAt(point: Point): number | undefined {
    const { x, y } = checkObject('point', point);
    const cell = shapeOf(this).cellAt({
      x: checkFinite('point.x', x),
      y: checkFinite('point.y', y),
    });
    return cell < 0 ? undefined : cell;
  }

  /**
   * Cuts the tiling to a shape. The cells that pass the test stay where they are and in their order,
   * and are numbered afresh from 0.
   *
   * @throws `RangeError` if no cell passes.
   */
  keep(test: (cell: number) => boolean): Tiling {
    if (typeof test !== 'function') throw mismatch('test', 'a function', test);
    const kept = cellsOf(this).filter((cell) => test(cell));
    const fields = JSON.parse(this.source.json) as TilingDefinition['fields'];
    return new Tiling(cut({ fields, shape: shapeOf(this) }, kept));
  }

  /** Whether `other` is a tiling of the same kind and size, with the same cells kept. */
  equals(other: unknown): boolean {
    return other instanceof Tiling && this.source.json === other.source.json;
  }

  /** Plain data for storage or `postMessage`. Only a graph's lists its cells. */
  toJSON(): Stored {
    return { format: FORMAT, version: 1, ...(JSON.parse(this.source.json) as object) };
  }
}

/** A new tiling from the fields of its JSON. */
export function tilingOf(fields: object): Tiling {
  return Tiling.fromJSON({ format: FORMAT, version: 1, ...fields });
}

export function shapeOf(tiling: Tiling): TilingShape {
  return shapes.get(tiling.source)!;
}

/** The numbers of all the cells. */
export function cellsOf({ cellCount }: { readonly cellCount: number }): Int32Array {
  const cells = new Int32Array(cellCount);
  for (let cell = 0; cell < cellCount; cell++) cells[cell] = cell;
  return cells;
}

export function checkTiling(tiling: unknown): Tiling {
  return checkInstance<Tiling>('tiling', tiling, Tiling, 'a Tiling from puzzle-engines/tilings');
}

export function checkTilingCell(name: string, cell: unknown, tiling: Tiling): number {
  return checkInteger(name, cell, 0, tiling.cellCount - 1);
}

/** For titles and errors: "a hex tiling of 30 cells". */
export function describeTiling({ kind, cellCount }: Tiling): string {
  return `a ${kind} tiling of ${cellCount} ${cellCount === 1 ? 'cell' : 'cells'}`;
}

function checkFinite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw mismatch(name, 'a finite number', value, typeof value === 'number');
}
