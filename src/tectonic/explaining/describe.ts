// A step as a sentence.

import { checkObject } from '../../core/check.js';
import type { DescribeOptions, Locale } from '../../core/locale.js';
import { describeStep, Speaker, type Sentence } from '../../digits/explaining/describe.js';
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
 * with that of a chain.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or an unknown locale.
 * @example
 * ```ts
 * import { describe, explain, fromLabels } from 'puzzle-engines/tectonic';
 *
 * const [step] = explain(fromLabels(['AAB', 'AAB'], ['13.', '..1'])).steps;
 * describe(step); // → 'Full zone: R1C3 is the last empty cell of the zone at R1C3, so it is 2.'
 * ```
 * @group Explaining
 */
export function describe(step: Step, options: DescribeOptions = {}): string {
  return describeStep(step, options, sentences(), nameZone);
}

function sentences(): Record<Step['rule'], Sentence<House>> {
  return {
    'wrong-digit': wrongDigit(),
    'missing-mark': missingMark(),
    'full-house': fullHouse('Full zone', 'Dernière case'),
    'hidden-single': hiddenSingle('Last place', 'Dernière place'),
    'naked-single': nakedSingle('Last candidate', 'Dernier candidat'),
    'common-peer': commonPeer('Common neighbour', 'Voisine commune'),
    'naked-pair': nakedSubset('Naked pair', 'Paire nue'),
    'hidden-pair': hiddenSubset('Hidden pair', 'Paire cachée'),
    'naked-triple': nakedSubset('Naked triple', 'Triplet nu'),
    'hidden-triple': hiddenSubset('Hidden triple', 'Triplet caché'),
    chain: chain('Chain', 'Chaîne'),
    contradiction: contradiction('Contradiction', 'Contradiction'),
    'forcing-chain': contradiction('Hypothesis', 'Hypothèse'),
    hypothesis: hypothesis('Nested hypotheses', 'Hypothèses imbriquées'),
  };
}

function nameZone(house: House, locale: Locale): string {
  checkObject('a house of step', house);
  const cell = new Speaker(locale, nameZone, String).cell(house.cell);
  return locale === 'fr' ? `la zone de ${cell}` : `the zone at ${cell}`;
}
