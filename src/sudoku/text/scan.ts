// What one line is, as far as it can tell alone: a whole puzzle, a row, a border, or words.

import { MAX_SIZE, MIN_SIZE } from '../shape.js';

/** The text of one cell, and where it stands. */
export interface Token {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export interface Row {
  readonly cells: readonly Token[];
  /** With commas, semicolons or tabs: the cells again, with the empty fields among them. */
  readonly fields?: readonly Token[] | undefined;
  /** It holds only `-`, `*` or empty fields, so it may be a border as well as a row of blanks. */
  readonly isDoubtful?: boolean;
  /** It may be a word, a number or a date as well as a row. */
  readonly mayBeTitle?: boolean;
}

const WORD = /[^\s,;:|!/"'[\]\u2500-\u257f]+/g;
const BORDER = /^(?=.*(?:[+=\u2500\u2501\u2550]|[.:']-{5}))[^\p{L}\d_]*$/u;
const DIGIT_OR_BLANK = /[\d._*x-]/gi;
/** A player's digit, or pencil marks in brackets. */
const GROUP = /^(?:u\w\w?|[({]\w+[)}])$/i;
const RISING = /^1?2?3?4?5?6?7?8?9?$/;
const NUMBER_OR_DATE =
  /^[\s"]*(?:\d{1,8}\.?|\d+ ?[x×] ?\d+|\d{1,4}([-/.])\d\d?\1\d{2,4})[\s",;]*$/i;
/** Below this size, letters are taken for words unless the options ask for them. */
const FIRST_SIZE_WITH_LETTERS = 10;

/** `text` has no comment and no tag. A whole puzzle is returned as its cells. */
export function scanLine(
  text: string,
  line: number,
  expectsLetters: boolean,
): Token[] | Row | 'border' | 'words' | 'empty' {
  if (!text) return 'empty';
  if (BORDER.test(text)) return 'border';
  const words = Array.from(text.matchAll(WORD), (match) => ({
    text: match[0],
    line,
    column: match.index + 1,
  }));
  const joined = words.map((word) => word.text).join('');
  const fields = splitFields(text, line);
  if (!joined && !fields) return 'empty';
  const hasGroups = words.some((word) => GROUP.test(word.text));
  const cells = !hasGroups && areRuns(words, text) ? words.flatMap(splitRun) : words;
  if (/^[*-]*$/.test(joined)) return { cells, fields, isDoubtful: true };
  const whole = findWholePuzzle(words);
  if (whole) return splitRun(whole);

  const isLettered = !hasGroups && (/[a-wyz]{2}/i.test(text) || !isMostlyDigits(joined));
  if (!isLettered) {
    return cells.length > MAX_SIZE
      ? cells
      : { cells, fields, mayBeTitle: NUMBER_OR_DATE.test(text) };
  }
  const width = Math.max(cells.length, fields?.length ?? 0);
  const isSpelledOut = areEven(words) && cells.every((cell) => /^[\w.*-]$/.test(cell.text));
  if (!isSpelledOut || width < (expectsLetters ? MIN_SIZE : FIRST_SIZE_WITH_LETTERS))
    return 'words';
  const mayBeTitle = !expectsLetters && !/[._]/.test(joined);
  if (cells.length <= MAX_SIZE) return { cells, fields, mayBeTitle };
  return mayBeTitle && width < FIRST_SIZE_WITH_LETTERS ** 2 ? 'words' : cells;
}

function areEven(words: readonly Token[]): boolean {
  return words.every(({ text }) => text.length === words[0]!.text.length);
}

function isMostlyDigits(text: string): boolean {
  return 2 * text.replace(DIGIT_OR_BLANK, '').length < text.length;
}

/** The word that holds a puzzle, among an id, a solution, a rating or a comment. */
function findWholePuzzle(words: readonly Token[]): Token | undefined {
  const large = words.filter(
    ({ text }) => text.length > 70 && (text.length > 90 || isMostlyDigits(text)),
  );
  const small = words.filter(({ text }) => words.length > 1 && /^[\d._*x-]{15,}$/i.test(text));
  const choices = large.length > 0 ? large : small;
  return choices.find(({ text }) => /[0._*x-]/i.test(text)) ?? choices[0];
}

/** Whether each word is a run of cells, as in `53.|.7.|...`, and not one cell, as in `12 345 6 78`. */
function areRuns(words: readonly Token[], text: string): boolean {
  if (words.length < MIN_SIZE) return true;
  if (!areEven(words)) return false;
  if (text.includes('|') && !/\w\s+\w/.test(text)) return true;
  const isOneCell = ({ text }: Token): boolean =>
    RISING.test(text) || (words.length > 8 && text.length === 2);
  return !words.every(isOneCell);
}

function splitRun({ text, line, column }: Token): Token[] {
  return text.split('').map((symbol, i) => ({ text: symbol, line, column: column + i }));
}

function splitFields(text: string, line: number): Token[] | undefined {
  const fields = text.split(/[,;]/.test(text) ? /[,;]/ : '\t');
  if (fields.length === 1) return undefined;
  let next = 1;
  return fields.map((field) => {
    const column = next;
    next += field.length + 1;
    return { text: field.replaceAll('"', '').trim(), line, column };
  });
}
