// The steps of a variant as sentences, in English and French.

import { checkArray, checkObject } from '../../../core/check.js';
import type { Locale } from '../../../core/locale.js';
import { describeStep, Speaker, type Wording } from '../../../digits/explaining/describe.js';
import { nameHouse, spellingOf, type DescribeOptions } from '../../explaining/describe.js';
import { SUDOKU_WORDINGS } from '../../explaining/sentences.js';
import type { House } from './compiled.js';
import { ownSentences } from './sentences.js';
import type { Step } from './step.js';

/**
 * Puts a step into words that a player can follow: the rule's name, why it holds, and what to do.
 * Cells are named as by Sudoku's `describe`, and a constraint by its kind and its first cell. Given a
 * rule alone, it gives its name.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { describe, explain, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * const [step] = explain(new Variant(Sudoku.empty(4), [{ kind: 'cage', cells, sum: 7 }])).steps;
 * describe(step); // → 'Combinations: in the cage at R1C1, two cells add up to 7. They can only be 3 and 4, so remove the 1 and the 2 from R1C1 and R1C2.'
 * describe(step, { detail: 'where', locale: 'fr' }); // → 'Regardez L1C1 et L1C2.'
 * ```
 * @group Explaining
 */
export function describe(step: Step | Step['rule'], options: DescribeOptions = {}): string {
  // Sudoku's sentences only pass a house on to be named, so they take an extra one too.
  const wordings = { ...SUDOKU_WORDINGS, ...ownSentences() } as Record<
    Step['rule'],
    Wording<House>
  >;
  return describeStep(step, options, wordings, nameAnyHouse, spellingOf(options));
}

function nameAnyHouse(house: House, locale: Locale): string {
  checkObject('a house of step', house);
  if (house.kind !== 'extra') return nameHouse(house, locale);
  checkArray('the cells of a house', house.cells);
  const first = new Speaker(locale, nameAnyHouse, String).cell(house.cells[0]);
  return locale === 'fr' ? `la zone de ${first}` : `the extra house of ${first}`;
}
