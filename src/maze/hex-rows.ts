// Cells as rows of hexadecimal digits, which both the text format and JSON use, and the check that
// neighbours agree on their walls.

import { cellAt, type Cell } from '../core/cell.js';
import { DIRECTIONS } from '../core/direction.js';
import {
  CELL_CODES,
  EAST,
  EAST_WALL,
  NORTH_WALL,
  opposite,
  SIDE_NAMES,
  SOUTH,
  SOUTH_WALL,
  translate,
  translateRows,
  WEST_WALL,
  type BareMaze,
} from './codes.js';

/** A wall that is closed seen from one cell and open seen from the other. */
export interface Disagreement {
  readonly cells: readonly [Cell, Cell];
  readonly message: string;
}

const HEX_DIGITS = '0123456789ABCDEF';

/** A digit a cell. A cell of the pattern is written as `patternDigit`. */
export function toHexRows({ codes }: BareMaze, patternDigit: string): string[] {
  return translateRows(codes, `${CELL_CODES}_`, HEX_DIGITS + patternDigit);
}

/** The codes of checked rows of equal length, in either case. `patternDigit` is the pattern. */
export function fromHexRows(rows: readonly string[], patternDigit: string): Uint8Array {
  const digits = HEX_DIGITS + patternDigit;
  return translate(rows.join(''), digits + digits.toLowerCase(), `${CELL_CODES}_`.repeat(2));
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
  const cell = cellAt(index, width);
  const neighbour = cell.step(DIRECTIONS[side]!);
  const [here, there] = bytes[index]! & (1 << side) ? ['closed', 'open'] : ['open', 'closed'];
  return {
    cells: [cell, neighbour],
    message:
      `the walls disagree: ${String(cell)} is ${here} to the ${SIDE_NAMES[side]!}, ` +
      `but ${String(neighbour)} is ${there} to the ${SIDE_NAMES[opposite(side)]!}`,
  };
}
