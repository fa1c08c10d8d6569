// Takes a hexadecimal file apart, as people really write it, and judges nothing about its maze: `parse`
// and `audit` do that, each in its way.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isBlank, isComment, readLines, type Line } from '../../core/text/lines.js';
import { MAX_SIDE } from '../codes.js';
import { LONGEST_LINE, tooLarge, type Mark } from './draft.js';

export interface HexRow extends Line {
  /** The line without separators or a comment. */
  readonly digits: string;
  readonly isAfterGap: boolean;
}

export interface HexFile {
  /** At least one, all of the same length. */
  readonly rows: readonly HexRow[];
  readonly entry: Mark | undefined;
  readonly exit: Mark | undefined;
  /** The lines below the exit that are not empty: the path, and whatever follows it. It is lazy. */
  readonly rest: Iterable<Line>;
}

const SEPARATORS = /[\s,;"]+/g;
const NOT_A_DIGIT = /[^0-9a-f]/gi;
/** `3,4`, `(3, 4)`, `3;4`, `3 4` or `exit: 3,4`, and then no third number. */
const POINT =
  /^([\s"]*(?:(entry|start|exit|end)[\s:=]*)?)[([]?\s*(-?\d{1,15})(?:"?\s*[,;][\s"]*|\s+)(-?\d{1,15})(?![\w.]|[\s,;"]*[0-9a-f]\b|[\s,;"]*\d)/i;
const SIZE = /^\s*\d+\s*[x×]\s*\d+$/i;
/** Past this, a line is not a point, and patterns need not be tried on it. */
const LONGEST_POINT = 200;

export function digitsOf({ text }: Line): string {
  return text
    .slice(0, LONGEST_LINE)
    .replace(/\s(#|\/\/).*/s, '')
    .replace(SEPARATORS, '');
}

export function isHex(digits: string): boolean {
  return digits !== '' && digits.search(NOT_A_DIGIT) < 0;
}

/** Whether every cell is closed to the north, as only the top row of a connected maze can be. */
export function isTopRow(digits: string): boolean {
  return digits !== '' && !/[^13579bdf]/i.test(digits);
}

export function isPoint({ text }: Line): boolean {
  return POINT.test(text.slice(0, LONGEST_POINT));
}

export function readHexFile(text: string): HexFile {
  const lines = readLines(text);
  const rows: HexRow[] = [];
  let noteAbove: Line | undefined;
  let entry: Mark | undefined;
  let isAfterGap = false;
  // By hand, since leaving a for-of loop would close the lines that `rest` goes on with.
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const line = next.value;
    if (isBlank(line)) {
      isAfterGap = true;
      continue;
    }
    if (line.text.length > LONGEST_LINE && !isComment(line)) throw tooLarge(line.number, 'columns');
    const row = { ...line, digits: isComment(line) ? '' : digitsOf(line), isAfterGap };
    if (rows.length > 0 && isPoint(line) && !continuesRows(row, rows)) {
      entry = readPoint('entry', line);
      break;
    }
    if (isHex(row.digits)) {
      if (row.digits.length > MAX_SIDE) throw tooLarge(line.number, 'columns');
      // One more, for a title that happens to be hexadecimal.
      if (rows.push(row) > MAX_SIDE + 1) throw tooLarge(line.number, 'rows');
      isAfterGap = false;
    } else if (rows.length === 0) {
      noteAbove = line;
    } else if (!isComment(line) || isMistypedRow(line, rows[0]!)) {
      throw isAfterGap && rows.length > 1 ? notAPoint('entry', line) : foreignDigit(line);
    } else {
      isAfterGap = true;
    }
  }

  const [first] = rows;
  if (!first) {
    if (noteAbove && !isComment(noteAbove)) throw foreignDigit(noteAbove);
    throw new ParseError('expected the rows of a maze, found none', 1);
  }
  if (
    noteAbove?.number === first.number - 1 &&
    isMistypedRow(noteAbove, first) &&
    !(isTopRow(first.digits) && SIZE.test(noteAbove.text))
  ) {
    throw foreignDigit(noteAbove);
  }
  if (hasHexTitle(rows)) rows.shift();
  checkShape(rows);
  const rest = linesBelowEntry(lines);
  return { rows, entry, exit: entry && readExit(rest), rest };
}

/** `9,3` may be a row of two cells, but only among rows that are written and spaced in that way. */
function continuesRows({ digits, isAfterGap }: HexRow, rows: readonly HexRow[]): boolean {
  const last = rows.at(-1)!;
  const isSeparated = /[0-9a-f][\s,;"]+[0-9a-f]/i.test(last.text.slice(0, LONGEST_POINT));
  const isEvenlySpaced = !isAfterGap || (rows.length > 1 && last.isAfterGap);
  return isSeparated && isEvenlySpaced && isHex(digits) && digits.length === last.digits.length;
}

/** Skipping a row with a typing error as if it were a title would give a wrong maze in silence. */
function isMistypedRow(line: Line, { digits: { length: width } }: HexRow): boolean {
  if (/^\s*(#+|\/\/)(\s|$)/.test(line.text)) return false;
  const fields = line.text.slice(0, 8 * width).split(SEPARATORS);
  if (fields.filter((field) => /^[0-9a-f]$/i.test(field)).length > Math.max(1, width / 2))
    return true;
  const characters = digitsOf(line);
  const valid = characters.replace(NOT_A_DIGIT, '').length;
  const mostErrors = Math.max(1, width / 4);
  return Math.abs(characters.length - width) <= 1 && characters.length - valid <= mostErrors;
}

/** A title such as `2024` or `Face` stands apart with another length, or above the true top row. */
function hasHexTitle([title, first, second]: readonly HexRow[]): boolean {
  if (!title || !first) return false;
  const isUnlike = title.digits.length !== first.digits.length;
  if (isUnlike && first.isAfterGap && !second?.isAfterGap) return true;
  const isAboveTop = first.digits.length >= 4 && isTopRow(first.digits) && !isTopRow(title.digits);
  // A row that is closed to the south agrees with the one below, and may be the maze's own.
  return isAboveTop && /[^4-7c-f]/i.test(title.digits);
}

function checkShape(rows: readonly HexRow[]): void {
  const first = rows[0]!;
  if (rows.length > MAX_SIDE) throw tooLarge(rows.at(-1)!.number, 'rows');
  for (const { digits, number } of rows) {
    if (digits.length === first.digits.length) continue;
    const cause = `ragged rows: this one has ${digits.length} cells, but line ${first.number} has ${first.digits.length}`;
    throw new ParseError(cause, number);
  }
  // An odd gap below a row that is closed all along its south side may part two mazes.
  const below = rows.slice(1);
  const afterGap = below.find((row, i) => row.isAfterGap && !/[^4-7c-f]/i.test(rows[i]!.digits));
  if (afterGap && below.some((row) => !row.isAfterGap)) {
    throw new ParseError('a gap splits the rows: give one maze at a time', afterGap.number);
  }
}

/** Those that are not empty. Any text may follow the path, but not a second maze with its entry. */
function* linesBelowEntry(lines: Iterable<Line>): Generator<Line, void> {
  let top: Line | undefined;
  for (const line of lines) {
    if (isBlank(line)) continue;
    if (top && isPoint(line)) {
      throw new ParseError('a second maze starts here, but only one is expected', top.number);
    }
    const digits = digitsOf(line);
    if (!isHex(digits)) top = undefined;
    else if (isTopRow(digits) && /^[9bdf].*[37bf]$/i.test(digits) && !isPoint(line)) top ??= line;
    yield line;
  }
}

function readExit(lines: Iterator<Line>): Mark | undefined {
  for (let next = lines.next(); !next.done; next = lines.next()) {
    if (!isComment(next.value)) return readPoint('exit', next.value);
  }
  return undefined;
}

function readPoint(name: 'entry' | 'exit', line: Line): Mark {
  const [, before, label, x, y] = POINT.exec(line.text.slice(0, LONGEST_POINT)) ?? [];
  const isMislabelled = label && /entry|start/i.test(label) !== (name === 'entry');
  if (before === undefined || isMislabelled) throw notAPoint(name, line);
  return { x: Number(x) + 0, y: Number(y) + 0, line: line.number, column: before.length + 1 };
}

function notAPoint(name: string, { text, number }: Line): ParseError {
  return new ParseError(`expected the ${name} as x,y, found ${show(text.trim())}`, number);
}

function foreignDigit({ text, number }: Line): ParseError {
  const column = Math.max(0, text.search(/[^0-9a-f\s,;"]/i));
  const cause = `expected a hexadecimal digit, found ${show(text[column])}`;
  return new ParseError(cause, number, column + 1);
}

/** The column of a row's cell in the text, from 1. */
export function columnOf({ text }: HexRow, x: number): number {
  const digit = /[0-9a-f]/gi;
  for (let i = 0; i <= x; i++) digit.test(text);
  return digit.lastIndex;
}
