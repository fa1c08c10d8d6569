// Takes a hexadecimal file apart, as people really write it, and judges nothing about its maze: `parse`
// and `audit` do that, each in its way.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine, Form } from '../../core/text/form.js';
import { isBlank, isComment, LONGEST_ROW, type Line } from '../../core/text/lines.js';
import { cellsOf, isHeading, isNote, isRule, withoutNote } from '../../core/text/notes.js';
import { checkTitle, gapAbove, isRow, rowsOf, runsOf, type Row } from '../../core/text/rows.js';
import { MAX_SIDE } from '../codes.js';
import type { Mark } from './draft.js';

export interface HexFile {
  /** At least one, all of the same length. */
  readonly rows: readonly Row[];
  readonly entry: Mark | undefined;
  readonly exit: Mark | undefined;
  /** The lines below the exit that are not empty: the path, and whatever follows it. */
  readonly rest: readonly Line[];
}

const SYNTAX = {
  noun: 'maze',
  maxSide: MAX_SIDE,
  foreign: /[^0-9a-f]/gi,
  expected: 'a hexadecimal digit',
};
const DIGITS = /^[0-9a-f]+$/i;
/** `3,4`, `(3, 4)`, `3;4`, `3 4` or `exit: 3,4`, and then no third number. */
const POINT =
  /^([\s"]*(?:(entry|start|exit|end)[\s:=]*)?)[([]?\s*(-?\d{1,15})(?:"?\s*[,;][\s"]*|\s+)(-?\d{1,15})(?![\w.]|[\s,;"]*[0-9a-f]\b|[\s,;"]*\d)/i;
/** What is no note below the rows, since skipping it would give the maze other ends. */
const MEANT_AS_END = /^\W*(?:(?:entry|start|exit|end)\b.{0,20}\d|[\d.]+\W+[\d.]+\W*$|[NESW]+$)/i;
/** Past this, a line is not a point, and patterns need not be tried on it. */
const LONGEST_POINT = 200;
const LOWEST_PICTURE = 3;
/** How far the file is followed. Any line after these is a note, or another maze. */
const MOST_LINES = 4 * MAX_SIDE;

/** The form, with what its reader makes of the file. */
export function hexForm<Value>(valueOf: (file: HexFile) => Value): Form<Value> {
  return {
    name: 'rows of hexadecimal digits',
    styles: ['hex'],
    cells: DIGITS,
    claims: (line) => isRow(line, SYNTAX),
    // Any text may follow the path.
    continues: () => true,
    read(block) {
      const file = takeFile(block);
      return file ? valueOf(file) : [];
    },
  };
}

function takeFile(block: Block): HexFile | undefined {
  const lines: Line[] = [];
  let hasEnded = false;
  let entryLine: BlockLine | undefined;
  let index = 0;
  let count = 0;
  for (let line = block.at(0); line && index < MOST_LINES; line = block.at(++index)) {
    if (isBlank(line) || isRule(line)) continue;
    const above = lines.at(-1);
    if (above && isEntry(line, lines)) {
      entryLine = line;
      break;
    }
    const isAsWide = ({ text }: Line): boolean =>
      cellsOf(text).length === cellsOf(above!.text).length;
    const row = above
      ? withoutNote(line, (start) => isAsWide(start) && isRow(start, SYNTAX))
      : line;
    if (hasEnded && isRow(row, SYNTAX)) break;
    hasEnded ||= above !== undefined && !isRow(row, SYNTAX) && isNote(row, DIGITS, above);
    if (hasEnded) continue;
    count = index + 1;
    if (lines.push(row) > MAX_SIDE + 1 || row.text.length > LONGEST_ROW) break;
  }
  const below = block.take(entryLine ? MOST_LINES : count).slice(index + 1);

  const rows = rowsOf(lines, SYNTAX);
  // A 1 has its north wall closed and its south wall open, so these are tiles.
  const isBinary = rows[2]?.cells[0] === '1' && rows.every(({ cells }) => /^[01]+$/.test(cells));
  if ((isBinary && !entryLine) || isTitle(rows)) return undefined;
  // A lone row that is no closed corridor is the title of the picture below it.
  const isStray = rows.length === 1 && !entryLine && !/^(?:d5*7|f)+$/i.test(rows[0]!.cells);
  if (isStray && block.at(LOWEST_PICTURE)) return undefined;
  if (rows.length === 2 && !entryLine && rows.every(isPoint) && !isTopRow(rows[0]!.cells)) {
    throw new ParseError('the rows are missing above this entry and exit', rows[0]!.number);
  }
  checkTitle(block, rows[0]!, SYNTAX, isHeading);
  const title = block.titles.at(-1);
  if (
    title &&
    title.number === rows[0]!.number - 1 &&
    isTopRow(cellsOf(title.text)) &&
    !isTopRow(rows[0]!.cells)
  ) {
    throw new ParseError('this top row is cut short', title.number);
  }
  // A gap below a row that is closed all along its south side may part two mazes.
  const runs = runsOf(rows);
  const second = runs.find((_, i) => i > 0 && isBottomRow(runs[i - 1]!.at(-1)!.cells));
  if (second) throw gapAbove(second[0]!, 'maze');

  const filled = below
    .map(({ raw, number }) => ({ text: raw, number }))
    .filter((it) => !isBlank(it));
  const exitIndex = filled.findIndex((line) => !isComment(line));
  const entry = entryLine && readPoint('entry', { ...entryLine, text: entryLine.raw });
  const exit = filled[exitIndex] && readPoint('exit', filled[exitIndex]);
  const rest = filled.slice(exitIndex + 1);
  checkOneMaze(rest);
  return { rows, entry, exit, rest };
}

/** Whether every cell is closed to the north, as only the top row of a connected maze can be. */
function isTopRow(digits: string): boolean {
  return /^[13579bdf]+$/i.test(digits);
}

function isBottomRow(digits: string): boolean {
  return /^[4-7c-f]+$/i.test(digits);
}

function isPoint({ text }: Line): boolean {
  return POINT.test(text.slice(0, LONGEST_POINT));
}

/** `9,3` may be a row of two cells, but only among rows that are written and spaced in that way. */
function isEntry(line: Line, rows: readonly Line[]): boolean {
  const last = rows.at(-1)!;
  const isAfterGap = line.number > last.number + 1;
  if (!isPoint(line)) {
    const start = line.text.slice(0, LONGEST_POINT);
    return isAfterGap && rows.length > 1 && !isRow(line, SYNTAX) && MEANT_AS_END.test(start);
  }
  const isSeparated = /[0-9a-f][\s,;"|]+[0-9a-f]/i.test(last.text.slice(0, LONGEST_POINT));
  const isEvenlySpaced = !isAfterGap || last.number > (rows.at(-2)?.number ?? Infinity) + 1;
  const isAsWide = isRow(line, SYNTAX) && cellsOf(line.text).length === cellsOf(last.text).length;
  return !(isSeparated && isEvenlySpaced && isAsWide);
}

/** A title such as `Face` above the true top row. To `audit`, walls that disagree would not show it. */
function isTitle([first, second]: readonly Row[]): boolean {
  if (!first || !second || !isHeading(first)) return false;
  return isTopRow(second.cells) && !isTopRow(first.cells) && !isBottomRow(first.cells);
}

/** Any text may follow the path, but not a second maze with its entry. */
function checkOneMaze(lines: readonly Line[]): void {
  let top: Line | undefined;
  for (const line of lines) {
    if (top && isPoint(line)) {
      throw new ParseError('a second maze starts here, but only one is expected', top.number);
    }
    const digits = line.text.length > 4 * MAX_SIDE || isPoint(line) ? '' : cellsOf(line.text);
    if (!DIGITS.test(digits)) top = undefined;
    else if (isTopRow(digits) && /^[9bdf].*[37bf]$/i.test(digits)) top ??= line;
  }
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
