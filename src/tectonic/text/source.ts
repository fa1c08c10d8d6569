// What the three readers share: the lines that matter, their fields, and checks with a place.

import { checkInteger } from '../../core/check.js';
import { readContent } from '../../core/text/content.js';
import { checkText, isBlank, type Line } from '../../core/text/lines.js';
import { charactersOf, faultAt, tokensOf, type Token } from '../../core/text/token.js';
import type { Content } from '../../core/text/unwrap.js';
import { MAX_SIDE } from '../zones.js';

/** A puzz.link address, a share code, the size fields of a bulk row, or the place where clues meet zones. */
const ONE_LINE_PUZZLE =
  /\/p(?:\.html)?\?|\bT\d-\w{5}|suguru\w*\/(?:v:|\d+\/\d)|(?:[,;\t]"?\d\d?"?){2}[,;\t]"?\w|[a-z\d]"?[\s,;]"?A[AB][A-C][A-D]|\d[a-z]*;[a-z]{4}/i;
/** A bulk row of 100×100, with its solution, has 30,000. */
const LONGEST_LINE = 100_000;

/** The lines of a text that are neither empty nor comments, with lookahead. */
export class Source {
  /** The number of the last line taken. */
  lastNumber = 1;
  readonly #lines: Iterator<Content, void>;
  readonly #ahead: Content[] = [];

  constructor(text: string) {
    this.#lines = readContent(checkText(text), { puzzle: ONE_LINE_PUZZLE });
  }

  /** Undefined at the end. */
  get next(): Content | undefined {
    return this.peek(0);
  }

  /** The line that comes after `skipped` more. */
  peek(skipped: number): Content | undefined {
    while (this.#ahead.length <= skipped) {
      const line = this.#lines.next().value;
      if (!line) return undefined;
      if (isBlank(line)) continue;
      if (line.text.length > LONGEST_LINE) {
        throw pastLimit(line.number, `more than ${LONGEST_LINE} characters`);
      }
      this.#ahead.push(line);
    }
    return this.#ahead[skipped];
  }

  take(): Content | undefined {
    this.lastNumber = this.next?.number ?? this.lastNumber;
    return this.#ahead.shift();
  }
}

/** Split at spaces, and at what a spreadsheet adds. It stops just past the widest row. */
export function wordsOf(line: Line): Token[] {
  return tokensOf(line, /[^\s,;"']+/g, MAX_SIDE + 1);
}

/** A row's cells: its words or, if nothing separates them, its characters. */
export function cellsOf(line: Line): Token[] {
  const words = wordsOf(line);
  return words.length === 1 ? charactersOf(words[0]!).slice(0, MAX_SIDE + 1) : words;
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
