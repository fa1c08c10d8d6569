// What one line is, as far as it can tell alone: a whole puzzle, a row, a border, or words.

import { MAX_SIZE, MIN_SIZE } from '../shape.js';
import { isBlankSign } from './alphabet.js';

/** The text of one cell, and where it stands. */
export interface Token {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly Token[];
  /** With commas, semicolons or tabs: the cells again, with the empty fields among them. */
  readonly fields: readonly Token[] | undefined;
  /** It holds only `-`, `*` or empty fields, so it may be a border as well as a row of blanks. */
  readonly isDoubtful: boolean;
  /** It may be a word, a number or a date as well as a row. */
  readonly mayBeTitle: boolean;
}

export type Scanned =
  | { readonly kind: 'puzzle'; readonly cells: readonly Token[] }
  | { readonly kind: 'row'; readonly row: Row }
  | { readonly kind: 'empty' | 'border' | 'words' };

const WORD = /[^\s,;:|!/"'[\]\u2500-\u257f]+/g;
const BAR = /[|!\u2500-\u257f]/;
const BORDER = /^[\s,;:|!"'.*+=\u2500-\u257f-]*$/;
const GROUP = /^(?:[u+]\w\w?|[({]\w+[)}])$/i;
const NUMBER_OR_DATE = /^[\s"]*(?:\d{1,8}\.?|\d+ ?[x×] ?\d+|\d+([-/.])\d\d?\1\d+)[\s",;]*$/i;
/** Below this size, letters are taken for words unless the options ask for them. */
const FIRST_SIZE_WITH_LETTERS = 10;

/** `text` has no comment and no tag. */
export function scanLine(text: string, line: number, expectsLetters: boolean): Scanned {
  const words = Array.from(text.matchAll(WORD), (match) => ({
    text: match[0],
    line,
    column: match.index + 1,
  }));
  const joined = words.map((word) => word.text).join('');
  const isRule = /[\u2500\u2501\u2550]/.test(text) && joined === '';
  if (isRule || (BORDER.test(text) && /[+=]|^[\s"]*[.:']-{3}.*-[.:'][\s",;]*$/.test(text)))
    return { kind: 'border' };

  const fields = splitFields(text, line);
  const isDoubtful = /^[*-]*$/.test(joined);
  if (joined === '' && !fields) return { kind: 'empty' };
  const whole = isDoubtful ? undefined : findWholePuzzle(words);
  if (whole) return { kind: 'puzzle', cells: splitWord(whole) };

  const isChunked = areChunks(words, text);
  const cells = isChunked ? words.flatMap(splitWord) : words;
  const isLettered = !isMostlyDigits(joined) && !words.some((word) => GROUP.test(word.text));
  if (isLettered) {
    const isSpelledOut = cells.every((cell) => /^[\w.*·-]$/.test(cell.text));
    const fewest = expectsLetters ? MIN_SIZE : FIRST_SIZE_WITH_LETTERS;
    if (!isSpelledOut || (fields ?? cells).length < fewest) return { kind: 'words' };
  }
  if (cells.length > MAX_SIZE && !isDoubtful) {
    const hasEmptyBlanks = fields && !/\t/.test(text) && !cells.some(isExplicitBlank);
    return {
      kind: 'puzzle',
      cells: hasEmptyBlanks && fields.length > cells.length + 1 ? fields : cells,
    };
  }
  const mayBeTitle = isLettered ? !/[._]/.test(joined) : NUMBER_OR_DATE.test(text);
  return { kind: 'row', row: { line, cells, fields, isDoubtful, mayBeTitle } };
}

export function isExplicitBlank({ text }: Token): boolean {
  return text !== '' && !/^x$/i.test(text) && isBlankSign(text);
}

function isMostlyDigits(text: string): boolean {
  return 2 * text.replace(/[\d._*x·-]/gi, '').length <= text.length - 1 || text === '';
}

/** The word that holds a puzzle, among an id, a solution, a rating or a comment. */
function findWholePuzzle(words: readonly Token[]): Token | undefined {
  const long = words.filter(({ text }) => {
    if (text.length <= MAX_SIZE) return words.length > 1 && /^[0-4._*x-]{16}$/i.test(text);
    return !GROUP.test(text) && (isMostlyDigits(text) || text.length > 80);
  });
  // An id may be long too, but is far from the length of any grid that has digits alone.
  const likely = long.filter(({ text }) => text.length > 70);
  const choices = likely.length > 0 ? likely : long;
  return choices.find(({ text }) => /[0._*x-]/i.test(text)) ?? choices[0];
}

/** Whether each word is a run of cells, as in `53.|.7.|...`, and not one cell, as in `12 345 6`. */
function areChunks(words: readonly Token[], text: string): boolean {
  if (words.length < 2) return true;
  if (words.some((word) => GROUP.test(word.text))) return false;
  const isEven = words.every((word) => word.text.length === words[0]!.text.length);
  if (words.length < MIN_SIZE)
    return isEven ? !/[,;\t]/.test(text.trim()) || words[0]!.text.length > 2 : /[.|_]/.test(text);
  if (BAR.test(text) && text.split(BAR).every((part) => !/\S\s+\S/.test(part))) {
    return (
      !words.every((word) => word.text.length <= 2) ||
      (isEven && words.length <= MAX_SIZE / 2 && !isPaddedNumbers(words))
    );
  }
  return (
    isEven &&
    !isPaddedNumbers(words) &&
    !words.every((word) => /^1?2?3?4?5?6?7?8?9?$/.test(word.text))
  );
}

function isPaddedNumbers(words: readonly Token[]): boolean {
  return words.length >= 9 && words.every(({ text }) => /^(?:[0-2]\d|\W\W|__)$/.test(text));
}

function splitWord({ text, line, column }: Token): Token[] {
  return text.split('').map((symbol, i) => ({ text: symbol, line, column: column + i }));
}

function splitFields(text: string, line: number): Token[] | undefined {
  const separator = /[,;]/.exec(text)?.[0] ?? '\t';
  if (!text.includes(separator) || BAR.test(text)) return undefined;
  let next = 1;
  return text.split(separator).map((field) => {
    const column = next + Math.max(0, field.search(/[^\s"']/));
    next += field.length + 1;
    return {
      text: field
        .replace(/^[\s"'[]+/, '')
        .replace(/["'\]]/g, '')
        .trimEnd(),
      line,
      column,
    };
  });
}
