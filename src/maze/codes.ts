// How a maze is kept: a string for each row, with an ASCII character, its *code*, for each cell. A
// string is frozen, visible to a deep comparison and a byte a cell. One string for the whole maze could
// not be built in slices.

import { checkInteger } from '../core/check.js';

export const MAX_SIDE = 10_000;

// A side is 0 to 3, clockwise from north, and its wall is the bit `1 << side`.
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const NORTH_WALL = 1;
export const EAST_WALL = 2;
export const SOUTH_WALL = 4;
export const WEST_WALL = 8;
export const WALLS = 15;
/** Set on a cell that is no part of the maze. */
export const OUTSIDE = 16;
/** Added to the bits above, it gives the characters `@` to `O`, and `_` for the pattern. */
export const PRINTABLE = 64;
export const CLOSED_CODE = 79;
export const PATTERN_CODE = 95;

export const SIDE_NAMES: readonly string[] = ['north', 'east', 'south', 'west'];
/** The codes of a cell with the walls 0 to 15. */
export const CELL_CODES = '@ABCDEFGHIJKLMNO';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A maze without its entry, exit and goals. */
export interface BareMaze extends Size {
  readonly codes: readonly string[];
}

export function checkSize(width: unknown, height: unknown): Size {
  return {
    width: checkInteger('width', width, 1, MAX_SIDE),
    height: checkInteger('height', height, 1, MAX_SIDE),
  };
}

export function opposite(side: number): number {
  return side ^ 2;
}

/** How many of the four bits are set. */
export function countSides(sides: number): number {
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + ((sides >> 3) & 1);
}

export function toBytes(ascii: string): Uint8Array {
  const bytes = new Uint8Array(ascii.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = ascii.charCodeAt(i);
  return bytes;
}

/** Each byte is an argument of a call, and the stack has room for only so many. */
const BYTES_PER_CALL = MAX_SIDE;

/** Not by `TextDecoder`, which React Native and Jest's jsdom lack. */
export function fromBytes(ascii: Uint8Array): string {
  let text = '';
  for (let start = 0; start < ascii.length; start += BYTES_PER_CALL) {
    // A call takes its arguments faster from a plain array than from a typed one.
    const codes = new Array<number>(Math.min(BYTES_PER_CALL, ascii.length - start));
    for (let i = 0; i < codes.length; i++) codes[i] = ascii[start + i]!;
    text += String.fromCharCode.apply(null, codes);
  }
  return text;
}

/** The bytes of a text, with each character of `from` replaced by the one at its place in `to`. */
export function translate(ascii: string, from: string, to: string): Uint8Array {
  const table = new Uint8Array(128);
  for (let i = 0; i < from.length; i++) table[from.charCodeAt(i)] = to.charCodeAt(i);
  const bytes = new Uint8Array(ascii.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = table[ascii.charCodeAt(i)]!;
  return bytes;
}

export function translateRows(rows: readonly string[], from: string, to: string): string[] {
  return rows.map((row) => fromBytes(translate(row, from, to)));
}

/** From the codes of all the cells, in reading order. */
export function bareMazeOf(bytes: Uint8Array, width: number): BareMaze {
  const height = bytes.length / width;
  const rowAt = (y: number): string => fromBytes(bytes.subarray(y * width, (y + 1) * width));
  return { width, height, codes: Array.from({ length: height }, (_, y) => rowAt(y)) };
}

/** Whether a row has a cell that is not in the pattern. */
export function hasCell(row: string): boolean {
  return /[^_]/.test(row);
}

export function codeAt({ codes }: BareMaze, x: number, y: number): number {
  return codes[y]!.charCodeAt(x);
}
