// Rows of fields, as a spreadsheet saves a grid: an empty field is a blank, and one column may be spare.

import type { Block, BlockLine } from '../../core/text/form.js';
import { isFigures, isLabels } from '../../core/text/notes.js';
import { faultAt, textOf } from '../../core/text/token.js';
import { MAX_SIZE, MIN_SIZE } from '../shape.js';
import type { Sudoku } from '../sudoku.js';
import { CELLS, readCells, type SudokuForm } from './cells.js';
import { sampleOf, takeRows } from './grouping.js';
import { isCells, isFilled, scan, type Cells } from './scan.js';

export const CSV: SudokuForm = {
  name: 'rows of fields',
  styles: ['csv'],
  cells: CELLS,
  knowsHeight: true,
  isGeneral: true,
  claims(line, options) {
    const { cells, fields, puzzles } = scan(line);
    if (!fields || fields.length === 81 || cells.length > MAX_SIZE || puzzles.length > 0)
      return false;
    // Such as `,,NaN,,5,,4,2,9`, which is more likely a damaged row than a title.
    const filled = fields.filter(({ text }) => text !== '');
    const bad = filled.filter(({ text }) => !/^[\d.]$/.test(text));
    return isCells(line, options) || (filled.length > 2 && bad.length === 1);
  },
  continues: (line, options) => CSV.claims(line, options) || isFigures(line),
  read(block, options) {
    if (!hasEmptyBlanks(block)) return [];
    const { rows } = takeRows(block, options.size, chooseColumns(sampleOf(block)));
    const cells = rows.flat();
    const [first] = cells;
    if (!first) return [];
    if (
      !options.size &&
      rows.length > 9 &&
      !first.text &&
      !/\d\d|[a-z]/i.test(textOf(cells, ','))
    ) {
      throw faultAt(first, 'this could be a 9×9 with labels or a margin: give the option size');
    }
    return readCells(cells, rows.length, options);
  },
};

/** Empty fields are blanks, unless the grid has a sign for them or is whole without them. */
export function hasEmptyBlanks(block: Block): boolean {
  if (!scan(block.first).fields) return false;
  const rows = sampleOf(block)
    .filter(isFilled)
    .map(scan)
    .filter(({ fields }) => fields);
  const hasSign = ({ cells }: { cells: Cells }): boolean =>
    /[._*-]|\b0+\b.*\b0+\b/.test(textOf(cells, ','));
  return (
    rows.some(({ cells }) => cells.length !== rows.length) && !rows.slice(0, MIN_SIZE).some(hasSign)
  );
}

/** Leaves out an empty column or the numbers of the rows before the grid, or a separator after each row. */
function chooseColumns(lines: readonly BlockLine[]): (line: BlockLine) => Cells {
  const side = lines.length;
  const rows = lines.filter(isFilled).map((line) => scan(line).fields ?? []);
  const hasSpare = rows.every((row) => row.length === side + 1);
  const columnAt = (x: number): string =>
    textOf(
      rows.map((row) => row[x]!),
      ' ',
    ).trim();
  const isBefore = hasSpare && (!columnAt(0) || isLabels({ text: columnAt(0), number: 1 }));
  const isAfter = hasSpare && !columnAt(side);
  return (line) => {
    const { fields, cells } = scan(line);
    return (isBefore === isAfter ? fields : fields?.slice(+isBefore, +isBefore + side)) ?? cells;
  };
}

/** An empty row, or small digits alone in a large grid, would look like a spreadsheet's margin. */
export function suitsEmptyFields(grid: Sudoku): boolean {
  return (
    grid.toRows().every((row) => row.some(Boolean)) && (grid.size <= 9 || /[A-P]/.test(grid.digits))
  );
}
