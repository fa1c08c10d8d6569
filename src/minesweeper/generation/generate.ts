// `generate`: checks the options, runs the search, and falls back or throws if it fails.

import type { Budget, BudgetOptions } from '../../core/budget.js';
import { checkCell, type Cell, type Point } from '../../core/cell.js';
import { checkChoice } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import { Random, type Seed } from '../../core/random.js';
import type { Board } from '../board.js';
import { resolveSize, type Size, type SizeOptions } from '../presets.js';
import { RULES, type Rule } from '../rules.js';
import { hasCoinFlip } from './coin-flip.js';
import { Effort } from './effort.js';
import { centerOf, checkMinesFit, keptFreeCells } from './first-click.js';
import { countLayouts } from './hopeless.js';
import { obstacleTo } from './obstacles.js';
import type { Order } from './order.js';
import { resolveRecipe, type Recipe, type RecipeOptions } from './recipe.js';
import { layMines, searchBudget } from './search.js';
import { borrowWorkbench, returnWorkbench, type Workbench } from './workbench.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends SizeOptions, RecipeOptions, BudgetOptions {
  /** The first click. `firstClick` says which cells around it hold no mine. The default is the centre. */
  readonly start?: Point | undefined;
  /** When no board is found: throw (`'none'`, the default), or return an `'ordinary'` board. */
  readonly fallback?: 'none' | 'ordinary' | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  preset: true,
  width: true,
  height: true,
  mines: true,
  seed: true,
  maxRule: true,
  minRule: true,
  method: true,
  firstClick: true,
  start: true,
  fallback: true,
};

/**
 * A generated board, and how it came about.
 *
 * @group Generating
 */
export interface Generated {
  /** The mines. */
  readonly puzzle: Board;
  /** Gives this board again, with the same options. */
  readonly seed: Seed;
  /** The first click. The promise of no guess holds from there. */
  readonly start: Cell;
  /** False for an ordinary board, which may need a guess. It comes from `method` or `fallback`. */
  readonly noGuess: boolean;
  /** The weakest rule that is enough, with those below it. Null for an ordinary board. */
  readonly hardestRule: Rule | null;
  /** What made this board. */
  readonly method: 'uniform' | 'repair' | 'ordinary';
  /** How many boards were drawn. */
  readonly attempts: number;
}

interface Request {
  readonly size: Size;
  readonly recipe: Recipe;
  readonly start: Cell;
  readonly hasFallback: boolean;
  readonly effort: Effort;
}

/**
 * Makes a board that logic alone clears from the first click, with exactly the mines asked for.
 * With `method: 'ordinary'`, it makes a board of the classic game, which may need a guess.
 *
 * An expert board takes a fraction of a millisecond. The default budget is 100 million steps, which
 * is a few seconds, and 1,000 more for each cell.
 *
 * @throws `GenerationError` when no such board exists or the budget runs out, unless
 * `fallback` is `'ordinary'`.
 * @throws `RangeError` or `TypeError` for a wrong option, such as more mines than fit.
 * @example
 * ```ts
 * import { generate } from 'puzzle-engines/minesweeper';
 *
 * const { puzzle, noGuess } = generate({ preset: 'expert', start: { x: 3, y: 4 }, seed: 'daily' });
 * [puzzle.mines, noGuess]; // → [99, true]
 * ```
 * @group Generating
 */
export function generate(options: GenerateOptions = {}): Generated {
  return runSync(generateJob(options));
}

/**
 * {@link generate} in slices that let the event loop turn, for very large or dense boards. It gives
 * the same board at the same cost.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/minesweeper';
 *
 * const signal = AbortSignal.timeout(60_000);
 * const { puzzle } = await generateAsync({ width: 200, height: 200, mines: 8000, signal });
 * puzzle.mines; // → 8000
 * ```
 * @group Generating
 */
export async function generateAsync(
  options: GenerateOptions & AsyncOptions = {},
): Promise<Generated> {
  return runAsync(generateJob(options), options);
}

/** With `isEffortBounded`, the search stops at the same point in every release: see effort.ts. */
export function generateJob(options: GenerateOptions, isEffortBounded = false): Job<Generated> {
  checkGeneratorOptions(options, OPTION_NAMES, 'minesweeper');
  const size = resolveSize(options);
  const { width, height } = size;
  const { start: click = centerOf(size), fallback = 'none' } = options;
  const start = checkCell('start', click, width, height);
  const recipe = resolveRecipe(options);
  checkMinesFit(size, start, recipe.firstClick);
  const hasFallback = checkChoice('fallback', fallback, ['none', 'ordinary']) === 'ordinary';
  const effort = new Effort(width * height, isEffortBounded);
  const budget = searchBudget(options, width * height, isEffortBounded);
  return { task: makeBoard({ size, recipe, start, hasFallback, effort }, budget), budget };
}

function* makeBoard(request: Request, budget: Budget): Task<Generated> {
  const { size, recipe, start, hasFallback } = request;
  const obstacle = recipe.method === 'ordinary' ? null : obstacleTo(size, start, recipe);
  if (obstacle && !hasFallback) throw failureOf(request, `exists: ${obstacle}`);

  const workbench = borrowWorkbench(size.width, size.height);
  try {
    const order = orderOf(request, workbench, budget);
    const method = obstacle ? 'ordinary' : recipe.method;
    const outcome = yield* layMines(order, { ...recipe, method }, hasFallback);
    if ('reason' in outcome) throw failureOf(request, outcome.reason);
    return { puzzle: workbench.field.toBoard(), seed: recipe.seed, start, ...outcome };
  } finally {
    returnWorkbench(workbench);
  }
}

function orderOf(request: Request, { field, knowledge }: Workbench, budget: Budget): Order {
  const { size, recipe, start, effort } = request;
  const { width, height, mines } = size;
  const cellAt = ({ x, y }: Point): number => field.grid.cellAt(x, y);
  const keptFree = keptFreeCells(size, start, recipe.firstClick).map(cellAt);
  return {
    field,
    knowledge,
    hasCoinFlip: () => hasCoinFlip(field, cellAt(start)),
    mines,
    start: cellAt(start),
    keptFree,
    layouts: countLayouts(width * height - keptFree.length, mines),
    minLevel: RULES.indexOf(recipe.minRule),
    maxLevel: RULES.indexOf(recipe.maxRule),
    random: new Random(recipe.seed),
    budget,
    effort,
  };
}

function failureOf({ size, recipe, start }: Request, reason: string): GenerationError {
  const { width, height, mines } = size;
  return new GenerationError(
    `no ${width}×${height} no-guess board with ${mines} ${mines === 1 ? 'mine' : 'mines'}, ` +
      `a first click at ${start.x},${start.y} and a hardest rule from ${recipe.minRule} to ${recipe.maxRule} ${reason}`,
  );
}
