// The TXT format: the number of rows, the zones, then optionally the values, then optionally a line
// for each cell of a game in progress. Comments vary, so blocks are told apart by position alone.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine } from '../../core/text/form.js';
import { isBlank, type Line } from '../../core/text/lines.js';
import { isNote, withoutNote } from '../../core/text/notes.js';
import { charactersOf, faultAt, unexpected, type Token } from '../../core/text/token.js';
import { withPlainCells } from '../../core/text/unwrap.js';
import { digitsOf, maskOf } from '../../digits/bits.js';
import { BLANK } from '../../digits/symbols.js';
import { BLACK, COLOR_LETTERS, rowsOf, type ColoredContents } from '../contents.js';
import { gridOf, puzzleOf, type Tectonic } from '../tectonic.js';
import { MAX_SIDE, tooLarge, zonesOfLabels } from '../zones.js';
import { pastLimit, readSide, wordsOf, type TectonicForm } from './fields.js';
import { findClues } from './krazydad.js';
import { labelCells, LETTERS } from './labels.js';

const LABEL = /^[\p{L}\p{N}]+$/u;
const VALUE = /^[\d*._-]$/;
const CELLS = /^[\d*]+$/;
/** With its bar, or with another separator by mistake. */
const STATE = /\||^"?\d*[\s,;"]+[NBRV]"?$/;
const MISTYPED_VALUES = /^(?!.*\p{L}{2}).*\*/u;
/** The zones, the values, and a line for each cell. */
const MOST_LINES = (MAX_SIDE + 3) * MAX_SIDE;

export const TXT: TectonicForm = {
  name: "a TXT file's number of rows",
  styles: ['txt'],
  cells: CELLS,
  knowsHeight: true,
  isGeneral: true,
  claims: isShortLabels,
  continues(line) {
    if (STATE.test(line.text) || MISTYPED_VALUES.test(line.text)) return true;
    if (hasOnly(VALUE, withPlainCells(line))) return true;
    // A very short code, such as a;A, is a row of labels too.
    return hasOnly(LABEL, line) && (isShortLabels(line) || findClues(line) < 0);
  },
  read(block, { keepsGames }) {
    const { first } = block;
    const next = block.at(1);
    const width = next ? cellTokensOf(next).length : 0;
    // A number as wide as the row under it may be a row of labels, in a file that lacks its count.
    const isRow = next && cellTokensOf(first).length === width && !isCount(next, MAX_SIDE);
    if (!isCount(first, isRow ? MAX_SIDE : Infinity)) {
      if (!isRow || !isShortLabels(next)) return [];
      takeLines(block, MAX_SIDE, width);
      throw new ParseError(`expected a TXT file's number of rows above these`, first.number);
    }
    const count = wordsOf(first)[0]!;
    const isTitle =
      +count.text > MAX_SIDE && next && (isCount(next, MAX_SIDE) || !isShortLabels(next));
    const lines = isTitle ? [] : takeLines(block, +count.text, width);
    if (width > MAX_SIDE) throw pastLimit(next!.number, 'more cells');
    const grid = readGrid(count, width, lines);
    return keepsGames ? grid : grid.restart();
  },
};

/** A row's cells: its words or, if nothing separates them, its characters. */
function cellTokensOf(line: Line): Token[] {
  const words = wordsOf(line);
  return words.length === 1 ? charactersOf(words[0]!).slice(0, MAX_SIDE + 1) : words;
}

function hasOnly(allowed: RegExp, line: Line): boolean {
  return !isBlank(line) && cellTokensOf(line).every(({ text }) => allowed.test(text));
}

function isShortLabels(line: Line): boolean {
  return hasOnly(/^\w\w?$/, line) && !/\p{Lu}\p{Ll}{2}/u.test(line.text);
}

function isCount({ text }: Line, most = Infinity): boolean {
  return /^[\s,;"]*[1-9]\d{0,7}[\s,;"]*$/.test(text) && +text.replace(/\D/g, '') <= most;
}

/** The lines under the first, up to the next puzzle or a note, whether or not they make a grid. */
function takeLines(block: Block, height: number, width: number): BlockLine[] {
  const isOwn = (line: BlockLine, index: number): boolean => {
    if (index === 0 || STATE.test(line.text)) return true;
    const isInGrid = index <= 2 * height;
    const isAsWide = cellTokensOf(withPlainCells(line)).length === width;
    // The values may be left out, so theirs is the one row that need not follow.
    const isDue = isInGrid && index !== height + 1 && !line.isAfterGap;
    if (isDue || (isInGrid && isAsWide)) return true;
    // Stars alone are a rule, or else a row of empty cells.
    const mayBeEmptyRow =
      /^[\s*]+$/.test(line.text) && (isInGrid || (isAsWide && !line.isAfterGap));
    return !isCount(line, MAX_SIDE) && (mayBeEmptyRow || !isNote(line, CELLS));
  };
  const lines = block.linesWhile((line, index) => index <= MOST_LINES && isOwn(line, index));
  return block.take(lines.length).slice(1);
}

