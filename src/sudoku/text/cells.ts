// From the text of each cell to a grid.

import { show } from '../../core/check.js';
import type { Form } from '../../core/text/form.js';
import { faultAt, textOf, type Token, type Tokens } from '../../core/text/token.js';
import { fullMask, maskOf } from '../../digits/bits.js';
import { encodeDigits } from '../../digits/symbols.js';
import { layoutOf } from '../houses.js';
import { MAX_SIZE, resolveShape, type Shape } from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import {
  checkSymbols,
  detectSymbols,
  isBlankSign,
  readDigit,
  spell,
  type Symbols,
} from './alphabet.js';
import type { ParseOptions } from './settings.js';

/**
 * A puzzle that was read, and where.
 *
 * @group Reading and writing
 */
export interface ParsedPuzzle {
  /** The grid. */
  readonly puzzle: Sudoku;
  /** The line on which it starts, from 1. */
  readonly line: number;
  /** How its digits were written, so that an answer can be written alike. */
  readonly symbols: Symbols;
}

export type WrittenGrid = Omit<ParsedPuzzle, 'line'>;
export type SudokuForm = Form<WrittenGrid, ParseOptions>;

interface WrittenCell {
  readonly kind: 'clue' | 'placed' | 'marks';
  readonly signs: readonly string[];
}

const CLASSIC = 9;
export const TOO_LARGE = 'a grid must be at most 25×25';
export const CELLS = /^[\d._*x-]+$/i;
/** What programs print about the puzzle above, such as `Difficulty: Easy`. */
export const STATISTIC =
  /^[\s"]*\p{L}[\p{L} /]*: |\bsolutions?\b.*\.[\s,;"]*$|puzzles? (?:generated|solved)/u;
/** A Minesweeper board, which would pass for an empty grid. */
const MINES = /^\W*(\.,\*|\*,\.)\W*$/;

/** @throws `ParseError` unless a part of a grid, such as a row, has `length` cells. */
export function checkLength(part: string, cells: Tokens, size: number, length: number): void {
  if (size > MAX_SIZE) throw new RangeError(TOO_LARGE);
  if (cells.length === length) return;
  const last = cells.at(-1)!;
  const place = cells[length] ?? { ...last, column: last.column + last.text.length };
  const cause = `this ${part} has ${cells.length} cells, but a ${size}×${size} grid needs ${length}`;
  throw faultAt(place, cause);
}

/** @throws `ParseError` for a cell that is no digit, blank or group of marks, or options that don't fit. */
export function readCells(cells: Tokens, size: number, options: ParseOptions): WrittenGrid {
  const first = cells[0]!;
  if (MINES.test(textOf(cells, ',')))
    throw faultAt(first, 'this grid has no digit, and both . and *');
  try {
    return readGrid(cells, resolveShape(size, options), options);
  } catch (error) {
    throw error instanceof RangeError ? faultAt(first, error.message) : error;
  }
}

function readGrid(cells: Tokens, shape: Shape, options: ParseOptions): WrittenGrid {
  const { size } = shape;
  const isPencilStyle = options.style === 'sdx' || options.style === 'pencilmarks';
  const hasBareMarks = size <= CLASSIC && (isPencilStyle || usesBareMarks(cells));
  const entries = cells.map(({ text }) => readCell(text, hasBareMarks, size));
  if (entries.some(({ kind }) => kind === 'marks')) findLoneMarks(entries, cells, shape);
  const allSigns = entries.flatMap(({ signs }) => signs);
  const found = options.symbols ?? detectSymbols(allSigns, size);
  if (typeof found !== 'string') {
    throw faultAt(cells[0]!, `the digits could be ${found.join(' or ')}: give the option symbols`);
  }
  const symbols = checkSymbols(found, size);

  const clues = new Uint8Array(cells.length);
  const digits = new Uint8Array(cells.length);
  const marks = entries.map(({ kind, signs }, cell) => {
    let mask = 0;
    for (const sign of signs) {
      const digit = readDigit(sign, symbols, size);
      const isRight = digit <= size && (digit > 0 || kind === 'clue');
      if (!isRight) throw faultAt(cells[cell]!, describeFault(sign, digit, size, symbols));
      if (kind === 'marks') mask |= maskOf(digit);
      else digits[cell] = digit;
      if (kind === 'clue') clues[cell] = digit;
    }
    // Pencil-mark forms write every digit in a cell that has no marks.
    return mask === fullMask(size) && /^\d/.test(cells[cell]!.text) ? 0 : mask;
  });
  return { puzzle: gridOf(shape, encodeDigits(clues), encodeDigits(digits), marks), symbols };
}

/** For grids up to 9×9, where `0` is no digit. */
export function isBlankCell({ text }: Token): boolean {
  return text === '0' || isBlankSign(text);
}

/** Among blanks, a lone `12` is more likely a digit too large than the pencil marks 1 and 2. */
function usesBareMarks(cells: Tokens): boolean {
  return !cells.some(isBlankCell) || cells.some(({ text }) => /^(?:[1-9]{3}|u\d)/i.test(text));
}

/** If a peer's marks still list a cell's one digit, that digit is its last candidate, and not a clue. */
function findLoneMarks(entries: WrittenCell[], cells: Tokens, shape: Shape): void {
  const groups = cells.map(({ text }, cell) =>
    entries[cell]!.kind === 'marks' && /^\d/.test(text) && text.length < shape.size ? text : '',
  );
  layoutOf(shape).peers.forEach((peers, cell) => {
    const { text } = cells[cell]!;
    if (text.length === 1 && peers.some((peer) => groups[peer]!.includes(text))) {
      entries[cell] = { kind: 'marks', signs: [text] };
    }
  });
}

function readCell(text: string, hasBareMarks: boolean, size: number): WrittenCell {
  if (text.length < 2) return { kind: 'clue', signs: [text] };
  if (/^u/i.test(text)) return { kind: 'placed', signs: [text.slice(1)] };
  if (/^[({].+[)}]$/.test(text)) return { kind: 'marks', signs: text.slice(1, -1).split('') };
  const isMarks = hasBareMarks && text.length <= size && /^[1-9]+$/.test(text);
  return isMarks ? { kind: 'marks', signs: text.split('') } : { kind: 'clue', signs: [text] };
}

function describeFault(sign: string, digit: number, size: number, symbols: Symbols): string {
  return digit > size
    ? `${show(sign)} is too large for a ${size}×${size} grid`
    : `expected a digit from ${spell(1, symbols)} to ${spell(size, symbols)} or a blank, found ${show(sign)}`;
}
