// The search for a no-guess board: draw boards, and keep or mend them according to what logic makes
// of them.

import { describeLimit } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Random } from '../../core/random.js';
import { RULES, SINGLE, type Rule } from '../rules.js';
import { withinBudget } from '../solving/budget.js';
import { neighboursOf } from '../solving/grid.js';
import type { Knowledge } from '../solving/knowledge.js';
import type { Minefield } from '../solving/minefield.js';
import { Climber } from './climb.js';
import { isHopeless, stepsBeforeProof, tryEveryLayout } from './every-layout.js';
import type { Method } from './options.js';
import { repair } from './repair.js';
import type { GenerateRequest } from './request.js';
import { obstacleToTarget, streamOf } from './target.js';
import { drawMines, playFromStart, type TrialBoard } from './trial-board.js';

/** Plain draws go on until they have covered so many cells. Seeds depend on this. */
const CELLS_DRAWN = 200_000;
/** A few tenths of a second. The `attempts` that a seed reports depend on this. */
const EFFORT_BEFORE_LISTING = 2_000_000;
const NO_LAYOUT = 'exists: every layout was tried';

/** What the square grid or a tiling brings to the search. */
export interface SearchSetup {
  readonly field: Minefield;
  readonly knowledge: Knowledge;
  /** The first click. */
  readonly start: number;
  /** Why not to search for a no-guess board at all. It ends a sentence that begins "no such board". */
  readonly refusal?: string | null;
  /** Why no board whose first click shows a 0 can meet the request, if the geometry tells. */
  readonly obstacleToZero: string | null;
  /** Spots some of the draws that no logic can clear, sooner than the solver would. */
  readonly hasCoinFlip?: () => boolean;
}

/** How the mines came about. */
interface MinesOrigin {
  readonly noGuess: boolean;
  readonly hardestRule: Rule | null;
  readonly method: 'uniform' | 'repair' | 'ordinary';
  readonly attempts: number;
}

/** Leaves the mines in the field. If it fails, it returns the end of a sentence "no such board …". */
export function* layMines(
  request: GenerateRequest,
  setup: SearchSetup,
): Task<MinesOrigin | string> {
  const { seed, firstClick, method, target, hasFallback, budget } = request;
  const { field, knowledge, start } = setup;
  const keptFree = firstClick === 'safe' ? [start] : [start, ...neighboursOf(field.grid, start)];
  const random = new Random(target ? streamOf(seed, target) : seed);
  const board = { request, field, knowledge, start, keptFree, random, attempts: 0 };
  if (method !== 'ordinary' || target) {
    const climber = target && new Climber(board, target);
    const outcome =
      (yield* withinBudget(findBoard(board, setup, climber), budget)) ??
      `was found in ${board.attempts} attempts, within ${describeLimit(budget)}`;
    if (typeof outcome !== 'string') return outcome;
    if (!hasFallback) return outcome + (climber?.describeNearest() ?? '');
  }
  // The seed's first draw, so that the moment at which a clock stopped the search leaves no trace.
  yield* drawMines({ ...board, random: new Random(seed) });
  return originOf(board, 'ordinary', SINGLE);
}

function* findBoard(
  board: TrialBoard,
  setup: SearchSetup,
  climber: Climber | null,
): Task<MinesOrigin | string> {
  const { mines, firstClick, method, target, effort } = board.request;
  const { grid } = board.field;
  const cells = grid.cellCount;
  const obstacle = target && obstacleToTarget(target, cells, mines);
  if (obstacle) return `exists: ${obstacle}`;
  if (method === 'ordinary' || mines === cells - 1) return yield* drawBoards(board, setup, climber);

  // With other safe cells left to find, the first click must show a 0 or account for every mine.
  const neighbours = neighboursOf(grid, board.start);
  const obstacleToZero =
    mines < cells - neighbours.length
      ? setup.obstacleToZero
      : 'too few cells are safe for a 0 at the first click';
  const canAllTouch = firstClick === 'safe' && mines > 0 && mines <= neighbours.length;
  if (obstacleToZero && !canAllTouch) return `exists: ${obstacleToZero}`;
  if (setup.refusal) return setup.refusal;
  if (!obstacleToZero) return yield* drawBoards(board, setup, climber);

  // Every mine must touch the first click, which leaves few layouts.
  if (yield* isHopeless(board, neighbours)) return NO_LAYOUT;
  if (method === 'uniform' || mines < neighbours.length)
    return yield* drawBoards(board, setup, climber);
  // There is just one, which repair finds only by luck. Laying it directly gives the same board.
  effort.limitTo(EFFORT_BEFORE_LISTING);
  const outcome = yield* drawBoards(board, setup, climber);
  if (typeof outcome !== 'string') return outcome;
  const level = yield* tryEveryLayout(board, neighbours);
  return level === null ? NO_LAYOUT : originOf(board, 'repair', level);
}

/** Draws until the effort is spent. */
function* drawBoards(
  board: TrialBoard,
  { hasCoinFlip }: SearchSetup,
  climber: Climber | null,
): Task<MinesOrigin | string> {
  const { mines, method: requested, minLevel, budget, effort } = board.request;
  const cells = board.field.grid.cellCount;
  // A climb moves mines anyway, so it starts from the board that is quickest to get.
  let plainDraws = drawsBeforeRepair(
    cells,
    mines,
    climber && requested === 'auto' ? 'repair' : requested,
  );
  let proofDue = stepsBeforeProof(cells - board.keptFree.length, mines, cells);
  do {
    board.attempts++;
    let method: MinesOrigin['method'] = 'ordinary';
    let isUsable = true;
    yield* drawMines(board);
    if (board.attempts <= plainDraws) {
      method = 'uniform';
      isUsable = !hasCoinFlip?.() && (yield* playFromStart(board));
    } else if (requested !== 'ordinary') {
      method = 'repair';
      const ending = yield* repair(board);
      if (ending === 'endless') plainDraws = board.attempts + Math.floor(CELLS_DRAWN / cells);
      isUsable = ending === 'solved';
    }
    if (isUsable) {
      const level = climber
        ? yield* climber.climb(requested !== 'uniform')
        : board.knowledge.hardestLevel;
      if (level !== null && level >= minLevel) return originOf(board, method, level);
    }
    if (budget.steps >= proofDue) {
      proofDue = Infinity;
      if (yield* isHopeless(board)) return NO_LAYOUT;
    }
  } while (!effort.isSpent);
  return `was found in ${board.attempts} attempts`;
}

function originOf(
  { attempts }: TrialBoard,
  method: MinesOrigin['method'],
  level: number,
): MinesOrigin {
  const noGuess = method !== 'ordinary';
  return {
    noGuess,
    hardestRule: noGuess ? RULES[level]! : null,
    method,
    attempts: Math.max(1, attempts),
  };
}

/** How many draws come before the first repair. Seeds depend on this: it may never change. */
function drawsBeforeRepair(cells: number, mines: number, method: Method): number {
  if (method !== 'auto') return method === 'uniform' ? Infinity : 0;
  const isTooDense = 4 * mines > cells || (6 * mines > cells && cells > 2500);
  return isTooDense ? 0 : Math.floor(CELLS_DRAWN / cells);
}
