// Whether a text is a picture of a maze or rows of digits, and which of its lines the picture is.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isBlank, isComment, type Line } from '../../core/text/lines.js';
import { isFigures } from '../../core/text/notes.js';
import { gapAbove } from '../../core/text/rows.js';
import { MAX_SIDE } from '../codes.js';
import { LONGEST_LINE, tooLarge } from './draft.js';
import { digitsOf, isPoint } from './hex-file.js';
import { readPictureLines } from './picture-lines.js';

export interface Picture {
  /** With posts and thin walls. If not, it is in tiles. */
  readonly isDrawn: boolean;
  readonly lines: readonly Line[];
}

interface Alphabet {
  /** Matches a line that could be the top of a picture. */
  readonly top: RegExp;
  /** Matches, globally, each character that has no place in one. */
  readonly foreign: RegExp;
}

const DRAWN: Alphabet = {
  top: /^\s*([+o][-\s*][-\s*+o]*[+o]|[·╶╷┌][·╶╷┌╴─┐┬•\s]{3,}[·╷╴┐])$/i,
  foreign: /[^-+o.|#seg*•·█\u2500-\u257f\s]/gi,
};
const TILES: Alphabet = { top: /^\s*[#█][#█.·seg\s]+[#█]$/i, foreign: /[^#█.·*seg\s]/gi };

const MOST_LINES = 2 * MAX_SIDE + 1;

/**
 * Null for hexadecimal text. A banner above rows of digits can look like a picture, and a picture can
 * follow their path, so rows with an entry below them come first.
 */
export function findPicture(text: string): Picture | null {
  const tops = new Map<Alphabet, Line>();
  let hexRows = 0;
  let previous: Line | undefined;
  for (const line of readPictureLines(text)) {
    if (isBlank(line)) continue;
    if (hexRows > 0 && isPoint(line) && !isPoint(previous!)) return null;
    if (line.text.length > LONGEST_LINE) {
      if (tops.size === 0 && hexRows > 0) return null;
      throw tooLarge(line.number, 'columns');
    }
    const alphabet = [DRAWN, TILES].find(({ top }) => top.test(line.text));
    for (const [each, top] of tops) {
      if (top === previous && followsRule(line, top, alphabet === each)) tops.delete(each);
    }
    if (alphabet && !tops.has(alphabet)) tops.set(alphabet, line);
    if (alphabet) hexRows = 0;
    else if (!isComment(line) && digitsOf(line) !== '' && ++hexRows > MOST_LINES) return null;
    previous = line;
  }
  const alphabet = [DRAWN, TILES].find((candidate) => tops.has(candidate));
  // Digits below the last line of a picture make it the banner, unless they are a note such as a year.
  const isNote = hexRows === 1 && isFigures(previous!);
  if (!alphabet || (hexRows > 0 && !isNote)) return null;
  return { isDrawn: alphabet === DRAWN, lines: linesOf(text, tops.get(alphabet)!, alphabet) };
}

/** Whether `top` is only a rule around a title: words follow it, or a clearly different top does. */
function followsRule(line: Line, top: Line, isTopToo: boolean): boolean {
  const isApart = line.number > top.number + 1;
  return (
    /[a-z]{3}/i.test(line.text) || (isTopToo && isApart && line.text.length !== top.text.length)
  );
}

/** Skipping a row with a typing error as if it were a note would give a wrong maze in silence. */
function looksLikeRow({ text }: Line, { foreign }: Alphabet): boolean {
  const ink = text.replace(/\s+/g, '');
  const strokes = ink.replace(foreign, '').replace(/[sego]/gi, '');
  return strokes.length >= ink.length / 2 && ink !== '' && !/[a-z]{3}/i.test(text);
}

function strayLine({ text, number }: Line, { foreign }: Alphabet): ParseError {
  const column = text.search(foreign);
  if (column < 0) return new ParseError('expected the top wall of the maze above this row', number);
  return new ParseError(
    `${show(text[column])} has no place in a picture of a maze`,
    number,
    column + 1,
  );
}

/** From the top to the last line that is not a note. */
function linesOf(text: string, top: Line, alphabet: Alphabet): Line[] {
  const lines: Line[] = [];
  let strayAbove: Line | undefined;
  let noteBelow: Line | undefined;
  for (const line of readPictureLines(text)) {
    if (line.number < top.number) {
      // A longer line can be two rows that have lost the line end between them.
      const excess = line.text.length - top.text.length;
      const isStray =
        (Math.abs(excess) <= 2 || excess >= top.text.length) && looksLikeRow(line, alphabet);
      strayAbove = isStray ? (strayAbove ?? line) : undefined;
    } else if (line.text.search(alphabet.foreign) >= 0 && !looksLikeRow(line, alphabet)) {
      noteBelow ??= line;
    } else if (line.text !== '') {
      if (noteBelow) throw strayLine(noteBelow, alphabet);
      if (lines.push(line) > MOST_LINES) throw tooLarge(line.number, 'rows');
    }
  }
  if (strayAbove) throw strayLine(strayAbove, alphabet);
  return withOpenRows(lines);
}

/**
 * Empty lines mean nothing, except between two lines of posts. There one is a row of cells with no wall,
 * not even the border; or it parts two mazes, but then there are two entries or none.
 */
function withOpenRows(lines: readonly Line[]): Line[] {
  const hasEntry = lines.some(({ text }) => /s/i.test(text));
  const hasPosts = ({ text }: Line): boolean => /^\s*[+o·╶╵╷┌├└]/i.test(text);
  return lines.flatMap((line, i) => {
    const above = lines[i - 1];
    const gap = above && hasPosts(above) && hasPosts(line) ? line.number - above.number - 1 : 0;
    if (gap === 0) return [line];
    if (gap === 1 && hasEntry) return [{ number: line.number - 1, text: '' }, line];
    throw gapAbove(line, 'maze');
  });
}
