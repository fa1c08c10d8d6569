// The houses of a shape, numbered: rows, then columns, then regions, then the two diagonals.

import { Layout } from '../digits/layout.js';
import { regionOf, type Shape } from './shape.js';

/**
 * A set of cells that holds each digit once.
 *
 * @group Values
 */
export interface House {
  /** A region is a box, or the irregular region that stands for one. */
  readonly kind: 'row' | 'column' | 'region' | 'diagonal';
  /** From 0. Regions go in reading order, and diagonal 0 starts at the top left. */
  readonly index: number;
}

const KINDS: readonly House['kind'][] = ['row', 'column', 'region', 'diagonal'];
const LAYOUTS_KEPT = 16;

let layouts: Map<string, Layout> | undefined;

/** The house that has this number in the layout. */
export function houseAt(size: number, house: number): House {
  return { kind: KINDS[Math.floor(house / size)]!, index: house % size };
}

export function numberOfHouse(size: number, { kind, index }: House): number {
  return KINDS.indexOf(kind) * size + index;
}

/** The last few layouts are kept. Each house lists its cells in reading order. */
export function layoutOf(shape: Shape): Layout {
  const key = `${shape.size} ${shape.regions ?? shape.boxWidth!}${shape.diagonals ? ' X' : ''}`;
  layouts ??= new Map();
  let layout = layouts.get(key);
  if (!layout) {
    if (layouts.size === LAYOUTS_KEPT) layouts.clear();
    layouts.set(key, (layout = new Layout(shape.size ** 2, housesOf(shape))));
  }
  return layout;
}

function housesOf(shape: Shape): number[][] {
  const { size, diagonals } = shape;
  const houses = Array.from({ length: 3 * size + (diagonals ? 2 : 0) }, (): number[] => []);
  for (let y = 0, cell = 0; y < size; y++) {
    for (let x = 0; x < size; x++, cell++) {
      houses[y]!.push(cell);
      houses[size + x]!.push(cell);
      houses[2 * size + regionOf(shape, cell)]!.push(cell);
      if (diagonals && x === y) houses[3 * size]!.push(cell);
      if (diagonals && x + y === size - 1) houses[3 * size + 1]!.push(cell);
    }
  }
  return houses;
}
