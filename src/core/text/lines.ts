// Text as numbered lines, without what editors, forums and mail programs add to it.

import { checkString } from '../check.js';

const MAX_TEXT_LENGTH = 128 * 2 ** 20;
/** No engine has a row this long, so a longer line is left as it is: a comment, JSON or a fault. */
export const LONGEST_ROW = 400_000;

const MAY_NEED_CLEANING = /[[<>`~\u00a0\u2007\u202f…\ufeff]/;
const FORUM_TAG =
  /\[url=|\[\/?(?:code|pre|quote|url|tt|b|i|font|size|color)(?:=[^\]]{0,80})?\]|<\/?(?:pre|code|[biup]|em|strong|h\d|br ?\/?)>/gi;
const FENCE_OR_MAIL_QUOTE = /```(?:[a-z]{1,20}$)?|^~~~[a-z]*$|^ {0,8}>[> ]{0,9}?(?:[ \t](?!>)|$)/g;
const CODE_SPAN = /(?<!\S)`[^`]+`/g;

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Without its line end. Indentation stays, so that columns are true. */
  readonly text: string;
}

export function checkText(text: unknown): string {
  const checked = checkString('text', text);
  if (checked.length <= MAX_TEXT_LENGTH) return checked;
  throw new RangeError(`text must be at most 128 MiB, received ${checked.length} characters`);
}

/** Every line, empty ones too, lazily. */
export function* readLines(text: string): Generator<Line, void> {
  for (const line of splitLines(checkText(text))) {
    yield { ...line, text: cleanLine(line.text).trimEnd() };
  }
}

/** LF, CRLF and CR all end a line. */
export function* splitLines(text: string, firstNumber = 1): Generator<Line, void> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, number = firstNumber; start < text.length; number++) {
    const end = lineEnd.exec(text)?.index;
    yield { number, text: text.slice(start, end) };
    start = end === undefined ? text.length : lineEnd.lastIndex;
  }
}

/** Undoes what a word processor does to spaces and dots, and takes out the markup of a post. */
export function cleanLine(line: string, replaceMarkup = spacesFor): string {
  if (line.length > LONGEST_ROW || !MAY_NEED_CLEANING.test(line)) return line;
  return line
    .replace(/^\ufeff/, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replaceAll('…', '...')
    .replace(FENCE_OR_MAIL_QUOTE, replaceMarkup)
    .replace(FORUM_TAG, replaceMarkup)
    .replace(CODE_SPAN, (span) => span.replaceAll('`', replaceMarkup));
}

/** Takes off the quotes that a spreadsheet puts around its fields, and halves those that it doubles. */
export function unquote(text: string): string {
  return text.replace(/"([^"]*)"(?=("?))/g, '$1$2');
}

/** What stands in for a piece that is taken out of a line, so that the columns after it stay true. */
export function spacesFor(piece: string): string {
  return ' '.repeat(piece.length);
}

/** Whether a line holds nothing, or only the separators of an empty spreadsheet row. */
export function isBlank({ text }: Line): boolean {
  return !/[^\s,;"]/.test(text);
}

/** Whether a line starts as a comment, perhaps in a spreadsheet's quotes. */
export function isComment({ text }: Line): boolean {
  return /^[\s"]*(#|\/\/)/.test(text);
}
