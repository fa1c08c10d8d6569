// The solver's main loop: go back to the weakest rule after every success, as Simon Tatham's solvers
// do. What the rules can decide does not depend on their order, so the cells that are left undecided
// and the hardest rule needed are facts about the puzzle.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { COUNT, FRONTIER } from '../rules.js';
import { arrange, CAN_BE_MINE, isCertain } from './arrangements.js';
import { inBatches } from './budget.js';
import { takeComponent } from './components.js';
import { countMines, type CellOutcomes } from './count-rule.js';
import type { Knowledge } from './knowledge.js';
import { applyLocalRules } from './local-rules.js';

/**
 * Decides all that the rules up to `maxLevel` can, and returns whether that clears the board. It stops
 * at a contradiction, which only a position can have, and sets `isContradictory`.
 */
export function* deduce(knowledge: Knowledge, maxLevel: number, budget: Budget): Task<boolean> {
  for (;;) {
    const looked = applyLocalRules(knowledge, maxLevel);
    if (budget.spend(looked)) yield;
    if (knowledge.isContradictory) return false;
    if (knowledge.isCleared) return true;
    if (looked > 0) continue;
    if (maxLevel < FRONTIER) return false;

    const number = knowledge.takeNumber(FRONTIER);
    if (number !== undefined) {
      const component = yield* takeComponent(knowledge, number);
      const { cells, outcomes } = yield* arrange([component], budget);
      if (outcomes[0] === 0) knowledge.isContradictory = true;
      const numbers = component.map((it) => it.number);
      yield* settle(knowledge, FRONTIER, { numbers, cells, outcomes });
      continue;
    }
    if (maxLevel < COUNT) return false;
    const findings = yield* countMines(knowledge, budget);
    if (!(yield* settle(knowledge, COUNT, findings))) return false;
  }
}

/** Decides the cells that have one outcome only. Returns whether there were any. */
function* settle(
  knowledge: Knowledge,
  level: number,
  { numbers, cells, outcomes }: CellOutcomes,
): Task<boolean> {
  if (!outcomes.some(isCertain)) return false;
  knowledge.beginDeduction(level, numbers);
  yield* inBatches(cells.length, (i) => {
    if (isCertain(outcomes[i]!)) knowledge.decide(cells[i]!, outcomes[i] === CAN_BE_MINE);
  });
  return true;
}
