// `generate` on a tiling: checks the options, and runs the search that the square grid uses too.

import type { Budget, BudgetOptions } from '../../../core/budget.js';
import { checkChoice, checkInteger } from '../../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { GenerationError } from '../../../core/errors.js';
import { checkGeneratorOptions } from '../../../core/generator-options.js';
import type { OptionNames } from '../../../core/options.js';
import { Random } from '../../../core/random.js';
import { checkTilingCell, describeTiling, shapeOf, type Tiling } from '../../../tilings/tiling.js';
import { Effort } from '../../generation/effort.js';
import type { Generated } from '../../generation/generate.js';
import { countLayouts } from '../../generation/hopeless.js';
import type { Order } from '../../generation/order.js';
import { resolveRecipe, type Recipe, type RecipeOptions } from '../../generation/recipe.js';
import { layMines, searchBudget } from '../../generation/search.js';
import { RULES } from '../../rules.js';
import { TilingBoard } from '../board.js';
import { checkPlayableTiling } from '../limits.js';
import { TilingKnowledge } from '../solving/knowledge.js';
import { layoutOf } from '../solving/layout.js';
import { TilingMinefield } from '../solving/minefield.js';
import { countCellsApart, obstacleTo } from './obstacles.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface TilingGenerateOptions extends RecipeOptions, BudgetOptions {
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

const OPTION_NAMES: OptionNames<TilingGenerateOptions> = {
  tiling: true,
  mines: true,
  start: true,
  seed: true,
  maxRule: true,
  minRule: true,
  method: true,
  firstClick: true,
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

interface Request {
  readonly tiling: Tiling;
  readonly mines: number;
  readonly start: number;
  readonly keptFree: readonly number[];
  readonly recipe: Recipe;
  readonly hasFallback: boolean;
  readonly effort: Effort;
}

/**
 * Makes a board that logic alone clears from the first click, with exactly the mines asked for.
 * With `method: 'ordinary'`, it makes a board of the classic game, which may need a guess.
 *
 * A board of a few hundred cells takes about a millisecond. The default budget is 100 million steps,
 * which is a few seconds, and 1,000 more for each cell.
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
  const { start: click = middleOf(tiling), fallback = 'none' } = options;
  const start = checkTilingCell('start', click, tiling);
  const recipe = resolveRecipe(options);
  const keptFree = recipe.firstClick === 'safe' ? [start] : [start, ...tiling.touchingOf(start)];
  const hasFallback = checkChoice('fallback', fallback, ['none', 'ordinary']) === 'ordinary';
  const effort = new Effort(tiling.cellCount, isEffortBounded);
  const request = { tiling, mines, start, keptFree, recipe, hasFallback, effort };
  checkMinesFit(request);
  const budget = searchBudget(options, tiling.cellCount, isEffortBounded);
  return { task: makeBoard(request, budget), budget };
}

/** Seeds depend on this, so it goes by the cells' numbers and never by their rounded coordinates. */
function middleOf(tiling: Tiling): number {
  const { cellCount, kind } = tiling;
  if (kind === 'polar') return 0;
  const width = shapeOf(tiling).rowLength ?? cellCount;
  return ((cellCount / width) >> 1) * width + (width >> 1);
}

function checkMinesFit({ tiling, mines, keptFree }: Request): void {
  const room = tiling.cellCount - keptFree.length;
  if (mines <= room) return;
  const free =
    keptFree.length > 1 ? 'the first click and the cells that touch it' : 'the first click';
  throw new RangeError(
    `mines must be at most ${room} to fit ${describeTiling(tiling)} outside ${free}, received ${mines}`,
  );
}

function* makeBoard(request: Request, budget: Budget): Task<TilingGenerated> {
  const { tiling, mines, start, recipe, hasFallback } = request;
  const field = new TilingMinefield(yield* layoutOf(tiling));
  const apart = shapeOf(tiling).isOnePiece ? 0 : yield* countCellsApart(field.grid, start);
  const room = tiling.cellCount - request.keptFree.length;
  const obstacle = recipe.method === 'ordinary' ? null : obstacleTo(mines, room, apart, recipe);
  if (obstacle && !hasFallback) throw failureOf(request, `exists: ${obstacle}`);

  const method = obstacle ? 'ordinary' : recipe.method;
  const outcome = yield* layMines(
    orderOf(request, field, budget),
    { ...recipe, method },
    hasFallback,
  );
  if ('reason' in outcome) {
    const cause =
      apart > 0 ? `. The tiling is in several pieces, and the first click opens only one` : '';
    throw failureOf(request, outcome.reason + cause);
  }
  const puzzle = new TilingBoard(tiling, field.listMines());
  return { puzzle, seed: recipe.seed, start, ...outcome };
}

function orderOf(request: Request, field: TilingMinefield, budget: Budget): Order {
  const { tiling, mines, start, keptFree, recipe, effort } = request;
  return {
    field,
    knowledge: new TilingKnowledge(field.grid, field.numbers),
    hasCoinFlip: () => false,
    mines,
    start,
    keptFree,
    layouts: countLayouts(tiling.cellCount - keptFree.length, mines),
    minLevel: RULES.indexOf(recipe.minRule),
    maxLevel: RULES.indexOf(recipe.maxRule),
    random: new Random(recipe.seed),
    budget,
    effort,
  };
}

function failureOf({ tiling, mines, start, recipe }: Request, reason: string): GenerationError {
  return new GenerationError(
    `no ${tiling.cellCount}-cell no-guess board with ${mines} ${mines === 1 ? 'mine' : 'mines'}, ` +
      `a first click at ${start} and a hardest rule from ${recipe.minRule} to ${recipe.maxRule} ${reason}`,
  );
}
