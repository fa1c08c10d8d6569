// How a maze is kept: one ASCII character a cell, in reading order. A string is frozen, visible to a
// deep comparison and a byte a cell, and the platform turns it into bytes and back in one call.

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
export const HEX_DIGITS = '0123456789ABCDEF';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A maze without its entry, exit and goals. */
export interface BareMaze extends Size {
  readonly codes: string;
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
const BYTES_PER_CALL = 8192;

/** Not by `TextDecoder`, which React Native and Jest's jsdom lack. */
export function fromBytes(ascii: Uint8Array): string {
  const parts: string[] = [];
  for (let start = 0; start < ascii.length; start += BYTES_PER_CALL) {
    const codes = ascii.subarray(start, start + BYTES_PER_CALL);
    parts.push(Reflect.apply(String.fromCharCode, null, codes) as string);
  }
  return parts.join('');
}

export function codeAt({ width, codes }: BareMaze, x: number, y: number): number {
  return codes.charCodeAt(y * width + x);
}
