// The tokens on one line of a board's text, whatever separates them. A row of them is never empty.

import type { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';
import {
  charactersOf,
  tokensOf,
  unexpected,
  type Token,
  type Tokens,
} from '../../core/text/token.js';
import { findFault, MAX_SIDE } from '../tiles.js';

const TILE = /^(\d+(\.0+)?|[x*.]|_+|-+)$/i;
/** The tiles of a small board may be run together, as in `540618732`. */
const RUN_TOGETHER = /^[\dx*._-]{2,10}$/i;
/** A slash or a closing bracket ends a row, and a token runs up to a separator. */
const PIECE = /[/\])}]|#[A-Z][\w/!?]*|[^\s,;|"'/[\](){}\u2500-\u257f]+/g;
export const TOO_LARGE = 'a board is at most 100×100';

export function foreignToken(tokens: Tokens): ParseError {
  return unexpected(tokens.find((it) => !isTile(it)) ?? tokens[0]!, "a tile's number or a blank");
}

export function tooLarge(line: number): RangeError {
  return new RangeError(`line ${line}: ${TOO_LARGE}`);
}

/** A row that is one short token is a character for each tile. */
export function tilesOf(tokens: Tokens): Tokens {
  const first = tokens[0]!;
  return tokens.length > 1 || first.text.length > MAX_SIDE ? tokens : charactersOf(first);
}

export function isTile({ text }: Token): boolean {
  return TILE.test(text);
}

export function isReadable(tokens: Tokens): boolean {
  return tokens.every(isTile) || (tokens.length === 1 && RUN_TOGETHER.test(tokens[0]!.text));
}

/** 0 for any blank. */
export function numberOf({ text }: Token): number {
  return Number(text) || 0;
}

/** Where there is no other blank, it is the number of cells. */
export function numbersOf(tiles: Tokens): number[] {
  const numbers = tiles.map(numberOf);
  const highest = numbers.indexOf(numbers.length);
  if (highest >= 0 && !numbers.includes(0)) numbers[highest] = 0;
  return numbers;
}

/** Whether these are all the tiles of some board, each once. */
export function isFullSet(tiles: Tokens): boolean {
  return tiles.length >= 4 && tiles.every(isTile) && !findFault(numbersOf(tiles));
}

/** The tokens from `start` on, in the rows that slashes or brackets make. */
export function tokenize({ text, number }: Line, start = 0): Tokens[] {
  const rows: Token[][] = [[]];
  for (const token of tokensOf({ number, text: text.replaceAll('×', 'x') }, PIECE)) {
    if (/^[/\])}]/.test(token.text)) rows.push([]);
    else if (token.column > start) rows.at(-1)!.push(token);
  }
  return rows.filter((row) => row.length > 0);
}
