// Which digit to show. A killer starts with dozens of easy eliminations, and the digit that the
// simplest steps reach first is seldom the nearest. So the rules run in rounds, each of which finds all
// that follows from the rounds before. A digit that first shows in round n takes n steps or more, which
// tells when to stop.

import type { Task } from '../../../core/driver.js';
import type { Candidates, Mark } from '../../../digits/explaining/candidates.js';
import { carryOut } from '../../../digits/explaining/deduce.js';
import { withoutDetours, type ProofContext, type Use } from '../../../digits/explaining/prune.js';
import { rulesUpTo, type Finding, type RuleEntry } from '../../../digits/explaining/rule.js';

/** The rules above these are too slow to ask for all that they find. */
const SEARCHED_LEVELS = ['easy', 'medium', 'hard'] as const;

/** No round starts once this many digits have been tried, since later ones are seldom nearer. */
const MOST_DIGITS_TRIED = 12;

/** `simplest` leads to a digit by the simplest step each time, and so sets the difficulty. */
export function* shortestProof<Name extends string>(
  simplest: readonly Use<Name>[],
  search: ProofContext<Name>,
): Task<Use<Name>[] | undefined> {
  const rules = SEARCHED_LEVELS.map((level) => rulesUpTo(search.rules, level)).find((list) =>
    simplest.every(({ rule }) => list.includes(rule)),
  );
  const best = rules && (yield* shortestByRounds(rules, search, simplest.length - 1));
  if (search.budget.isExhausted) return undefined;
  return best ?? (yield* withoutDetours(simplest, search));
}

/** Undefined if it finds no proof of `most` steps or fewer. */
function* shortestByRounds<Name extends string>(
  rules: readonly RuleEntry<Name>[],
  search: ProofContext<Name>,
  most: number,
): Task<Use<Name>[] | undefined> {
  let best: Use<Name>[] | undefined;
  const longest = (): number => (best ? best.length - 1 : most);
  const earlier: Use<Name>[] = [];
  const reached = new Set<Mark>();
  for (let round = 1; round <= longest() && reached.size < MOST_DIGITS_TRIED; round++) {
    const state = search.reset();
    for (const { finding } of earlier) carryOut(state, finding);
    const uses = yield* allUses(state, rules, search);
    const progress = uses.filter(({ finding }) => strikesAny(state, finding));
    for (const use of uses) {
      const placed = use.finding.placements?.[0];
      if (placed === undefined || reached.has(placed) || round > longest()) continue;
      reached.add(placed);
      best = (yield* withoutDetours([...earlier, use], search, longest())) ?? best;
    }
    if (progress.length === 0) break;
    earlier.push(...progress);
  }
  return best;
}

/** Carries out the eliminations, and tells whether any was still to be made. */
function strikesAny(state: Candidates, { eliminations = [] }: Finding): boolean {
  const isNew = eliminations.some((mark) => state.has(mark));
  carryOut(state, { eliminations });
  return isNew;
}

function* allUses<Name extends string>(
  state: Candidates,
  rules: readonly RuleEntry<Name>[],
  { budget }: ProofContext<Name>,
): Task<Use<Name>[]> {
  const uses: Use<Name>[] = [];
  for (const rule of rules) {
    if (budget.spend(state.masks.length)) yield;
    for (const finding of rule.find(state, budget, false)) {
      if (finding) uses.push({ rule, finding });
      else yield;
      if (budget.isExhausted) return [];
    }
  }
  return uses;
}
