// A step as a sentence.

import { checkObject } from '../../core/check.js';
import type { Locale } from '../../core/locale.js';
import {
  describeStep,
  Speaker,
  type DescribeOptions,
  type Wording,
} from '../../digits/explaining/describe.js';
import * as common from '../../digits/explaining/sentences.js';
import type { House } from '../zones.js';
import type { Step } from './rulebook.js';

const WORDINGS: Readonly<Record<Step['rule'], Wording<House>>> = {
  ...common.COMMON_WORDINGS,
  'full-house': ['Full zone', 'Dernière case', common.FULL_HOUSE],
  'hidden-single': ['Last place', 'Dernière place', common.HIDDEN_SINGLE],
  'naked-single': ['Last candidate', 'Dernier candidat', common.NAKED_SINGLE],
  'common-peer': ['Common neighbour', 'Voisine commune', common.COMMON_PEER],
  chain: ['Chain', 'Chaîne', common.CHAIN],
  contradiction: ['Contradiction', 'Contradiction', common.CONTRADICTION],
  'forcing-chain': ['Hypothesis', 'Hypothèse', common.CONTRADICTION],
  hypothesis: ['Nested hypotheses', 'Hypothèses imbriquées', common.HYPOTHESIS],
};

/**
 * Puts a step into words. Rows and columns count from 1, as in R1C3 (L1C3 in French), and a zone is
 * named by its first cell. Two cells "see" each other if they touch or share a zone. The length grows
 * with that of a chain. Given a rule alone, such as a grade's `hardestRule`, it gives its name.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option.
 * @example
 * ```ts
 * import { describe, explain, fromLabels } from 'puzzle-engines/tectonic';
 *
 * const [step] = explain(fromLabels(['AAB', 'AAB'], ['13.', '..1'])).steps;
 * describe(step); // → 'Full zone: R1C3 is the last empty cell of the zone at R1C3, so it is 2.'
 * describe(step, { detail: 'where' }); // → 'Look at the zone at R1C3.'
 * describe('full-house'); // → 'Full zone'
 * ```
 * @group Explaining
 */
export function describe(step: Step | Step['rule'], options: DescribeOptions = {}): string {
  return describeStep(step, options, WORDINGS, nameZone);
}

function nameZone(house: House, locale: Locale): string {
  checkObject('a house of step', house);
  const cell = new Speaker(locale, nameZone, String).cell(house.cell);
  return locale === 'fr' ? `la zone de ${cell}` : `the zone at ${cell}`;
}
