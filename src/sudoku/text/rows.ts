// A line for each row, with or without spaces and borders. A cell is a digit, a blank or a group of
// pencil marks, and Simple Sudoku's moves may follow the grid.

import { countBits } from '../../core/bits.js';
import { isFigures, isRule } from '../../core/text/notes.js';
import { chunksOf } from '../../core/text/token.js';
import { digitsOf, fullMask } from '../../digits/bits.js';
import { BLANK, digitIn } from '../../digits/symbols.js';
import { MAX_SIZE, type Shape } from '../shape.js';
import { candidatesOf, type Sudoku } from '../sudoku.js';
import { spell, type Symbols } from './alphabet.js';
import { CELLS, readCells, type SudokuForm } from './cells.js';
import { hasEmptyBlanks } from './csv.js';
import { takeRows } from './grouping.js';
import { checkNotCutLine, isWholePuzzle, LINE } from './line.js';
import { takeMoves, withMoves } from './moves.js';
import { isCells, isFilled, scan } from './scan.js';

export const ROWS: SudokuForm = {
  name: 'rows of cells',
  styles: ['sdk', 'euler', 'ss', 'boxed', 'csv', 'sdx', 'pencilmarks'],
  cells: CELLS,
  knowsHeight: true,
  isGeneral: true,
  claims(line, options) {
    const { cells, puzzles } = scan(line);
    if (cells.length === 0 || cells.length > MAX_SIZE || puzzles.length > 0) return false;
    return isCells(line, options) && !(isRule(line) && isFilled(line));
  },
  continues: (line, options) => ROWS.claims(line, options) || isFigures(line),
  read(block, options) {
    if (hasEmptyBlanks(block)) return [];
    if (LINE.claims(block.first, options) && isWholePuzzle(block, options)) return [];
    if (options.size !== 16) checkNotCutLine(block);
    const { rows, lineCount } = takeRows(block, options.size);
    if (rows.length === 0) return [];
    const moves = takeMoves(block, lineCount);
    return withMoves(readCells(rows.flat(), rows.length, options), moves);
  },
};

/**
 * Marks go in parentheses where a bare group would read as a clue, a number or no marks at all, or
 * would make a clue that it sees read as a mark.
 */
export function writeGroups(grid: Sudoku, symbols: Symbols): string[] {
  const { size, clues, digits, marks } = grid;
  const isBare = size <= 9 && symbols === '1-G';
  const group = (mask: number): string =>
    digitsOf(mask)
      .map((digit) => spell(digit, symbols))
      .join('');
  return Array.from(digits, (symbol, cell) => {
    const prefix = clues[cell] === BLANK ? 'u' : '';
    if (symbol !== BLANK) return prefix + spell(digitIn(digits, cell), symbols);
    const mask = marks[cell] ?? 0;
    if (mask === 0) return isBare ? group(fullMask(size)) : BLANK;
    const isPlain =
      countBits(mask) > 1 && mask !== fullMask(size) && mask === candidatesOf(grid, cell);
    return isBare && isPlain ? group(mask) : `(${group(mask)})`;
  });
}

export function writeRows(rows: string[][], shape: Shape, style: string, gap: string): string[] {
  if (style === 'csv' || style === 'sdx')
    return rows.map((row) => row.join(style === 'csv' ? ',' : ' '));
  const widths = rows.map((_, x) => Math.max(...rows.map((row) => row[x]!.length)));
  const aligned = rows.map((row) =>
    row.map((cell, x) =>
      style === 'pencilmarks' ? cell.padEnd(widths[x]!) : cell.padStart(widths[x]!),
    ),
  );
  if (style === 'sdk' || style === 'euler') {
    return [...(style === 'euler' ? ['Grid 01'] : []), ...aligned.map((row) => row.join(gap))];
  }

  const { size, boxWidth = size } = shape;
  const isFramed = style !== 'ss';
  const lines = aligned.map((row) => {
    const boxes = chunksOf(row, boxWidth).map((box) => box.join(isFramed ? ' ' : gap));
    return isFramed ? `| ${boxes.join(' | ')} |` : boxes.join('|');
  });
  const rule = lines[0]!.replace(/[^|]/g, '-').replaceAll('|', '+');
  const bands = chunksOf(lines, boxWidth === size ? size : size / boxWidth).flatMap((band) => [
    rule,
    ...band,
  ]);
  return isFramed ? [...bands, rule] : bands.slice(1);
}
