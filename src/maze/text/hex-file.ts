// Takes a hexadecimal file apart, as people really write it, and judges nothing about its maze: `parse`
// and `audit` do that, each in its way.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { readContent } from '../../core/text/content.js';
import { isBlank, isComment, readLines, type Line } from '../../core/text/lines.js';
import { blocksOf, cellsOf, checkRectangle, findRows, gapAbove } from '../../core/text/rows.js';
import type { Row } from '../../core/text/rows.js';
import { MAX_SIDE } from '../codes.js';
import { LONGEST_LINE, type Mark } from './draft.js';

export interface HexFile {
  /** At least one, all of the same length. */
  readonly rows: readonly Row[];
  readonly entry: Mark | undefined;
  readonly exit: Mark | undefined;
  /** The lines below the exit that are not empty: the path, and whatever follows it. It is lazy. */
  readonly rest: Iterable<Line>;
}

/** `3,4`, `(3, 4)`, `3;4`, `3 4` or `exit: 3,4`, and then no third number. */
const POINT =
  /^([\s"]*(?:(entry|start|exit|end)[\s:=]*)?)[([]?\s*(-?\d{1,15})(?:"?\s*[,;][\s"]*|\s+)(-?\d{1,15})(?![\w.]|[\s,;"]*[0-9a-f]\b|[\s,;"]*\d)/i;
/** What is no note below the rows, since skipping it would give the maze other ends. */
const MEANT_AS_END = /^\W*(?:(?:entry|start|exit|end)\b.{0,20}\d|[\d.]+\W+[\d.]+\W*$|[NESW]+$)/i;
/** Past this, a line is not a point, and patterns need not be tried on it. */
const LONGEST_POINT = 200;

/** The hexadecimal digits of a line, or nothing if it has other characters before its comment. */
export function digitsOf({ text }: Line): string {
  const digits = cellsOf(text.slice(0, LONGEST_LINE).replace(/\s(#|\/\/).*/s, ''));
  return /[^0-9a-f]/i.test(digits) ? '' : digits;
}

/** Whether every cell is closed to the north, as only the top row of a connected maze can be. */
export function isTopRow(digits: string): boolean {
  return digits !== '' && !/[^13579bdf]/i.test(digits);
}

export function isPoint({ text }: Line): boolean {
  return POINT.test(text.slice(0, LONGEST_POINT));
}

export function readHexFile(text: string): HexFile {
  let entry: Mark | undefined;
  const rows = findRows(readContent(text, {}), {
    noun: 'maze',
    maxSide: MAX_SIDE,
    foreign: /[^0-9a-f]/gi,
    expected: 'a hexadecimal digit',
    isTitle: hasHexTitle,
    endsRows: (line, above) => {
      if (above.length > 0 && isEntry(line, above)) entry = readPoint('entry', line);
      return entry !== undefined;
    },
  });
  checkRectangle(rows);
  // A gap below a row that is closed all along its south side may part two mazes.
  const blocks = blocksOf(rows);
  const second = blocks.find((_, i) => i > 0 && isBottomRow(blocks[i - 1]!.at(-1)!.cells));
  if (second) throw gapAbove(second[0]!, 'maze');
  if (!entry) return { rows, entry, exit: undefined, rest: [] };
  const rest = linesBelow(entry.line, text);
  return { rows, entry, exit: readExit(rest), rest };
}

function isBottomRow(digits: string): boolean {
  return !/[^4-7c-f]/i.test(digits);
}

/** `9,3` may be a row of two cells, but only among rows that are written and spaced in that way. */
function isEntry(line: Row, rows: readonly Row[]): boolean {
  const last = rows.at(-1)!;
  const isAfterGap = line.number > last.number + 1;
  const digits = digitsOf(line);
  if (!isPoint(line)) {
    return isAfterGap && rows.length > 1 && digits === '' && MEANT_AS_END.test(line.text);
  }
  const isSeparated = /[0-9a-f][\s,;"|]+[0-9a-f]/i.test(last.text.slice(0, LONGEST_POINT));
  const isEvenlySpaced = !isAfterGap || last.number > (rows.at(-2)?.number ?? Infinity) + 1;
  return !(isSeparated && isEvenlySpaced && digits.length === last.cells.length);
}

/** A title such as `Face` stands apart with another length, or above the true top row. */
function hasHexTitle([title, first, second]: readonly Row[]): boolean {
  if (!title || !first) return false;
  const isApart = first.number > title.number + 1 && (second?.number ?? 0) <= first.number + 1;
  if (isApart && title.cells.length !== first.cells.length) return true;
  const isAboveTop = first.cells.length >= 4 && isTopRow(first.cells) && !isTopRow(title.cells);
  // A row that is closed to the south agrees with the one below, and may be the maze's own.
  return isAboveTop && !isBottomRow(title.cells);
}

/** Those that are not empty. Any text may follow the path, but not a second maze with its entry. */
function* linesBelow(entryLine: number, text: string): Generator<Line, void> {
  let top: Line | undefined;
  for (const line of readLines(text)) {
    if (line.number <= entryLine || isBlank(line)) continue;
    if (top && isPoint(line)) {
      throw new ParseError('a second maze starts here, but only one is expected', top.number);
    }
    const digits = digitsOf(line);
    if (digits === '') top = undefined;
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
  if (before === undefined || isMislabelled) {
    throw new ParseError(
      `expected the ${name} as x,y, found ${show(line.text.trim())}`,
      line.number,
    );
  }
  return { x: Number(x) + 0, y: Number(y) + 0, line: line.number, column: before.length + 1 };
}
