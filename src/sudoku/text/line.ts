// A puzzle on one line: a character or a number for each cell. Other fields may stand beside it.

import type { Block, BlockLine } from '../../core/text/form.js';
import { isDate, isRule } from '../../core/text/notes.js';
import { charactersOf, secondPuzzle, type Tokens } from '../../core/text/token.js';
import { findDamagedField } from '../../core/text/unwrap.js';
import { MAX_SIZE, MIN_SIZE, usualBoxWidth, usualShape } from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { checkLength, readCells, STATISTIC, TOO_LARGE, type SudokuForm } from './cells.js';
import { sampleOf } from './grouping.js';
import { isCells, isFilled, scan } from './scan.js';
import type { ParseOptions } from './settings.js';

/** The length of a 4×4 on one line, and so the size that it can be mistaken for. */
const SMALLEST_LINE = 16;
const CLASSIC_LINE = 81;
/** A wider line is more likely a miscounted 9×9 than a row. */
const WIDEST_ROW = 70;
/** The first cells of a cut puzzle, after its name. A number that soon repeats a digit is an id instead. */
const CUT_PUZZLE =
  /(?:[,;\t]"?(?:[0-4]{9,15}|(?!\d{0,3}([1-9])\d{0,4}\1)\d{9,15})|[\d.]{4}\.\.[\d.]{0,9})"?$/;
const EMPTY_FIELD = /[^\s,;][,;\t]{2,}[^\s,;]/;

export const LINE: SudokuForm = {
  name: 'a line of cells',
  styles: ['line', 'sdm'],
  locator: /(?<![\w.*+-])(?:(?=[._*x-]*\d)[\d._*x+-]{16}|[\w.]{81})/,
  isGeneral: true,
  listNote: STATISTIC,
  claims(line, options) {
    const { cells, fields, puzzles, isLettered } = scan(line);
    if (isRule(line) || !isFilled(line)) return false;
    if (puzzles.length > 0 || (isLettered && CUT_PUZZLE.test(line.text))) return true;
    // Letters with no blank are a word of a title, unless there are enough for a whole grid.
    const isWord = isLettered && options.symbols !== 'A-P' && !/[._]/.test(line.text);
    const length = fields?.length === CLASSIC_LINE ? CLASSIC_LINE : cells.length;
    const isTitle = isWord ? length < 100 : isDate(line);
    return length >= SMALLEST_LINE - 1 && !isTitle && isCells(line, options);
  },
  read(block, options) {
    if (!isWholePuzzle(block, options)) return [];
    const cells = cellsOfLine(block.first);
    const size = options.size ?? nearestSize(cells.length);
    try {
      checkLength('line', cells, size, size * size);
      return readCells(cells, size, options);
    } catch (error) {
      throw takeOversizeGrid(block, cells.length) ? new RangeError(TOO_LARGE) : error;
    }
  },
};

/** Faulty lines that make a square are one grid past the limit, and not a list of puzzles. */
function takeOversizeGrid(block: Block, width: number): boolean {
  if (width <= MAX_SIZE || width > WIDEST_ROW) return false;
  const isRow = (line?: BlockLine): boolean => !!line && scan(line).cells.length === width;
  return isRow(block.at(width - 1)) && !isRow(block.at(width)) && block.take(width).length > 0;
}

/** Whether the first line is a puzzle by itself. Up to 25 cells may as well be a row of a large grid. */
export function isWholePuzzle(block: Block, { size, style }: ParseOptions): boolean {
  const { cells, fields, puzzles } = scan(block.first);
  const { length } = cells;
  if (puzzles.length > 0 || length > MAX_SIZE || fields?.length === CLASSIC_LINE) return true;
  if (EMPTY_FIELD.test(block.first.text) && !/[.0]/.test(block.first.text)) return false;
  if (style) return LINE.styles.includes(style);
  if (size) return Math.abs(length - size * size) < 2;
  const isLikeFirst = (line: BlockLine): boolean =>
    Math.abs(scan(line).cells.length - length) <= 2 && scan(line).puzzles.length === 0;
  const rows = block
    .linesWhile((line, count) => count < SMALLEST_LINE && isLikeFirst(line))
    .map(textsOf);
  return rows.length === 1 || (Math.abs(length - SMALLEST_LINE) < 2 && areSmallPuzzles(rows));
}

function textsOf(line: BlockLine): string[] {
  return scan(line).cells.map(({ text }) => text);
}

/** A few short lines above a list of 4×4 puzzles are cut lines of that list, and not the rows of a grid. */
export function checkNotCutLine(block: Block): void {
  const isLine = (line: BlockLine): boolean => scan(line).cells.length === SMALLEST_LINE;
  const sample = sampleOf(block);
  const start = sample.findIndex(isLine);
  if (start < 1 || start >= MIN_SIZE || !isFilled(block.first)) return;
  const rows = sample.filter(isLine).map(textsOf);
  if (areSmallPuzzles(rows)) checkLength('line', scan(block.first).cells, MIN_SIZE, SMALLEST_LINE);
}

/** Lines of 16 cells are 4×4 puzzles, unless most of them hold a digit over 4. */
export function areSmallPuzzles(rows: readonly (readonly string[])[]): boolean {
  const large = rows.filter((row) => row.some((cell) => /[^0-4._*x-]|\d\d/i.test(cell)));
  return 2 * large.length <= rows.length;
}

/** @throws `ParseError` for a line of several puzzles. */
export function cellsOfLine(line: BlockLine): Tokens {
  const { cells, fields, puzzles } = scan(line);
  // A lone `0` or `x` may be a digit of a solution.
  const unsolved = puzzles.filter(({ text }) => /[._*-]|[0x]{3}/i.test(text));
  const puzzle = unsolved[0] ?? puzzles.find(({ text }) => /[0x]/i.test(text)) ?? puzzles[0];
  if (!puzzle) {
    return cells.length < CLASSIC_LINE && fields?.length === CLASSIC_LINE ? fields : cells;
  }
  const second = unsolved.find(
    ({ text }) => text.length === puzzle.text.length && text !== puzzle.text,
  );
  if (second) throw secondPuzzle('puzzle', second.line, second.column);
  // A full grid beside a damaged field is the solution of the puzzle that stood there.
  const damage = /^[1-9]+$/.test(puzzle.text) && findDamagedField(line);
  if (damage) throw damage;
  return charactersOf(puzzle);
}

/** For a line of the wrong length, a size that has no boxes is passed over, since such grids are rare. */
function nearestSize(length: number): number {
  const size = Math.max(MIN_SIZE, Math.round(Math.sqrt(length)));
  return size * size !== length && usualBoxWidth(size) === size ? size + 1 : size;
}

/**
 * The shortcut for a 9×9 with dots or zeros, alone or before a remark with no tag and nothing like a
 * puzzle. That is nearly every line of a big file.
 */
export function readPlainLine(text: string): Sudoku | undefined {
  if (text.length < CLASSIC_LINE) return undefined;
  const cells = text.slice(0, CLASSIC_LINE);
  // One range, with the slash that lies in it ruled out apart, is matched twice as fast as two.
  if (/[^.-9]/.test(cells) || cells.includes('/')) return undefined;
  const clues = cells.includes('0') ? cells.replaceAll('0', '.') : cells;
  if (text.length > CLASSIC_LINE) {
    const remark = text.slice(CLASSIC_LINE);
    const mayMatter = /^[^\s,;:]|=|diag|box|regions|[._*x-]{2}|000|[STV]\d-/i.test(remark);
    // A full grid may be the solution, with its puzzle after it.
    if (mayMatter || remark.length > 1000 || !clues.includes('.')) return undefined;
  }
  return gridOf(usualShape(9), clues);
}
