// Generation: carve a perfect maze, braid it if asked, and place its ends.

import { Budget, describeLimit } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { Random, type Seed } from '../../core/random.js';
import { resolveEnds, type EndOptions } from '../ends.js';
import { Grid } from '../grid.js';
import { mazeOf, type Maze } from '../maze.js';
import { farthestPair } from '../solving/farthest.js';
import { Flood } from '../solving/flood.js';
import { metered, type Work } from '../work.js';
import { backtracker } from './algorithms/backtracker.js';
import { binaryTree, sidewinder } from './algorithms/by-rows.js';
import { division } from './algorithms/division.js';
import { eller } from './algorithms/eller.js';
import { growingTree } from './algorithms/growing-tree.js';
import { huntAndKill } from './algorithms/hunt-and-kill.js';
import { joinPieces, kruskal } from './algorithms/kruskal.js';
import { prim } from './algorithms/prim.js';
import { aldousBroder, wilson } from './algorithms/random-walks.js';
import { braid, makePacManBoard } from './braid.js';
import { Carver } from './carver.js';
import type { Algorithm } from './names.js';
import { resolveRecipe, type GenerateOptions, type Recipe } from './recipe.js';
import { checkConnected, checkKeyCells } from './pattern-checks.js';

/**
 * A generated maze.
 *
 * @group Generating
 */
export interface Generated {
  /** The maze. */
  readonly puzzle: Maze;
  /** Gives this maze again, with the same options. */
  readonly seed: Seed;
}

interface Method {
  readonly carve: (carver: Carver, bias: number) => Work;
  /** It follows the grid's rows and columns, so a pattern breaks its maze into pieces. */
  readonly needsJoining?: true;
}

const METHODS: Readonly<Record<Algorithm, Method>> = {
  backtracker: { carve: backtracker },
  kruskal: { carve: kruskal },
  prim: { carve: prim },
  wilson: { carve: wilson },
  'aldous-broder': { carve: aldousBroder },
  'hunt-and-kill': { carve: huntAndKill },
  eller: { carve: eller, needsJoining: true },
  sidewinder: { carve: sidewinder, needsJoining: true },
  'binary-tree': { carve: binaryTree, needsJoining: true },
  'recursive-division': { carve: division, needsJoining: true },
  'growing-tree': { carve: growingTree },
};

/**
 * Makes a maze with a closed border, in which every cell is reachable and no 3×3 area is open. Unless
 * `braid` or `perfect: false` asks for loops, it is perfect: one path joins any two cells.
 *
 * Time grows in step with the cells, but faster for the random walks of `'wilson'` and
 * `'aldous-broder'`. The default budget, which only those can reach, is 4 billion steps and 2,000 more
 * for each cell.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, such as an exit inside the pattern.
 * @throws `GenerationError` if the pattern cuts the grid in two, if there is no room for a Pac-Man
 * board, or when the budget runs out.
 * @example
 * ```ts
 * import { generate, metrics, Pattern42 } from 'puzzle-engines/maze';
 *
 * const pattern = Pattern42.forSize(20, 15);
 * const { puzzle } = generate({ width: 20, height: 15, pattern, algorithm: 'kruskal', seed: 'daily' });
 * [metrics(puzzle).reachable, metrics(puzzle).loops]; // → [282, 0]
 * ```
 * @group Generating
 */
export function generate(options: GenerateOptions = {}): Generated {
  return runSync(generateJob(resolveRecipe(options), options, null));
}

/**
 * {@link generate} in slices that let the event loop turn, for millions of cells. It gives the same
 * maze at the same cost.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/maze';
 *
 * const signal = AbortSignal.timeout(60_000);
 * const { puzzle } = await generateAsync({ width: 1000, height: 1000, signal });
 * puzzle.exit; // → { x: 999, y: 999 }
 * ```
 * @group Generating
 */
export async function generateAsync(
  options: GenerateOptions & AsyncOptions = {},
): Promise<Generated> {
  return runAsync(generateJob(resolveRecipe(options), options, null), options);
}

/** `log`, if there is one, gets each wall that changes. */
export function generateJob(
  recipe: Recipe,
  options: GenerateOptions,
  log: number[] | null,
): Job<Generated> {
  const { width, height } = recipe.blank;
  const budget = new Budget(options, 4_000_000_000 + 2000 * width * height);
  function* task(): Task<Generated> {
    const puzzle = yield* metered(build(recipe, log), budget);
    if (puzzle) return { puzzle, seed: recipe.seed };
    throw new GenerationError(
      `the ${width}×${height} ${recipe.algorithm} maze was not finished within ${describeLimit(budget)}`,
    );
  }
  return { task: task(), budget };
}

/** The grid as it is before the first step. */
export function* startingGrid({ blank, algorithm }: Recipe): Work<Grid> {
  const grid = yield* Grid.of(blank);
  if (algorithm === 'recursive-division') yield* grid.openAll();
  return grid;
}

function* build(recipe: Recipe, log: number[] | null): Work<Maze> {
  const { pattern, isPacMan } = recipe;
  if (pattern?.count) {
    yield* checkConnected(pattern);
    if (isPacMan) checkKeyCells(pattern);
  }
  const grid = yield* startingGrid(recipe);
  const cellCount = grid.width * grid.height - (pattern?.count ?? 0);
  const carver = new Carver(grid, cellCount, new Random(recipe.seed), log);
  const { carve, needsJoining } = METHODS[recipe.algorithm];
  yield* carve(carver, recipe.bias);
  if (needsJoining && pattern?.count) yield* joinPieces(carver);
  if (isPacMan) yield* makePacManBoard(carver);
  else if (recipe.braid > 0) yield* braid(carver, recipe.braid);
  const ends = yield* placeEnds(grid, recipe);
  const layout = yield* grid.intoLayout();
  return mazeOf(layout, resolveEnds(layout, ends));
}

function* placeEnds(grid: Grid, { blank, farthest }: Recipe): Work<EndOptions> {
  const { entry, exit } = blank;
  if (!farthest.entry && !farthest.exit) return { entry, exit };
  yield* grid.forget();
  const flood = new Flood(grid);
  if (farthest.entry && farthest.exit) {
    const [from, to] = yield* farthestPair(flood, grid.indexOf(entry));
    return { entry: grid.cellAt(from), exit: grid.cellAt(to) };
  }
  yield* flood.spread([grid.indexOf(farthest.exit ? entry : exit)]);
  const far = grid.cellAt(flood.farthest);
  return farthest.exit ? { entry, exit: far } : { entry: far, exit };
}
