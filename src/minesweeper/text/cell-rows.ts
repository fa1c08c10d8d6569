// Finds the rows of a board or a position in text as people save it: with a title, a size line, and
// spaces, commas or the like between the cells.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isBlank, isComment, readLines, type Line } from '../../core/lines.js';
import type { Size } from '../presets.js';
import { MAX_SIDE } from '../rows.js';

export interface Alphabet {
  /** Matches, globally, each character that is not a cell. */
  readonly foreign: RegExp;
  /** The cells, for an error message. */
  readonly expected: string;
}

export interface CellRows {
  readonly rows: string[];
  readonly firstLine: number;
  /** A line such as `30x16x99` above the rows, already checked against their shape. */
  readonly header: (Size & { readonly line: number }) | null;
}

interface Row extends Line {
  readonly cells: string;
}

const SEPARATOR = /[\s,;|"]/;
const SEPARATORS = /[\s,;|"]+/g;
const HEADER = /^(\d+)[x×](\d+)[x×/](\d+)$/i;
const DATE_OR_TIME = /\d\d[-/:]\d\d/;
const USUAL_LEAST_HEIGHT = 8;
/** Past this, a line is neither a row with generous spacing nor a title. */
const LONGEST_LINE = 64 * MAX_SIDE;

export function readCellRows(text: string, alphabet: Alphabet): CellRows {
  const rows: Row[] = [];
  let header: Row | undefined;
  // Only a note next to the rows can be one of them gone wrong.
  const neighbours: Row[] = [];
  let noteAbove: Row | undefined;

  for (const line of readLines(text)) {
    if (isBlank(line)) continue;
    if (line.text.length > LONGEST_LINE) throw tooLarge(line, 'columns');
    const row = { ...line, cells: line.text.replace(SEPARATORS, '') };
    if (rows.length === 0 && !header && HEADER.test(row.cells)) {
      header = row;
    } else if (row.cells.search(alphabet.foreign) < 0 && row.cells !== '') {
      if (row.cells.length > MAX_SIDE) throw tooLarge(line, 'columns');
      if (rows.push(row) > MAX_SIDE) throw tooLarge(line, 'rows');
    } else if (rows.length === 0) {
      noteAbove = row;
    } else if (isComment(line)) {
      if (rows.at(-1)!.number === line.number - 1) neighbours.push(row);
    } else {
      throw foreignCell(row, alphabet);
    }
  }

  if (header && isRowAfterAll(header, rows, alphabet)) {
    rows.unshift(header);
    header = undefined;
  }
  const [first] = rows;
  if (!first) {
    if (noteAbove && !isComment(noteAbove)) throw foreignCell(noteAbove, alphabet);
    throw new ParseError(`expected rows of ${alphabet.expected}, found none`, header?.number ?? 1);
  }
  for (const note of noteAbove ? [noteAbove, ...neighbours] : neighbours) {
    if (looksLikeRow(note, first.cells.length, alphabet)) throw foreignCell(note, alphabet);
  }
  checkShape(rows);
  if (!header) checkOneBoard(rows);
  return {
    rows: rows.map(({ cells }) => cells),
    firstLine: first.number,
    header: header ? readHeader(header, rows) : null,
  };
}

function tooLarge({ number }: Line, what: string): RangeError {
  return new RangeError(`line ${number}: a board has at most ${MAX_SIDE} ${what}`);
}

function foreignCell({ text, number }: Row, { foreign, expected }: Alphabet): ParseError {
  const culprit = [...text.matchAll(foreign)].find(([found]) => !SEPARATOR.test(found));
  const column = culprit?.index ?? 0;
  return new ParseError(`expected ${expected}, found ${show(text[column])}`, number, column + 1);
}

/** Skipping a row with a typing error as if it were a title would give a wrong board in silence. */
function looksLikeRow({ cells, text }: Row, width: number, { foreign }: Alphabet): boolean {
  if (DATE_OR_TIME.test(text)) return false;
  const valid = cells.replace(foreign, '').length;
  const isAsLong = Math.abs(cells.length - width) <= 1;
  const hasWord = /[a-z]{2}/i.test(text.replace(/[xfh]/gi, ' '));
  if (hasWord || !isAsLong) return valid > cells.length / 2 && valid >= width - 2;
  // With no valid cell, it is a ruler, unless other programs write covered cells that way.
  return valid > 0 || (cells.length === width && /^[#?_-]+$/.test(cells));
}

/** Where `x` is a mine, `1x2x1` is a row unless the rows below it have the size that it states. */
function isRowAfterAll(header: Row, rows: readonly Row[], { foreign }: Alphabet): boolean {
  const [width, height] = figuresOf(header);
  const below = rows[0]?.cells.length ?? header.cells.length;
  const fits = width === below && height === rows.length;
  return !fits && header.cells.length === below && header.cells.search(foreign) < 0;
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

function checkShape(rows: readonly Row[]): void {
  const first = rows[0]!;
  for (const { cells, text, number } of rows) {
    checkFields(text, number);
    if (cells.length !== first.cells.length) {
      const cause = `ragged rows: this one has ${cells.length} cells, but line ${first.number} has ${first.cells.length}`;
      throw new ParseError(cause, number);
    }
  }
}

/** In a spreadsheet's row, an empty field or one such as `1.0` would shift the cells after it. */
function checkFields(text: string, line: number): void {
  const fields = text.replaceAll('"', ' ').split(/[,;]/);
  while (fields.at(-1)?.trim() === '') fields.pop();
  if (fields.length < 2) return;
  let column = 1;
  for (const field of fields) {
    if (field.trim().length !== 1) {
      throw new ParseError(`a field must hold one cell, found ${show(field.trim())}`, line, column);
    }
    column += field.length + 1;
  }
}

/** A stray empty line changes nothing, but one between blocks that look like boards may part two. */
function checkOneBoard(rows: readonly Row[]): void {
  const starts = rows.flatMap((row, i) => (rows[i - 1]?.number === row.number - 1 ? [] : [i]));
  const heights = starts.map((start, i) => (starts[i + 1] ?? rows.length) - start);
  const areAlike = heights.every((height) => height > 1 && height === heights[0]);
  if (starts.length > 1 && (areAlike || heights.every((height) => height >= USUAL_LEAST_HEIGHT))) {
    throw new ParseError(
      'a gap splits the rows: give one board at a time, or a first line WIDTHxHEIGHTxMINES',
      rows[starts[1]!]!.number,
    );
  }
}
