// Between the number of a cell, from 0 in reading order, and its place.

import { Cell, type Point } from '../core/cell.js';
import { checkInteger, checkObject } from '../core/check.js';

export type Cells = readonly number[];

/** As plain data, for a step. */
export function pointAt(cell: number, width: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function cellAt(cell: number, width: number): Cell {
  return new Cell(cell % width, Math.floor(cell / width));
}

/** The number of a user's `{ x, y }`, provided that it lies in the grid. */
export function checkCellNumber(
  name: string,
  point: unknown,
  width: number,
  height: number,
): number {
  const { x, y } = checkObject(name, point);
  return (
    checkInteger(`${name}.x`, x, 0, width - 1) + width * checkInteger(`${name}.y`, y, 0, height - 1)
  );
}