function readGrid(count: Token, width: number, lines: readonly Line[]): Tectonic {
  const height = readSide('the number of rows', count);
  const announced = `line ${count.line} announces ${height} row${height > 1 ? 's' : ''}`;
  const readRows = (name: string, start: number, allowed: RegExp, expected: string): Token[] =>
    Array.from({ length: height }, (_, y) => {
      const line = lines[start + y];
      if (!line || line.text.includes('|')) {
        const place = (line ?? lines.at(-1))?.number ?? count.line;
        throw new ParseError(`${announced}, but the ${name} have ${y}`, place);
      }
      const isWhole = (row: Line): boolean =>
        cellTokensOf(row).length === width && hasOnly(allowed, row);
      const plain = allowed === VALUE ? withPlainCells(line) : line;
      const cells = cellTokensOf(isWhole(plain) ? plain : withoutNote(plain, isWhole));
      const stray = cells.find(({ text }) => !allowed.test(text));
      if (stray)
        throw unexpected(stray, `${expected} in row ${y + 1} of the ${name} (${announced})`);
      if (cells.length === width) return cells;
      // A spreadsheet's empty cells are not read: a row of them looks like an empty line.
      const advice = name === 'values' ? ': write * in each empty cell' : '';
      const cause = `ragged rows: this one has ${cells.length} cells, and the first has ${width}${advice}`;
      throw faultAt(cells[Math.min(width, cells.length - 1)]!, cause);
    }).flat();

  const labels = readRows('zones', 0, LABEL, 'a digit or a letter');
  const zoning = zonesOfLabels(
    width,
    labels.map(({ text }) => text),
    (cell, size) => faultAt(labels[cell]!, tooLarge(width, cell, size)),
  );
  if (lines.length === height) return puzzleOf(zoning, BLANK.repeat(labels.length));
  const values = readRows('values', height, VALUE, 'a digit or *')
    .map(({ text }) => text.replace(/[^1-9]/, BLANK))
    .join('');
  const states = lines.slice(2 * height);
  if (!states[0]) return puzzleOf(zoning, values);
  if (STATE.test(states[0].text)) return gridOf(zoning, readStates(values, states));
  throw new ParseError(`${announced}, but there are more`, states[0].number);
}

/** One digit with no value above it is a pencil mark, which the format has no other way to write. */
function readStates(values: string, lines: readonly Line[]): ColoredContents {
  const states = lines.slice(0, values.length).map(readState);
  if (lines.length !== values.length) {
    const found = lines.length > values.length ? 'more' : lines.length;
    const cause = `the game must have a line for each of the ${values.length} cells, but has ${found}`;
    throw new ParseError(cause, (lines[values.length] ?? lines.at(-1)!).number);
  }
  let clues = '';
  const marks = states.map(({ mask, color, line }, cell) => {
    const value = values[cell]!;
    clues += color === BLACK ? value : BLANK;
    if (value === BLANK) return mask;
    if (mask === maskOf(Number(value))) return 0;
    const found = digitsOf(mask).join('') || 'no digit';
    throw new ParseError(`cell ${cell + 1} has ${value} in the values, but ${found} here`, line);
  });
  return { clues, digits: values, marks, colors: states.map(({ color }) => color).join('') };
}

interface CellState {
  readonly mask: number;
  readonly color: string;
  readonly line: number;
}

function readState({ text, number }: Line): CellState {
  const bar = text.indexOf('|');
  const written = text.slice(0, bar);
  if (bar < 0 || /[^1-9\s,;"]/.test(written)) {
    const cause = `expected digits from 1 to 9, then | and a colour, found ${show(text)}`;
    throw new ParseError(cause, number);
  }
  const { text: start } = withoutNote({ text, number }, (it) => /\|\s*\w$/.test(it.text));
  const name = start.slice(bar + 1).replace(/[\s,;"]+/g, '');
  const color = name.toUpperCase();
  if (color.length !== 1 || !COLOR_LETTERS.includes(color)) {
    throw new ParseError(`unknown colour ${show(name)}: expected N, B, R or V`, number, bar + 2);
  }
  let mask = 0;
  for (const [digit] of written.matchAll(/\d/g)) mask |= maskOf(Number(digit));
  return { mask, color, line: number };
}

export function writeTxt(grid: Tectonic, withGame: boolean): string {
  const { width, height, digits, marks, colors } = grid;
  const block = (cells: string): string[] => rowsOf(cells, width).map((row) => row.join(''));
  const stateOf = (symbol: string, cell: number): string =>
    `${symbol === BLANK ? digitsOf(marks[cell] ?? 0).join('') : symbol}|${colors[cell]!}`;
  return [
    ['# number of rows', height],
    ['# zones', ...block(labelCells(grid, `0123456789${LETTERS}`))],
    ['# values', ...block(digits.replaceAll(BLANK, '*'))],
    withGame ? ['# game in progress', ...Array.from(digits, stateOf)] : [],
  ]
    .flat()
    .join('\n');
}
