// The cells on one line of text, whatever separates them.

import type { BlockLine } from '../../core/text/form.js';
import { spacesFor } from '../../core/text/lines.js';
import {
  charactersOf,
  fieldsOf,
  textOf,
  tokensOf,
  type Token,
  type Tokens,
} from '../../core/text/token.js';
import { withPlainCells } from '../../core/text/unwrap.js';
import { MIN_SIZE } from '../shape.js';
import type { ParseOptions } from './settings.js';

export interface LineCells {
  readonly words: Tokens;
  readonly cells: Tokens;
  /** In a table: the cells again, with the empty fields among them. */
  readonly fields: Tokens | undefined;
  /** The words that may each be a whole puzzle, beside an id, a solution, a rating or a comment. */
  readonly puzzles: Tokens;
  readonly isLettered: boolean;
  /** A line of `-`, of `*` or of empty fields may be a border, or a row of blanks. */
  readonly isFilled: boolean;
}

const WORD = /[^\s,;:|!/"'`>[\]\u2500-\u257f]+/g;
/** A player's digit, or pencil marks in brackets. */
const GROUP = /^(?:u\w\w?|[({]\w+[)}])$/i;
const RISING = /^1?2?3?4?5?6?7?8?9?$/;
/** The `*` and `#` by which a post points at some cells of a row of pencil marks. */
const HIGHLIGHT = /(?<![^\s|])[*#]{1,2}(?=\d)|(?<=\d)[*#]{1,2}(?![^\s|])/g;
const ROW_OF_MARKS = /^[\s|]*(?:[1-9]{1,9}(?:[\s|]+|$)){9}$/;
/** Below this size, letters are taken for words unless the options ask for them. */
const FIRST_SIZE_WITH_LETTERS = 10;
const MOST_FIELDS = 99;

const NO_CELLS: LineCells = {
  words: [],
  cells: [],
  fields: undefined,
  puzzles: [],
  isLettered: false,
  isFilled: false,
};

/** Several forms look at each line. */
const scans = new WeakMap<BlockLine, LineCells>();

export function scan(line: BlockLine): LineCells {
  // Only a highlight can make cells of what starts as a comment.
  if (line.text === '' && !/^\s*#+\d|\t/.test(line.raw)) return NO_CELLS;
  const known = scans.get(line);
  if (known) return known;
  const bare = line.raw.replace(HIGHLIGHT, spacesFor);
  const isHighlighted = bare !== line.raw && ROW_OF_MARKS.test(bare);
  const plain = isHighlighted ? { ...line, text: bare } : withPlainCells(line);
  const words = tokensOf(plain, WORD);
  // The tabs at the end of a row are its empty fields.
  const padding = line.raw.slice(line.raw.trimEnd().length).slice(0, MOST_FIELDS);
  const padded = { ...plain, text: plain.text + padding };
  const fields = /[,;\t]/.test(padded.text) ? fieldsOf(padded, MOST_FIELDS) : [];
  const hasGroups = areGroups(words);
  const found = {
    words,
    cells: !hasGroups && areRuns(words, plain.text) ? words.flatMap(charactersOf) : words,
    fields: fields.length < MIN_SIZE ? undefined : fields,
    puzzles: findPuzzles(words),
    isLettered: !hasGroups && (/[a-wyz]{2}/i.test(plain.text) || !isMostlyDigits(textOf(words))),
    isFilled: words.some(({ text }) => /[^*-]/.test(text)),
  };
  scans.set(line, found);
  return found;
}

export function isFilled(line: BlockLine): boolean {
  return scan(line).isFilled;
}

/** Letters are cells only if they are as many, and as evenly spaced, as those of a large grid. */
export function isCells(line: BlockLine, { symbols }: ParseOptions): boolean {
  const { words, cells, fields, isLettered } = scan(line);
  const fewest = isLettered && symbols !== 'A-P' ? FIRST_SIZE_WITH_LETTERS : MIN_SIZE;
  if (Math.max(cells.length, fields?.length ?? 0) < fewest) return false;
  return !isLettered || (areEven(words) && cells.every(({ text }) => /^[\w.*-]$/.test(text)));
}

function areEven(words: Tokens): boolean {
  return words.every(({ text }) => text.length === words[0]!.text.length);
}

function isMostlyDigits(text: string): boolean {
  return 2 * text.replace(/[\d._*x-]/gi, '').length < Math.max(1, text.length);
}

/** Such as `(hard)`. Marks that are letters would stand in the order of the alphabet. */
function isWordInBrackets(text: string): boolean {
  const letters = /^\(([a-z]+)\)$/i.exec(text)?.[1]?.toLowerCase() ?? '';
  return letters.split('').sort().join('') !== letters;
}

/** Whether the words are those of a game, as in `1 u2 (4) 34`, and not `Sudoku for us (easy)`. */
function areGroups(words: Tokens): boolean {
  const others = words.filter(({ text }) => !GROUP.test(text) || isWordInBrackets(text));
  return (
    words.length >= MIN_SIZE &&
    others.length < words.length &&
    !others.some(({ text }) => /[a-z]{2}/i.test(text))
  );
}

/** Whether each word is a run of cells, as in `53.|.7.|...`, and not one cell, as in `12 345 6 78`. */
function areRuns(words: Tokens, text: string): boolean {
  if (words.length < MIN_SIZE) return true;
  if (!areEven(words)) return false;
  if (text.includes('|') && !/\w\s+\w/.test(text)) return true;
  const isOneCell = ({ text }: Token): boolean =>
    RISING.test(text) || (words.length > 8 && text.length === 2);
  return !words.every(isOneCell);
}

function findPuzzles(words: Tokens): Tokens {
  const areRows = words.every(({ text }) => text.length === words.length);
  if (areRows) return [];
  const large = words.filter(
    ({ text }) => text.length > 70 && (text.length > 90 || isMostlyDigits(text)),
  );
  if (large.length > 0 || words.length === 1) return large;
  return words.filter(({ text }) => /^(?!-+$)[\d._*x-]{15,}$/i.test(text));
}
