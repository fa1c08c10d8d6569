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
  checkShape(rows, header !== undefined);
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
  if (Math.abs(cells.length - width) > 1) return false;
  const valid = cells.replace(foreign, '').length;
  const hasWord = /[a-z]{2}/i.test(text.replace(/[xfh]/gi, ' '));
  return hasWord
    ? valid > cells.length / 2
    : valid > 0 || (/^([#?_-]+|.)$/.test(cells) && cells.length === width);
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

function checkShape(rows: readonly Row[], isHeightKnown: boolean): void {
  const first = rows[0]!;
  for (const { cells, text, number } of rows) {
    const emptyField = /^\s*[,;]|[,;]["\s]*[,;](?=["\s]*[^,;"\s])/.exec(text);
    if (emptyField)
      throw new ParseError(
        'a field is empty: every cell needs a character',
        number,
        emptyField.index + 1,
      );
    if (cells.length !== first.cells.length) {
      const cause = `ragged rows: this one has ${cells.length} cells, but line ${first.number} has ${first.cells.length}`;
      throw new ParseError(cause, number);
    }
  }
  // Evenly spaced rows are one board. An odd gap may as well part two boards.
  const gapAbove = (i: number): number => rows[i]!.number - rows[i - 1]!.number;
  const afterGap = rows.find((_, i) => i > 0 && gapAbove(i) > 1);
  if (afterGap && !isHeightKnown && rows.some((_, i) => i > 0 && gapAbove(i) === 1)) {
    throw new ParseError(
      'a gap splits the rows: give one board at a time, or a first line WIDTHxHEIGHTxMINES',
      afterGap.number,
    );
  }
}
