// Finds the rows of tiles in text as people save it: with titles, notes, comments, labels and frames.
// Each row keeps the other text beside it, which may turn out to be a row with a typing error.

import { isBlank, readLines, type Line } from '../../core/text/lines.js';
import type { Token } from '../../core/text/token.js';
import {
  contentOf,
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
const DATE = /^\W*(20\d\d([-/.]\d\d?){2}|(\d\d?[-/.]){2}20\d\d)\W*$/;
/** What a spreadsheet writes for a failed cell, which would pass for a comment. */
const FAILED_CELL = /^[^#]*?(#(?:N\/A|DIV\/0!|NAME\?|(?:VALUE|REF|NUM|NULL)!))/;
/** No title has this many numbers, so a line that has is a board, perhaps with a name or a fault. */
const MANY_TILES = 8;

/** Lazily, so that a caller can stop at its limit. A size line counts as a row. */
export function* readRows(text: string): Generator<Row, void> {
  let last: Row | undefined;
  let title: Tokens | undefined;
  let hash: Tokens | undefined;
  let isAfterGap = false;
  for (const line of readLines(text)) {
    if (isBlank(line)) {
      isAfterGap = true;
      continue;
    }
    checkCells(line);
    const found = rowsOn({ ...line, text: contentOf(line) });
    const ownHash = numbersAfterHash(line);
    if (found.length === 0) {
      hash = ownHash ?? hash;
      if (ownHash && last && last.hashes.length < 3) last.hashes.push(ownHash);
    } else if (found.every(isReadable) || holdsBoard(found)) {
      for (const tokens of found) {
        if (last) yield last;
        last = { tokens, isAfterGap, title, hashes: [hash, ownHash].filter((it) => !!it) };
        title = hash = undefined;
        isAfterGap = false;
      }
      isAfterGap = found.length > 1;
    } else {
      title = found.find((tokens) => !isReadable(tokens));
      if (last) last.note ??= title;
      isAfterGap = true;
    }
  }
  if (last) yield last;
  else if (title) throw foreignToken(title);
}

function checkCells({ text, number }: Line): void {
  const [upTo, cell] = FAILED_CELL.exec(text.slice(0, LONGEST_LINE)) ?? [];
  if (!upTo || !cell) return;
  throw foreignToken([{ text: cell, line: number, column: upTo.length - cell.length + 1 }]);
}

function holdsBoard(rows: readonly Tokens[]): boolean {
  const tokens = rows.flat();
  const isRunTogether = (token: Token): boolean =>
    token.text.length > MANY_TILES && isFullSet(tilesOf([token]));
  const tiles = tokens.filter(isTile).length;
  return (tiles >= MANY_TILES && 2 * tiles > tokens.length) || tokens.some(isRunTogether);
}

function rowsOn(line: Line): Tokens[] {
  const { text, number } = line;
  if (text.length > LONGEST_LINE) throw tooLarge(number);
  if (!WRITING.test(text) || DATE.test(text)) return [];
  const rows = afterLabel(line) ?? tokenize(line);
  return rows.length === 1 ? splitAtMarks(rows[0]!, text) : rows;
}

/** What follows `Start:` or `board =`, if that is a board or opens one. */
function afterLabel(line: Line): Tokens[] | null {
  const start = Math.max(line.text.lastIndexOf(':'), line.text.lastIndexOf('=')) + 1;
  if (start === 0) return null;
  const rows = tokenize(line, start);
  const opensRows = /^\s*[[({]\s*[[({]/.test(line.text.slice(start));
  return opensRows || isFullSet(rows.flatMap(tilesOf)) ? rows : null;
}

/** In `1 2 3; 4 5 0`, the mark that stands only at even intervals ends the rows. */
function splitAtMarks(tokens: Tokens, text: string): Tokens[] {
  const gapBefore = (i: number): string => text.slice(tokens[i - 1]!.column, tokens[i]!.column - 1);
  for (const mark of ';|,') {
    if (!text.includes(mark)) continue;
    const startsRow = (_: Token, i: number): boolean => i > 0 && gapBefore(i).includes(mark);
    const width = tokens.findIndex(startsRow);
    if (width < 2 || tokens.length % width !== 0 || !isFullSet(tokens)) continue;
    if (tokens.some((it, i) => i > 0 && startsRow(it, i) !== (i % width === 0))) continue;
    return Array.from(
      { length: tokens.length / width },
      (_, y) => tokens.slice(y * width, (y + 1) * width) as unknown as Tokens,
    );
  }
  return [tokens];
}

function numbersAfterHash(line: Line): Tokens | undefined {
  const { text, number } = line;
  const start = text.indexOf('#') + 1;
  if (start === 0 || text.length > LONGEST_LINE) return undefined;
  if (/[^\d\s,;|"'/[\]()]/.test(text.slice(start))) return undefined;
  return [{ text: '#', line: number, column: start }, ...tokenize(line, start).flat()];
}
