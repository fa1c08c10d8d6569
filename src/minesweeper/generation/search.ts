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
import { repair, type RepairEnding } from './repair.js';
import type { Request } from './request.js';
import { obstacleToTarget, streamOf } from './target.js';

/** Plain draws go on until they have covered so many cells. Seeds depend on this. */
const CELLS_DRAWN = 200_000;

/** How the mines came about. */
export interface Report {
  readonly noGuess: boolean;
  readonly hardestRule: Rule | null;
  readonly method: 'uniform' | 'repair' | 'ordinary';
  readonly attempts: number;
}

const ORDINARY = { noGuess: false, hardestRule: null, method: 'ordinary' } as const;

/** `reason` ends a sentence that begins "no such board". */
interface Failure {
  readonly attempts: number;
  readonly reason: string;
}

/**
 * Leaves the mines in the site's field, unless it fails. `refusal` is the reason, if the geometry
 * knows one, not to search for a no-guess board.
 */
export function* layMines(
  site: Site,
  request: Request,
  refusal: string | null,
): Task<Report | Failure> {
  // Spreading `site` would cost a twentieth of the time of an expert board.
  const { field, knowledge, hasCoinFlip, start, keptFree } = site;
  const { mines, recipe, target, hasFallback, budget, effort } = request;
  const isOrdinary = recipe.method === 'ordinary';
  const order: Order = {
    field,
    knowledge,
    hasCoinFlip,
    start,
    keptFree,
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
    const obstacle = target && obstacleToTarget(target, field.grid.cellCount, mines);
    const reason = (obstacle && `exists: ${obstacle}`) ?? (isOrdinary ? null : refusal);
    const outcome = reason ? { attempts, reason } : yield* search(order, recipe.method);
    if (!('reason' in outcome && hasFallback)) return outcome;
    attempts = outcome.attempts;
  }
  // The seed's first draw, so that the moment at which a clock stopped the search leaves no trace.
  drawMines({ ...order, random: new Random(recipe.seed) });
  return { ...ORDINARY, attempts };
}

function* search(order: Order, requested: Method): Task<Report | Failure> {
  const { field, knowledge, mines, keptFree, target, isOrdinary, budget, effort } = order;
  const cells = field.grid.cellCount;
  const climber = target && new Climber(order, target);
  // A climb moves mines anyway, so it starts from the board that is quickest to get.
  let plainDraws = drawsBeforeRepair(
    cells,
    mines,
    target && requested === 'auto' ? 'repair' : requested,
  );
  const layouts = countLayouts(cells - keptFree.length, mines);
  let proofDue = stepsBeforeProof(layouts, cells);
  let attempts = 0;
  const failure = (reason: string): Failure => ({
    attempts,
    reason: reason + (climber?.describeNearest() ?? ''),
  });
  do {
    const method = attempts++ < plainDraws ? 'uniform' : 'repair';
    drawMines(order);
    let ending: RepairEnding = isOrdinary ? 'solved' : 'stuck';
    if (method === 'uniform' && order.hasCoinFlip()) yield;
    else if (!isOrdinary)
      ending = yield* method === 'uniform' ? playFromStart(order) : repair(order);

    if (ending === 'endless') plainDraws = attempts + Math.floor(CELLS_DRAWN / cells);
    if (ending === 'solved') {
      const level = climber
        ? yield* climber.climb(requested !== 'uniform')
        : knowledge.hardestLevel;
      if (level !== null && level >= order.minLevel) {
        if (isOrdinary) return { ...ORDINARY, attempts };
        return { noGuess: true, hardestRule: RULES[level]!, method, attempts };
      }
    }
    if (budget.steps >= proofDue) {
      proofDue = Infinity;
      if (yield* isHopeless(order))
        return failure(`exists: every layout was tried (${layouts} in all)`);
    }
  } while (!budget.isExhausted && !effort.isSpent);
  return failure(`was found in ${attempts} attempts, within ${describeLimit(budget)}`);
}

/** How many draws come before the first repair. Seeds depend on this: it may never change. */
function drawsBeforeRepair(cells: number, mines: number, method: Method): number {
  if (method !== 'auto') return method === 'uniform' ? Infinity : 0;
  const isTooDense = 4 * mines > cells || (6 * mines > cells && cells > 2500);
  return isTooDense ? 0 : Math.floor(CELLS_DRAWN / cells);
}
