// Generation: carve a perfect maze, open its rooms and braid it if asked, and place its ends.

import { runAsync, runSync, type AsyncOptions, type Job } from '../../core/driver.js';
import { Random, type Seed } from '../../core/random.js';
import type { Area } from '../area.js';
import { resolveEnds } from '../ends.js';
import { Grid } from '../grid.js';
import { mazeOf, type Maze } from '../maze.js';
import type { Work } from '../work.js';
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
import { GridCarver } from './carver.js';
import { generationJob } from './job.js';
import type { Algorithm } from './names.js';
import { checkReachable, searchLength, type Carved } from './path-length.js';
import { checkConnected, checkKeyCells } from './pattern-checks.js';
import { placeEnds } from './place-ends.js';
import { resolveRequest, type GenerateOptions, type MazeRequest } from './request.js';
import { clearRooms, placeRooms } from './rooms.js';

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
  /** The rooms, in reading order. It is present when the option `rooms` is. */
  readonly rooms?: readonly Area[];
}

const CARVERS: Readonly<Record<Algorithm, (carver: GridCarver, bias: number) => Work>> = {
  backtracker,
  kruskal,
  prim,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  'recursive-division': division,
  'growing-tree': growingTree,
};

/** These follow the grid's rows and columns, so a pattern breaks their mazes into pieces. */
const BY_ROWS: readonly Algorithm[] = ['eller', 'sidewinder', 'binary-tree', 'recursive-division'];

/**
 * Generates a random maze, with a closed border and every cell reachable. Unless it has rooms, no 3×3
 * area is open. Unless `rooms`, `braid` or `perfect: false` asks for loops, it is perfect: one path
 * joins any two cells.
 *
 * The time is proportional to the number of cells, except that the random walks of `'wilson'` and
 * `'aldous-broder'` take longer. The default budget, which only those can reach, is 4 billion steps
 * and 2,000 more for each cell.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, such as an exit inside the pattern.
 * @throws `GenerationError` if the pattern cuts the grid in two, if the rooms or a Pac-Man board
 * don't fit, if no maze meets `pathLength`, or when the budget runs out.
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
  return runSync(generateJob(resolveRequest(options), options, null));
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
  return runAsync(generateJob(resolveRequest(options), options, null), options);
}

/** `log`, if there is one, gets each wall that changes. */
export function generateJob(
  request: MazeRequest,
  options: GenerateOptions,
  log: number[] | null,
): Job<Generated> {
  const { width, height } = request.blank;
  const subject = `the ${width}×${height} ${request.algorithm} maze`;
  return generationJob(build(request, log), options, width * height, subject);
}

/** The grid as it is before the first step. */
export function* startingGrid({ blank, algorithm }: MazeRequest): Work<Grid> {
  const grid = yield* Grid.of(blank);
  if (algorithm === 'recursive-division') yield* grid.openAll();
  return grid;
}

function* build(request: MazeRequest, log: number[] | null): Work<Generated> {
  const { blank, pattern, pathLength, seed } = request;
  if (pattern?.count) {
    yield* checkConnected(pattern);
    if (request.isPacMan) checkKeyCells(pattern);
  }
  if (pathLength) checkReachable(request, pathLength);
  const random = new Random(seed);
  const rooms = request.rooms ? yield* placeRooms(blank, request.rooms, random) : [];

  function* carve(): Work<Carved> {
    // A trace shows only the maze that is kept.
    log?.splice(0);
    const carver = new GridCarver(yield* startingGrid(request), random, log);
    yield* carveWalls(carver, request, rooms);
    return { carver, ends: yield* placeEnds(carver.grid, request) };
  }
  const { carver, ends } = yield* pathLength
    ? searchLength(request, pathLength, rooms, carve)
    : carve();
  const [entry, exit] = ends.map((cell) => carver.grid.cellAt(cell));
  const bare = yield* carver.grid.toMaze();
  const puzzle = mazeOf(bare, resolveEnds(bare, { entry, exit }));
  return request.rooms ? { puzzle, seed, rooms } : { puzzle, seed };
}

function* carveWalls(carver: GridCarver, request: MazeRequest, rooms: readonly Area[]): Work {
  const needsJoining = BY_ROWS.includes(request.algorithm);
  yield* CARVERS[request.algorithm](carver, request.bias);
  if (rooms.length > 0) {
    // Shutting the rooms breaks the maze into pieces, and joining those gives the rooms their doors.
    yield* clearRooms(carver, rooms, { shut: true });
    yield* carver.grid.clearMarks();
  }
  if (rooms.length > 0 || (needsJoining && request.pattern?.count)) yield* joinPieces(carver);
  if (request.braid === 0) return;
  const roomLoops = rooms.reduce((sum, { width, height }) => sum + (width - 1) * (height - 1), 0);
  yield* request.isPacMan ? makePacManBoard(carver, roomLoops) : braid(carver, request.braid);
  // To avoid an open 3×3 area, braiding may have closed a wall within a room.
  yield* clearRooms(carver, rooms, { shut: false });
}
