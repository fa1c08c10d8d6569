// Finds the rows of tiles in text as people save it: with titles, notes, comments, labels and frames.
// Each row keeps the other text beside it, which may turn out to be a row with a typing error.

import { readContent } from '../../core/text/content.js';
import type { Line } from '../../core/text/lines.js';
import { isFigures, withoutNote } from '../../core/text/notes.js';
import { cut, type Token } from '../../core/text/token.js';
import { withPlainCells, type Content } from '../../core/text/unwrap.js';
import {
  foreignToken,
  isFullSet,
  isReadable,
  isTile,
  LONGEST_LINE,
  tilesOf,
  tokenize,
  tooLarge,
  type Tokens,
} from './tokens.js';

export interface Row {
  readonly tokens: Tokens;
  /** An empty line, words, or the end of a line of several rows lies above it. */
  readonly isAfterGap: boolean;
  /** The nearest line of words above it and below it, short of the next row. */
  readonly title: Tokens | undefined;
  note?: Tokens | undefined;
  /** The comments on and beside its line that hold nothing but numbers, each from its `#` on. */
  readonly hashes: Tokens[];
}

/** Every row has a digit. A line without a digit or a letter is empty, or part of a frame. */
const WRITING = /[\p{L}\p{N}]/u;
/** One with a repeated digit, so that it can't be tiles. */
const YEAR = /\b(?:200\d|20[12][0-2]|202\d|199\d)\b|20\d\d-\d\d|\d[./]\d\d?[./]20\d\d/;
/** No title has this many numbers, so a line that has is a board, perhaps with a name or a fault. */
const MANY_TILES = 8;
const ONE_LINE_BOARD = /(?:\b\d{1,4}[^\w#]{1,4}){7}\d|(?<![\w.-])(?!\d*(\d)\d*\1)[0-8]{9}\b/;

/** Lazily, so that a caller can stop at its limit. A size line counts as a row. */
export function* readRows(text: string, dropsNames: boolean): Generator<Row, void> {
  let last: Row | undefined;
  let title: Line | undefined;
  let hash: Tokens | undefined;
  let endOfRow = 0;
  for (const line of readContent(text, { puzzle: ONE_LINE_BOARD })) {
    if (line.text.length > LONGEST_LINE && /[^\s,;"]/.test(line.text)) throw tooLarge(line.number);
    if (line.fault) throw /#/.test(line.text) ? foreignToken(tokenize(line).flat()) : line.fault;
    const found = rowsOn(line, last, dropsNames);
    const ownHash = numbersAfterHash(line);
    if (found?.length === 0) {
      hash = ownHash ?? hash;
      if (ownHash && last && last.hashes.length < 3) last.hashes.push(ownHash);
      if (endOfRow === line.number - 1) endOfRow++;
    } else if (found) {
      for (const tokens of found) {
        if (last) yield last;
        const isAfterGap = tokens === found[0] && endOfRow < line.number - 1;
        const hashes = [hash, ownHash].filter((it) => !!it);
        last = { tokens, isAfterGap, title: title && tokenize(title).flat(), hashes };
        title = hash = undefined;
      }
      endOfRow = found.length > 1 ? -1 : line.number;
    } else {
      title = line;
      if (last) last.note ??= tokenize(line).flat();
    }
  }
  if (last) yield last;
  else if (title) throw foreignToken(tokenize(title).flat());
}

/** No rows for a frame or a date, and null for words. */
function rowsOn(whole: Line, above: Row | undefined, dropsNames: boolean): Tokens[] | null {
  if (!WRITING.test(whole.text) || (YEAR.test(whole.text) && isFigures(whole))) return [];
  if (!/\d/.test(whole.text) && /[^\P{L}x]/iu.test(whole.text)) return null;
  const line = withPlainCells(whole);
  const rows = splitAtMarks(tokenize(line), line.text);
  if (rows.every(isReadable)) return rows;
  const isRow = (start: Line): boolean => {
    const [row, other] = tokenize(start);
    if (!row || other || !isReadable(row) || above?.tokens[0]!.line !== line.number - 1)
      return false;
    return tilesOf(row).length === tilesOf(above.tokens).length;
  };
  const start = withoutNote(line, isRow);
  if (start !== line) return tokenize(start);
  return withoutName(line, dropsNames) ?? (holdsBoard(rows) ? rows : null);
}

/** A whole board after a label such as `Start:`, after a name, or before a note. */
function withoutName(line: Line, dropsNames: boolean): Tokens[] | undefined {
  const afterLabel = /^.*[:=]/.exec(line.text)?.[0].length ?? 0;
  const afterName = /^"[^"]*"|^[^,;\t]*[,;\t]|^\D*\s/.exec(line.text)?.[0].length ?? 0;
  for (const start of dropsNames ? [afterLabel, afterName] : [afterLabel]) {
    const rowsIn = (part: Line): Tokens[] => splitAtMarks(tokenize(part, start), part.text);
    const isBoard = (part: Line): boolean => {
      const rows = rowsIn(part);
      const tiles = rows.flatMap(tilesOf);
      const hasShape = rows.length > 1 || (tiles.length > 4 && Math.sqrt(tiles.length) % 1 === 0);
      return isFullSet(tiles) && (hasShape || (start > 0 && start === afterLabel));
    };
    const part = isBoard(line) ? line : withoutNote(line, isBoard);
    if (isBoard(part)) return rowsIn(part);
  }
  return undefined;
}

function holdsBoard(rows: readonly Tokens[]): boolean {
  const tokens = rows.flat();
  const isRunTogether = (token: Token): boolean =>
    token.text.length > MANY_TILES && isFullSet(tilesOf([token]));
  const tiles = tokens.filter(isTile).length;
  return (tiles >= MANY_TILES && 2 * tiles > tokens.length) || tokens.some(isRunTogether);
}

/** In `1 2 3; 4 5 0`, the mark that stands only at even intervals ends the rows. */
function splitAtMarks(rows: Tokens[], text: string): Tokens[] {
  const [tokens] = rows;
  if (!tokens || rows.length > 1) return rows;
  const gapBefore = (i: number): string => text.slice(tokens[i - 1]!.column, tokens[i]!.column - 1);
  for (const mark of ';|,') {
    if (!text.includes(mark)) continue;
    const startsRow = (_: Token, i: number): boolean => i > 0 && gapBefore(i).includes(mark);
    const width = tokens.findIndex(startsRow);
    if (width < 2 || tokens.length % width !== 0 || !isFullSet(tokens)) continue;
    if (tokens.some((it, i) => i > 0 && startsRow(it, i) !== (i % width === 0))) continue;
    return cut(tokens, width);
  }
  return rows;
}

function numbersAfterHash({ text, number, comment = '' }: Content): Tokens | undefined {
  if (comment.length > LONGEST_LINE || !/^#[\d\s,;|"'/[\]()]*$/.test(comment)) return undefined;
  const hash = { text: '#', line: number, column: text.length + 1 };
  return [hash, ...tokenize({ number, text: comment.slice(1) }).flat()];
}
