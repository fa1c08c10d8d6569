// The one ordered list of rules: in each difficulty, those of the constraints, then those of Sudoku.
// Seeds depend on what each difficulty can finish, so no rule may join or leave a difficulty below
// `'extreme'`, or change what it proves.

import { DIFFICULTIES, level, type RuleEntry } from '../../../digits/explaining/rule.js';
import { nakedSubsetsOfPeers } from '../../../digits/explaining/rules/subsets.js';
import { rulebook as classicRules } from '../../explaining/rulebook.js';
import type { Rule as ClassicRule } from '../../explaining/step.js';
import type { CompiledVariant } from './compiled.js';
import { sumBounds } from './rules/bounds.js';
import { clashes } from './rules/clashes.js';
import { statedGroups } from './rules/group.js';
import { differences, sumsOfOneHouse, sumsOfSeveralHouses } from './rules/implied.js';
import { partners } from './rules/partners.js';
import { requiredByFillings, requiredBySets, requiredBySigns } from './rules/required.js';
import { lazy, lazyInParts } from './rules/finder.js';
import { combinations, lastCells, permutations } from './rules/sums.js';
import { sandwiches, wholeConstraints } from './rules/whole.js';

/**
 * The name of a way to deduce something: a rule of the constraints, or one of Sudoku's. The two that
 * assume a unique solution are left out, since a constraint can tell apart the grids that they swap.
 *
 * @useDeclaredType
 * @group Explaining
 */
export type Rule = (
  | ReturnType<typeof listOwnRules>[number]
  | RuleEntry<Exclude<ClassicRule, 'unique-rectangle' | 'bug-plus-one'>>
)['name'];

/** The finders remember what they have worked out, so each call needs a list of its own. */
export function rulebook(compiled: CompiledVariant): RuleEntry<Rule>[] {
  const classic = classicRules().filter((rule) => !rule.assumesUniqueness) as RuleEntry<Rule>[];
  // Sudoku's own ratings are not in order. Here a later rule is never rated lower.
  let highest = 0;
  const rated = classic.map((rule) => ({
    ...rule,
    rating: (highest = Math.max(highest, rule.rating)),
  }));
  return [...rated, ...listOwnRules(compiled)].sort(
    (a, b) =>
      DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty) ||
      a.rating - b.rating,
  );
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type `Rule` is inferred from these rows
function listOwnRules(compiled: CompiledVariant) {
  const stated = lazy(() => statedGroups(compiled));
  const ofOneHouse = lazyInParts(sumsOfOneHouse(compiled));
  const ofSeveralHouses = lazyInParts(sumsOfSeveralHouses(compiled));
  const ofDifferences = lazyInParts(differences(compiled));
  const ofAnyHouses = lazy(() => {
    const lists = [ofOneHouse(), ofSeveralHouses(), ofDifferences()];
    return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
  });
  const partner = partners(compiled);
  const sandwich = sandwiches(compiled);
  return [
    ...level('easy', [
      ['last-cell', 2.3, lastCells(stated)],
      ['parity', 2.3, wholeConstraints(compiled, 'odd', 'even')],
      ['allowed-digits', 2.3, wholeConstraints(compiled, 'one-of')],
      ['thermometer', 2.4, wholeConstraints(compiled, 'thermometer', 'slow-thermometer')],
      ['partners', 2.4, partner.never],
      ['combinations', 2.4, combinations(stated)],
      ['partners', 2.4, partner.noLonger],
      ['quadruple', 2.4, wholeConstraints(compiled, 'quadruple')],
      ['rule-of-45', 2.5, lastCells(ofOneHouse)],
      ['permutations', 2.5, permutations(stated, 2)],
      ['sum-bounds', 2.5, sumBounds(compiled)],
      ['between', 2.5, wholeConstraints(compiled, 'between')],
      ['allowed-digits', 2.5, wholeConstraints(compiled, 'entropic')],
      ['sandwich-crusts', 2.5, sandwich.crusts],
      ['sandwich-filling', 2.5, sandwich.filling],
    ]),
    ...level('medium', [
      ['required-digit', 2.7, requiredBySets(stated)],
      ['required-digit', 2.7, requiredBySigns(compiled)],
      ['rule-of-45', 2.9, lastCells(ofSeveralHouses)],
      ['naked-pair', 3.1, nakedSubsetsOfPeers(2)],
      ['permutations', 3.2, permutations(stated, 4)],
      ['innies-outies', 3.3, permutations(ofOneHouse, 3)],
      ['sandwich-filling', 3.5, sandwich.anyFilling],
      ['allowed-digits', 3.5, wholeConstraints(compiled, 'x-sum', 'skyscraper', 'custom')],
      ['innies-outies', 3.8, permutations(ofSeveralHouses, 2)],
    ]),
    ...level('hard', [
      ['required-digit', 4.1, requiredByFillings(stated, 4)],
      ['combination-clash', 4.2, clashes(compiled, stated)],
      ['innies-outies', 4.4, permutations(ofAnyHouses, 3)],
      ['required-digit', 4.5, requiredBySets(ofOneHouse)],
      ['naked-triple', 4.6, nakedSubsetsOfPeers(3)],
      ['innies-outies', 4.8, permutations(ofAnyHouses, 4)],
    ]),
    ...level('expert', [
      ['permutations', 5.5, permutations(stated, 5)],
      ['required-digit', 5.6, requiredByFillings(ofAnyHouses, 4)],
      ['innies-outies', 6.2, permutations(ofAnyHouses, 5)],
    ]),
  ];
}
