// A piece of a line that knows its place, so that a fault in it can be reported there.

import { ParseError } from '../errors.js';

export interface Token {
  readonly text: string;
  /** From 1, as is the column. */
  readonly line: number;
  readonly column: number;
}

/** `offset` counts characters from the token's start. */
export function faultAt({ line, column }: Token, cause: string, offset = 0): ParseError {
  return new ParseError(cause, line, column + offset);
}
