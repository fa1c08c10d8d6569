// `generate`: checks the options, runs the search, and falls back or throws if it fails.

import type { BudgetOptions } from '../../core/budget.js';
import { checkCell, type Cell, type Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import type { Seed } from '../../core/random.js';
import { Board } from '../board.js';
import { resolveSize, type Size, type SizeOptions } from '../presets.js';
import { MINE_CODE } from '../rows.js';
import type { Rule } from '../rules.js';
import { Minefield } from '../solving/minefield.js';
import { SquareGrid } from '../solving/square-grid.js';
import { SquareKnowledge } from '../solving/square-knowledge.js';
import { hasCoinFlip } from './coin-flip.js';
import { centerOf, checkMinesFit, countNeighbours } from './first-click.js';
import { obstacleToZero } from './obstacles.js';
import { SHARED_OPTION_NAMES, type RecipeOptions } from './options.js';
import { failureOf, resolveRequest, type GenerateRequest } from './request.js';
import { layMines } from './search.js';
import type { TargetOptions } from './target.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends SizeOptions, TargetOptions, RecipeOptions, BudgetOptions {
  /**
   * The first click. `firstClick` says which cells around it hold no mine. The default is the centre.
   *
   * @usual
   */
  readonly start?: Point | undefined;
  /** When no board is found: throw (`'none'`, the default), or return an `'ordinary'` board. */
  readonly fallback?: 'none' | 'ordinary' | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  preset: true,
  width: true,
  height: true,
  ...SHARED_OPTION_NAMES,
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
  /** What made this board. Mines that were moved to meet a level count as `'repair'`. */
  readonly method: 'uniform' | 'repair' | 'ordinary';
  /** How many boards were drawn. */
  readonly attempts: number;
}

/**
 * Generates a no-guess board: one that logic alone clears from the first click, with exactly the mines
 * asked for. `difficulty`, `rating` and `bbbv` say how hard it is. With `method: 'ordinary'`, it makes a
 * board of the classic game, which may need a guess.
 *
 * An expert board takes a fraction of a millisecond, and up to a few hundred with a `difficulty`. The
 * default budget is 100 million steps, which is a few seconds, and 1,000 more for each cell.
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
  const { start: click = centerOf(size) } = options;
  const start = checkCell('start', click, width, height);
  const request = resolveRequest(options, width * height, size.mines, isEffortBounded);
  checkMinesFit(
    request,
    `a ${width}×${height} board`,
    width * height,
    countNeighbours(size, start),
  );
  return { task: makeBoard(size, start, request), budget: request.budget };
}

const LARGEST_KEPT = 128 * 128;
const ROWS_PER_PAUSE = 32;
const SAFE_CODE = 46; // .

/** The buffers of the last call. The next one takes them away, so no two calls share them. */
let spare: { field: Minefield<SquareGrid>; knowledge: SquareKnowledge } | null = null;

function* makeBoard(size: Size, start: Cell, request: GenerateRequest): Task<Generated> {
  const { width, height, mines } = size;
  let buffers = spare;
  spare = null;
  if (buffers?.field.grid.width !== width || buffers.field.grid.height !== height) {
    const grid = new SquareGrid(width, height);
    buffers = {
      field: new Minefield(grid),
      knowledge: yield* new SquareKnowledge(grid).cover(mines),
    };
  }
  const { field, knowledge } = buffers;
  const firstCell = field.grid.cellAt(start.x, start.y);
  const origin = yield* layMines(request, {
    field,
    knowledge,
    start: firstCell,
    obstacleToZero: obstacleToZero(size, start, request),
    hasCoinFlip: () => hasCoinFlip(field, firstCell),
  });
  if (typeof origin === 'string')
    throw failureOf(request, `${width}×${height}`, String(start), origin);
  const puzzle = yield* boardOf(field);
  if (field.grid.length <= LARGEST_KEPT) spare = buffers;
  return { puzzle, seed: request.seed, start, ...origin };
}

function* boardOf({ grid, mines }: Minefield<SquareGrid>): Task<Board> {
  const rows: string[] = [];
  const codes = new Array<number>(grid.width);
  for (let y = 0; y < grid.height; y++) {
    if (y % ROWS_PER_PAUSE === ROWS_PER_PAUSE - 1) yield;
    const first = grid.cellAt(0, y);
    for (let x = 0; x < grid.width; x++) {
      codes[x] = SAFE_CODE + mines[first + x]! * (MINE_CODE - SAFE_CODE);
    }
    rows.push(String.fromCharCode(...codes));
  }
  return new Board(rows);
}
