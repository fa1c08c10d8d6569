// The search for a no-guess board: draw boards, and keep or mend them according to what logic makes
// of them.

import { describeLimit } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { hasCoinFlip } from './coin-flip.js';
import { isHopeless, stepsBeforeProof } from './hopeless.js';
import type { Method } from './recipe.js';
import { repair } from './repair.js';
import { drawMines, playFromStart, type Order } from './workbench.js';

/** How a search ended. After a success, the order's workbench holds the board, played to its end. */
export type Outcome =
  | { readonly attempts: number; readonly method: 'uniform' | 'repair' }
  | { readonly attempts: number; readonly failure: string };

export function* search(order: Order, requested: Method): Task<Outcome> {
  const { field, knowledge, mines, layouts, budget, effort } = order;
  const cells = field.grid.width * field.grid.height;
  const plainDraws = drawsBeforeRepair(cells, mines, requested);
  let proofDue = stepsBeforeProof(layouts, cells);
  let attempts = 0;
  do {
    const method = attempts++ < plainDraws ? 'uniform' : 'repair';
    drawMines(order);
    if (method === 'uniform' && hasCoinFlip(field, order.start)) {
      yield;
    } else {
      const ending = yield* method === 'uniform' ? playFromStart(order) : repair(order);
      if (ending === 'solved' && knowledge.hardestLevel >= order.minLevel) {
        return { attempts, method };
      }
    }
    if (budget.steps >= proofDue) {
      proofDue = Infinity;
      if (yield* isHopeless(order)) {
        return { attempts, failure: `exists: every layout was tried (${layouts} in all)` };
      }
    }
  } while (!budget.isExhausted && !effort.isSpent);
  return {
    attempts,
    failure: `was found in ${attempts} attempts, within ${describeLimit(budget)}`,
  };
}

/** How many draws come before the first repair. Seeds depend on this: it may never change. */
function drawsBeforeRepair(cells: number, mines: number, method: Method): number {
  if (method !== 'auto') return method === 'uniform' ? Infinity : 0;
  const isTooDense = 4 * mines > cells || (6 * mines > cells && cells > 2500);
  return isTooDense ? 0 : Math.floor(200_000 / cells);
}
