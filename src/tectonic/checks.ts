// The checks that let a user's labels, clues and stored data become a grid.

import { checkArray, checkInteger, checkString, mismatch } from '../core/check.js';
import type { Stored } from '../core/stored.js';
import { checkDigitString, checkStoredEntries } from '../digits/contents.js';
import { BLANK, digitIn, encodeDigits } from '../digits/symbols.js';
import { BLACK, COLOR_LETTERS, type ColoredContents } from './contents.js';
import { MAX_SIDE, MAX_ZONE, zonesOfLabels, type Zoning } from './zones.js';

/**
 * A label for each cell, row by row. A row is an array of any values, which are compared with `===`,
 * or a string: of words if spaces, commas or semicolons part them, and else of characters.
 *
 * @group Values
 */
export type LabelRows = readonly (string | readonly unknown[])[];

/**
 * A clue or a blank for each cell, row by row. A row is an array of numbers with 0 or null for a
 * blank, or a string of digits with `.`, `*` or `0` for a blank.
 *
 * @group Values
 */
export type ClueRows = readonly (string | readonly (number | null)[])[];

function cellsOf(name: string, row: unknown): readonly unknown[] {
  if (Array.isArray(row)) return row;
  if (typeof row !== 'string') throw mismatch(name, 'a string or an array', row);
  // One cell past the limit is enough to refuse the row.
  const text = row.trim();
  const words = text.split(/\s/.test(text) ? /[,;]?\s+/ : /[,;]/, MAX_SIDE + 1);
  const cells = words.length > 1 ? words : Array.from(text.slice(0, 2 * MAX_SIDE + 2));
  if (cells.length <= MAX_SIDE && !cells.some((cell) => /^$|[,;]$/.test(cell))) return cells;
  throw mismatch(name, `at most ${MAX_SIDE} cells, and none empty`, row, true);
}

function checkLength<List extends ArrayLike<unknown>>(
  name: string,
  list: List,
  length: number,
): List {
  if (list.length === length) return list;
  throw mismatch(`the length of ${name}`, `${length}`, list.length, true);
}

function checkRows(name: string, rows: readonly unknown[], width: number): unknown[] {
  return Array.from(rows).flatMap((row, y) =>
    Array.from(checkLength(`${name}[${y}]`, cellsOf(`${name}[${y}]`, row), width)),
  );
}

export function checkLabels(value: unknown): Zoning {
  const rows = checkArray('rows', value);
  checkInteger('the number of rows', rows.length, 1, MAX_SIDE);
  const width = checkInteger('the width', cellsOf('rows[0]', rows[0]).length, 1, MAX_SIDE);
  return zonesOfLabels(width, checkRows('rows', rows, width));
}

export function checkClues(value: unknown, { width, height }: Zoning): string {
  if (value === undefined) return BLANK.repeat(width * height);
  const rows = checkLength('clues', checkArray('clues', value), height);
  const digits = checkRows('clues', rows, width).map((clue, cell) => {
    const isSymbol = typeof clue === 'string' && /^[\d.*]$/.test(clue);
    const name = `clues[${Math.floor(cell / width)}][${cell % width}]`;
    return isSymbol ? digitIn(clue, 0) : checkInteger(name, clue ?? 0, 0, MAX_ZONE);
  });
  return encodeDigits(digits);
}

export function checkStoredZones(stored: Stored): Zoning {
  const width = checkInteger('width', stored.width, 1, MAX_SIDE);
  const count = width * checkInteger('height', stored.height, 1, MAX_SIDE);
  const labels = checkLength('zones', checkArray('zones', stored.zones), count);
  const zoning = zonesOfLabels(width, labels);
  const wrong = zoning.zones.findIndex((zone, cell) => zone !== labels[cell]);
  if (wrong < 0) return zoning;
  throw mismatch(`zones[${wrong}]`, String(zoning.zones[wrong]), labels[wrong], true);
}

export function checkStoredContents(stored: Stored, cellCount: number): ColoredContents {
  const clues = checkDigitString('clues', stored.clues, cellCount, MAX_ZONE);
  const { digits, marks } = checkStoredEntries(stored, clues, MAX_ZONE);
  const colors = checkLength('colors', checkString('colors', stored.colors), cellCount);
  for (let cell = 0; cell < cellCount; cell++) {
    const playerColors = digits[cell] === BLANK ? COLOR_LETTERS : COLOR_LETTERS.replace(BLACK, '');
    const allowed = clues[cell] === BLANK ? playerColors : BLACK;
    if (allowed.includes(colors[cell]!)) continue;
    throw mismatch(`colors[${cell}]`, `one of ${allowed}`, colors[cell], true);
  }
  return { clues, digits, marks, colors };
}
