// What a Tectonic holds besides clues, digits and pencil marks: a colour for each cell.

import { checkChoice } from '../core/check.js';
import { NO_MARKS, withCell, type Contents } from '../digits/contents.js';

/**
 * The colour of what is written in a cell. A `'black'` digit is a clue, and a player's digit is `'blue'`,
 * `'red'` or `'green'`. Pencil marks may have any colour.
 *
 * @group Values
 */
export type Color = 'black' | 'blue' | 'red' | 'green';

export interface ColoredContents extends Contents {
  /** A letter of `COLOR_LETTERS` for each cell. */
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
export function nextColorAt({ colors, marks }: ColoredContents, cell: number): string {
  return colors[cell] === BLACK && !marks[cell] ? BLUE : colors[cell]!;
}

/** A sequence in reading order, cut into fresh rows. */
export function rowsOf<Item>(items: ArrayLike<Item>, width: number): Item[][] {
  return Array.from({ length: items.length / width }, (_, y) =>
    Array.from({ length: width }, (_, x) => items[y * width + x]!),
  );
}

export function unplayed(clues: string): ColoredContents {
  return { clues, digits: clues, marks: NO_MARKS, colors: BLACK.repeat(clues.length) };
}

/** The contents with a digit (0 for none), a mask of marks and a colour's letter in one cell. */
export function rewrite(
  contents: ColoredContents,
  cell: number,
  digit: number,
  mask: number,
  color: string,
): ColoredContents {
  const colors = contents.colors.slice(0, cell) + color + contents.colors.slice(cell + 1);
  return { ...withCell(contents, cell, digit, mask), colors };
}
