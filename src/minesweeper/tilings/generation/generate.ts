// `generate` on a tiling: checks the options, and runs the search that the square grid uses too.

import type { BudgetOptions } from '../../../core/budget.js';
import { checkInteger } from '../../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { checkGeneratorOptions } from '../../../core/generator-options.js';
import type { OptionNames } from '../../../core/options.js';
import { checkTilingCell, describeTiling, shapeOf, type Tiling } from '../../../tilings/tiling.js';
import type { Generated } from '../../generation/generate.js';
import type { RecipeOptions } from '../../generation/recipe.js';
import { failureOf, resolveRequest, type Request } from '../../generation/request.js';
import { layMines } from '../../generation/search.js';
import type { TargetOptions } from '../../generation/target.js';
import { TilingBoard } from '../board.js';
import { checkPlayableTiling } from '../limits.js';
import { TilingKnowledge } from '../solving/knowledge.js';
import { layoutOf } from '../solving/layout.js';
import { TilingMinefield } from '../solving/minefield.js';
import { countCellsApart, isOutOfReach, obstacleTo } from './obstacles.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface TilingGenerateOptions extends RecipeOptions, TargetOptions, BudgetOptions {
  /** The cells, and which of them touch. */
  readonly tiling: Tiling;
  /** The exact number of mines. They must fit outside the cells that the first click keeps free. */
  readonly mines: number;
  /**
   * The first click. By default, neither it nor a cell that touches it holds a mine. The default is
   * the cell in the middle. On a graph or a tiling that was cut, it is the middle one by number.
   */
  readonly start?: number | undefined;
  /** When no board is found: throw (`'none'`, the default), or return an `'ordinary'` board. */
  readonly fallback?: 'none' | 'ordinary' | undefined;
}

/** Stops are rare on some tilings, so that the hardest levels take a long search. */
const STEPS_FOR_A_LEVEL = 2_000_000_000;

const OPTION_NAMES: OptionNames<TilingGenerateOptions> = {
  tiling: true,
  mines: true,
  start: true,
  seed: true,
  maxRule: true,
  minRule: true,
  method: true,
  firstClick: true,
  difficulty: true,
  rating: true,
  bbbv: true,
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
 * Makes a board that logic alone clears from the first click, with exactly the mines asked for.
 * With `method: 'ordinary'`, it makes a board of the classic game, which may need a guess.
 *
 * A board of a few hundred cells takes about a millisecond. The default budget is 100 million steps,
 * which is a few seconds, and 1,000 more for each cell. With a `difficulty` it is 2,000 million, since
 * the hardest levels take seconds on hexagons.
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
  const keptFree =
    request.recipe.firstClick === 'safe' ? [start] : [start, ...tiling.touchingOf(start)];
  checkMinesFit(tiling, mines, keptFree);
  return { task: makeBoard(tiling, start, keptFree, request), budget: request.budget };
}

/** Seeds depend on this, so it goes by the cells' numbers and never by their rounded coordinates. */
function middleOf(tiling: Tiling): number {
  const { cellCount, kind } = tiling;
  if (kind === 'polar') return 0;
  const width = shapeOf(tiling).rowLength ?? cellCount;
  return ((cellCount / width) >> 1) * width + (width >> 1);
}

function checkMinesFit(tiling: Tiling, mines: number, keptFree: readonly number[]): void {
  const room = tiling.cellCount - keptFree.length;
  if (mines <= room) return;
  const free =
    keptFree.length > 1 ? 'the first click and the cells that touch it' : 'the first click';
  throw new RangeError(
    `mines must be at most ${room} to fit ${describeTiling(tiling)} outside ${free}, received ${mines}`,
  );
}

function* makeBoard(
  tiling: Tiling,
  start: number,
  keptFree: readonly number[],
  request: Request,
): Task<TilingGenerated> {
  const { mines, recipe } = request;
  const field = new TilingMinefield(yield* layoutOf(tiling));
  const knowledge = new TilingKnowledge(field.grid, field.numbers);
  const apart = shapeOf(tiling).isOnePiece ? 0 : yield* countCellsApart(field.grid, start);
  const site = { field, knowledge, hasCoinFlip: () => false, start, keptFree };
  const obstacle = obstacleTo(site, mines, apart, recipe);
  const outOfReach =
    apart > 0 && isOutOfReach(site, mines, apart) ? 'can be found by chance' : null;
  const outcome = yield* layMines(site, request, obstacle ? `exists: ${obstacle}` : outOfReach);
  if ('reason' in outcome) {
    const cause =
      apart > 0 && !obstacle
        ? `. The tiling is in several pieces, and the first click opens only one`
        : '';
    throw failureOf(request, `${tiling.cellCount}-cell`, String(start), outcome.reason + cause);
  }
  const puzzle = new TilingBoard(tiling, field.listMines());
  return { puzzle, seed: recipe.seed, start, ...outcome };
}
