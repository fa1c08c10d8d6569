// What one line is, as far as it can tell alone: a whole puzzle, a row, a border, or words.

import type { Line } from '../../core/text/lines.js';
import {
  charactersOf,
  faultAt,
  fieldsOf,
  textOf,
  tokensOf,
  type Token,
} from '../../core/text/token.js';
import { findDamagedField } from '../../core/text/unwrap.js';
import { findCodes } from '../../digits/share-code/envelope.js';
import { MAX_SIZE, MIN_SIZE } from '../shape.js';
import { countsUp, type Cells, type Row } from './row.js';

const WORD = /[^\s,;:|!/"'`>[\]\u2500-\u257f]+/g;
const BORDER = /^(?=.*(?:[+=\u2500\u2501\u2550]|[.:']-{5}))[^\p{L}\d_]*$/u;
const DIGIT_OR_BLANK = /[\d._*x-]/gi;
/** A player's digit, or pencil marks in brackets. */
const GROUP = /^(?:u\w\w?|[({]\w+[)}])$/i;
/** Too few letters for a row, and nothing else. Junk is mostly this, and needs no closer look. */
const SHORT_WORDS = /^(?: *[a-tvwyz]){1,9}\s*$/i;
const XML_ELEMENT = /^\s*<[a-z?/].*>\s*$/i;
const RISING = /^1?2?3?4?5?6?7?8?9?$/;
/** `12.`, `4.5`, `9 x 9` or `2027-01-01 10:30`. */
const NUMBER_OR_DATE =
  /^[\s"]*(?:[1-9]\d{0,7}\.?|\d\d? ?[x×. ] ?\d\d?|\d{1,4}([-/.])\d\d?\1\d{2,4}( \d+:[\d:]+)?)[\s",;]*$/i;
/** Below this size, letters are taken for words unless the options ask for them. */
const FIRST_SIZE_WITH_LETTERS = 10;
/** A 9×9 on one line, which is the only use for more fields than a row has. */
const LINE_OF_FIELDS = 81;
const MOST_FIELDS = 99;

/**
 * `text` has no comment and no tag.
 *
 * @throws `ParseError` for a line of several puzzles.
 */
export function scanLine(line: Line, expectsLetters: boolean): Row | 'border' | 'empty' | 'words' {
  const { text } = line;
  if (!text) return 'empty';
  if (!expectsLetters && SHORT_WORDS.test(text)) return 'words';
  const codes = findCodes(line);
  if (codes.length > 0) return { kind: 'puzzle', line, cells: codes };
  if (BORDER.test(text)) return 'border';
  const words = tokensOf(line, WORD);
  const joined = textOf(words);
  const table = fieldsOf(line, MOST_FIELDS);
  const fields = table.length < MIN_SIZE ? undefined : table;
  if (!joined && !fields) return 'empty';
  const hasGroups = areGroups(words);
  const cells = !hasGroups && areRuns(words, text) ? words.flatMap(charactersOf) : words;
  if (/^[*-]*$/.test(joined)) return { kind: 'border?', line, cells, fields };
  const whole = findWholePuzzle(words);
  if (whole) {
    // A full grid beside a damaged field is the solution of the puzzle that stood there.
    const damage = /^[1-9]+$/.test(whole.text) && findDamagedField(line);
    if (damage) throw damage;
    return { kind: 'puzzle', line, cells: charactersOf(whole) };
  }
  if (XML_ELEMENT.test(text)) return 'empty';

  let mayBeTitle = NUMBER_OR_DATE.test(text) || countsUp(words);
  const isLettered = !hasGroups && (/[a-wyz]{2}/i.test(text) || !isMostlyDigits(joined));
  if (isLettered) {
    // Letters are cells only if they are as many, and as evenly spaced, as those of a large grid.
    mayBeTitle = !expectsLetters && !/[._]/.test(joined);
    const width = Math.max(cells.length, fields?.length ?? 0);
    const isTooShort = width < (expectsLetters ? MIN_SIZE : FIRST_SIZE_WITH_LETTERS);
    const isLongWord =
      mayBeTitle && cells.length > MAX_SIZE && width < FIRST_SIZE_WITH_LETTERS ** 2;
    if (isTooShort || isLongWord || !areSymbols(cells) || !areEven(words)) {
      return fields && hasOneBadField(fields) ? { kind: 'title?', line, cells, fields } : 'words';
    }
  }
  if (cells.length < LINE_OF_FIELDS && fields?.length === LINE_OF_FIELDS)
    return { kind: 'puzzle', line, cells: fields };
  const kind = cells.length > MAX_SIZE ? 'puzzle' : mayBeTitle ? 'title?' : 'row';
  return { kind, line, cells, fields };
}

/** Such as `,,NaN,,5,,4,2,9`, which is more likely a damaged row than a title. */
function hasOneBadField(fields: Cells): boolean {
  const filled = fields.filter(({ text }) => text !== '');
  return filled.length > 2 && filled.filter(({ text }) => !/^[\d.]$/.test(text)).length === 1;
}

function areEven(words: Cells): boolean {
  return words.every(({ text }) => text.length === words[0]!.text.length);
}

function areSymbols(cells: Cells): boolean {
  return cells.every(({ text }) => /^[\w.*-]$/.test(text));
}

function isMostlyDigits(text: string): boolean {
  return 2 * text.replace(DIGIT_OR_BLANK, '').length < text.length;
}

/** Whether the words are those of a game, as in `1 u2 (4) 34`, and not `Sudoku for us (easy)`. */
function areGroups(words: Cells): boolean {
  const others = words.filter(({ text }) => !GROUP.test(text));
  return (
    words.length >= MIN_SIZE &&
    others.length < words.length &&
    !others.some(({ text }) => /[a-z]{2}/i.test(text))
  );
}

/** Whether each word is a run of cells, as in `53.|.7.|...`, and not one cell, as in `12 345 6 78`. */
function areRuns(words: Cells, text: string): boolean {
  if (words.length < MIN_SIZE) return true;
  if (!areEven(words)) return false;
  if (text.includes('|') && !/\w\s+\w/.test(text)) return true;
  const isOneCell = ({ text }: Token): boolean =>
    RISING.test(text) || (words.length > 8 && text.length === 2);
  return !words.every(isOneCell);
}

/** The word that holds a puzzle, among an id, a solution, a rating or a comment. */
function findWholePuzzle(words: Cells): Token | undefined {
  const areRows = words.every(({ text }) => text.length === words.length);
  if (areRows) return undefined;
  const large = words.filter(
    ({ text }) => text.length > 70 && (text.length > 90 || isMostlyDigits(text)),
  );
  const small = words.filter(
    ({ text }) => words.length > 1 && /^(?!-+$)[\d._*x-]{15,}$/i.test(text),
  );
  const choices = large.length > 0 ? large : small;
  // A lone `0` or `x` may be a digit of a solution.
  const unsolved = choices.filter(({ text }) => /[._*-]|[0x]{3}/i.test(text));
  const puzzle = unsolved[0] ?? choices.find(({ text }) => /[0x]/i.test(text)) ?? choices[0];
  const second = unsolved.find(
    ({ text }) => text.length === puzzle!.text.length && text !== puzzle!.text,
  );
  if (!second) return puzzle;
  throw faultAt(second, 'a second puzzle starts here, but only one is expected on a line');
}
