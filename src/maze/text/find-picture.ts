// Whether a text is a picture of a maze or rows of digits, and which of its lines the picture is.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isBlank, isComment, readLines, type Line } from '../../core/lines.js';
import { MAX_SIDE } from '../codes.js';
import { tooLarge } from './draft.js';
import { digitsOf, isHex, isPoint } from './hex-file.js';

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
const TILES: Alphabet = { top: /^\s*[#█][#█.seg\s]+[#█]$/i, foreign: /[^#█.*seg\s]/gi };

/** Past this, a line is neither a row with generous spacing nor a title. */
const LONGEST_LINE = 16 * MAX_SIDE;
const MOST_LINES = 2 * MAX_SIDE + 1;

/**
 * Null for hexadecimal text. A banner above rows of digits can look like a picture, and a picture can
 * follow their path, so rows with an entry below them come first.
 */
export function findPicture(text: string): Picture | null {
  const tops = new Map<Alphabet, number>();
  let hexRows = 0;
  let previous: Line | undefined;
  for (const line of readLines(text)) {
    if (isBlank(line)) continue;
    if (hexRows > 0 && isPoint(line) && !isPoint(previous!)) return null;
    if (line.text.length > LONGEST_LINE) {
      if (tops.size === 0 && hexRows > 0) return null;
      throw tooLarge(line.number, 'columns');
    }
    const alphabet = [DRAWN, TILES].find(({ top }) => top.test(line.text));
    if (alphabet && !tops.has(alphabet)) tops.set(alphabet, line.number);
    if (alphabet) hexRows = 0;
    else if (!isComment(line) && isHex(digitsOf(line)) && ++hexRows > MOST_LINES) return null;
    previous = line;
  }
  const alphabet = [DRAWN, TILES].find((candidate) => tops.has(candidate));
  // Digits below the last line of a picture make it the banner.
  if (!alphabet || hexRows > 0) return null;
  return { isDrawn: alphabet === DRAWN, lines: linesOf(text, tops.get(alphabet)!, alphabet) };
}

/** From the top to the last line that is not a note. */
function linesOf(text: string, top: number, { foreign }: Alphabet): Line[] {
  const lines: Line[] = [];
  let noteAbove: Line | undefined;
  let noteBelow: Line | undefined;
  // Skipping a row with a typing error as if it were a note would give a wrong maze in silence.
  const looksLikeRow = ({ text: row }: Line): boolean => {
    const ink = row.replace(/\s+/g, '');
    return ink.replace(foreign, '').replace(/[sego.]/gi, '').length > ink.length / 2;
  };
  const refuse = ({ text: row, number }: Line): ParseError => {
    const column = Math.max(0, row.search(foreign));
    return new ParseError(
      `${show(row[column])} has no place here in a picture of a maze`,
      number,
      column + 1,
    );
  };

  for (const line of readLines(text)) {
    if (line.number < top) {
      noteAbove = line;
    } else if (line.text.search(foreign) >= 0 && !looksLikeRow(line)) {
      noteBelow ??= line;
    } else if (line.text.trim() !== '') {
      if (noteBelow) throw refuse(noteBelow);
      if (lines.push(line) > MOST_LINES) throw tooLarge(line.number, 'rows');
    }
  }
  if (noteAbove?.text.length === lines[0]!.text.length && looksLikeRow(noteAbove)) {
    throw refuse(noteAbove);
  }
  return withOpenRows(lines);
}

/** A row of cells with no wall and no letter is an empty line. Evenly spaced lines have none. */
function withOpenRows(lines: readonly Line[]): Line[] {
  const gapAbove = (i: number): number => lines[i]!.number - lines[i - 1]!.number;
  const isSpacedOut = lines.every((_, i) => i === 0 || gapAbove(i) === 2);
  if (isSpacedOut) return [...lines];
  return lines.flatMap((line, i) => {
    if (i === 0 || gapAbove(i) === 1) return [line];
    if (gapAbove(i) === 2 && /^\s*[-+o·─╶╴]/i.test(line.text))
      return [{ number: line.number - 1, text: '' }, line];
    throw new ParseError('a gap splits the rows: give one maze at a time', line.number);
  });
}
