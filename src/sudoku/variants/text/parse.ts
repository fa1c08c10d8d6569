// Text to variants.

import type { ParseError } from '../../../core/errors.js';
import type { Grammar } from '../../../core/text/form.js';
import { readAll, readEach, readOne } from '../../../core/text/reader.js';
import { Variant } from '../variant.js';
import { LINK } from './f-puzzles/link.js';
import { KILLER_NUMBERS } from './killer-numbers.js';
import { KILLER_SHORT } from './killer-short.js';
import { formOf } from './inline-form.js';
import { REFUSALS } from './refusals.js';
import { CODE } from './share-code.js';
import { SOLO } from './solo.js';
import { SUDOKUWIKI } from './sudokuwiki.js';

/**
 * The options of {@link parse}, {@link parseAll} and {@link parseEach}.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /**
   * The one form to read. By default the text shows it.
   *
   * - `'f-puzzles'` or `'sudokupad'`: a link to either site.
   * - `'killer'`: a killer as `3x3::k:` and 81 numbers.
   * - `'code'`: a share code.
   * - `'short'`: a killer in 81 characters.
   * - `'sudokuwiki'`: the address of a killer on SudokuWiki.
   * - `'solo'`: a killer's game ID from Simon Tatham's Solo.
   */
  readonly style?:
    'f-puzzles' | 'sudokupad' | 'killer' | 'code' | 'short' | 'sudokuwiki' | 'solo' | undefined;
}

/**
 * A variant that {@link parseEach} found.
 *
 * @group Reading and writing
 */
export interface ParsedPuzzle {
  /** The variant. */
  readonly puzzle: Variant;
  /** The line on which it starts, from 1. */
  readonly line: number;
}

function grammar(): Grammar<Variant, ParseOptions> {
  return {
    noun: 'puzzle',
    forms: [formOf([LINK, CODE, KILLER_NUMBERS, SUDOKUWIKI, SOLO, KILLER_SHORT, ...REFUSALS])],
    type: Variant,
    longestLine: 2 ** 24,
    tooLong: 'a line has at most 16 MiB',
  };
}

/**
 * Reads an f-puzzles or a SudokuPad link, a share code, a killer on one line, or a variant's JSON. The
 * lines are `3x3::k:…`, the short form of 81 characters, a SudokuWiki address, and a game ID of Simon
 * Tatham's Solo. A title, comments, a forum's tags and breaks in a long line change nothing. A link's
 * title, author and rules become {@link Variant.about}, and a player's digits in it are left out.
 *
 * @throws `ParseError` that names the cause: a rule that we lack, a stated solution that breaks a
 * constraint, a link that holds only a name or a picture, a payload of more than 20,000 characters,
 * damage, or a second puzzle.
 * @example
 * ```ts
 * import { format, generate, parse } from 'puzzle-engines/sudoku/variants';
 *
 * const { puzzle } = generate({ difficulty: 'medium', seed: 1 });
 * parse(`Today's killer: ${format(puzzle)}`).equals(puzzle); // → true
 * ```
 * @group Reading and writing
 */
export function parse(text: string, options: ParseOptions = {}): Variant {
  return readOne(grammar(), text, options);
}

/**
 * Reads every puzzle of a text, in any form that {@link parse} takes. A line may hold several, as a JSON
 * array of links does.
 *
 * @throws `ParseError` at the first that can't be read.
 * @example
 * ```ts
 * import { format, generate, parseAll } from 'puzzle-engines/sudoku/variants';
 *
 * const links = [1, 2].map((seed) => format(generate({ seed }).puzzle));
 * parseAll(JSON.stringify(links)).length; // → 2
 * ```
 * @group Reading and writing
 */
export function parseAll(text: string, options: ParseOptions = {}): Variant[] {
  return readAll(grammar(), text, options);
}

/**
 * Reads each puzzle of a text, as {@link parseAll} does. A bad one gives its `ParseError` in its place,
 * and the rest go on.
 *
 * @throws `TypeError` if `text` is no string, and `RangeError` past 128 MiB.
 * @example
 * ```ts
 * import { format, generate, parseEach } from 'puzzle-engines/sudoku/variants';
 *
 * const text = `3x3::k:1:2:3:\n\n${format(generate({ seed: 1 }).puzzle)}`;
 * Array.from(parseEach(text), (item) => item instanceof Error); // → [true, false]
 * ```
 * @group Reading and writing
 */
export function parseEach(
  text: string,
  options: ParseOptions = {},
): Generator<ParsedPuzzle | ParseError, void> {
  return readEach(grammar(), text, options);
}
