// Tells a title or a note, which is passed over, from a damaged row. To pass over such a row would
// give a wrong puzzle in silence.

import { isBlank, LONGEST_ROW, type Line } from './lines.js';
import { fieldsOf, tokensOf } from './token.js';

const DATE =
  /^[\s,;"]*(?:(?:19|20)\d\d([-/.]?)[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)?\d\d)(?:[ T]\d\d?:[\d:]+)?[\s,;"]*$/;
const YEAR = /\b(?:19|20)\d\d\b/;
const NUMBER = /^[\s"]*(?:[1-9]\d{0,7}[.)]?|\d\d?\.\d\d?)[\s,;"]*$/;
const SIZE = /^[\s,;"]*\d{1,5}(?:(?:\s*[x×/:]\s*\d{1,6}){1,2}|\s+\d{1,5})[\s,;"]*$/i;
const SIZE_IN_FIELDS = /^"?\d\d?"?[,;\t]"?\d\d?[\s,;"]*$/;
const SIZE_IN_WORDS = /\d+ [x×] \d+|\b\d\dx\d\d\b/gi;
const SEPARATORS = /[\s,;|"'\u2502\u2503\u2551]+/g;
const CAPITALIZED = /^\p{Lu}\p{Ll}+$/u;
const NOTE_START = /(?<=\S)[\s,;]{1,80}(?=[([<–—]|(?:-+|#|\/\/) +\p{L}|\p{L}\p{Ll}|20\d\d-\d\d)/gu;
const MOST_WORDS_IN_A_ROW = 30;

/**
 * Whether a line that is not read as a row may be passed over. `cells` matches the cells of a form in
 * rows, and `row` is the row next to the line.
 */
export function isNote(line: Line, cells?: RegExp, row?: Line): boolean {
  if (!cells || isBlank(line) || isRule(line)) return true;
  if (line.text.length > LONGEST_ROW) return false;
  if (isDate(line) || isLabels(line) || CAPITALIZED.test(line.text.trim())) return true;
  const isSizeAbove = row && row.number > line.number && SIZE_IN_FIELDS.test(line.text);
  if (isFigures(line) || isSizeAbove) {
    const isLikeRow = row && isAdjacent(line, row) && widthOf(line) === widthOf(row);
    return !isLikeRow || widthOf(line) < 3 || YEAR.test(line.text) || /[x×/:]/i.test(line.text);
  }
  const signs = Array.from(cellsOf(line.text));
  const valid = signs.filter((sign) => cells.test(sign)).length;
  const rowLength = row ? cellsOf(row.text).length : Infinity;
  const isSpaced = ({ text }: Line): boolean => wordsOf(text).length > 1;
  const isAlike = !row || isSpaced(line) === isSpaced(row);
  const isAsLong = isAlike && rowLength > 1 && Math.abs(signs.length - rowLength) <= 1;
  if (isAsLong && valid > 0 && signs.length - valid <= Math.max(1, rowLength / 4)) return false;
  if (row && holdsRow(line, cells, row)) return false;
  if (hasWord(line, cells)) return true;
  // With no valid cell, it may be a row in the signs of another program.
  if (isAsLong) return valid === 0 && signs.length !== rowLength;
  const startsAsName = /\p{L}/u.test(signs[0]!) && !cells.test(signs[0]!);
  return 2 * valid <= signs.length || (startsAsName && signs.length < 9);
}

/** Whether a line is surely a title, even if all its signs are cells: a word, a year, a date or labels. */
export function isHeading(line: Line): boolean {
  const text = cellsOf(line.text);
  return CAPITALIZED.test(text) || /^(?:19|20)\d\d$/.test(text) || isDate(line) || isLabels(line);
}

/** Whether a title or a note in figures may as well be what is left of a row next to `row`. */
export function mayBeCutRow(line: Line, row: Line): boolean {
  if (isDate(line) || !isAdjacent(line, row)) return false;
  // Dots and separators between its figures make a line the more like a row.
  if (/\d[\s,;]+\d/.test(line.text)) return true;
  const [figures, cells] = [cellsOf(line.text).replaceAll('.', '0'), cellsOf(row.text)];
  const isFarShorter = 4 * figures.length <= cells.length;
  return !isFarShorter && !/\D/.test(figures) && !YEAR.test(figures) && /\d/.test(cells);
}

/** Whether a line has a word that is not made of cells. A year counts, and one repeated letter does not. */
export function hasWord({ text }: Line, cells: RegExp): boolean {
  const isWord = (run: string): boolean => {
    const letters = [...new Set(run)];
    const foreign = letters.filter((letter) => !cells.test(letter));
    return letters.length > 1 && foreign.length > (/\p{Ll}{2}/u.test(run) ? 0 : 1);
  };
  return YEAR.test(text) || (text.match(/\p{L}{2,}/gu) ?? []).some(isWord);
}

/** Whether a line has, among its words, a whole row run together or most of a row's cells. */
function holdsRow({ text, number }: Line, cells: RegExp, row: Line): boolean {
  const width = widthOf(row);
  const words = wordsOf(text.replace(SIZE_IN_WORDS, '').replace(/[:=]/g, ' '));
  const own = words.filter((word) => cells.test(word) && !YEAR.test(word));
  const others = words.filter((word) => !cells.test(word));
  const isRow = (word: string): boolean =>
    word.length === cellsOf(row.text).length && !/^[1-9]\d{0,3}$/.test(word);
  if (width < 3) return false;
  const start = text.trim().slice(0, width);
  const startsAsRow = number > row.number && cells.test(start) && !/^\p{L}{2}/u.test(start);
  if (own.some(isRow) || (startsAsRow && isRow(start))) return true;
  if (own.length > Math.max(2, width / 2, others.length)) return true;
  return own.length === width - 1 && others.length === 1 && !CAPITALIZED.test(others[0]!);
}

function isAdjacent(a: Line, b: Line): boolean {
  return Math.abs(a.number - b.number) === 1;
}

/** A date, with or without a time. */
export function isDate({ text }: Line): boolean {
  return DATE.test(text);
}

/** A title in figures: a number, a year, a date, a time or a size. It may be a row as well. */
export function isFigures(line: Line): boolean {
  return NUMBER.test(line.text) || SIZE.test(line.text) || isDate(line);
}

/** Whether the words count up, as the labels of a table's columns do. */
export function isLabels({ text }: Line): boolean {
  const labels = text.length < 80 && !/^[,;]/.test(text) ? wordsOf(text).join().toLowerCase() : '';
  const isNumbers = labels.length > 5 && '0,1,2,3,4,5,6,7,8,9'.includes(labels);
  return isNumbers || (labels.length > 2 && 'a,b,c,d,e,f,g,h,i'.startsWith(labels));
}

/** A line of a drawn frame, or the one under a title or the head of a Markdown table. */
export function isRule({ text }: Line): boolean {
  if (/[^\s,;"|+:=~.'*\u2500-\u257f-]/.test(text)) return false;
  if (/-{4}|[\u2500\u2501\u2550]/.test(text)) return true;
  if (/[.'*]/.test(text)) return text.length <= LONGEST_ROW && /^\*{3,}$/.test(cellsOf(text));
  return /[|+=~\u2500-\u257f]|---/.test(text);
}

/** The line without a note such as `(hard)`, if what stands before that is a whole row. */
export function withoutNote<Row extends Line>(line: Row, isRow: (start: Row) => boolean): Row {
  for (const { column } of tokensOf(line, NOTE_START, MOST_WORDS_IN_A_ROW)) {
    const start = { ...line, text: line.text.slice(0, column - 1) };
    if (isRow(start)) return start;
  }
  return line;
}

/** A row without its separators. */
export function cellsOf(text: string): string {
  return text.replace(SEPARATORS, '');
}

function wordsOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** The fields of a row in a table, or its words or, if nothing separates them, its characters. */
export function widthOf(line: Line): number {
  const text = line.text.slice(0, LONGEST_ROW);
  const words = wordsOf(text);
  if (words.length < 2) return words[0]?.length ?? 0;
  return /[,;]/.test(text) ? fieldsOf({ ...line, text }).length : words.length;
}
