// Grids to text.

import { checkChoice } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import { chunksOf } from '../../core/text/token.js';
import { BLANK, decodeDigits } from '../../digits/symbols.js';
import { isClassic, usualBoxWidth, type Shape } from '../shape.js';
import { checkSudoku, type Sudoku } from '../sudoku.js';
import { checkSymbols, detectSymbols, spell, type Symbols } from './alphabet.js';
import { suitsEmptyFields } from './csv.js';
import { areSmallPuzzles } from './line.js';
import { writeGroups, writeRows } from './rows.js';
import type { Style } from './settings.js';
import { toCode } from './share-code.js';
import { writeSukaku } from './sukaku.js';

/**
 * The options of {@link format}.
 *
 * @group Reading and writing
 */
export interface FormatOptions {
  /** The form. The default is `'line'`. */
  readonly style?: Style | undefined;
  /** How digits are written. The default is `'1-G'`. */
  readonly symbols?: Symbols | undefined;
}

const STYLES: readonly Style[] = [
  'line',
  'sdm',
  'sdk',
  'euler',
  'ss',
  'boxed',
  'csv',
  'sdx',
  'pencilmarks',
  'sukaku',
  'code',
];

/**
 * Writes a Sudoku as text or as a share code, for {@link parse} or another program to read. There is
 * no newline after the last row. What the cells can't show, such as the diagonals, goes into tags
 * like `diagonals=true`: after a single line, or in a comment above rows. A puzzle is read back equal
 * in every style, and a game in progress in `'sdx'`, `'pencilmarks'` and `'code'`. The time grows
 * with the cells.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, such as `'sukaku'` on another size than 9.
 * @example
 * ```ts
 * import { format, Sudoku } from 'puzzle-engines/sudoku';
 *
 * const grid = new Sudoku('1.....2..3.....4');
 * format(grid); // → '1.....2..3.....4'
 * format(grid, { style: 'ss' }); // → '1.|..\n..|2.\n--+--\n.3|..\n..|.4'
 * ```
 * @group Reading and writing
 */
export function format(grid: Sudoku, options?: FormatOptions): string {
  const { size, shape, digits } = checkSudoku(grid);
  if (options === undefined && isClassic(shape)) return digits;
  const given = options === undefined ? {} : checkOptions(options, { style: true, symbols: true });
  const { style: chosenStyle = 'line', symbols: chosenSymbols = '1-G' } = given;
  const style = checkChoice('style', chosenStyle, STYLES);
  const symbols = checkSymbols(chosenSymbols, size);
  if (style === 'line' && symbols === '1-G' && isClassic(shape)) return digits;

  if (style === 'code') return toCode(grid);

  const tags = shapeTags(shape);
  if (style === 'sukaku') return [writeSukaku(grid), ...tags].join(' ');
  const hasGroups = style === 'sdx' || style === 'pencilmarks';
  // A group has a character for each mark, which numbers can't give.
  const alphabet = symbols === 'numbers' && (hasGroups || size <= 9) ? '1-G' : symbols;
  const blank = alphabet === '0-F' ? BLANK : blankFor(grid, style);
  const cells = hasGroups
    ? writeGroups(grid, alphabet)
    : Array.from(decodeDigits(digits), (digit) => (digit === 0 ? blank : spell(digit, alphabet)));

  const signs = hasGroups ? cells.join('').replace(/[u()]/g, '').split('') : cells;
  if (detectSymbols(signs, size) !== alphabet) tags.push(`symbols=${alphabet}`);
  const gap = alphabet === 'numbers' ? ' ' : '';
  if (style === 'line' || style === 'sdm') return [cells.join(gap), ...tags].join(' ');

  const rows = chunksOf(cells, size);
  // Sixteen rows of small digits would be read as sixteen 4×4 puzzles.
  if (size === 16 && areSmallPuzzles(rows)) tags.push('size=16');
  const header = tags.length > 0 ? [`# ${tags.join(' ')}`] : [];
  return [...header, ...writeRows(rows, shape, style, gap)].join('\n');
}

function shapeTags({ size, boxWidth, regions, diagonals }: Shape): string[] {
  const tags = diagonals ? ['diagonals=true'] : [];
  if (regions !== undefined) tags.push(`regions=${regions}`);
  else if (boxWidth !== usualBoxWidth(size)) tags.push(`boxWidth=${boxWidth!}`);
  return tags;
}

function blankFor(grid: Sudoku, style: Style): string {
  if (style === 'sdm' || style === 'euler') return '0';
  return style === 'csv' && suitsEmptyFields(grid) ? '' : BLANK;
}
