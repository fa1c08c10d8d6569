// Generation: carve a perfect maze, weave and braid it if asked, and place its ends.

import { runAsync, runSync, type AsyncOptions, type Job } from '../../../core/driver.js';
import { GenerationError } from '../../../core/errors.js';
import { Random, type Seed } from '../../../core/random.js';
import { adjacencyOf, type Adjacency } from '../../../tilings/adjacency.js';
import { describeTiling, shapeOf } from '../../../tilings/tiling.js';
import { generationJob } from '../../generation/job.js';
import type { Work } from '../../work.js';
import { mazeOf, type TilingMaze } from '../maze.js';
import { Passages } from '../passages.js';
import { TilingFlood, UNREACHED } from '../solving/flood.js';
import { backtracker } from './backtracker.js';
import { braid } from './braid.js';
import { TilingCarver } from './carver.js';
import { growingTree, huntAndKill, prim } from './growing.js';
import { kruskal } from './kruskal.js';
import { placeEnds } from './place-ends.js';
import { aldousBroder, wilson } from './random-walks.js';
import {
  resolveRequest,
  type Algorithm,
  type GenerateOptions,
  type TilingMazeRequest,
} from './request.js';
import { weave } from './weave.js';

/**
 * A generated maze.
 *
 * @group Generating
 */
export interface Generated {
  /** The maze. */
  readonly puzzle: TilingMaze;
  /** Gives this maze again, with the same options. */
  readonly seed: Seed;
}

const CARVERS: Readonly<Record<Algorithm, (carver: TilingCarver, bias: number) => Work>> = {
  backtracker,
  kruskal,
  prim,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
};

/**
 * Generates a random maze on hexagons, triangles, rings or any other tiling. Every cell is reachable.
 * Unless `braid` asks for loops, it is perfect: one path joins any two cells.
 *
 * The time is proportional to the number of cells, except for the random walks of `'wilson'` and
 * `'aldous-broder'`. The default budget is 4 billion steps and 2,000 more for each cell.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, such as `weave` on triangles.
 * @throws `GenerationError` if the tiling is in several pieces, if it has no edge for
 * `ends: 'border'`, or when the budget runs out.
 * @example
 * ```ts
 * import { generate, metrics } from 'puzzle-engines/maze/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 12, height: 10 });
 * const { puzzle } = generate({ tiling, algorithm: 'wilson', ends: 'border', seed: 'daily' });
 * [metrics(puzzle).reachable, metrics(puzzle).loops]; // → [120, 0]
 * ```
 * @group Generating
 */
export function generate(options: GenerateOptions): Generated {
  return runSync(generateJob(options));
}

/**
 * {@link generate} in slices that let the event loop turn, for millions of cells. It gives the same
 * maze.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/maze/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 1000, height: 1000 });
 * const { puzzle } = await generateAsync({ tiling, signal: AbortSignal.timeout(60_000) });
 * puzzle.exit; // → 999999
 * ```
 * @group Generating
 */
export async function generateAsync(options: GenerateOptions & AsyncOptions): Promise<Generated> {
  return runAsync(generateJob(options), options);
}

function generateJob(options: GenerateOptions): Job<Generated> {
  const request = resolveRequest(options);
  const { tiling, algorithm } = request;
  const subject = `the ${algorithm} maze on ${describeTiling(tiling)}`;
  return generationJob(build(request), options, tiling.cellCount, subject);
}

function* build(request: TilingMazeRequest): Work<Generated> {
  const { tiling, seed } = request;
  // The table is built once for a tiling. It costs no steps, so that every call takes the same number.
  const table = yield* adjacencyOf(tiling, 'across');
  if (!shapeOf(tiling).isOnePiece) yield* checkOnePiece(table);
  const carver = new TilingCarver(table, new Random(seed));
  yield* CARVERS[request.algorithm](carver, request.bias);
  if (request.weave > 0) yield* weave(tiling, carver, request.weave);
  if (request.braid > 0) yield* braid(carver, request.braid);
  const ends = yield* placeEnds(carver.passages, request);
  return { puzzle: yield* mazeOf(tiling, carver.passages, ends), seed };
}

function* checkOnePiece(table: Adjacency): Work {
  const flood = new TilingFlood(Passages.allOpen(table));
  yield* flood.spread([0]);
  if (flood.visited === table.cellCount) return;
  const stranded = flood.distances.indexOf(UNREACHED);
  throw new GenerationError(
    `a maze needs a tiling in one piece, but no chain of neighbours leads from cell 0 to cell ${stranded}`,
  );
}
