// Steps as sentences, in English and French.

import { checkChoice, checkInteger, checkObject } from '../../core/check.js';
import type { Locale } from '../../core/locale.js';
import { checkOptions } from '../../core/options.js';
import {
  describeStep,
  type DescribeOptions as SharedDescribeOptions,
} from '../../digits/explaining/describe.js';
import type { House } from '../houses.js';
import { MAX_SIZE } from '../shape.js';
import { ALPHABETS, spell, type Symbols } from '../text/alphabet.js';
import { SUDOKU_WORDINGS } from './sentences.js';
import type { Step } from './step.js';

/**
 * The options of {@link describe}.
 *
 * @group Explaining
 */
export interface DescribeOptions extends SharedDescribeOptions {
  /** How digits are written. The default is `'1-G'`, as in {@link format} and {@link toSvg}. */
  readonly symbols?: Symbols | undefined;
}

const HOUSE_NAMES = {
  row: { en: 'row', fr: 'la ligne' },
  column: { en: 'column', fr: 'la colonne' },
  region: { en: 'box', fr: 'la région' },
};

const DIAGONAL_NAMES = [
  { en: 'the falling diagonal', fr: 'la diagonale descendante' },
  { en: 'the rising diagonal', fr: 'la diagonale montante' },
];

export function nameHouse(house: House, locale: Locale): string {
  const { kind: given, index } = checkObject('a house of step', house);
  const kind = checkChoice('kind', given, ['row', 'column', 'region', 'diagonal']);
  if (kind === 'diagonal') return DIAGONAL_NAMES[checkInteger('index', index, 0, 1)]![locale];
  return `${HOUSE_NAMES[kind][locale]} ${checkInteger('index', index, 0, MAX_SIZE - 1) + 1}`;
}

/**
 * Puts a step into words that a player can follow: the rule's name, why it holds, and what to do.
 * Cells are named by row and column from 1: `{ x: 2, y: 0 }` is R1C3, and L1C3 in French. Boxes are
 * numbered from 1 in reading order. The length grows with that of a chain. Given a rule alone, such
 * as a grade's `hardestRule`, it gives its name.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option.
 * @example
 * ```ts
 * import { describe, explain, parse } from 'puzzle-engines/sudoku';
 *
 * const [step] = explain(parse('1.....2..3.....4')).steps;
 * describe(step); // → 'Hidden single: in box 1, the 2 can only go in R1C2.'
 * describe(step, { detail: 'where' }); // → 'Look at box 1.'
 * describe(step, { detail: 'rule' }); // → 'Hidden single: look at box 1.'
 * describe('xy-wing'); // → 'XY-Wing'
 * ```
 * @group Explaining
 */
export function describe(step: Step | Step['rule'], options: DescribeOptions = {}): string {
  return describeStep(step, options, SUDOKU_WORDINGS, nameHouse, spellingOf(options));
}

export function spellingOf(options: DescribeOptions): (digit: number) => string {
  const { symbols: chosen = '1-G' } = checkOptions(options, { symbols: true });
  const symbols = checkChoice('symbols', chosen, ALPHABETS);
  return (digit) => spell(digit, symbols);
}
