// Cells that are given by their numbers, from 0 in reading order.

import { checkInteger, checkObject } from '../core/check.js';

export type Cells = readonly number[];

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
