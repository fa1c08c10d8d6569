// The pieces of a line: words, CSV and TSV fields, and characters. Each knows its place, so that a
// fault in it can be reported there.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import type { Line } from './lines.js';

const FIELD = { ',': /(?<=^|[,;])(?: *"[^"]*")*[^,;]*/g, '\t': /(?<=^|\t)[^\t]*/g };

export interface Token {
  readonly text: string;
  /** From 1, as is the column. */
  readonly line: number;
  readonly column: number;
}

export type Tokens = readonly Token[];

/** `offset` counts characters from the token's start. */
export function faultAt({ line, column }: Token, cause: string, offset = 0): ParseError {
  return new ParseError(cause, line, column + offset);
}

export function unexpected(token: Token, expected: string): ParseError {
  return faultAt(token, `expected ${expected}, found ${show(token.text)}`);
}

/** With a column, it is on the line of the first. */
export function secondPuzzle(noun: string, line: number, column?: number): ParseError {
  const cause = `a second ${noun} starts here, but only one is expected${column ? ' on a line' : ''}`;
  return new ParseError(cause, line, column);
}

/** The first `most` matches of a global pattern. */
export function tokensOf({ text, number }: Line, pattern: RegExp, most = Infinity): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(pattern)) {
    if (tokens.push({ text: match[0], line: number, column: match.index + 1 }) === most) break;
  }
  return tokens;
}

/** The first `most` fields, empty ones too, without quotes. Tabs part them if nothing else does. */
export function fieldsOf(line: Line, most = Infinity): Token[] {
  const fields = tokensOf(line, FIELD[/[,;]/.test(line.text) ? ',' : '\t'], most);
  return fields.map((field) => ({ ...field, text: field.text.replaceAll('"', '').trim() }));
}

/** Refuses a framed row that lacks the closing bar of the others, since its last cell may be cut. */
export function checkFrame(rows: readonly Line[]): void {
  const framed = rows.filter(({ text }) => /^[\s"]*[|!\u2502\u2503\u2551]/.test(text));
  const open = framed.filter(({ text }) => !/.[|!\u2502\u2503\u2551]["\s,;]{0,99}$/.test(text));
  if (open.length === 0 || open.length === framed.length) return;
  const { text, number } = open[0]!;
  throw new ParseError('this row is cut: it lacks its closing bar', number, text.length + 1);
}

export function charactersOf({ text, line, column }: Token): Token[] {
  return Array.from(text, (character, i) => ({ text: character, line, column: column + i }));
}

export function textOf(tokens: Tokens, separator = ''): string {
  return tokens.map(({ text }) => text).join(separator);
}

/** Cells into rows, or rows into bands. */
export function chunksOf<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: items.length / length }, (_, i) =>
    items.slice(i * length, (i + 1) * length),
  );
}
