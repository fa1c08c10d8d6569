// Rows of fields, as a spreadsheet saves a grid: an empty field is a blank, and one column may be spare.

import type { Block, BlockLine } from '../../core/text/form.js';
import { isFigures, isLabels } from '../../core/text/notes.js';
import { faultAt, textOf, type Tokens } from '../../core/text/token.js';
import { MAX_SIZE, MIN_SIZE } from '../shape.js';
import type { Sudoku } from '../sudoku.js';
import { CELLS, readCells, type SudokuForm } from './cells.js';
import { sampleOf, takeRows } from './grouping.js';
import { isCells, isFilled, scan } from './scan.js';

export const CSV: SudokuForm = {
  name: 'rows of fields',
  styles: ['csv'],
  cells: CELLS,
  knowsHeight: true,
  isGeneral: true,
  claims(line, options) {
    const { cells, fields, puzzles } = scan(line);
    if (!fields || cells.length > MAX_SIZE || puzzles.length > 0) return false;
    return fields.length !== 81 && (isCells(line, options) || hasOneBadField(fields));
  },
  continues: (line, options) => CSV.claims(line, options) || isFigures(line),
  read(block, options) {
    if (!hasEmptyBlanks(block)) return [];
    const { rows } = takeRows(block, options.size, chooseColumns(block));
    if (rows.length === 0) return [];
    const cells = rows.flat();
    const hasLargeDigit = /\d\d|[a-z]/i.test(textOf(cells, ','));
    if (options.size || rows.length <= 9 || cells[0]!.text || hasLargeDigit) {
      return readCells(cells, rows.length, options);
    }
    throw faultAt(cells[0]!, 'this could be a 9×9 with labels or a margin: give the option size');
  },
};

/** Such as `,,NaN,,5,,4,2,9`, which is more likely a damaged row than a title. */
function hasOneBadField(fields: Tokens): boolean {
  const filled = fields.filter(({ text }) => text !== '');
  return filled.length > 2 && filled.filter(({ text }) => !/^[\d.]$/.test(text)).length === 1;
}

/** Empty fields are blanks, unless the grid has a sign for them or is whole without them. */
export function hasEmptyBlanks(block: Block): boolean {
  if (!scan(block.first).fields) return false;
  const rows = sampleOf(block)
    .filter((line) => isFilled(line) && scan(line).fields)
    .map((line) => scan(line).cells);
  const hasSign = (row: Tokens): boolean => /[._*-]|\b0+\b.*\b0+\b/.test(textOf(row, ','));
  return rows.some((row) => row.length !== rows.length) && !rows.slice(0, MIN_SIZE).some(hasSign);
}

/** Leaves out an empty column or the numbers of the rows before the grid, or a separator after each row. */
function chooseColumns(block: Block): (line: BlockLine) => Tokens {
  const lines = sampleOf(block);
  const side = lines.length;
  const rows = lines.filter(isFilled).map((line) => scan(line).fields ?? []);
  const hasSpare = rows.every((row) => row.length === side + 1);
  const [first, last] = [0, side].map((x) =>
    rows
      .map((row) => row[x]?.text)
      .join(' ')
      .trim(),
  );
  const isBefore = hasSpare && (!first || isLabels({ text: first, number: 1 }));
  const isAfter = hasSpare && !last;
  return (line) => {
    const { fields, cells } = scan(line);
    return (isBefore === isAfter ? fields : fields?.slice(+isBefore, +isBefore + side)) ?? cells;
  };
}

/** An empty row, or small digits alone in a large grid, would look like a spreadsheet's margin. */
export function suitsEmptyFields(grid: Sudoku): boolean {
  const hasEmptyRow = grid.toRows().some((row) => !row.some(Boolean));
  return !hasEmptyRow && (grid.size <= 9 || /[A-P]/.test(grid.digits));
}
