// What the forms share: the fields of a line, and checks with a place.

import { checkInteger } from '../../core/check.js';
import type { Form } from '../../core/text/form.js';
import type { Line } from '../../core/text/lines.js';
import { faultAt, tokensOf, type Token } from '../../core/text/token.js';
import type { Tectonic } from '../tectonic.js';
import { MAX_SIDE } from '../zones.js';

export interface ReadOptions {
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** Whether a game that was saved as TXT is read whole, and not as its puzzle. */
  readonly keepsGames: boolean;
}

export type TectonicForm = Form<Tectonic, ReadOptions>;

/** A title in a list has words with spaces or a capital, and no fields. */
export const TITLE =
  /^[\s"]*(?:\p{Lu}\p{Ll}{2,}[.:!?]?|[^\t;|]*\S [^\t;|]*|\d[\d./:-]{3,}|(?:https?:..|www)(?!puzz|pzv)\S*\.\S+)[\s,;"]*$/u;

/** Split at spaces, and at what a spreadsheet adds. It stops just past the widest row. */
export function wordsOf(line: Line): Token[] {
  return tokensOf(line, /[^\s,;"']+/g, MAX_SIDE + 1);
}

export function pastLimit(line: number, found: string): RangeError {
  return new RangeError(`a grid must be at most 100×100, but line ${line} has ${found}`);
}

/** A width or a height, written in digits. Past the limit it is a RangeError. */
export function readSide(name: string, field: Token): number {
  const side = Number(field.text);
  if (side === 0) throw faultAt(field, `${name} must be at least 1`);
  return checkInteger(`${name} on line ${field.line}`, side, 1, MAX_SIDE);
}
