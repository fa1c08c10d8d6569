// All that Sudoku's readers read.

import type { Grammar } from '../../core/text/form.js';
import { sameShape } from '../shape.js';
import { gridOf, Sudoku } from '../sudoku.js';
import { TOO_LARGE, type WrittenGrid } from './cells.js';
import { CSV } from './csv.js';
import { HODOKU } from './hodoku.js';
import { LINE, readPlainLine } from './line.js';
import { OPEN_SUDOKU } from './open-sudoku.js';
import { ROWS } from './rows.js';
import { takeTags, type ParseOptions } from './settings.js';
import { CODE } from './share-code.js';
import { SUKAKU } from './sukaku.js';
import { VARIANT_LINK } from './variant-link.js';

/** `options` holds only those that were given. */
export function grammarFor(options: ParseOptions): Grammar<WrittenGrid, ParseOptions> {
  const isUsual = Object.keys(options).length === 0;
  return {
    noun: 'puzzle',
    forms: [LINE, ROWS, CSV, SUKAKU, HODOKU, OPEN_SUDOKU, CODE, VARIANT_LINK],
    type: { fromJSON: (json) => ({ puzzle: Sudoku.fromJSON(json), symbols: '1-G' }) },
    // Several times the longest puzzle with its solution.
    longestLine: 20_000,
    tooLong: `${TOO_LARGE}, and a line 20000 characters`,
    takeTags,
    shortcut(text) {
      const puzzle = isUsual ? readPlainLine(text) : undefined;
      return puzzle && { puzzle, symbols: '1-G' };
    },
    merge,
  };
}

/** A post may show a puzzle twice, or its clues and then its pencil marks, which make one game. */
function merge({ puzzle: first }: WrittenGrid, second: WrittenGrid): WrittenGrid | undefined {
  if (first.equals(second.puzzle)) return second;
  const { shape, digits, marks } = second.puzzle;
  const isOwn =
    marks.length > 0 &&
    first.marks.length === 0 &&
    sameShape(first.shape, shape) &&
    Array.from(first.digits).every((digit, cell) => digit === '.' || digit === digits[cell]);
  return isOwn ? { ...second, puzzle: gridOf(shape, first.clues, digits, marks) } : undefined;
}
