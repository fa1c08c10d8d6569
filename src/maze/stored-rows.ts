// The check of the rows in a stored maze or mask.

import { checkArray, checkInteger, checkString, mismatch } from '../core/check.js';
import { MAX_SIDE } from './codes.js';

/** `foreign` matches a character that has no place in a row, and `expected` names those that have. */
export function checkStoredRows(value: unknown, foreign: RegExp, expected: string): string[] {
  const list = checkArray('rows', value);
  checkInteger('the number of rows', list.length, 0, MAX_SIDE);
  return Array.from(list, (item, y) => {
    const row = checkString(`rows[${y}]`, item);
    const width = checkInteger('the length of a row', (list[0] as string).length, 1, MAX_SIDE);
    if (row.length === width && !foreign.test(row)) return row;
    throw mismatch(`rows[${y}]`, `${width} of ${expected}`, row, true);
  });
}
