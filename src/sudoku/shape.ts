// The shape of a grid: its size, its boxes or irregular regions, and whether its diagonals count.

import { checkBoolean, checkInteger, mismatch } from '../core/check.js';
import { MAX_DIGIT } from '../digits/bits.js';

export const MIN_SIZE = 4;
export const MAX_SIZE = MAX_DIGIT;
const CODE_OF_A = 65;

/**
 * How a grid differs from the usual one of its size.
 *
 * @group Values
 */
export interface ShapeOptions {
  /**
   * The columns of a box. By default boxes are as square as can be, and wider than high: 3×2 at size
   * 6, 4×3 at size 12.
   */
  readonly boxWidth?: number | undefined;
  /**
   * Irregular regions instead of boxes: a character for each cell, the same within a region, as one
   * string or as rows. Each region has as many cells as a row. A size such as 7, which has no boxes,
   * needs them.
   */
  readonly regions?: string | readonly string[] | undefined;
  /** Whether the two long diagonals must hold each digit once too. The default is false. */
  readonly diagonals?: boolean | undefined;
}

/**
 * The size and the houses of a grid. It can be passed wherever {@link ShapeOptions} are taken.
 *
 * @group Values
 */
export interface Shape {
  /** The number of rows, of columns and of digits: from 4 to 25. */
  readonly size: number;
  /** The columns of a box. Undefined when the regions are irregular. */
  readonly boxWidth: number | undefined;
  /** For irregular regions, a letter for each cell in reading order, from `A`. Else undefined. */
  readonly regions: string | undefined;
  /** Whether the two long diagonals are houses. */
  readonly diagonals: boolean;
}

const usualShapes: (Shape | undefined)[] = [];

/** `size` itself when it is prime. */
export function usualBoxWidth(size: number): number {
  let width = Math.ceil(Math.sqrt(size));
  while (size % width !== 0) width++;
  return width;
}

/** The usual shapes are shared, so most grids allocate none. */
export function usualShape(size: number): Shape {
  return (usualShapes[size] ??= boxedShape(size, usualBoxWidth(size), false));
}

export function resolveShape(side: unknown, options: ShapeOptions): Shape {
  const size = checkInteger('size', side, MIN_SIZE, MAX_SIZE);
  const { boxWidth, regions, diagonals: hasDiagonals = false } = options;
  const diagonals = checkBoolean('diagonals', hasDiagonals);
  if (regions === undefined) {
    if (boxWidth === undefined && !diagonals) return usualShape(size);
    return boxedShape(size, boxWidth === undefined ? usualBoxWidth(size) : boxWidth, diagonals);
  }
  if (boxWidth !== undefined) throw new RangeError('give either boxWidth or regions, not both');
  return Object.freeze({ size, boxWidth, regions: letterRegions(regions, size), diagonals });
}

function boxedShape(size: number, width: unknown, diagonals: boolean): Shape {
  if (usualBoxWidth(size) === size) {
    throw new RangeError(`a ${size}×${size} grid has no boxes, so it needs the option regions`);
  }
  const boxWidth = checkInteger('boxWidth', width, 2, size >> 1);
  if (size % boxWidth !== 0) throw mismatch('boxWidth', `a divisor of ${size}`, width, true);
  return Object.freeze({ size, boxWidth, regions: undefined, diagonals });
}

/** The size that the option `regions` implies, if it is given. */
export function sizeOfRegions({ regions }: ShapeOptions): number | undefined {
  return regions === undefined ? undefined : Math.round(Math.sqrt(labelsOf(regions).length));
}

function labelsOf(regions: unknown): string {
  const rows: unknown[] = Array.isArray(regions) ? regions : [regions];
  checkInteger('the rows of regions', rows.length, 1, MAX_SIZE * MAX_SIZE);
  if (rows.every((row) => typeof row === 'string')) return rows.join('').replace(/\s/g, '');
  throw mismatch('regions', 'a string or an array of strings', regions);
}

/** Any labels, renamed to letters in order of first appearance. */
function letterRegions(regions: unknown, size: number): string {
  const labels = labelsOf(regions);
  if (labels.length !== size * size) {
    throw mismatch('the number of cells in regions', String(size * size), labels.length, true);
  }
  const names = [...new Set(labels.split(''))];
  for (const name of names) {
    const cells = labels.split(name).length - 1;
    if (cells !== size) throw mismatch(`the size of region ${name}`, String(size), cells, true);
  }
  return labels.replace(/./gs, (name) => String.fromCharCode(CODE_OF_A + names.indexOf(name)));
}

/** The box or region of a cell, from 0 in reading order. */
export function regionOf({ size, boxWidth, regions }: Shape, cell: number): number {
  if (regions !== undefined) return regions.charCodeAt(cell) - CODE_OF_A;
  const boxHeight = size / boxWidth!;
  const y = Math.floor(cell / size);
  return y - (y % boxHeight) + Math.floor((cell % size) / boxWidth!);
}

export function sameShape(a: Shape, b: Shape): boolean {
  return (
    a.size === b.size &&
    a.boxWidth === b.boxWidth &&
    a.regions === b.regions &&
    a.diagonals === b.diagonals
  );
}

/** 9×9 with 3×3 boxes and nothing else. */
export function isClassic({ size, regions, diagonals }: Shape): boolean {
  return size === 9 && regions === undefined && !diagonals;
}
