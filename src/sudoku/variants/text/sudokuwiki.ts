// A 9×9 killer in a SudokuWiki address: a colour for each cell, a comma, and two figures for each cell.

import { Sudoku } from '../../sudoku.js';
import { Variant } from '../variant.js';
import { areasOf, cagesOf, innerEdges } from './grid.js';
import { checkCount, type InlineForm } from './inline-form.js';

const SIZE = 9;
const CELLS = 81;

export const SUDOKUWIKI: InlineForm = {
  name: 'a SudokuWiki address',
  styles: ['sudokuwiki'],
  pattern: /(?:(?<=bd=)|(?<!\d)(?=\d{81},\d{162}))\w*,?\d*/,
  read: readSudokuWiki,
};

function readSudokuWiki(line: string): Variant {
  const [colours = '', figures = ''] = line.split(',');
  if (colours.length === 2 * CELLS) {
    throw new RangeError("SudokuWiki's newer form, with 162 characters of cages, can't be read");
  }
  checkCount('colours in a SudokuWiki killer', colours.length, CELLS);
  checkCount('figures of sums in a SudokuWiki killer', figures.length, 2 * CELLS);
  const pairs = innerEdges(SIZE).filter(([a, b]) => colours[a] === colours[b]);
  const sums = figures.match(/../g)!.map(Number);
  return new Variant(Sudoku.empty(SIZE), cagesOf(areasOf(CELLS, pairs), sums));
}
