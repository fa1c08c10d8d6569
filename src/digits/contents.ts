// What the grid of any digit puzzle holds: its clues, a player's digits, and pencil marks.

import type { Point } from '../core/cell.js';
import { checkArray, checkInteger, checkString, mismatch } from '../core/check.js';
import type { Stored } from '../core/stored.js';
import { fullMask, maskOf } from './bits.js';
import type { Layout } from './layout.js';
import { BLANK, digitIn, SYMBOLS, withDigit } from './symbols.js';

export interface Contents {
  /** A symbol for each cell. */
  readonly clues: string;
  /** The clues and the player's digits together. */
  readonly digits: string;
  /** A mask for each cell, or an empty list if no cell has a pencil mark. */
  readonly marks: readonly number[];
}

/** The mask of a cell that may hold any digit. */
export const ANY_DIGIT = -1;

export const NO_MARKS: readonly number[] = /* @__PURE__ */ Object.freeze([]);

/** Pencil marks as a value keeps them. The list that is passed may be frozen and returned. */
export function freezeMarks(marks: readonly number[]): readonly number[] {
  return marks !== NO_MARKS && marks.some(Boolean) ? Object.freeze(marks) : NO_MARKS;
}

export function sameContents(a: Contents, b: Contents): boolean {
  return a.clues === b.clues && a.digits === b.digits && a.marks.join() === b.marks.join();
}

/** The contents with a digit (0 for none) and a mask of pencil marks written in one cell. */
export function withCell(contents: Contents, cell: number, digit: number, mask: number): Contents {
  const { clues, digits } = contents;
  const hasMarks = contents.marks.length > 0;
  const marks = hasMarks ? [...contents.marks] : new Array<number>(digits.length).fill(0);
  marks[cell] = mask;
  return { clues, digits: withDigit(digits, cell, digit), marks };
}

/** What a cell itself allows, as a mask: its digit, or else its marks, or else `ANY_DIGIT`. */
export function allowedIn({ digits, marks }: Contents, cell: number): number {
  const digit = digitIn(digits, cell);
  if (digit !== 0) return maskOf(digit);
  const mask = marks.length > 0 ? marks[cell]! : 0;
  return mask === 0 ? ANY_DIGIT : mask;
}

/** `allowedIn` for every cell, which is what a search starts from. */
export function allowedMasks(contents: Contents): Int32Array {
  const masks = new Int32Array(contents.digits.length);
  for (let cell = 0; cell < masks.length; cell++) masks[cell] = allowedIn(contents, cell);
  return masks;
}

/** The same for clues alone, given as numbers with 0 for a blank. */
export function allowedByClues(clues: Uint8Array): Int32Array {
  const masks = new Int32Array(clues.length).fill(ANY_DIGIT);
  for (let cell = 0; cell < clues.length; cell++) {
    if (clues[cell] !== 0) masks[cell] = maskOf(clues[cell]!);
  }
  return masks;
}

/** A cell's digit, or else the digits that it allows and that no peer holds, as a mask. */
export function candidatesIn(contents: Contents, layout: Layout, cell: number): number {
  const { digits } = contents;
  if (digits[cell] !== BLANK) return allowedIn(contents, cell);
  let mask = allowedIn(contents, cell) & layout.ranges[cell]!;
  for (const peer of layout.peers[cell]!) {
    if (digits[peer] !== BLANK) mask &= ~maskOf(digitIn(digits, peer));
  }
  return mask;
}

/**
 * The candidates of every empty cell, as pencil marks. A cell whose marks are all ruled out keeps
 * them: with no marks it could hold any digit again, and the contradiction would be lost.
 */
export function candidateMarks(contents: Contents, layout: Layout): number[] {
  return Array.from(contents.digits, (symbol, cell) => {
    if (symbol !== BLANK) return 0;
    const candidates = candidatesIn(contents, layout, cell);
    return candidates === 0 ? (contents.marks[cell] ?? 0) : candidates;
  });
}

/** Each digit that stands in some cells, with the cells that hold it, in order of first appearance. */
export function cellsByDigit(
  { digits }: Contents,
  cells: readonly number[],
): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const cell of cells) {
    const digit = digitIn(digits, cell);
    if (digit !== 0) holders.set(digit, [...(holders.get(digit) ?? []), cell]);
  }
  return holders;
}

/** Returns `index`, the number of `cell`, provided that a player may write there. */
export function checkPlayable({ clues }: Contents, index: number, cell: Point): number {
  if (clues[index] === BLANK) return index;
  throw new RangeError(`cell must not be a clue, received the clue at ${cell.x},${cell.y}`);
}

/** A string with one symbol for each of `length` cells. */
export function checkDigitString(
  name: string,
  value: unknown,
  length: number,
  largestDigit: number,
): string {
  const symbols = checkString(name, value);
  if (symbols.length !== length) {
    throw mismatch(`the length of ${name}`, String(length), symbols.length, true);
  }
  const allowed = SYMBOLS.slice(0, largestDigit + 1);
  const cell = symbols.search(`[^${allowed}]`);
  if (cell < 0) return symbols;
  throw mismatch(`${name}[${cell}]`, `one of ${allowed}`, symbols[cell], true);
}

/** The first cell in which `digits` do not repeat the clue, or -1. */
export function findChangedClue(clues: string, digits: string): number {
  return Array.from(clues).findIndex((clue, cell) => clue !== BLANK && clue !== digits[cell]);
}

/** Checks the stored digits, which must repeat the clues, and the marks, which only empty cells may have. */
export function checkStoredEntries(stored: Stored, clues: string, largestDigit: number): Contents {
  const digits = checkDigitString('digits', stored.digits, clues.length, largestDigit);
  const changed = findChangedClue(clues, digits);
  if (changed >= 0) {
    throw mismatch(`digits[${changed}]`, `the clue ${clues[changed]!}`, digits[changed], true);
  }
  const masks = checkArray('marks', stored.marks);
  if (masks.length !== 0 && masks.length !== digits.length) {
    throw mismatch('the length of marks', `0 or ${digits.length}`, masks.length, true);
  }
  const marks = Array.from(masks, (mask, cell) => {
    const largestMask = digits[cell] === BLANK ? fullMask(largestDigit) : 0;
    return checkInteger(`marks[${cell}]`, mask, 0, largestMask);
  });
  return { clues, digits, marks };
}
