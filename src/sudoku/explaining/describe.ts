// Steps as sentences, in English and French.

import { checkChoice, checkInteger, checkObject } from '../../core/check.js';
import type { DescribeOptions as SharedDescribeOptions, Locale } from '../../core/locale.js';
import { describeStep, type Sentence } from '../../digits/explaining/describe.js';
import * as common from '../../digits/explaining/sentences.js';
import type { House } from '../houses.js';
import { MAX_SIZE } from '../shape.js';
import { ALPHABETS, spell, type Symbols } from '../text/alphabet.js';
import * as own from './sentences.js';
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

let sentences: Readonly<Record<Step['rule'], Sentence<House>>> | undefined;

function allSentences(): NonNullable<typeof sentences> {
  return (sentences ??= {
    'wrong-digit': common.wrongDigit(),
    'missing-mark': common.missingMark(),
    'full-house': common.fullHouse('Full house', 'Dernière case'),
    'hidden-single': common.hiddenSingle('Hidden single', 'Singleton caché'),
    'naked-single': common.nakedSingle('Naked single', 'Singleton nu'),
    pointing: own.intersection('Pointing', 'Candidats pointants'),
    claiming: own.intersection('Claiming', 'Candidats verrouillés'),
    'common-peer': common.commonPeer('Common peer', 'Voisine commune'),
    'naked-pair': common.nakedSubset('Naked pair', 'Paire nue'),
    'hidden-pair': common.hiddenSubset('Hidden pair', 'Paire cachée'),
    'naked-triple': common.nakedSubset('Naked triple', 'Triplet nu'),
    'hidden-triple': common.hiddenSubset('Hidden triple', 'Triplet caché'),
    'x-wing': own.fish('X-Wing', 'X-Wing'),
    swordfish: own.fish('Swordfish', 'Espadon'),
    skyscraper: own.twoPairs('Skyscraper', 'Gratte-ciel'),
    'two-string-kite': own.twoPairs('2-String Kite', 'Cerf-volant'),
    'xy-wing': own.pivotWing('XY-Wing', 'XY-Wing'),
    'empty-rectangle': own.emptyRectangle('Empty Rectangle', 'Rectangle vide'),
    'xyz-wing': own.pivotWing('XYZ-Wing', 'XYZ-Wing'),
    'w-wing': own.wWing('W-Wing', 'W-Wing'),
    'unique-rectangle': own.uniqueRectangle('Unique rectangle', 'Rectangle unique'),
    'naked-quad': common.nakedSubset('Naked quad', 'Quadruplet nu'),
    jellyfish: own.fish('Jellyfish', 'Méduse'),
    'hidden-quad': common.hiddenSubset('Hidden quad', 'Quadruplet caché'),
    'bug-plus-one': own.bugPlusOne('BUG+1', 'BUG+1'),
    'finned-x-wing': own.finnedFish('Finned X-Wing', 'X-Wing à nageoire'),
    'finned-swordfish': own.finnedFish('Finned Swordfish', 'Espadon à nageoire'),
    'finned-jellyfish': own.finnedFish('Finned Jellyfish', 'Méduse à nageoire'),
    'simple-coloring': own.coloring('Simple colouring', 'Coloriage simple'),
    'x-chain': common.chain('X-chain', 'Chaîne X'),
    'xy-chain': common.chain('XY-chain', 'Chaîne XY'),
    'alternating-chain': common.chain(
      'Alternating inference chain',
      'Chaîne d’inférences alternées',
    ),
    'als-xz': own.alsXz('ALS-XZ', 'ALS-XZ'),
    'forcing-chain': common.contradiction('Forcing chain', 'Chaîne forcée'),
    hypothesis: common.hypothesis('Hypothesis', 'Hypothèse'),
  });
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

function nameHouse(house: House, locale: Locale): string {
  const { kind: given, index } = checkObject('a house of step', house);
  const kind = checkChoice('kind', given, ['row', 'column', 'region', 'diagonal']);
  if (kind === 'diagonal') return DIAGONAL_NAMES[checkInteger('index', index, 0, 1)]![locale];
  return `${HOUSE_NAMES[kind][locale]} ${checkInteger('index', index, 0, MAX_SIZE - 1) + 1}`;
}

/**
 * Puts a step into words that a player can follow: the rule's name, why it holds, and what to do.
 * Cells are named by row and column from 1: `{ x: 2, y: 0 }` is R1C3, and L1C3 in French. Boxes are
 * numbered from 1 in reading order. The length grows with that of a chain.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option.
 * @example
 * ```ts
 * import { describe, explain, parse } from 'puzzle-engines/sudoku';
 *
 * const [step] = explain(parse('1.....2..3.....4')).steps;
 * describe(step); // → 'Hidden single: in box 1, the 2 can only go in R1C2.'
 * ```
 * @group Explaining
 */
export function describe(step: Step, options: DescribeOptions = {}): string {
  const { symbols: chosen = '1-G' } = checkObject('options', options);
  const symbols = checkChoice('symbols', chosen, ALPHABETS);
  return describeStep(step, options, allSentences(), nameHouse, (digit) => spell(digit, symbols));
}
