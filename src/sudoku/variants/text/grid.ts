// What the formats share about a grid: its regions, its diagonals, and cages as labelled cells.

import { pointAt, type Point } from '../../../core/cell.js';
import { encodeDigits } from '../../../digits/symbols.js';
import { regionOf, resolveShape, type Shape } from '../../shape.js';
import type { Constraint } from '../constraint.js';

export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

export function nameOf({ x, y }: Point): string {
  return `R${y + 1}C${x + 1}`;
}

export function isInside({ x, y }: Point, size: number): boolean {
  return Math.min(x, y) >= 0 && Math.max(x, y) < size;
}

/** From the left: the one that rises, or the one that falls. */
export function diagonalOf(size: number, rises: boolean): Point[] {
  return range(size).map((x) => ({ x, y: rises ? size - 1 - x : x }));
}

/** The shape with a label for the region of each cell. Regions that are boxes become boxes. */
export function shapeOf(size: number, labels: readonly number[], diagonals: boolean): Shape {
  const names = [...new Set(labels)];
  if (names.length !== size) {
    throw new RangeError(`expected ${size} regions, found ${names.length}`);
  }
  const regions = encodeDigits(Uint8Array.from(labels, (label) => names.indexOf(label) + 1));
  const jigsaw = resolveShape(size, { regions, diagonals });
  const boxed = range(size)
    .filter((width) => width > 1 && size % width === 0)
    .map((boxWidth) => resolveShape(size, { boxWidth, diagonals }))
    .find((shape) => labels.every((_, cell) => regionOf(shape, cell) === regionOf(jigsaw, cell)));
  return boxed ?? jigsaw;
}

/** Labels each cell with the first cell of the area that the pairs join it to. */
export function areasOf(
  cellCount: number,
  pairs: readonly (readonly [number, number])[],
): number[] {
  const leaders = range(cellCount);
  const find = (cell: number): number => (leaders[cell] === cell ? cell : find(leaders[cell]!));
  for (const [a, b] of pairs) {
    const [first, second] = [find(a), find(b)];
    leaders[Math.max(first, second)] = Math.min(first, second);
  }
  return leaders.map(find);
}

/** The pairs of side neighbours: those in each row, then those in each column. */
export function innerEdges(size: number): [number, number][] {
  const across = range(size * size).filter((cell) => cell % size < size - 1);
  const down = range(size).flatMap((x) => range(size - 1).map((y) => y * size + x));
  return [
    ...across.map((cell): [number, number] => [cell, cell + 1]),
    ...down.map((cell): [number, number] => [cell, cell + size]),
  ];
}

/** A cage for each label. At most one of its cells has a sum other than 0. */
export function cagesOf(labels: readonly number[], sums: readonly number[]): Constraint[] {
  const size = Math.sqrt(labels.length);
  return [...new Set(labels)].flatMap((label): Constraint[] => {
    const members = range(labels.length).filter((cell) => labels[cell] === label);
    const cells = members.map((cell) => pointAt(cell, size));
    const [sum, second] = members.map((cell) => sums[cell]!).filter((it) => it > 0);
    if (second) throw new RangeError(`the cage of ${nameOf(cells[0]!)} has two sums`);
    if (sum) return [{ kind: 'cage', cells, sum }];
    return cells.length > 1 ? [{ kind: 'cage', cells }] : [];
  });
}
