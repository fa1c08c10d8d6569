// What a reader must know besides the cells. It comes from options, or from tags in the text, such as
// `diagonals=true`, which is how a variant survives being written.

import { checkChoice, checkInteger } from '../../core/check.js';
import { checkOptions, type OptionNames } from '../../core/options.js';
import { LONGEST_ROW, spacesFor, type Line } from '../../core/text/lines.js';
import { unexpected, type Token } from '../../core/text/token.js';
import { MAX_SIZE, MIN_SIZE, sizeOfRegions, type ShapeOptions } from '../shape.js';
import { ALPHABETS, type Symbols } from './alphabet.js';

/** Such as `name=value`, `name = "value"` or `"name": value`. */
const TAG = /\b(size|box[ _-]?width|diagonals?|regions|symbols)["']? *([=:])[\s"']*([\w-]+|$)/gi;

/**
 * A text form. `'sdx'`, `'pencilmarks'` and `'code'` keep a game whole; the others write a player's
 * digit as a clue, and only `'sukaku'` among them has pencil marks.
 *
 * | style           | looks like                                                        |
 * | --------------- | ----------------------------------------------------------------- |
 * | `'line'`        | one line, with `.` for a blank                                    |
 * | `'sdm'`         | one line, with `0` for a blank                                    |
 * | `'sdk'`         | a line for each row                                               |
 * | `'euler'`       | `Grid 01`, then rows with `0` for a blank                         |
 * | `'ss'`          | rows with bars between the boxes                                  |
 * | `'boxed'`       | rows with spaces, in a frame                                      |
 * | `'csv'`         | rows with commas, and an empty field for a blank                  |
 * | `'sdx'`         | a group of digits for each cell, and `u` before a player's digit  |
 * | `'pencilmarks'` | the same groups, lined up in a frame                              |
 * | `'sukaku'`      | 729 characters: nine places for each cell of a 9×9                |
 * | `'code'`        | a share code: one short word with a checksum                      |
 *
 * @group Reading and writing
 */
export type Style =
  | 'line'
  | 'sdm'
  | 'sdk'
  | 'euler'
  | 'ss'
  | 'boxed'
  | 'csv'
  | 'sdx'
  | 'pencilmarks'
  | 'sukaku'
  | 'code';

/**
 * The options of {@link parse}, {@link parseAll} and {@link PuzzleReader}. None is needed for a usual
 * grid, or for text that {@link format} wrote. An option overrides the text's tag of the same name.
 *
 * @group Reading and writing
 */
export interface ParseOptions extends ShapeOptions {
  /**
   * The form to expect: a {@link Style}, `'opensudoku'` for that app's XML, or `'hodoku'` for a line of
   * HoDoKu's library. By default the text shows it.
   */
  readonly style?: Style | 'opensudoku' | 'hodoku' | undefined;
  /** The number of rows. By default the text shows it. */
  readonly size?: number | undefined;
  /** How digits are written. By default the text shows it, or a `ParseError` says that it does not. */
  readonly symbols?: Symbols | undefined;
}

const OPTION_NAMES: OptionNames<ParseOptions> = {
  style: true,
  size: true,
  symbols: true,
  boxWidth: true,
  regions: true,
  diagonals: true,
};

/** A copy that holds only the options that were given. The shape is checked with each grid. */
export function resolveSettings(options: ParseOptions = {}): ParseOptions {
  checkOptions(options, OPTION_NAMES);
  const { size = sizeOfRegions(options), boxWidth, symbols } = options;
  if (symbols !== undefined) checkChoice('symbols', symbols, ALPHABETS);
  if (size !== undefined) checkInteger('size', size, MIN_SIZE, MAX_SIZE);
  if (boxWidth !== undefined) checkInteger('boxWidth', boxWidth, 2, MAX_SIZE >> 1);
  return Object.fromEntries(
    Object.entries({ ...options, size }).filter(([, value]) => value !== undefined),
  );
}

/** The line without its tags, and what they say, if it has any. */
export function takeTags(line: Line): [rest: Line, tags: ParseOptions | undefined] {
  const { text, number } = line;
  let tags: ParseOptions | undefined;
  // OpenSudoku's attributes, and the player's note among them, hold no tag.
  const isPlain = !/[=:]/.test(text) || text.length > LONGEST_ROW || /<game|\bnote=["']/.test(text);
  if (isPlain) return [line, tags];
  const rest = text.replace(TAG, (all, name: string, sign: string, value: string, at: number) => {
    const token = { text: value, line: number, column: at + all.length - value.length + 1 };
    const tag = readTag(name.toLowerCase(), token, sign === '=');
    if (tag) tags = { ...tags, ...tag };
    return tag ? spacesFor(all) : all;
  });
  return [{ text: rest, number }, tags];
}

/** A title may have a colon too, as in `Size: large`, so after one only a sure value makes a tag. */
function readTag(name: string, value: Token, isSure: boolean): ParseOptions | undefined {
  const { text } = value;
  if (text === '' && isSure) throw unexpected(value, `a value for ${name}`);
  const isNumber = /^\d+$/.test(text);
  if (name.startsWith('box')) return isNumber ? { boxWidth: +text } : undefined;
  if (name === 'regions')
    return isSure || text.length >= MIN_SIZE ** 2 ? { regions: text } : undefined;
  if (name.startsWith('diagonal')) {
    if (/^(?:true|yes|on|1)$/i.test(text)) return { diagonals: true };
    if (!isSure || /^(?:false|no|off|0)$/i.test(text)) return undefined;
    throw unexpected(value, 'true or false for diagonals');
  }
  if (!isSure) return undefined;
  if (name === 'size') return isNumber ? { size: +text } : undefined;
  return { symbols: text.toUpperCase().replace('NUMBERS', 'numbers') as Symbols };
}
