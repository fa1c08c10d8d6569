// What the three readers share: the lines that matter, their fields, and checks with a place.

import { checkInteger } from '../../core/check.js';
import { isBlank, isComment, readLines, type Line } from '../../core/text/lines.js';
import { faultAt, type Token } from '../../core/text/token.js';
import { MAX_SIDE } from '../zones.js';

/** A bulk row of 100×100, with its solution, has 30,000. */
const LONGEST_LINE = 100_000;

/** The lines of a text that are neither empty nor comments, with lookahead. */
export class Source {
  /** The number of the last line taken. */
  lastNumber = 1;
  readonly #lines: Iterator<Line, void>;
  readonly #ahead: Line[] = [];

  constructor(text: string) {
    this.#lines = readLines(text);
  }

  /** Undefined at the end. */
  get next(): Line | undefined {
    return this.peek(0);
  }

  /** The line that comes after `skipped` more. */
  peek(skipped: number): Line | undefined {
    while (this.#ahead.length <= skipped) {
      const line = this.#lines.next().value;
      if (!line) return undefined;
      if (isBlank(line) || isComment(line)) continue;
      const kept = withoutComment(line);
      if (!isBlank(kept)) this.#ahead.push(kept);
    }
    return this.#ahead[skipped];
  }

  take(): Line | undefined {
    this.lastNumber = this.next?.number ?? this.lastNumber;
    return this.#ahead.shift();
  }
}

function withoutComment(line: Line): Line {
  const { text, number } = line;
  if (text.length > LONGEST_LINE) throw pastLimit(number, `more than ${LONGEST_LINE} characters`);
  return { number, text: text.split(/\s#\s/)[0]!.trimEnd() };
}

/** Split at spaces, and at what a spreadsheet adds. It stops just past the widest row. */
export function fieldsOf({ text, number }: Line): Token[] {
  const fields: Token[] = [];
  for (const match of text.matchAll(/[^\s,;"]+/g)) {
    const field = { text: match[0], line: number, column: match.index + 1 };
    if (fields.push(field) > MAX_SIDE) break;
  }
  return fields;
}

/** A row's cells: its fields or, if nothing separates them, its characters. */
export function cellsOf(line: Line): Token[] {
  const fields = fieldsOf(line);
  if (fields.length > 1) return fields;
  const { text, column } = fields[0]!;
  const characters = Array.from(text.slice(0, 2 * MAX_SIDE + 2));
  return characters.map((character, x) => ({
    text: character,
    line: line.number,
    column: column + x,
  }));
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
