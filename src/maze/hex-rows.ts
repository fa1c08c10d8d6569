// Cells as rows of hexadecimal digits, which both the text format and JSON use, and the check that
// neighbours agree on their walls.

import { Cell } from '../core/cell.js';
import { DIRECTIONS } from '../core/direction.js';
import {
  EAST,
  EAST_WALL,
  fromBytes,
  HEX_DIGITS,
  NORTH_WALL,
  opposite,
  OUTSIDE,
  PATTERN_CODE,
  PRINTABLE,
  SIDE_NAMES,
  SOUTH,
  SOUTH_WALL,
  toBytes,
  WALLS,
  WEST_WALL,
  type BareMaze,
} from './codes.js';

/** A wall that is closed seen from one cell and open seen from the other. */
export interface Disagreement {
  readonly cells: readonly [Cell, Cell];
  readonly message: string;
}

const ZERO = 48;
const NINE = 57;
const LOWER_A = 97;
const LOWER_CASE = 32;

/** A digit a cell. A cell of the pattern is written as `patternDigit`. */
export function toHexRows({ width, height, codes }: BareMaze, patternDigit: string): string[] {
  const digits = toBytes(HEX_DIGITS + patternDigit.repeat(16));
  const bytes = toBytes(codes);
  for (let i = 0; i < bytes.length; i++) bytes[i] = digits[bytes[i]! & (OUTSIDE | WALLS)]!;
  const text = fromBytes(bytes);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

/** The codes of checked rows of equal length. `patternDigit`, in either case, is the pattern. */
export function fromHexRows(rows: readonly string[], patternDigit: string): Uint8Array {
  const pattern = patternDigit.charCodeAt(0) | LOWER_CASE;
  const bytes = toBytes(rows.join(''));
  for (let i = 0; i < bytes.length; i++) {
    const digit = bytes[i]! | LOWER_CASE;
    const walls = digit <= NINE ? digit - ZERO : digit - LOWER_A + 10;
    bytes[i] = digit === pattern ? PATTERN_CODE : PRINTABLE | walls;
  }
  return bytes;
}

/** Calls `report` with the index of a cell and its side, east or south, for each disagreement. */
export function findDisagreements(
  bytes: Uint8Array,
  width: number,
  report: (index: number, side: number) => void,
): void {
  for (let row = 0; row < bytes.length; row += width) {
    const hasRowBelow = row + width < bytes.length;
    for (let i = row; i < row + width; i++) {
      const code = bytes[i]!;
      if (i + 1 < row + width && !(code & EAST_WALL) !== !(bytes[i + 1]! & WEST_WALL)) {
        report(i, EAST);
      }
      if (hasRowBelow && !(code & SOUTH_WALL) !== !(bytes[i + width]! & NORTH_WALL)) {
        report(i, SOUTH);
      }
    }
  }
}

export function describeDisagreement(
  bytes: Uint8Array,
  width: number,
  index: number,
  side: number,
): Disagreement {
  const cell = new Cell(index % width, Math.floor(index / width));
  const neighbour = cell.step(DIRECTIONS[side]!);
  const [here, there] = bytes[index]! & (1 << side) ? ['closed', 'open'] : ['open', 'closed'];
  return {
    cells: [cell, neighbour],
    message:
      `the walls disagree: ${String(cell)} is ${here} to the ${SIDE_NAMES[side]!}, ` +
      `but ${String(neighbour)} is ${there} to the ${SIDE_NAMES[opposite(side)]!}`,
  };
}
