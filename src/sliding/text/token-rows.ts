// Finds the rows of a board in text as people save it: with a title, comments, a frame, and any
// separator between the tiles.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isComment, readLines, type Line } from '../../core/lines.js';
import { MAX_SIDE } from '../tiles.js';

export interface Token {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export type Row = readonly [Token, ...Token[]];

const TILE = /^(\d+(\.0+)?|[x*.]|_+|-+)$/i;
/** The tiles of a small board may be run together, as in `540618732`. */
const RUN_TOGETHER = /^[\dx*._-]{2,10}$/i;
/** Every row has a digit. A line without a digit or a letter is empty, or part of a frame. */
const WRITING = /[\p{L}\p{N}]/u;
const DATE = /^\W*(20\d\d([-/.]\d\d?){2}|(\d\d?[-/.]){2}20\d\d)\W*$/;
/** A slash or a closing bracket ends a row, and a token runs up to a separator. */
const PIECE = /([/\])}])|[^\s,;|"'/[\](){}\u2500-\u257f]+/g;
/** Past this, a line is neither a whole board with generous spacing nor a title. */
const LONGEST_LINE = 32 * MAX_SIDE * MAX_SIDE;

export function faultAt({ line, column }: Token, cause: string): ParseError {
  return new ParseError(cause, line, column);
}

export function tooLarge(line: number): RangeError {
  return new RangeError(`line ${line}: a board is at most ${MAX_SIDE}×${MAX_SIDE}`);
}

/** A row that is one token is a character for each tile. */
export function tilesOf(row: Row): Row {
  const [{ text, line, column }] = row;
  if (row.length > 1) return row;
  const tokens = Array.from(text, (tile, i) => ({ text: tile, line, column: column + i }));
  return tokens as unknown as Row;
}

function isTile({ text }: Token): boolean {
  return TILE.test(text);
}

function isReadable(row: Row): boolean {
  return row.every(isTile) || (row.length === 1 && RUN_TOGETHER.test(row[0].text));
}

/** A line up to its comment, if it has one. */
export function contentOf(line: Line): string {
  return isComment(line) ? '' : line.text.split(/#|\/\//, 1)[0]!;
}

function rowsOn(line: Line): Row[] {
  const { number } = line;
  const content = contentOf(line);
  if (content.length > LONGEST_LINE) throw tooLarge(number);
  if (!WRITING.test(content) || DATE.test(content)) return [];
  const rows: Token[][] = [[]];
  for (const { 0: piece, 1: rowEnd, index } of content.replaceAll('×', 'x').matchAll(PIECE)) {
    if (rowEnd) rows.push([]);
    else rows.at(-1)!.push({ text: piece, line: number, column: index + 1 });
  }
  return rows.filter((row) => row.length > 0) as unknown[] as Row[];
}

function foreignToken(rows: readonly Row[]): ParseError {
  const token = rows.find((row) => !isReadable(row))!.find((it) => !isTile(it))!;
  return faultAt(token, `expected a tile's number or a blank, found ${show(token.text)}`);
}

/**
 * Skipping a row with a typing error as if it were a title could give a wrong board in silence. Such a
 * row is about as long as the next, and mostly tiles that the others lack.
 */
function looksLikeRow(title: Row, rows: readonly Row[]): boolean {
  const tokens = tilesOf(title);
  const below = new Set(rows.flatMap(tilesOf).map(({ text }) => text));
  const lacking = tokens.filter((token) => isTile(token) && !below.has(token.text)).length;
  const hasWord = title.some(({ text }) => /\p{L}{3}/u.test(text));
  const isMostlyTiles = 2 * lacking >= tokens.length + Number(hasWord);
  return isMostlyTiles && Math.abs(tokens.length - tilesOf(rows[0]!).length) <= 1;
}

/** The rows below any title, a size line included. There is at least one. */
export function readTokenRows(text: string): [Row, ...Row[]] {
  const rows: Row[] = [];
  let title: Row[] | undefined;
  let tokens = 0;
  for (const line of readLines(text)) {
    if (line.text === '') continue;
    const found = rowsOn(line);
    if (!found.every(isReadable)) {
      if (rows.length > 0) throw foreignToken(found);
      title = found;
      continue;
    }
    for (const row of found) {
      tokens += row.length;
      // A size line takes one row, of up to three tokens.
      if (rows.push(row) > MAX_SIDE + 1 || tokens > MAX_SIDE ** 2 + 3) throw tooLarge(line.number);
    }
  }
  const [first, ...rest] = rows;
  if (title && (!first || looksLikeRow(title.at(-1)!, rows))) throw foreignToken(title);
  if (!first) throw new ParseError('expected rows of tiles, found none', 1);
  return [first, ...rest];
}
