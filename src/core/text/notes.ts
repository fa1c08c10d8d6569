// What titles above a puzzle and notes after it look like.

import type { Line } from './lines.js';
import { tokensOf } from './token.js';

const DATE =
  /^[\s,;"]*(?:(?:19|20)\d\d([-/.]?)[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)?\d\d)(?:[ T]\d\d?:[\d:]+)?[\s,;"]*$/;
const NUMBER = /^[\s,;"]*[1-9]\d{0,3}[.)]?[\s,;"]*$/;
const SIZE = /^[\s,;"]*\d{1,5}(?:\s*[x×/:]\s*\d{1,6}){1,2}[\s,;"]*$/i;
const NOTE_START = /(?<=\S)[\s,;]{1,80}(?=[([<–—]|(?:-+|#|\/\/) +\p{L}|\p{L}\p{Ll}|20\d\d-\d\d)/gu;
const MOST_WORDS_IN_A_ROW = 30;

/** A date, with or without a time. */
export function isDate({ text }: Line): boolean {
  return DATE.test(text);
}

/** A title in figures: a number, a year, a date, a time or a size. It may be a row as well. */
export function isFigures(line: Line): boolean {
  return NUMBER.test(line.text) || SIZE.test(line.text) || isDate(line);
}

/** A line of a drawn frame, or the one under a title or the head of a Markdown table. */
export function isRule({ text }: Line): boolean {
  return !/[^\s,;"|+:=~\u2500-\u257f-]/.test(text) && /[|+=~\u2500-\u257f]|---/.test(text);
}

/** The line without a note such as `(hard)`, if what stands before that is a whole row. */
export function withoutNote<Row extends Line>(line: Row, isRow: (start: Row) => boolean): Row {
  for (const { column } of tokensOf(line, NOTE_START, MOST_WORDS_IN_A_ROW)) {
    const start = { ...line, text: line.text.slice(0, column - 1) };
    if (isRow(start)) return start;
  }
  return line;
}
