// Rows of characters: how a board, a position and a game keep their cells. Strings can't be changed,
// show up in a deep comparison, and let a move share the rows that it leaves alone.

import { checkArray, checkInteger, checkString, show } from '../core/check.js';

export const MAX_SIDE = 1000;
export const MINE_CODE = 42; // *

/** A frozen copy of `rows`, if they form a rectangle with no character that `foreign` matches. */
export function checkRows(rows: unknown, foreign: RegExp, allowed: string): readonly string[] {
  const given = checkArray('rows', rows);
  checkInteger('height', given.length, 1, MAX_SIDE);
  const width = checkInteger('width', checkString('a row', given[0]).length, 1, MAX_SIDE);
  const copy: string[] = [];
  for (let y = 0; y < given.length; y++) {
    const row = checkString('a row', given[y]);
    if (row.length !== width) {
      throw new RangeError(`row ${y} must have ${width} cells like row 0, received ${row.length}`);
    }
    if (foreign.test(row)) {
      const x = row.search(foreign);
      throw new RangeError(`cell ${x},${y} must be ${allowed}, received ${show(row[x])}`);
    }
    copy.push(row);
  }
  return Object.freeze(copy);
}

/** The character of the cell that has this place in reading order, from 0. */
export function characterAt(rows: readonly string[], rank: number): string {
  const { length } = rows[0]!;
  return rows[Math.floor(rank / length)]![rank % length]!;
}

export function countMinesIn(rows: readonly string[]): number {
  let count = 0;
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) count += Number(row.charCodeAt(x) === MINE_CODE);
  }
  return count;
}

/** How often `character` stands in the eight cells around x,y. */
export function countAround(
  rows: readonly string[],
  x: number,
  y: number,
  character: string,
): number {
  const right = Math.min(x + 1, rows[0]!.length - 1);
  const bottom = Math.min(y + 1, rows.length - 1);
  let count = 0;
  for (let nearY = Math.max(y - 1, 0); nearY <= bottom; nearY++) {
    for (let nearX = Math.max(x - 1, 0); nearX <= right; nearX++) {
      if ((nearX !== x || nearY !== y) && rows[nearY]![nearX] === character) count++;
    }
  }
  return count;
}

export function sameRows(a: readonly string[], b: readonly string[]): boolean {
  return a.join() === b.join();
}
