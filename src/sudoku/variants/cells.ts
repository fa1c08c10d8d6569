// Helpers for cells that are given by their numbers, and for lists of numbers.

import type { Point } from '../../core/cell.js';

export type Offset = readonly [dx: number, dy: number];

export function numbered(points: readonly Point[], size: number): number[] {
  return points.map(({ x, y }) => y * size + x);
}

/** Undefined outside the grid. */
export function moved(cell: number, [dx, dy]: Offset, size: number): number | undefined {
  const x = (cell % size) + dx;
  const y = Math.floor(cell / size) + dy;
  return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : undefined;
}

/** A copy in rising order, which for cells is the reading order. */
export function sorted(numbers: Iterable<number>): number[] {
  return [...numbers].sort((a, b) => a - b);
}

export function totalOf(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
