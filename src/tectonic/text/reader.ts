// Finds where each puzzle of a text starts, and in which form. What stands between them is passed
// over only if it can't be a piece of a puzzle, so that none is lost in silence.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { attempt } from '../../core/text/content.js';
import { restore, type Entry } from '../../core/text/json.js';
import type { Line } from '../../core/text/lines.js';
import type { Token } from '../../core/text/token.js';
import { findCodes } from '../../digits/share-code/envelope.js';
import { Tectonic } from '../tectonic.js';
import { MAX_SIDE } from '../zones.js';
import { findKrazydad, type Size } from './krazydad.js';
import { isDamaged, isName, isProse, isRuler } from './prose.js';
import { findPuzzLink } from './puzz-link.js';
import { fromCodes } from './share-code.js';
import { cellsOf, wordsOf, type Source } from './source.js';
import { readTxt } from './txt.js';

/**
 * A puzzle with its place in a text.
 *
 * @group Reading and writing
 */
export interface ParsedPuzzle {
  /** The grid, with the player's digits and marks if it is a saved game. */
  readonly puzzle: Tectonic;
  /** The line on which it starts, from 1. */
  readonly line: number;
}

const FORMS =
  "a TXT file's number of rows, a puzz.link address, a share code, Krazydad's clues;zones, " +
  'or a row with an integer width and height, clues and zones';

/** Each puzzle or fault in turn. It stops at a fault in a TXT grid, whose end can't be told. */
export function* readPuzzles(
  source: Source,
  size: Size,
  keepsGames: boolean,
): Generator<ParsedPuzzle | ParseError, void, undefined> {
  const findOneLine = (line: Entry): (() => Tectonic) | undefined => {
    if (line.stored ?? line.fault) return () => restore(line, (json) => Tectonic.fromJSON(json));
    const codes = findCodes(line);
    if (codes.length > 0) return () => fromCodes(codes);
    return findPuzzLink(line) ?? findKrazydad(line, size);
  };
  const startsPuzzle = (line: Line | undefined): boolean =>
    line !== undefined && (isCount(line) || findOneLine(line) !== undefined);
  const isOutside = (line: Line): boolean => startsPuzzle(line) || isProse(line);

  /** Whether a lone number is a puzzle's own, or a year, and not the number of its rows. */
  const isHeading = (number: Token, next: Line): boolean => {
    if (number.text.length > 3 && isOutside(next)) return true;
    // A short code, such as a;A, is a row of labels too.
    if (/\/|\w{10}/.test(next.text) && findOneLine(next)) return true;
    const third = isCount(next) ? source.peek(1) : undefined;
    if (!third || widthOf(third) === widthOf(next)) return false;
    return number.text !== '1' || !isOutside(third);
  };

  const opening = source.next;
  let isAtTop = true;
  for (let line = source.take(); line; line = source.take()) {
    const { next } = source;
    const number = loneNumber(line);
    const readLine = findOneLine(line);
    const isStrayGrid = !readLine && next !== undefined && areRows(line, next);
    if (number && !isStrayGrid && (next ? isHeading(number, next) : !isAtTop && !isCount(line)))
      continue;
    const count = isStrayGrid ? undefined : number;
    const read = count ? () => readTxt(count, source, isOutside) : readLine;
    if (read) {
      const keep = (grid: Tectonic): Tectonic => (count && !keepsGames ? grid.restart() : grid);
      const item = attempt(() => ({ puzzle: keep(read()), line: line.number }));
      yield item;
      if (count && item instanceof ParseError) return;
    } else {
      const isTitle = (isAtTop || (isName(line) && startsPuzzle(next))) && !isDamaged(line);
      if (!isStrayGrid && (isTitle || isProse(line) || isRuler(line))) continue;
      yield notAPuzzle(line);
      if (isStrayGrid) return;
    }
    isAtTop = false;
  }
  if (opening && isAtTop) yield notAPuzzle(opening);
}

/** The line's one field, if that is a number. A longer one is another puzzle's digits. */
function loneNumber(line: Line): Token | undefined {
  return /^[\s,;"]*\d{1,8}[\s,;"]*$/.test(line.text) ? wordsOf(line)[0] : undefined;
}

function isCount(line: Line): boolean {
  const text = loneNumber(line)?.text ?? '0';
  return !text.startsWith('0') && Number(text) <= MAX_SIDE;
}

function widthOf(line: Line): number {
  return cellsOf(line).length;
}

/** Whether two lines are rows of a grid, with no number of rows above them. */
function areRows(line: Line, next: Line): boolean {
  if (isCount(line) || isProse(line) || isRuler(line) || isRuler(next)) return false;
  if (isCount(next) && !loneNumber(line)) return false;
  const [cells, below] = [cellsOf(line), cellsOf(next)];
  const isCell = ({ text }: Token): boolean => /^[\w*.]{1,2}$/.test(text);
  return cells.length === below.length && cells.every(isCell) && below.every(isCell);
}

function notAPuzzle({ text, number }: Line): ParseError {
  return new ParseError(`expected ${FORMS}, found ${show(text)}`, number);
}
