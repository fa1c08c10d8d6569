// A 9×9 killer with a character for each cell: the sum of its cage, or a pointer to a neighbour in it.

import { pointAt } from '../../../core/cell.js';
import { show } from '../../../core/check.js';
import { Sudoku } from '../../sudoku.js';
import { Variant } from '../variant.js';
import { areasOf, cagesOf, isInside, nameOf } from './grid.js';
import { checkCount, type InlineForm } from './inline-form.js';

const SIZE = 9;
const CELLS = 81;
const SHORT_SUMS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij';
/** The neighbours of a cell, as they lie around it. */
const POINTERS = "`^'< >,v.";

export const KILLER_SHORT: InlineForm = {
  name: 'a killer in 81 characters',
  styles: ['short'],
  // A comma is a pointer, unless it parts the fields of a table.
  pattern:
    /(?<![^\s;"|,])(?![^\s;"|,<^]*,[^\s;"|]{81}(?![^\s;"|,]))(?=[^\s;"|]{0,80}[<^])(?=[\dA-Za-j>v.][\dA-Za-j<>^v`',.]{8})(?:[^\s;"|]{81}(?![^\s;"|,])|[^\s;"|]+)/,
  hasNoPrefix: true,
  read: (text) => readShort(text.split('')),
};

function readShort(symbols: readonly string[]): Variant {
  checkCount('characters in a short killer', symbols.length, CELLS);
  const pairs = symbols.flatMap((symbol, cell): [number, number][] => {
    if (SHORT_SUMS.includes(symbol)) return [];
    const place = pointAt(cell, SIZE);
    if (!POINTERS.includes(symbol)) {
      throw new RangeError(`${nameOf(place)} must be a sum or a pointer, found ${show(symbol)}`);
    }
    const move = pointAt(POINTERS.indexOf(symbol), 3);
    const [x, y] = [place.x + move.x - 1, place.y + move.y - 1];
    if (isInside({ x, y }, SIZE)) return [[cell, y * SIZE + x]];
    throw new RangeError(`${nameOf(place)} points out of the grid`);
  });
  const labels = areasOf(CELLS, pairs);
  const headed = labels.filter((_, cell) => SHORT_SUMS.includes(symbols[cell]!));
  const lost = labels.find((label) => !headed.includes(label));
  if (lost !== undefined) {
    throw new RangeError(`the pointers from ${nameOf(pointAt(lost, SIZE))} lead to no sum`);
  }
  const sums = symbols.map((symbol) => Math.max(0, SHORT_SUMS.indexOf(symbol)));
  return new Variant(Sudoku.empty(SIZE), cagesOf(labels, sums));
}
