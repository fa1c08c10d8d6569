// The keys of f-puzzles' JSON, and how it names a cell.

import type { Point } from '../../../../core/cell.js';
import { checkArray, checkObject, mismatch, show, type Fields } from '../../../../core/check.js';
import { usualBoxWidth, type Shape } from '../../../shape.js';
import type { Kind } from '../../constraint.js';

type KindsByKey = Readonly<Record<string, Kind>>;

export const SWITCHES: KindsByKey = {
  antiknight: 'anti-knight',
  antiking: 'anti-king',
  disjointgroups: 'disjoint-groups',
};

export const NEGATIVES: KindsByKey = { ratio: 'all-black-dots', xv: 'all-xv' };

export const LINES: KindsByKey = {
  thermometer: 'thermometer',
  slowthermometer: 'slow-thermometer',
  palindrome: 'palindrome',
  betweenline: 'between',
  renban: 'renban',
  regionsumline: 'region-sum',
  entropicline: 'entropic',
  zipperline: 'zipper',
};

/** Clues at the end of a row or a column. */
export const OUTSIDE: KindsByKey = {
  sandwichsum: 'sandwich',
  xsum: 'x-sum',
  skyscraper: 'skyscraper',
};

export function kindOf(table: KindsByKey, key: unknown): Kind | undefined {
  return Object.entries(table).find(([name]) => name === key)?.[1];
}

export function keyOf(table: KindsByKey, kind: Kind): string | undefined {
  return Object.keys(table).find((key) => table[key] === kind);
}

/** The regions of cells that name none. With a prime size, they are the rows. */
export function defaultShape(size: number): Shape {
  return { size, boxWidth: usualBoxWidth(size), regions: undefined, diagonals: false };
}

export function isSet(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function itemsOf(puzzle: Fields, key: string): Fields[] {
  const items = isSet(puzzle[key]) ? checkArray(show(key), puzzle[key]) : [];
  return items.map((item) => checkObject(`an item of ${show(key)}`, item));
}

export function readCell(name: unknown): Point {
  const match = typeof name === 'string' && /^R(\d+)C(\d+)$/i.exec(name);
  if (!match) throw mismatch('a cell', 'a name such as "R1C1"', name);
  return { x: Number(match[2]) - 1, y: Number(match[1]) - 1 };
}

export function unknownRule(rule: string): RangeError {
  return new RangeError(`this puzzle uses ${rule}, a rule that we lack`);
}
