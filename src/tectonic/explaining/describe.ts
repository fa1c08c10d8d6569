// A step as a sentence.

import { checkObject } from '../../core/check.js';
import type { Locale } from '../../core/locale.js';
import {
  describeStep,
  Speaker,
  type DescribeOptions,
  type Wording,
} from '../../digits/explaining/describe.js';
import {
  chain,
  commonPeer,
  contradiction,
  fullHouse,
  hiddenSingle,
  hiddenSubset,
  hypothesis,
  missingMark,
  nakedSingle,
  nakedSubset,
  wrongDigit,
} from '../../digits/explaining/sentences.js';
import type { House } from '../zones.js';
import type { Step } from './rulebook.js';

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
  return describeStep(step, options, sentences(), nameZone);
}

function sentences(): Record<Step['rule'], Wording<House>> {
  return {
    'wrong-digit': ['Mistake', 'Erreur', wrongDigit()],
    'missing-mark': ['Mistake', 'Erreur', missingMark()],
    'full-house': ['Full zone', 'Dernière case', fullHouse()],
    'hidden-single': ['Last place', 'Dernière place', hiddenSingle()],
    'naked-single': ['Last candidate', 'Dernier candidat', nakedSingle()],
    'common-peer': ['Common neighbour', 'Voisine commune', commonPeer()],
    'naked-pair': ['Naked pair', 'Paire nue', nakedSubset()],
    'hidden-pair': ['Hidden pair', 'Paire cachée', hiddenSubset()],
    'naked-triple': ['Naked triple', 'Triplet nu', nakedSubset()],
    'hidden-triple': ['Hidden triple', 'Triplet caché', hiddenSubset()],
    chain: ['Chain', 'Chaîne', chain()],
    contradiction: ['Contradiction', 'Contradiction', contradiction()],
    'forcing-chain': ['Hypothesis', 'Hypothèse', contradiction()],
    hypothesis: ['Nested hypotheses', 'Hypothèses imbriquées', hypothesis()],
  };
}

function nameZone(house: House, locale: Locale): string {
  checkObject('a house of step', house);
  const cell = new Speaker(locale, nameZone, String).cell(house.cell);
  return locale === 'fr' ? `la zone de ${cell}` : `the zone at ${cell}`;
}
