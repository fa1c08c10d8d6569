// Finds the rows of a board or a position in text as people save it: with a title, a size line, and
// spaces, commas or the like between the cells.

import { ParseError } from '../../core/errors.js';
import { isBlank, isComment, readLines, type Line } from '../../core/text/lines.js';
import type { Size } from '../presets.js';
import { MAX_SIDE } from '../rows.js';
import {
  foreignCell,
  isBorder,
  isCells,
  looksLikeRow,
  rowOf,
  type Alphabet,
  type Row,
} from './notes.js';
import { checkOneBoard, checkRectangle, checkTopRow, startsWithNumber } from './rectangle.js';

export interface CellRows {
  readonly rows: string[];
  readonly firstLine: number;
  /** A line such as `30x16x99` above the rows, already checked against their shape. */
  readonly header: (Size & { readonly line: number }) | null;
}

interface Scan {
  readonly rows: Row[];
  readonly header: Row | undefined;
  /** The other lines nearest to the rows: only those can be one of them gone wrong. */
  readonly notes: Line[];
}

const HEADER = /^(\d+)[x×](\d+)[x×/](\d+)$/i;
/** Past this, a line is neither a row with generous spacing nor a title. */
const LONGEST_LINE = 64 * MAX_SIDE;

export function readCellRows(text: string, alphabet: Alphabet): CellRows {
  const scanned = scan(text, alphabet);
  const { rows, notes } = scanned;
  let { header } = scanned;
  if (header && isRowAfterAll(header, rows, alphabet)) {
    rows.unshift(header);
    header = undefined;
  }
  if (startsWithNumber(rows) && rows[0]!.cells.length !== rows[1]!.cells.length) rows.shift();

  const [first] = rows;
  if (!first) {
    const note = notes.find((line) => !isComment(line));
    if (note) throw foreignCell(note, alphabet);
    throw new ParseError(`expected rows of ${alphabet.expected}, found none`, header?.number ?? 1);
  }
  for (const note of notes) {
    if (looksLikeRow(rowOf(note), first, alphabet)) throw foreignCell(note, alphabet);
  }
  checkRectangle(rows);
  if (!header) {
    checkOneBoard(rows);
    checkTopRow(rows);
  }
  return {
    rows: rows.map(({ cells }) => cells),
    firstLine: first.number,
    header: header ? readHeader(header, rows) : null,
  };
}

function scan(text: string, alphabet: Alphabet): Scan {
  const rows: Row[] = [];
  const notes: Line[] = [];
  let header: Row | undefined;
  let title: Line | undefined;
  let commentAbove: Line | undefined;
  let noteBelow: Line | undefined;

  for (const line of readLines(text)) {
    if (isBlank(line)) continue;
    const isLong = line.text.length > LONGEST_LINE;
    const followsRow = rows.at(-1)?.number === line.number - 1;
    if (isComment(line) || isBorder(line)) {
      if (isLong) continue;
      if (rows.length === 0) commentAbove = line;
      else if (followsRow) notes.push(line);
      continue;
    }
    if (isLong) throw tooLarge(line, 'columns');

    const row = rowOf(line);
    const isSizeLine = HEADER.test(row.cells);
    if (isSizeLine && !header && (rows.length === 0 || isTitleAbove(row, rows))) {
      header = row;
      rows.length = 0;
    } else if (isSizeLine && header && !(isCells(row.cells, alphabet) && fitsIn(row, rows))) {
      throw new ParseError('a second size line: give one board at a time', line.number);
    } else if (isCells(row.cells, alphabet)) {
      if (noteBelow) throw partedBy(noteBelow, rows, alphabet);
      if (row.cells.length > MAX_SIDE) throw tooLarge(line, 'columns');
      if (rows.push(row) > MAX_SIDE) throw tooLarge(line, 'rows');
    } else if (rows.length === 0) {
      title = line;
    } else if (followsRow || (fitsIn(row, rows) && line.text.length === rows[0]!.text.length)) {
      throw foreignCell(line, alphabet);
    } else {
      noteBelow ??= line;
    }
  }
  const nearest = [title, commentAbove, ...notes, noteBelow];
  return { rows, header, notes: nearest.filter((line) => line !== undefined) };
}

/** Whether the only row so far is a number, such as a year, and the size line can't be the next row. */
function isTitleAbove(sizeLine: Row, rows: readonly Row[]): boolean {
  return rows.length === 1 && /^\d+$/.test(rows[0]!.cells) && !fitsIn(sizeLine, rows);
}

function fitsIn({ cells }: Row, [first]: readonly Row[]): boolean {
  return first === undefined || first.cells.length === cells.length;
}

function partedBy(note: Line, rows: readonly Row[], alphabet: Alphabet): ParseError {
  if (looksLikeRow(rowOf(note), rows[0]!, alphabet)) return foreignCell(note, alphabet);
  return new ParseError('this line splits the rows: give one board at a time', note.number);
}

function tooLarge({ number }: Line, what: string): RangeError {
  return new RangeError(`line ${number}: a board has at most ${MAX_SIDE} ${what}`);
}

/** Where `x` is a mine, `1x2x1` is a row unless the rows below it have the size that it states. */
function isRowAfterAll(header: Row, rows: readonly Row[], alphabet: Alphabet): boolean {
  const [width, height] = figuresOf(header);
  const below = rows[0]?.cells.length ?? header.cells.length;
  const fits = width === below && height === rows.length;
  return !fits && header.cells.length === below && isCells(header.cells, alphabet);
}

function figuresOf({ cells }: Row): [number, number, number] {
  return HEADER.exec(cells)!.slice(1).map(Number) as [number, number, number];
}

function readHeader(header: Row, rows: readonly Row[]): CellRows['header'] {
  const [width, height, mines] = figuresOf(header);
  const found = `${rows[0]!.cells.length}×${rows.length}`;
  if (found === `${width}×${height}`) return { width, height, mines, line: header.number };
  throw new ParseError(
    `the size line says ${width}×${height}, but the rows are ${found}`,
    header.number,
  );
}
