// `generate` on a tiling: checks the options, and runs the search that the square grid uses too.

import type { BudgetOptions } from '../../../core/budget.js';
import { checkInteger } from '../../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { checkGeneratorOptions } from '../../../core/generator-options.js';
import type { OptionNames } from '../../../core/options.js';
import { checkTilingCell, describeTiling, shapeOf, type Tiling } from '../../../tilings/tiling.js';
import { checkMinesFit } from '../../generation/first-click.js';
import type { Generated } from '../../generation/generate.js';
import { SHARED_OPTION_NAMES, type RecipeOptions } from '../../generation/options.js';
import { failureOf, resolveRequest, type GenerateRequest } from '../../generation/request.js';
import { layMines } from '../../generation/search.js';
import type { TargetOptions } from '../../generation/target.js';
import { inBatches } from '../../solving/budget.js';
import { Minefield } from '../../solving/minefield.js';
import { TilingBoard } from '../board.js';
import { checkPlayableTiling } from '../limits.js';
import { gridOf } from '../solving/grid.js';
import { TilingKnowledge } from '../solving/knowledge.js';
import { obstacleToZero } from './obstacles.js';
import { countCellsApart, prospectOfPieces } from './pieces.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface TilingGenerateOptions extends TargetOptions, RecipeOptions, BudgetOptions {
  /** The cells, and which of them touch. */
  readonly tiling: Tiling;
  /** The exact number of mines. They must fit outside the cells that the first click keeps free. */
  readonly mines: number;
  /**
   * The first click. By default, neither it nor a cell that touches it holds a mine. The default is
   * the cell in the middle. On a graph or a tiling that was cut, it is the middle one by number.
   *
   * @usual
   */
  readonly start?: number | undefined;
  /** When no board is found: throw (`'none'`, the default), or return an `'ordinary'` board. */
  readonly fallback?: 'none' | 'ordinary' | undefined;
}

/** Stops are rare on some tilings, so that the hardest levels take a long search. */
const STEPS_FOR_A_LEVEL = 2_000_000_000;

/** Each ends a sentence that begins "no such board". */
const REFUSALS = {
  impossible: 'exists',
  hopeless: 'can be found by chance',
  unlikely: null,
  likely: null,
};

const OPTION_NAMES: OptionNames<TilingGenerateOptions> = {
  tiling: true,
  ...SHARED_OPTION_NAMES,
  start: true,
  fallback: true,
};

/**
 * A board that was generated on a tiling, and how it came about.
 *
 * @group Generating
 */
export interface TilingGenerated extends Omit<Generated, 'puzzle' | 'start'> {
  /** The mines. */
  readonly puzzle: TilingBoard;
  /** The first click. The promise of no guess holds from there. */
  readonly start: number;
}

/**
 * Generates a no-guess board on a tiling: one that logic alone clears from the first click, with exactly
 * the mines asked for. With `method: 'ordinary'`, it makes a board of the classic game, which may
 * need a guess.
 *
 * A board of a few hundred cells takes about a millisecond. The default budget is 100 million steps,
 * which is a few seconds, and 1,000 more for each cell. With a `difficulty` it is 2,000 million, since
 * the hardest levels take seconds on hexagons. On a tiling in several pieces, a search that is unlikely
 * to succeed is given up early, unless you give `maxSteps`.
 *
 * @throws `GenerationError` when no such board exists or the budget runs out, unless
 * `fallback` is `'ordinary'`.
 * @throws `RangeError` or `TypeError` for a wrong option, such as more mines than fit.
 * @example
 * ```ts
 * import { generate } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 16, height: 16 });
 * const { puzzle, noGuess } = generate({ tiling, mines: 45, start: 0, seed: 'daily' });
 * [puzzle.mines, puzzle.numberAt(0), noGuess]; // → [45, 0, true]
 * ```
 * @group Generating
 */
export function generate(options: TilingGenerateOptions): TilingGenerated {
  return runSync(generateJob(options));
}

/**
 * {@link generate} in slices that let the event loop turn, for very large or dense boards. It gives
 * the same board at the same cost.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/minesweeper/tilings';
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * const { puzzle } = await generateAsync({ tiling: polarTiling({ rings: 30 }), mines: 400 });
 * puzzle.mines; // → 400
 * ```
 * @group Generating
 */
export async function generateAsync(
  options: TilingGenerateOptions & AsyncOptions,
): Promise<TilingGenerated> {
  return runAsync(generateJob(options), options);
}

/** With `isEffortBounded`, the search stops at the same point in every release: see effort.ts. */
export function generateJob(
  options: TilingGenerateOptions,
  isEffortBounded = false,
): Job<TilingGenerated> {
  checkGeneratorOptions(options, OPTION_NAMES, 'minesweeper/tilings');
  const tiling = checkPlayableTiling(options.tiling);
  const mines = checkInteger('mines', options.mines, 0, tiling.cellCount);
  const { start: click = middleOf(tiling) } = options;
  const start = checkTilingCell('start', click, tiling);
  const { maxSteps = options.difficulty === undefined ? undefined : STEPS_FOR_A_LEVEL } = options;
  const request = resolveRequest(
    { ...options, maxSteps },
    tiling.cellCount,
    mines,
    isEffortBounded,
  );
  checkMinesFit(request, describeTiling(tiling), tiling.cellCount, tiling.touchingOf(start).length);
  const hasOwnBound = isEffortBounded || options.maxSteps !== undefined;
  return { task: makeBoard(tiling, start, request, hasOwnBound), budget: request.budget };
}

/** Seeds depend on this, so it goes by the cells' numbers and never by their rounded coordinates. */
function middleOf(tiling: Tiling): number {
  const { cellCount, kind } = tiling;
  if (kind === 'polar') return 0;
  const width = shapeOf(tiling).rowLength ?? cellCount;
  return ((cellCount / width) >> 1) * width + (width >> 1);
}

function* makeBoard(
  tiling: Tiling,
  start: number,
  request: GenerateRequest,
  hasOwnBound: boolean,
): Task<TilingGenerated> {
  const grid = yield* gridOf(tiling);
  const field = new Minefield(grid);
  const apart = shapeOf(tiling).isOnePiece ? 0 : yield* countCellsApart(grid, start);
  const prospect = apart > 0 ? prospectOfPieces(grid, start, apart, request) : 'likely';
  const isCutShort = prospect === 'unlikely' && !hasOwnBound;
  // On a small tiling, that is about half a second.
  if (isCutShort) request.effort.limitTo(6_000_000 + 1000 * grid.cellCount);
  const origin = yield* layMines(request, {
    field,
    knowledge: yield* new TilingKnowledge(grid).cover(request.mines),
    start,
    refusal: REFUSALS[prospect],
    obstacleToZero: obstacleToZero(grid, start, apart, request),
  });
  if (typeof origin === 'string') {
    let reason = origin;
    if (apart > 0) {
      reason += `. The tiling is in several pieces, and no number can tell of the ${apart} cells that the first click can't reach`;
      if (isCutShort && request.effort.isSpent) reason += '. Give maxSteps to search longer';
    }
    throw failureOf(request, `${grid.cellCount}-cell`, String(start), reason);
  }
  const mineCells: number[] = [];
  yield* inBatches(grid.cellCount, (cell) => {
    if (field.mines[cell]) mineCells.push(cell);
  });
  return { puzzle: new TilingBoard(tiling, mineCells), seed: request.seed, start, ...origin };
}
