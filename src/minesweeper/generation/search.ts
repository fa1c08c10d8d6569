// The search for a no-guess board: draw boards, and keep or mend them according to what logic makes
// of them.

import { describeLimit } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Random } from '../../core/random.js';
import { RULES, type Rule } from '../rules.js';
import { Climber } from './climb.js';
import { countLayouts, isHopeless, stepsBeforeProof } from './hopeless.js';
import { drawMines, playFromStart, type Order, type Site } from './order.js';
import type { Method } from './recipe.js';
import { repair } from './repair.js';
import type { Request } from './request.js';
import { obstacleToTarget, streamOf } from './target.js';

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

/**
 * Leaves the mines in the site's field, unless it fails. `obstacle` is the reason, if the geometry
 * knows one, why no such board needs no guess.
 */
export function* layMines(
  site: Site,
  request: Request,
  obstacle: string | null,
): Task<Report | Failure> {
  const { mines, recipe, target, hasFallback, budget, effort } = request;
  const isOrdinary = recipe.method === 'ordinary';
  const order: Order = {
    field: site.field,
    knowledge: site.knowledge,
    hasCoinFlip: site.hasCoinFlip,
    start: site.start,
    keptFree: site.keptFree,
    mines,
    minLevel: RULES.indexOf(recipe.minRule),
    maxLevel: RULES.indexOf(recipe.maxRule),
    target,
    isOrdinary,
    random: new Random(target ? streamOf(recipe.seed, target) : recipe.seed),
    budget,
    effort,
  };
  let attempts = 1;
  if (!isOrdinary || target) {
    const cause =
      (target && obstacleToTarget(target, site.field.grid.cellCount, mines)) ??
      (isOrdinary ? null : obstacle);
    const outcome = cause
      ? { attempts, reason: `exists: ${cause}` }
      : yield* search(order, recipe.method);
    if (!('reason' in outcome && hasFallback)) return outcome;
    attempts = outcome.attempts;
  }
  // The seed's first draw, so that the moment at which a clock stopped the search leaves no trace.
  drawMines({ ...order, random: new Random(recipe.seed) });
  return { noGuess: false, hardestRule: null, method: 'ordinary', attempts };
}

function* search(order: Order, requested: Method): Task<Report | Failure> {
  const { field, knowledge, mines, keptFree, target, isOrdinary, budget, effort } = order;
  const cells = field.grid.cellCount;
  const climber = target && new Climber(order, target);
  const plainDraws = drawsBeforeRepair(
    cells,
    mines,
    target && requested === 'auto' ? 'repair' : requested,
  );
  const layouts = countLayouts(cells - keptFree.length, mines);
  let proofDue = stepsBeforeProof(layouts, cells);
  let attempts = 0;
  do {
    const method = attempts++ < plainDraws ? 'uniform' : 'repair';
    drawMines(order);
    if (method === 'uniform' && order.hasCoinFlip()) {
      yield;
    } else if (
      isOrdinary ||
      (yield* method === 'uniform' ? playFromStart(order) : repair(order)) === 'solved'
    ) {
      const level = climber ? yield* climber.climb(method === 'repair') : knowledge.hardestLevel;
      if (level !== null && level >= order.minLevel) {
        return isOrdinary
          ? { noGuess: false, hardestRule: null, method: 'ordinary', attempts }
          : { noGuess: true, hardestRule: RULES[level]!, method, attempts };
      }
    }
    if (budget.steps >= proofDue) {
      proofDue = Infinity;
      if (yield* isHopeless(order)) {
        return {
          attempts,
          reason: `exists: every layout was tried (${layouts} in all)${climber?.describeNearest() ?? ''}`,
        };
      }
    }
  } while (!budget.isExhausted && !effort.isSpent);
  return {
    attempts,
    reason: `was found in ${attempts} attempts, within ${describeLimit(budget)}${climber?.describeNearest() ?? ''}`,
  };
}

/** How many draws come before the first repair. Seeds depend on this: it may never change. */
function drawsBeforeRepair(cells: number, mines: number, method: Method): number {
  if (method !== 'auto') return method === 'uniform' ? Infinity : 0;
  const isTooDense = 4 * mines > cells || (6 * mines > cells && cells > 2500);
  return isTooDense ? 0 : Math.floor(200_000 / cells);
}
