// What the three readers share: the lines that matter, their fields, and checks with a place.

import { checkInteger } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isBlank, isComment, readLines, type Line } from '../../core/lines.js';
import { MAX_SIDE } from '../zones.js';

/** The lines of a text that are neither empty nor comments, with one line of lookahead. */
export class Source {
  /** Undefined at the end. */
  next: Line | undefined;
  /** The number of the last line taken. */
  lastNumber = 1;
  private readonly lines: Iterator<Line, void>;

  constructor(text: string) {
    this.lines = readLines(text);
    this.take();
  }

  take(): Line | undefined {
    const taken = this.next;
    if (taken) this.lastNumber = taken.number;
    do this.next = this.lines.next().value ?? undefined;
    while (this.next && (isBlank(this.next) || isComment(this.next)));
    return taken;
  }
}

/** A piece of a line, with the place where it starts. */
export interface Field {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** Split at spaces, and at what a spreadsheet adds. It stops just past the widest row. */
export function fieldsOf({ text, number }: Line): Field[] {
  const fields: Field[] = [];
  for (const match of text.matchAll(/[^\s,;"]+/g)) {
    const field = { text: match[0], line: number, column: match.index + 1 };
    if (fields.push(field) > MAX_SIDE) break;
  }
  return fields;
}

export function faultIn({ line, column }: Field, cause: string, offset = 0): ParseError {
  return new ParseError(cause, line, column + offset);
}

/** A width or a height, written in digits. Past the limit it is a RangeError. */
export function readSide(name: string, field: Field): number {
  const side = Number(field.text);
  if (side === 0) throw faultIn(field, `${name} must be at least 1`);
  return checkInteger(`${name} on line ${field.line}`, side, 1, MAX_SIDE);
}
