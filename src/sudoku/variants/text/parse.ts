// Text to a variant: finds the links, the lines and the JSON in it, and passes over the rest.

import { ParseError } from '../../../core/errors.js';
import { attempt, onlyPuzzle, readContent } from '../../../core/text/content.js';
import { restore } from '../../../core/text/json.js';
import type { Content, Syntax } from '../../../core/text/unwrap.js';
import { findCodes } from '../../../digits/share-code/envelope.js';
import { Variant } from '../variant.js';
import { unpack } from './f-puzzles/payload.js';
import { readFPuzzle } from './f-puzzles/read.js';
import { readNumbered, readShort, readSudokuWiki } from './killer-lines.js';
import { fromCodes } from './share-code.js';
import { readSolo } from './solo.js';

/** Where a form starts on a line, and what reads it from there on. */
type Form = readonly [start: RegExp, read: (rest: string) => Variant];

const SHORT = /(?<![^\s;"|,])(?=[^\s;"|]{0,80}[<^])[\dA-Za-j>v.][\dA-Za-j<>^v`',.]{8}/;
/** Mail programs and forums break a long line. */
const MOST_PIECES = 100;

/** The first form that fits a line counts. */
const FORMS: readonly Form[] = [
  [/(?<![a-z\d])(?:scl|ctc|scf)N4I|sudokupad\.app\/(?:scl|ctc|scf)/i, refusePicture],
  [
    /(?<=load=|fpuz|fpuzzles)N4I|\bN4I\S{20}|(?<=load=|\/fpuzzles)/,
    (rest) => readFPuzzle(unpack(rest)),
  ],
  [/f-puzzles\.com\/\?id=|(?:sudokupad\.app|crackingthecryptic\.com\/sudoku)\/\w/i, refuseName],
  [/3x3 ?:\w*: ?k ?:/i, readNumbered],
  [/(?<=bd=)|(?<!\d)\d{81},\d{162}/, readSudokuWiki],
  [/\b\d\d?(?:x\d\d?)?[a-z]{0,4}k\w{0,8}:[\da-z_]+,/i, readSolo],
  [SHORT, readShort],
  [/(?<!\d)(?:\d{1,5} ?: ?){20}/, refuseHeadless],
  [/(?<![\d.])(?=\d{0,80}[.0])[\d.]{81}(?![\d.])/, refusePlain],
];

const SYNTAX: Syntax = {
  // An address stays whole if only the whole of it fits, and a payload may have slashes.
  puzzle:
    /\bV\d-\w{5}|(?:load|bd|\?id)=|\/fpuz|\.app\/|\/sudoku\/|\sN4I|3x3:|\dj?x?k\w*:|[<>^]\S{0,3}[<^]/i,
  isCells: (comment) => /^\/\/(?!3x3|http|N4I)\S/.test(comment),
};

/**
 * Reads an f-puzzles or a SudokuPad link, a killer on one line, or a variant's JSON. The lines are
 * `3x3::k:…`, the short form of 81 characters, a SudokuWiki address, and a game ID of Simon Tatham's
 * Solo. A title, comments, a forum's tags and breaks in a long line change nothing. A player's digits
 * in a link are left out, and so are its drawings and its rules in words. Given pencil marks become the
 * grid's marks, which {@link solve} respects.
 *
 * @throws `ParseError` that names the cause: a rule that we lack, a link that holds only a name or a
 * picture, a payload of more than 20,000 characters, damage, or a second puzzle.
 * @example
 * ```ts
 * import { format, generate, parse } from 'puzzle-engines/sudoku/variants';
 *
 * const { puzzle } = generate({ difficulty: 'medium', seed: 1 });
 * parse(`Today's killer: ${format(puzzle)}`).equals(puzzle); // → true
 * ```
 * @group Reading and writing
 */
export function parse(text: string): Variant {
  const variant = onlyPuzzle(parseEach(text), 'puzzle');
  if (variant) return variant;
  const expected = "an f-puzzles or SudokuPad link, a killer on one line, or a variant's JSON";
  throw new ParseError(`expected ${expected}, found none`, 1);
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

/**
 * Reads each puzzle of a text, in any form that {@link parse} takes. A bad one gives its `ParseError`
 * in its place, and the rest go on.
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
export function parseEach(text: string): Generator<ParsedPuzzle | ParseError, void> {
  return findPuzzles([...readContent(text, SYNTAX)]);
}

function* findPuzzles(lines: readonly Content[]): Generator<ParsedPuzzle | ParseError, void> {
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i]!;
    if (line.stored || line.fault) {
      yield attempt(() => ({
        puzzle: restore(line, (json) => Variant.fromJSON(json)),
        line: line.number,
      }));
      continue;
    }
    const codes = findCodes(line);
    if (codes.length > 0) {
      yield attempt(() => ({ puzzle: fromCodes(codes), line: line.number }));
      continue;
    }
    const form = FORMS.find(([start]) => start.test(line.text));
    if (!form) continue;
    const found = readPieces(form, lines.slice(i, i + MOST_PIECES));
    if (found instanceof ParseError) {
      yield found;
    } else {
      yield { puzzle: found.puzzle, line: found.line };
      i += found.pieces - 1;
    }
  }
}

/** Reads the first line, joined to as few of the next as make it whole. */
function readPieces(
  [start, read]: Form,
  lines: readonly Content[],
): (ParsedPuzzle & { pieces: number }) | ParseError {
  const { text, number } = lines[0]!;
  const column = text.search(start);
  let joined = '';
  let fault: ParseError | undefined;
  for (const [i, line] of lines.entries()) {
    if (line.number !== number + i) break;
    joined += line.text.slice(i === 0 ? column : 0).trim();
    try {
      return { puzzle: read(joined), line: number, pieces: i + 1 };
    } catch (error) {
      if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
      // A broken link is damaged until its last piece, and only then shows a rule that we lack.
      if (!fault || error.message.includes('we lack')) {
        fault = new ParseError(error.message, number, column + 1);
      }
    }
  }
  return fault!;
}

function refusePicture(link: string): never {
  const [form] = /scl|ctc|scf/i.exec(link)!;
  throw new RangeError(
    `a SudokuPad "${form}" link is a picture with no rules: use its f-puzzles link`,
  );
}

function refuseHeadless(): never {
  throw new RangeError('a killer\'s numbers must follow "3x3::k:"');
}

function refusePlain(): never {
  throw new RangeError('this Sudoku has no constraint: read it with puzzle-engines/sudoku');
}

function refuseName(): never {
  throw new RangeError(
    "this short link is only a name on a server, which can't be read offline: use the full link",
  );
}
