// Sukaku: 729 characters on one line, with nine places for each cell of a 9×9.

import { mismatch } from '../../core/check.js';
import { isRule } from '../../core/text/notes.js';
import { chunksOf, faultAt, textOf } from '../../core/text/token.js';
import { BLANK } from '../../digits/symbols.js';
import { allowedAt, type Sudoku } from '../sudoku.js';
import { checkLength, isBlankCell, readCells, STATISTIC, type SudokuForm } from './cells.js';
import { cellsOfLine } from './line.js';
import { scan } from './scan.js';

const SIZE = 9;
const LENGTH = SIZE ** 3;

export const SUKAKU: SudokuForm = {
  name: '729 candidates',
  styles: ['sukaku'],
  listNote: STATISTIC,
  claims(line, options) {
    if (line.text.length < LENGTH - SIZE || isRule(line)) return false;
    const { cells, puzzles, isLettered } = scan(line);
    const length = puzzles[0]?.text.length ?? (isLettered ? 0 : cells.length);
    return Math.abs(length - LENGTH) <= SIZE && (options.size ?? SIZE) === SIZE;
  },
  read({ first }, options) {
    const places = cellsOfLine(first);
    checkLength('line', places, SIZE, LENGTH);
    const groups = chunksOf(places, SIZE).map((own) => {
      const kept = own.filter((place) => !isBlankCell(place));
      const stray = kept.find((place) => place !== own[+place.text - 1]);
      if (kept.length > 0 && !stray) return { ...own[0]!, text: textOf(kept) };
      throw faultAt(stray ?? own[0]!, 'expected a candidate in each cell, and each in its place');
    });
    return readCells(groups, SIZE, options);
  },
};

export function writeSukaku(grid: Sudoku): string {
  if (grid.size !== 9) throw mismatch('size', '9 for the style sukaku', grid.size, true);
  return Array.from(grid.digits, (_, cell) => {
    const mask = allowedAt(grid, cell);
    return '123456789'.replace(/./g, (symbol, bit: number) => (mask & (1 << bit) ? symbol : BLANK));
  }).join('');
}
