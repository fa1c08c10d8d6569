// Grids to text.

import { countBits } from '../../core/bits.js';
import { checkChoice, checkObject, mismatch } from '../../core/check.js';
import { cut } from '../../core/text/token.js';
import { digitsOf, fullMask } from '../../digits/bits.js';
import { BLANK, decodeDigits, digitIn } from '../../digits/symbols.js';
import { isClassic, usualBoxWidth, type Shape } from '../shape.js';
import { allowedAt, candidatesOf, checkSudoku, type Sudoku } from '../sudoku.js';
import { checkSymbols, detectSymbols, spell, type Symbols } from './alphabet.js';
import { toCode } from './share-code.js';

/**
 * A text form. `'sdx'`, `'pencilmarks'` and `'code'` keep a game whole; the others write a player's
 * digit as a clue, and only `'sukaku'` among them has pencil marks.
 *
 * | style           | looks like                                                        |
 * | --------------- | ----------------------------------------------------------------- |
 * | `'line'`        | one line, with `.` for a blank                                    |
 * | `'sdm'`         | one line, with `0` for a blank                                    |
 * | `'sdk'`         | a line for each row                                               |
 * | `'euler'`       | `Grid 01`, then rows with `0` for a blank                         |
 * | `'ss'`          | rows with bars between the boxes                                  |
 * | `'boxed'`       | rows with spaces, in a frame                                      |
 * | `'csv'`         | rows with commas, and an empty field for a blank                  |
 * | `'sdx'`         | a group of digits for each cell, and `u` before a player's digit  |
 * | `'pencilmarks'` | the same groups, lined up in a frame                              |
 * | `'sukaku'`      | 729 characters: nine places for each cell of a 9×9                |
 * | `'code'`        | a share code: one short word with a checksum                      |
 *
 * @group Reading and writing
 */
export type Style =
  | 'line'
  | 'sdm'
  | 'sdk'
  | 'euler'
  | 'ss'
  | 'boxed'
  | 'csv'
  | 'sdx'
  | 'pencilmarks'
  | 'sukaku'
  | 'code';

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
 * Writes a grid for {@link parse}, with no newline after the last row. What the cells can't show, such
 * as the diagonals, goes into tags like `diagonals=true`: after a single line, or in a comment above
 * rows. A puzzle is read back equal in every style, and a game in progress in `'sdx'`,
 * `'pencilmarks'` and `'code'`. The time grows with the cells.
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
  const given = options === undefined ? {} : checkObject('options', options);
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

  const rows = cut(cells, size);
  // Sixteen rows of small digits would be read as sixteen 4×4 puzzles.
  const isLarge = (row: string[]): boolean => row.some((cell) => /[^.0-4]|../.test(cell));
  if (size === 16 && rows.filter(isLarge).length <= 8) tags.push('size=16');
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
  // An empty row, or small digits alone in a large grid, would look like a spreadsheet's margin.
  const suitsEmptyFields =
    style === 'csv' &&
    grid.toRows().every((row) => row.some(Boolean)) &&
    (grid.size <= 9 || /[A-P]/.test(grid.digits));
  return suitsEmptyFields ? '' : BLANK;
}

function writeSukaku(grid: Sudoku): string {
  if (grid.size !== 9) throw mismatch('size', '9 for the style sukaku', grid.size, true);
  return Array.from(grid.digits, (_, cell) => {
    const mask = allowedAt(grid, cell);
    return '123456789'.replace(/./g, (symbol, bit: number) => (mask & (1 << bit) ? symbol : BLANK));
  }).join('');
}

/**
 * Marks go in parentheses where a bare group would read as a clue, a number or no marks at all, or
 * would make a clue that it sees read as a mark.
 */
function writeGroups(grid: Sudoku, symbols: Symbols): string[] {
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

function writeRows(rows: string[][], shape: Shape, style: Style, gap: string): string[] {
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
    const boxes = cut(row, boxWidth).map((box) => box.join(isFramed ? ' ' : gap));
    return isFramed ? `| ${boxes.join(' | ')} |` : boxes.join('|');
  });
  const rule = lines[0]!.replace(/[^|]/g, '-').replaceAll('|', '+');
  const bands = cut(lines, boxWidth === size ? size : size / boxWidth).flatMap((band) => [
    rule,
    ...band,
  ]);
  return isFramed ? [...bands, rule] : bands.slice(1);
}
