// The TXT format: the number of rows, the zones, then optionally the values, then optionally a line
// for each cell of a game in progress. Comments vary, so blocks are told apart by position alone.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';
import { withoutNote } from '../../core/text/notes.js';
import { faultAt, type Token } from '../../core/text/token.js';
import { withPlainCells } from '../../core/text/unwrap.js';
import { digitsOf, maskOf } from '../../digits/bits.js';
import { BLANK } from '../../digits/symbols.js';
import { BLACK, COLOR_LETTERS, rowsOf, type Contents } from '../contents.js';
import { gridOf, puzzleOf, type Tectonic } from '../tectonic.js';
import { MAX_SIDE, tooLarge, zonesOfLabels } from '../zones.js';
import { labelCells, LETTERS } from './labels.js';
import { cellsOf, pastLimit, readSide, type Source } from './source.js';

const LABEL = /^[\p{L}\p{N}]+$/u;
const STATE_WITHOUT_BAR = /^"?\d*[\s,;"]+[NBRV]"?$/;
const VALUE = /^[\d*._-]$/;

function isState(line: Line | undefined): boolean {
  return line?.text.includes('|') ?? false;
}

/** Reads what follows the number of rows. `isOutside` tells a line that is no part of the grid. */
export function readTxt(
  count: Token,
  source: Source,
  isOutside: (line: Line) => boolean,
): Tectonic {
  const height = readSide('the number of rows', count);
  const announced = `line ${count.line} announces ${height} row${height > 1 ? 's' : ''}`;
  const width = source.next ? cellsOf(source.next).length : 0;
  if (width > MAX_SIDE) throw pastLimit(source.next!.number, 'more cells');

  const rowOf = (line: Line, allowed: RegExp): Token[] => {
    const isWhole = (row: Line): boolean =>
      cellsOf(row).length === width && cellsOf(row).every(({ text }) => allowed.test(text));
    const plain = allowed === VALUE ? withPlainCells(line) : line;
    return cellsOf(isWhole(plain) ? plain : withoutNote(plain, isWhole));
  };
  const readBlock = (name: string, allowed: RegExp, expected: string): Token[] => {
    const block: Token[] = [];
    for (let y = 0; y < height; y++) {
      const line = source.take();
      if (!line || isState(line)) {
        throw new ParseError(`${announced}, but the ${name} have ${y}`, source.lastNumber);
      }
      if (line.fault) throw line.fault;
      const cells = rowOf(line, allowed);
      const stray = cells.find(({ text }) => !allowed.test(text));
      if (stray) {
        const where = `in row ${y + 1} of the ${name} (${announced})`;
        throw faultAt(stray, `expected ${expected} ${where}, found ${show(stray.text)}`);
      }
      if (cells.length !== width) {
        // A spreadsheet's empty cells are not read: a row of them looks like an empty line.
        const advice = name === 'values' ? ': write * in each empty cell' : '';
        const cause = `ragged rows: this one has ${cells.length} cells, and the first has ${width}${advice}`;
        throw faultAt(cells[Math.min(width, cells.length - 1)]!, cause);
      }
      block.push(...cells);
    }
    return block;
  };

  const labels = readBlock('zones', LABEL, 'a digit or a letter');
  const zoning = zonesOfLabels(
    width,
    labels.map(({ text }) => text),
    (cell, size) => faultAt(labels[cell]!, tooLarge(width, cell, size)),
  );
  const { next } = source;
  if (!next || (rowOf(next, VALUE).length !== width && isOutside(next))) {
    return puzzleOf(zoning, BLANK.repeat(labels.length));
  }
  const values = readBlock('values', VALUE, 'a digit or *')
    .map(({ text }) => text.replace(/[^1-9]/, BLANK))
    .join('');
  if (isState(source.next) || STATE_WITHOUT_BAR.test(source.next?.text ?? '')) {
    return gridOf(zoning, readStates(values, source));
  }
  if (source.next && cellsOf(source.next).length === width && !isOutside(source.next)) {
    throw new ParseError(`${announced}, but there are more`, source.next.number);
  }
  return puzzleOf(zoning, values);
}

/** One digit with no value above it is a pencil mark, which the format has no other way to write. */
function readStates(values: string, source: Source): Contents {
  const states: State[] = [];
  const wrongLength = (found: string): ParseError => {
    const cause = `the game must have a line for each of the ${values.length} cells, but has ${found}`;
    return new ParseError(cause, source.lastNumber);
  };
  while (isState(source.next)) {
    if (states.push(readState(source.take()!)) > values.length) throw wrongLength('more');
  }
  if (states.length < values.length) {
    if (source.next) readState(source.next);
    throw wrongLength(String(states.length));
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

interface State {
  readonly mask: number;
  readonly color: string;
  readonly line: number;
}

function readState({ text, number }: Line): State {
  const bar = text.indexOf('|');
  const written = text.slice(0, bar);
  if (bar < 0 || /[^1-9\s,;"]/.test(written)) {
    throw new ParseError(
      `expected digits from 1 to 9, then | and a colour, found ${show(text)}`,
      number,
    );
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
