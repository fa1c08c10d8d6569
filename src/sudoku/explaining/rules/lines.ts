// Rows and columns in one vocabulary, so that a pattern is written once for both. Houses are numbered
// as in ../../houses.ts, and a cell's position in a line is the index of the line that crosses there.

import type { Candidates } from '../../../digits/explaining/candidates.js';

export function sizeOf({ layout }: Candidates): number {
  return layout.houses[0]!.length;
}

/** The number of the first line of one orientation, and of the first that crosses it. */
export interface Orientation {
  readonly along: number;
  readonly across: number;
}

/** Along the rows, then along the columns. */
export function orientationsOf(size: number): Orientation[] {
  return [
    { along: 0, across: size },
    { along: size, across: 0 },
  ];
}

/** The index of the line through a cell, among the lines whose numbers start at `first`. */
export function lineOf(cell: number, first: number, size: number): number {
  return first === 0 ? Math.floor(cell / size) : cell % size;
}

/** The houses at a mask of indices, counted from the house `first`. */
export function housesAt(first: number, indices: number): number[] {
  const houses: number[] = [];
  for (let i = 0; indices >> i !== 0; i++) if (indices & (1 << i)) houses.push(first + i);
  return houses;
}
