// Takes a hexadecimal file apart, as people really write it, for `parse` and `audit` to check its maze.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Block, Form } from '../../core/text/form.js';
import { isBlank, isComment, LONGEST_ROW, type Line } from '../../core/text/lines.js';
import { cellsOf, isHeading, isNote, isRule, withoutNote } from '../../core/text/notes.js';
import { checkTitle, gapAbove, isRow, paragraphsOf, readCellRows } from '../../core/text/rows.js';
import type { CellRow } from '../../core/text/rows.js';
import { secondPuzzle } from '../../core/text/token.js';
import { MAX_SIDE } from '../codes.js';
import { LIMIT, type WrittenEnd } from './written-maze.js';

export interface HexFile {
  /** At least one, all of the same length. */
  readonly rows: readonly CellRow[];
  readonly entry: WrittenEnd | undefined;
  readonly exit: WrittenEnd | undefined;
  /** The lines below the exit that are not empty: the path, and whatever follows it. */
  readonly rest: readonly Line[];
}

const DIGITS = /^[0-9a-f]+$/i;
const SYNTAX = { ...LIMIT, cells: DIGITS, expected: 'a hexadecimal digit' };
/** `3,4`, `(3, 4)`, `3;4`, `3 4` or `exit: 3,4`, and then no third number. */
const POINT =
  /^([\s"]*(?:(entry|start|exit|end)[\s:=]*)?)[([]?\s*(-?\d{1,15})(?:"?\s*[,;][\s"]*|\s+)(-?\d{1,15})(?![\w.]|[\s,;"]*[0-9a-f]\b|[\s,;"]*\d)/i;
/** A mistyped end, or a path. To skip it as a note would give the maze other ends. */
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
  const [lines, ending] = takeLines(block);
  if (isTitle(lines)) lines.shift();
  const rows = readCellRows(lines, SYNTAX);
  const [entryLine, ...below] = ending;
  if (!entryLine && isOtherForm(rows, block)) return undefined;
  if (!entryLine && rows.length === 2 && rows.every(isPoint) && !isTopRow(rows[0]!)) {
    throw new ParseError('the rows are missing above this entry and exit', rows[0]!.number);
  }
  checkOneWholeGrid(rows, block);

  const exitIndex = below.findIndex((line) => !isComment(line));
  const entry = entryLine && readPoint('entry', entryLine);
  const exit = below[exitIndex] && readPoint('exit', below[exitIndex]);
  const rest = below.slice(exitIndex + 1);
  checkOneMaze(rest);
  return { rows, entry, exit, rest };
}

/** The lines of the rows, and those from the entry on that are not empty. Notes may stand between. */
function takeLines(block: Block): [rows: Line[], ending: Line[]] {
  const rows: Line[] = [];
  let hasNote = false;
  let count = 0;
  for (let i = 0; i < MOST_LINES && block.at(i); i++) {
    const line = block.at(i)!;
    if (isBlank(line) || isRule(line)) continue;
    const above = rows.at(-1);
    if (above && isEntry(line, rows)) {
      const ending = block.take(MOST_LINES).map(({ raw, number }) => ({ text: raw, number }));
      return [rows, ending.slice(i).filter((it) => !isBlank(it))];
    }
    const row = above ? withoutNote(line, (start) => isRowLike(start, above)) : line;
    if (hasNote && isRow(row, SYNTAX)) break;
    hasNote ||= above !== undefined && !isRow(row, SYNTAX) && isNote(row, DIGITS, above);
    if (hasNote) continue;
    count = i + 1;
    if (rows.push(row) > MAX_SIDE + 1 || row.text.length > LONGEST_ROW) break;
  }
  block.take(count);
  return [rows, []];
}

/** Whether rows with no ends are tiles of 1 and 0, or only the title of a picture. */
function isOtherForm(rows: readonly CellRow[], block: Block): boolean {
  // As a digit, a 1 has its north wall closed and its south wall open, so it can't start three rows.
  if (rows[2]?.cells[0] === '1') return rows.every(({ cells }) => /^[01]+$/.test(cells));
  const isCorridor = /^(?:d5*7|f)+$/i.test(rows[0]!.cells);
  return rows.length === 1 && !isCorridor && block.at(LOWEST_PICTURE) !== undefined;
}

/** Refuses a title that may be a cut top row, and a gap that may part two mazes. */
function checkOneWholeGrid(rows: readonly CellRow[], block: Block): void {
  const [title, top] = [block.titles.at(-1), rows[0]!];
  checkTitle(block, top, SYNTAX, isHeading);
  if (title?.number === top.number - 1 && isTopRow(title) && !isTopRow(top)) {
    throw new ParseError('this top row is cut short', title.number);
  }
  const second = paragraphsOf(rows).find((_, i, all) => i > 0 && isBottomRow(all[i - 1]!.at(-1)!));
  if (second) throw gapAbove(second[0]!, 'maze');
}

/** Whether the line is a row, and as wide as `other`. */
function isRowLike(line: Line, other: Line): boolean {
  return isRow(line, SYNTAX) && cellsOf(line.text).length === cellsOf(other.text).length;
}

/** Whether every cell is closed to the north, as only the top row of a connected maze can be. */
export function isTopRow({ text }: Line): boolean {
  return /^[13579bdf]+$/i.test(cellsOf(text.slice(0, LONGEST_ROW)));
}

export function isBottomRow({ text }: Line): boolean {
  return /^[4-7c-f]+$/i.test(cellsOf(text.slice(0, LONGEST_ROW)));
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
  return !(isSeparated && isEvenlySpaced && isRowLike(line, last));
}

/** A title such as `Face` above the true top row. To `audit`, walls that disagree would not show it. */
function isTitle([first, second]: readonly Line[]): boolean {
  if (!first || !second || !isTopRow(second) || isTopRow(first)) return false;
  return !isBottomRow(first) && (isHeading(first) || !isRowLike(second, first));
}

/** Any text may follow the path, but not a second maze with its entry. */
function checkOneMaze(lines: readonly Line[]): void {
  let top: Line | undefined;
  for (const line of lines) {
    if (top && isPoint(line)) throw secondPuzzle('maze', top.number);
    const digits = line.text.length > 4 * MAX_SIDE || isPoint(line) ? '' : cellsOf(line.text);
    if (!DIGITS.test(digits)) top = undefined;
    else if (isTopRow(line) && /^[9bdf].*[37bf]$/i.test(digits)) top ??= line;
  }
}

function readPoint(name: 'entry' | 'exit', line: Line): WrittenEnd {
  const [, before, label, x, y] = POINT.exec(line.text.slice(0, LONGEST_POINT)) ?? [];
  const isMislabelled = label && /entry|start/i.test(label) !== (name === 'entry');
  if (before === undefined || isMislabelled) {
    const cause = `expected the ${name} as x,y, found ${show(line.text.trim())}`;
    throw new ParseError(cause, line.number);
  }
  return { x: Number(x) + 0, y: Number(y) + 0, line: line.number, column: before.length + 1 };
}
