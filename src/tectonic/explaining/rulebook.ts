// Tectonic's rules, simplest first. Seeded puzzles rest on what each level can prove, so no rule may
// be added to a level, taken from it or given another reach.

import { chains } from '../../digits/explaining/rules/chains.js';
import { findCommonPeers } from '../../digits/explaining/rules/common-peer.js';
import { contradictions } from '../../digits/explaining/rules/contradiction.js';
import { findHypotheses } from '../../digits/explaining/rules/hypothesis.js';
import type { GridWithRules } from '../../digits/explaining/jobs.js';
import { level, type RuleEntry } from '../../digits/explaining/rule.js';
import { singles } from '../../digits/explaining/rules/singles.js';
import type { StepOf } from '../../digits/explaining/step.js';
import { hiddenSubsets, nakedSubsetsOfPeers } from '../../digits/explaining/rules/subsets.js';
import { workingGridOf } from '../../digits/explaining/working-grid.js';
import { DEFAULT_MAX_STEPS } from '../../digits/solving/solve.js';
import { checkTectonic, type Tectonic } from '../tectonic.js';
import { houseAt, layoutOf, type House } from '../zones.js';

/**
 * A solving technique. From the simplest to the hardest, by difficulty:
 *
 * - easy: `'full-house'`, the last empty cell of a zone; `'hidden-single'`, a digit's last place in a zone;
 *   `'naked-single'`, a cell's last candidate.
 * - medium: `'common-peer'`, a cell that touches every place of a digit in a zone.
 * - hard: `'naked-pair'` and `'naked-triple'`, cells that use up as many digits; `'hidden-pair'` and
 *   `'hidden-triple'`, digits that fill as many cells.
 * - expert: `'chain'`, an alternating chain of up to six candidates; `'contradiction'`, a candidate whose
 *   direct consequences break the rules.
 * - extreme: `'forcing-chain'`, the same after any number of singles; `'hypothesis'`, nested guesses.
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

let rules: readonly RuleEntry<Rule>[] | undefined;

export function rulebook(): readonly RuleEntry<Rule>[] {
  rules ??= [
    ...singles(),
    ...level('medium', [['common-peer', 2.6, findCommonPeers]]),
    ...level('hard', [
      ['naked-pair', 3, nakedSubsetsOfPeers(2)],
      ['hidden-pair', 3.4, hiddenSubsets(2)],
      ['naked-triple', 3.6, nakedSubsetsOfPeers(3)],
      ['hidden-triple', 4, hiddenSubsets(3)],
    ]),
    ...level('expert', [
      ['chain', 6.5, chains({ maxLength: CHAIN_LENGTH })],
      ['contradiction', 7, contradictions({ maxRounds: CONTRADICTION_ROUNDS })],
    ]),
    ...level('extreme', [
      ['forcing-chain', 8, contradictions()],
      ['hypothesis', 10, findHypotheses],
    ]),
  ];
  return rules;
}

/** A Tectonic as the shared `hint`, `explain` and `grade` take it. */
export function withRules(grid: Tectonic): GridWithRules<Rule, House> {
  const { width } = checkTectonic(grid);
  return {
    ...workingGridOf(grid, layoutOf(grid), width),
    houseAt: (zone) => houseAt(grid, zone),
    rules: rulebook(),
  };
}

/** The same with a larger default budget, since each step costs passes over the whole grid. */
export function withRulesForManySteps(grid: Tectonic): GridWithRules<Rule, House> {
  return { ...withRules(grid), defaultMaxSteps: DEFAULT_MAX_STEPS + 20 * grid.zones.length ** 2 };
}
