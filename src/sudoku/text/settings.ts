// What a reader must know besides the cells. It comes from options, or from tags in the text, such as
// `diagonals=true`, which is how a variant survives being written.

import { checkChoice, checkInteger, checkObject } from '../../core/check.js';
import { MAX_SIZE, MIN_SIZE, sizeOfRegions, type ShapeOptions } from '../shape.js';
import { ALPHABETS, type Symbols } from './alphabet.js';

/**
 * The options of {@link parse}, {@link parseAll} and {@link PuzzleReader}. None is needed for a usual
 * grid, or for text that {@link format} wrote. An option overrides the text's tag of the same name.
 *
 * @group Reading and writing
 */
export interface ParseOptions extends ShapeOptions {
  /** The number of rows. By default the text shows it. */
  readonly size?: number | undefined;
  /** How digits are written. By default the text shows it, or a `ParseError` says that it does not. */
  readonly symbols?: Symbols | undefined;
}

/** The shape is also read as `toJSON` writes it, since the clues there pass for a line. */
const TAG =
  /\b(?:size=(\d+)|boxWidth[=":]+(\d+)|diagonals[=":]+(true)|regions[=":]+(\w+)|symbols=([\w-]+))\b/gi;

/** A copy that holds only the options that were given. The shape is checked with each grid. */
export function resolveSettings(options: ParseOptions): ParseOptions {
  checkObject('options', options);
  const { size = sizeOfRegions(options), boxWidth, symbols } = options;
  if (symbols !== undefined) checkChoice('symbols', symbols, ALPHABETS);
  if (size !== undefined) checkInteger('size', size, MIN_SIZE, MAX_SIZE);
  if (boxWidth !== undefined) checkInteger('boxWidth', boxWidth, 2, MAX_SIZE >> 1);
  return Object.fromEntries(
    Object.entries({ ...options, size }).filter(([, value]) => value !== undefined),
  );
}

/** The line with spaces for its tags, so that columns stay true, and what the tags say, if any. */
export function takeTags(line: string): [text: string, tags: ParseOptions | undefined] {
  let tags: ParseOptions | undefined;
  const text = line.replace(TAG, (tag, ...values: (string | undefined)[]) => {
    const [size, boxWidth, diagonals, regions, symbols] = values;
    tags = {
      ...tags,
      ...(size && { size: +size }),
      ...(boxWidth && { boxWidth: +boxWidth }),
      ...(diagonals && { diagonals: true }),
      ...(regions && { regions }),
      ...(symbols && { symbols: symbols.toUpperCase().replace('NUMBERS', 'numbers') as Symbols }),
    };
    return ' '.repeat(tag.length);
  });
  return [text, tags];
}
