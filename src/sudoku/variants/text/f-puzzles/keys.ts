// The keys of f-puzzles' JSON that stand for one kind each.

import { usualBoxWidth, type Shape } from '../../../shape.js';

export const SWITCHES = {
  antiknight: 'anti-knight',
  antiking: 'anti-king',
  disjointgroups: 'disjoint-groups',
} as const;

export const NEGATIVES = { ratio: 'all-black-dots', xv: 'all-xv' } as const;

export const LINES = {
  thermometer: 'thermometer',
  palindrome: 'palindrome',
  betweenline: 'between',
  renban: 'renban',
  regionsumline: 'region-sum',
} as const;

/** The regions of cells that name none. With a prime size, they are the rows. */
export function defaultShape(size: number): Shape {
  return { size, boxWidth: usualBoxWidth(size), regions: undefined, diagonals: false };
}
