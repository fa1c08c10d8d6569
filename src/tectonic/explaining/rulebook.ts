// Tectonic's rules, simplest first. Seeded puzzles rest on what each level can prove, so no rule may
// be added to a level, taken from it or given another reach.

import { chains } from '../../digits/explaining/rules/chains.js';
import { findCommonPeers } from '../../digits/explaining/rules/common-peer.js';
import { contradictions } from '../../digits/explaining/rules/contradiction.js';
import { findHypotheses } from '../../digits/explaining/rules/hypothesis.js';
import type { Difficulty, Finder, Rule as RuleOf } from '../../digits/explaining/rule.js';
import {
  findFullHouses,
  findHiddenSingles,
  findNakedSingles,
} from '../../digits/explaining/rules/singles.js';
import type { StepOf } from '../../digits/explaining/step.js';
import { hiddenSubsets, nakedSubsetsOfPeers } from '../../digits/explaining/rules/subsets.js';
import type { House } from '../zones.js';

/**
 * A way to reason, from the simplest to the hardest. The manual describes each.
 *
 * @group Explaining
 */
export type Rule =
  | 'full-house'
  | 'hidden-single'
  | 'naked-single'
  | 'common-peer'
  | 'naked-pair'
  | 'hidden-pair'
  | 'naked-triple'
  | 'hidden-triple'
  | 'chain'
  | 'contradiction'
  | 'forcing-chain'
  | 'hypothesis';

/**
 * One use of one rule, or a player's mistake, as plain JSON.
 *
 * @group Explaining
 */
export type Step = StepOf<Rule | 'wrong-digit' | 'missing-mark', House>;

/** Candidates in a short chain. */
const CHAIN_LENGTH = 6;
/** Rounds of singles before a short contradiction. */
const CONTRADICTION_ROUNDS = 1;

let rules: readonly RuleOf<Rule>[] | undefined;

export function allRules(): readonly RuleOf<Rule>[] {
  return (rules ??= [
    rule('full-house', 'easy', 1, findFullHouses),
    rule('hidden-single', 'easy', 1.2, findHiddenSingles),
    rule('naked-single', 'easy', 2.3, findNakedSingles),
    rule('common-peer', 'medium', 2.6, findCommonPeers),
    rule('naked-pair', 'hard', 3, nakedSubsetsOfPeers(2)),
    rule('hidden-pair', 'hard', 3.4, hiddenSubsets(2)),
    rule('naked-triple', 'hard', 3.6, nakedSubsetsOfPeers(3)),
    rule('hidden-triple', 'hard', 4, hiddenSubsets(3)),
    rule('chain', 'expert', 6.5, chains({ maxLength: CHAIN_LENGTH })),
    rule('contradiction', 'expert', 7, contradictions({ maxRounds: CONTRADICTION_ROUNDS })),
    rule('forcing-chain', 'extreme', 8, contradictions()),
    rule('hypothesis', 'extreme', 10, findHypotheses),
  ]);
}

function rule(name: Rule, difficulty: Difficulty, rating: number, find: Finder): RuleOf<Rule> {
  return { name, difficulty, rating, find };
}
