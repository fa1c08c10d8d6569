// The one ordered list of rules. Seeds depend on what each difficulty can finish, so no rule may join
// or leave a difficulty, or change what it proves.

import { chains } from '../../digits/explaining/rules/chains.js';
import { findCommonPeers } from '../../digits/explaining/rules/common-peer.js';
import { contradictions } from '../../digits/explaining/rules/contradiction.js';
import { findHypotheses } from '../../digits/explaining/rules/hypothesis.js';
import type { Difficulty, Finder, Rule as RuleOf } from '../../digits/explaining/rule.js';
import {
  findFullHouses,
  findHiddenSingles,
  findHiddenSinglesIn,
  findNakedSingles,
} from '../../digits/explaining/rules/singles.js';
import { hiddenSubsets, nakedSubsets } from '../../digits/explaining/rules/subsets.js';
import { alsXz } from './rules/almost-locked.js';
import { findColorings } from './rules/coloring.js';
import { finnedFish, fish } from './rules/fish.js';
import { findClaiming, findPointing } from './rules/intersections.js';
import { sizeOf } from './rules/lines.js';
import { findEmptyRectangles, findKites, findSkyscrapers } from './rules/single-digit.js';
import { findBugPlusOne, findUniqueRectangles } from './rules/uniqueness.js';
import { findWWings, findXyWings, findXyzWings } from './rules/wings.js';
import type { Rule } from './step.js';

export type Entry = RuleOf<Rule>;

let entries: readonly Entry[] | undefined;

const findSinglesInRegions: Finder = (state) =>
  findHiddenSinglesIn(state, 2 * sizeOf(state), 3 * sizeOf(state));

function level(difficulty: Difficulty, rules: [Rule, rating: number, Finder][]): Entry[] {
  return rules.map(([name, rating, find]) => {
    const assumesUniqueness = name === 'unique-rectangle' || name === 'bug-plus-one';
    return { name, difficulty, rating, find, assumesUniqueness };
  });
}

/** A rating here is that of the rule's longest form; scale.ts has the shorter ones. */
export function rulebook(): readonly Entry[] {
  return (entries ??= [
    ...level('easy', [
      ['full-house', 1.0, findFullHouses],
      ['hidden-single', 1.2, findSinglesInRegions],
      ['hidden-single', 1.5, findHiddenSingles],
      ['naked-single', 2.3, findNakedSingles],
    ]),
    ...level('medium', [
      ['pointing', 2.6, findPointing],
      ['claiming', 2.8, findClaiming],
      // With plain boxes, the last two leave it nothing.
      ['common-peer', 2.9, findCommonPeers],
      ['naked-pair', 3.0, nakedSubsets(2)],
      ['hidden-pair', 3.4, hiddenSubsets(2)],
      ['naked-triple', 3.6, nakedSubsets(3)],
      ['hidden-triple', 4.0, hiddenSubsets(3)],
    ]),
    ...level('hard', [
      ['x-wing', 3.2, fish(2)],
      ['swordfish', 3.8, fish(3)],
      ['skyscraper', 4.0, findSkyscrapers],
      ['two-string-kite', 4.1, findKites],
      ['xy-wing', 4.2, findXyWings],
      ['empty-rectangle', 4.3, findEmptyRectangles],
      ['xyz-wing', 4.4, findXyzWings],
      ['w-wing', 4.4, findWWings],
      ['unique-rectangle', 4.5, findUniqueRectangles],
      ['naked-quad', 5.0, nakedSubsets(4)],
      ['jellyfish', 5.2, fish(4)],
      ['hidden-quad', 5.4, hiddenSubsets(4)],
      ['bug-plus-one', 5.6, findBugPlusOne],
    ]),
    ...level('expert', [
      ['finned-x-wing', 5.5, finnedFish(2)],
      ['finned-swordfish', 5.7, finnedFish(3)],
      ['finned-jellyfish', 6.0, finnedFish(4)],
      ['simple-coloring', 6.5, findColorings],
      ['x-chain', 6.9, chains({ kind: 'x' })],
      ['xy-chain', 7.5, chains({ kind: 'xy' })],
      ['alternating-chain', 7.5, chains()],
      ['als-xz', 7.5, alsXz()],
    ]),
    ...level('extreme', [
      ['forcing-chain', 9.2, contradictions()],
      ['hypothesis', 9.5, findHypotheses],
    ]),
  ]);
}
