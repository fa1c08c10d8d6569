// What a grid holds, a character for each cell, and how one cell of it is rewritten.

import { checkChoice } from '../core/check.js';
import { withDigit } from '../digits/symbols.js';

/**
 * The ink of what is written in a cell. A black digit is a clue; pencil marks may have any colour.
 *
 * @group Values
 */
export type Color = 'black' | 'blue' | 'red' | 'green';

export interface Contents {
  readonly clues: string;
  readonly digits: string;
  readonly marks: readonly number[];
  readonly colors: string;
}

export const COLORS: readonly Color[] = ['black', 'blue', 'red', 'green'];
/** As in saved games: noir, bleu, rouge, vert. */
export const COLOR_LETTERS = 'NBRV';
export const BLACK = 'N';
export const BLUE = 'B';

export function letterOf(color: unknown): string {
  return COLOR_LETTERS[COLORS.indexOf(checkChoice('color', color, COLORS))]!;
}

/** The colour in which to go on writing in a cell. */
export function penAt({ colors, marks }: Contents, cell: number): string {
  return colors[cell] === BLACK && !marks[cell] ? BLUE : colors[cell]!;
}

/** A sequence in reading order, cut into fresh rows. */
export function rowsOf<Item>(items: ArrayLike<Item>, width: number): Item[][] {
  return Array.from({ length: items.length / width }, (_, y) =>
    Array.from({ length: width }, (_, x) => items[y * width + x]!),
  );
}

export function unplayed(clues: string): Contents {
  return { clues, digits: clues, marks: [], colors: BLACK.repeat(clues.length) };
}

/** One cell with a digit or 0, a mask of pencil marks, and the letter of a colour. */
export function rewrite(
  { clues, digits, marks, colors }: Contents,
  cell: number,
  digit: number,
  mask: number,
  color: string,
): Contents {
  const masks = marks.length > 0 ? [...marks] : new Array<number>(digits.length).fill(0);
  masks[cell] = mask;
  return {
    clues,
    digits: withDigit(digits, cell, digit),
    marks: masks,
    colors: colors.slice(0, cell) + color + colors.slice(cell + 1),
  };
}
