// The search for a no-guess board: draw boards, and keep or mend them according to what logic makes
// of them.

import { Budget, describeLimit, type BudgetOptions } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Random } from '../../core/random.js';
import { RULES, type Rule } from '../rules.js';
import { isHopeless, stepsBeforeProof } from './hopeless.js';
import type { Method, Recipe } from './recipe.js';
import { repair } from './repair.js';
import { drawMines, playFromStart, type Order } from './order.js';

/** How the mines came about. */
export interface Report {
  readonly noGuess: boolean;
  readonly hardestRule: Rule | null;
  readonly method: 'uniform' | 'repair' | 'ordinary';
  readonly attempts: number;
}

/** `reason` ends a sentence that begins "no such board". */
interface Failure {
  readonly attempts: number;
  readonly reason: string;
}

export function searchBudget(
  options: BudgetOptions,
  cells: number,
  isEffortBounded: boolean,
): Budget {
  const steps = 100_000_000 + 1000 * cells;
  // The effort must run out first. Steps then only guard against a solver that never returns.
  return new Budget(options, isEffortBounded ? 4 * steps : steps);
}

/** Leaves the mines in the order's field, unless it fails. */
export function* layMines(
  order: Order,
  recipe: Recipe,
  hasFallback: boolean,
): Task<Report | Failure> {
  let attempts = 1;
  if (recipe.method !== 'ordinary') {
    const outcome = yield* search(order, recipe.method);
    if (!('reason' in outcome && hasFallback)) return outcome;
    attempts = outcome.attempts;
  }
  // The seed's first draw, so that the moment at which a clock stopped the search leaves no trace.
  drawMines({ ...order, random: new Random(recipe.seed) });
  return { noGuess: false, hardestRule: null, method: 'ordinary', attempts };
}

function* search(order: Order, requested: Method): Task<Report | Failure> {
  const { field, knowledge, mines, layouts, budget, effort } = order;
  const cells = field.grid.cellCount;
  const plainDraws = drawsBeforeRepair(cells, mines, requested);
  let proofDue = stepsBeforeProof(layouts, cells);
  let attempts = 0;
  do {
    const method = attempts++ < plainDraws ? 'uniform' : 'repair';
    drawMines(order);
    if (method === 'uniform' && order.hasCoinFlip()) {
      yield;
    } else {
      const ending = yield* method === 'uniform' ? playFromStart(order) : repair(order);
      if (ending === 'solved' && knowledge.hardestLevel >= order.minLevel) {
        return { noGuess: true, hardestRule: RULES[knowledge.hardestLevel]!, method, attempts };
      }
    }
    if (budget.steps >= proofDue) {
      proofDue = Infinity;
      if (yield* isHopeless(order)) {
        return { attempts, reason: `exists: every layout was tried (${layouts} in all)` };
      }
    }
  } while (!budget.isExhausted && !effort.isSpent);
  return {
    attempts,
    reason: `was found in ${attempts} attempts, within ${describeLimit(budget)}`,
  };
}

/** How many draws come before the first repair. Seeds depend on this: it may never change. */
function drawsBeforeRepair(cells: number, mines: number, method: Method): number {
  if (method !== 'auto') return method === 'uniform' ? Infinity : 0;
  const isTooDense = 4 * mines > cells || (6 * mines > cells && cells > 2500);
  return isTooDense ? 0 : Math.floor(200_000 / cells);
}
