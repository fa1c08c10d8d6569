// Text as numbered lines, with the differences between editors and systems taken out.

import { checkString } from '../check.js';

const MAX_TEXT_LENGTH = 128 * 2 ** 20;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/;

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Without its line end or trailing space. Indentation stays, so that columns are true. */
  readonly text: string;
}

export function checkText(text: unknown): string {
  const checked = checkString('text', text);
  if (checked.length <= MAX_TEXT_LENGTH) return checked;
  throw new RangeError(`text must be at most 128 MiB, received ${checked.length} characters`);
}

/**
 * Every line, empty ones too, lazily. LF, CRLF and CR all end a line; a byte-order mark is dropped,
 * also where files were joined; a no-break space becomes a space. The text is checked at once.
 */
export function readLines(text: string): Generator<Line, void> {
  return splitLines(checkText(text));
}

function* splitLines(text: string): Generator<Line, void> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = lineEnd.exec(text)?.index;
    const line = text.slice(text[start] === '\ufeff' ? start + 1 : start, end);
    yield { number, text: withPlainSpaces(line.trimEnd()) };
    start = end === undefined ? text.length : lineEnd.lastIndex;
  }
}

/** In pieces, and by `split`: replacing millions of characters at once fills the heap. */
function withPlainSpaces(line: string): string {
  if (!NO_BREAK_SPACE.test(line)) return line;
  return line.replace(/.{1,4096}/gs, (piece) => piece.split(NO_BREAK_SPACE).join(' '));
}

/** Whether a line holds nothing, or only the separators of an empty spreadsheet row. */
export function isBlank({ text }: Line): boolean {
  return !/[^\s,;"]/.test(text);
}

/** A line led by `#` or `//`, or the fence of a block pasted from Markdown. */
export function isComment({ text }: Line): boolean {
  return /^[\s"]*(#|\/\/|```)/.test(text);
}
