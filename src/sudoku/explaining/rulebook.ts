// The one ordered list of rules. Seeds depend on what each difficulty can finish, so no rule may join
// or leave a difficulty, or change what it proves.

import { chains } from '../../digits/explaining/rules/chains.js';
import { findCommonPeers } from '../../digits/explaining/rules/common-peer.js';
import { contradictions } from '../../digits/explaining/rules/contradiction.js';
import { findHypotheses } from '../../digits/explaining/rules/hypothesis.js';
import { level, type Finder, type RuleEntry } from '../../digits/explaining/rule.js';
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

export type SudokuRule = RuleEntry<ReturnType<typeof listRules>[number]['name']>;

let entries: readonly SudokuRule[] | undefined;

const findSinglesInRegions: Finder = (state) =>
  findHiddenSinglesIn(state, 2 * sizeOf(state), 3 * sizeOf(state));

export function rulebook(): readonly SudokuRule[] {
  entries ??= listRules();
  return entries;
}

/** A rating here is that of the rule's longest form. The shorter forms are in scale.ts. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type `Rule` is inferred from these rows
export function listRules() {
  return [
    ...level('easy', [
      ['full-house', 1.0, findFullHouses],
      ['hidden-single', 1.2, findSinglesInRegions],
      ['hidden-single', 1.5, findHiddenSingles],
      ['naked-single', 2.3, findNakedSingles],
    ]),
    ...level('medium', [
      ['pointing', 2.6, findPointing],
      ['claiming', 2.8, findClaiming],
      // With plain boxes, pointing and claiming leave this rule nothing to find.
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
      ['unique-rectangle', 4.5, findUniqueRectangles, 'assumes uniqueness'],
      ['naked-quad', 5.0, nakedSubsets(4)],
      ['jellyfish', 5.2, fish(4)],
      ['hidden-quad', 5.4, hiddenSubsets(4)],
      ['bug-plus-one', 5.6, findBugPlusOne, 'assumes uniqueness'],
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
  ];
}
