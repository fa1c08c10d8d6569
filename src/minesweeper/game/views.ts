// What the cells of a game show, as rows of characters. A move shares the rows that it leaves alone
// with the game before it, so a long history on a huge board stays small. On the square grid these are
// the rows of a `Position`.

import { COVERED, FLAGGED, QUESTIONED, type CellView } from '../position.js';
import type { Geometry } from './geometry.js';

const ZERO_CODE = 48;
/** A number past 9, which only a tiling has, is this plus the number, clear of the marks. */
const LARGE_NUMBER_CODE = 128;

export function characterOf(number: number): string {
  return String.fromCharCode(number + (number > 9 ? LARGE_NUMBER_CODE : ZERO_CODE));
}

export function viewOf(character: string): CellView {
  if (character === COVERED) return 'covered';
  if (character === FLAGGED) return 'flagged';
  if (character === QUESTIONED) return 'questioned';
  const code = character.charCodeAt(0);
  return code - (code > LARGE_NUMBER_CODE ? LARGE_NUMBER_CODE : ZERO_CODE);
}

export function coveredRows({ cellCount, rowLength }: Geometry): string[] {
  const rows = new Array<string>(Math.floor(cellCount / rowLength)).fill(COVERED.repeat(rowLength));
  if (cellCount % rowLength > 0) rows.push(COVERED.repeat(cellCount % rowLength));
  return rows;
}

export function characterAt(rows: readonly string[], cell: number): string {
  const { length } = rows[0]!;
  return rows[Math.floor(cell / length)]![cell % length]!;
}

/** For a move's own copy of the rows. Unpacking a row gains nothing, even in the longest cascade. */
export function setCharacter(rows: string[], cell: number, character: string): void {
  const { length } = rows[0]!;
  const x = cell % length;
  const y = Math.floor(cell / length);
  rows[y] = rows[y]!.slice(0, x) + character + rows[y]!.slice(x + 1);
}
