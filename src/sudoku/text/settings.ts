// What a reader must know besides the cells. It comes from options, or from tags in the text, such as
// `diagonals=true`, which is how a variant survives being written.

import { checkBoolean, checkChoice, checkInteger, checkObject } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { MAX_SIZE, MIN_SIZE, resolveShape, sizeOfRegions, type ShapeOptions } from '../shape.js';
import { ALPHABETS, type Symbols } from './alphabet.js';

/**
 * The options of {@link parse}, {@link parseAll} and {@link PuzzleReader}. None is needed for a usual
 * grid, or for text that {@link format} wrote.
 *
 * @group Reading and writing
 */
export interface ParseOptions extends ShapeOptions {
  /** The number of rows. By default the text shows it. */
  readonly size?: number | undefined;
  /** How digits are written. By default the text shows it, or a `ParseError` says that it does not. */
  readonly symbols?: Symbols | undefined;
}

const TAG =
  /\b(?:(?:size|boxWidth)=\d+|diagonals=(?:true|false)|regions=\w+|symbols=(?:\w-\w|numbers))\b/gi;

/** A checked copy that holds only the options that were given. */
export function resolveSettings(options: ParseOptions): ParseOptions {
  const {
    size = sizeOfRegions(options),
    boxWidth,
    diagonals,
    symbols,
  } = checkObject('options', options);
  if (boxWidth !== undefined) checkInteger('boxWidth', boxWidth, 2, MAX_SIZE >> 1);
  if (diagonals !== undefined) checkBoolean('diagonals', diagonals);
  if (symbols !== undefined) checkChoice('symbols', symbols, ALPHABETS);
  if (size !== undefined) checkInteger('size', size, MIN_SIZE, MAX_SIZE);
  const shape = options.regions === undefined ? {} : resolveShape(size, options);
  const settings = Object.entries({
    size,
    boxWidth,
    diagonals,
    symbols,
    ...shape,
    ...(diagonals === undefined && { diagonals }),
  });
  return Object.fromEntries(settings.filter(([, value]) => value !== undefined));
}

export function findTags(text: string): readonly string[] {
  return (text.includes('=') && text.match(TAG)) || [];
}

/** Spaces take their place, so that columns stay true. */
export function withoutTags(text: string): string {
  return text.replace(TAG, (tag) => ' '.repeat(tag.length));
}

/** @throws `ParseError` for a tag that is wrong, or that an option contradicts. */
export function withTags(
  settings: ParseOptions,
  tags: readonly string[],
  line: number,
): ParseOptions {
  if (tags.length === 0) return settings;
  const tagged = blameText(line, () => resolveSettings(Object.fromEntries(tags.map(readTag))));
  for (const [name, value] of Object.entries(tagged) as [keyof ParseOptions, string][]) {
    if ((settings[name] ?? value) === value) continue;
    const cause = `the text says that ${name} is ${value}, but the options say ${String(settings[name])}`;
    throw new ParseError(cause, line);
  }
  return { ...settings, ...tagged };
}

function readTag(tag: string): [string, unknown] {
  const [name, value] = tag.toLowerCase().split('=') as [string, string];
  if (name === 'regions') return [name, tag.split('=')[1]];
  if (name === 'diagonals') return [name, value === 'true'];
  if (name === 'symbols') return [name, value === 'numbers' ? value : value.toUpperCase()];
  return [name === 'size' ? name : 'boxWidth', Number(value)];
}

/** Runs checks made for arguments on what a text says. */
export function blameText<Result>(line: number, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof RangeError ? new ParseError(error.message, line) : error;
  }
}
