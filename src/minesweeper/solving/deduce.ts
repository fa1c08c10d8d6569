// The solver's main loop: go back to the weakest rule after every success, as Simon Tatham's solvers
// do. What the rules can decide does not depend on their order, so the cells left at a standstill
// and the hardest rule needed are facts about the puzzle.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkObject } from '../../core/check.js';
import type { Job, Task } from '../../core/driver.js';
import { checkLevel, COUNT, FRONTIER, RULES, type Rule } from '../rules.js';
import { arrange, CAN_BE_MINE, CAN_BE_SAFE } from './arrangements.js';
import { takeComponent } from './components.js';
import { countMines, type Findings } from './count-rule.js';
import type { Knowledge, Witness } from './knowledge.js';
import type { Field } from './layout.js';
import { applyLocalRules } from './local-rules.js';

/**
 * How far logic got.
 *
 * @group Solving
 */
export interface SolveResult {
  /** With all four rules, `'stuck'` proves that no covered cell is certainly safe. */
  readonly status: 'solved' | 'stuck' | 'exhausted';
  /** The weakest rule that is enough, with those below it. Null unless the board was solved. */
  readonly hardestRule: Rule | null;
  /** The safe cells that are still covered. */
  readonly safeCellsLeft: number;
}

/** A contradiction also ends as `'stuck'`, with `isContradictory` set. A real board has none. */
export type Ending = 'solved' | 'stuck' | 'exhausted';

/** A board and a first click that have been checked. Setting them up is part of the search. */
export interface OpenedBoard<Known extends Knowledge = Knowledge> {
  readonly cellCount: number;
  readonly mines: number;
  /** Gives the mines, and what the player knows after the first click. */
  setUp(): Task<{ field: Field; knowledge: Known }>;
}

export function deductionBudget(options: BudgetOptions, cellCount: number): Budget {
  return new Budget(options, 20_000_000 + 20 * cellCount);
}

/** Plays on from the first click, and reports how far the rules up to `maxRule` got. */
export function playOutJob<Known extends Knowledge>(
  board: OpenedBoard<Known>,
  options: BudgetOptions & { readonly maxRule?: Rule | undefined },
  witnessFor?: (knowledge: Known) => Witness,
): Job<SolveResult> {
  const { maxRule = 'count' } = checkObject('options', options);
  const maxLevel = checkLevel('maxRule', maxRule);
  const budget = deductionBudget(options, board.cellCount);

  function* play(): Task<SolveResult> {
    const { knowledge } = yield* board.setUp();
    knowledge.witness = witnessFor?.(knowledge) ?? null;
    const status = yield* deduce(knowledge, maxLevel, budget);
    const hardestRule = status === 'solved' ? RULES[knowledge.hardestLevel]! : null;
    return { status, hardestRule, safeCellsLeft: knowledge.safeCellsLeft };
  }
  return { task: play(), budget };
}

/** Decides all that the rules up to `maxLevel` can. */
export function* deduce(knowledge: Knowledge, maxLevel: number, budget: Budget): Task<Ending> {
  for (;;) {
    const looked = applyLocalRules(knowledge, maxLevel);
    if (budget.spend(looked)) {
      yield;
      if (budget.isExhausted) return 'exhausted';
    }
    if (knowledge.isContradictory) return 'stuck';
    if (knowledge.isCleared) return 'solved';
    if (looked > 0) continue;
    if (maxLevel < FRONTIER) return 'stuck';

    const number = knowledge.takeNumber(FRONTIER);
    if (number !== undefined) {
      const component = yield* takeComponent(knowledge, number, budget);
      const arrangements = component && (yield* arrange([component], budget));
      if (!arrangements) return 'exhausted';
      const { cells, outcomes } = arrangements;
      if (outcomes[0] === 0) knowledge.isContradictory = true;
      settle(knowledge, FRONTIER, { numbers: component.map((it) => it.number), cells, outcomes });
      continue;
    }
    if (maxLevel < COUNT) return 'stuck';

    const findings = yield* countMines(knowledge, budget);
    if (!findings) return 'exhausted';
    if (!settle(knowledge, COUNT, findings)) return 'stuck';
  }
}

/** Decides the cells that have one outcome only. Returns whether there were any. */
function settle(
  knowledge: Knowledge,
  level: number,
  { numbers, cells, outcomes }: Findings,
): boolean {
  const isCertain = (outcome: number): boolean =>
    outcome === CAN_BE_SAFE || outcome === CAN_BE_MINE;
  if (!outcomes.some(isCertain)) return false;
  knowledge.beginDeduction(level, numbers);
  outcomes.forEach((outcome, i) => {
    if (isCertain(outcome)) knowledge.decide(cells[i]!, outcome === CAN_BE_MINE);
  });
  return true;
}
