// Bringing the length of the solution within a range.
//
// Trying one maze after another meets only the lengths that an algorithm often gives. So where there
// is a single route, it is rerouted: a wall opens between two branches that leave it at different
// places, and the route is closed between those places. The maze stays connected and gains no loop,
// and one flood from each end tells the new length for every wall at once.

import type { Range } from '../../core/check.js';
import { GenerationError } from '../../core/errors.js';
import type { Area } from '../area.js';
import { EAST, SOUTH } from '../codes.js';
import { TRAIL_SHIFT } from '../grid.js';
import type { CellPair } from '../solving/farthest.js';
import { GridFlood } from '../solving/flood.js';
import { inSlices, inSpans, type Work } from '../work.js';
import type { GridCarver } from './carver.js';
import { placeEnds } from './place-ends.js';
import type { MazeRequest } from './request.js';
import { numberRooms } from './rooms.js';

/** The search measures a maze as often as this many cells allow, within the two bounds below. */
const SEARCHED_CELLS = 4_000_000;
const FEWEST_MEASURES = 30;
const MOST_MEASURES = 3000;
/** A maze is given up after this many reroutings in a row that come no closer. Seeds depend on it. */
const MOST_FRUITLESS_REROUTINGS = 100;

/** A maze that is carved, with its entry and its exit. */
export interface Carved {
  readonly carver: GridCarver;
  readonly ends: CellPair;
}

type Wall = readonly [cell: number, side: number];

/** Refuses a range that no maze on these cells could meet. */
export function checkReachable({ blank, pattern, isFree }: MazeRequest, range: Range): void {
  const cellCount = blank.width * blank.height - (pattern?.count ?? 0);
  const refuse = (reason: string): never => {
    throw new GenerationError(`no solution can have ${describeRange(range)}: ${reason}`);
  };
  if (range.min >= cellCount) refuse(`the maze has only ${cellCount} cells`);
  if (isFree.entry || isFree.exit) return;
  const { entry, exit } = blank;
  const fewest = Math.abs(entry.x - exit.x) + Math.abs(entry.y - exit.y);
  if (range.max < fewest) refuse(`the ends are at least ${fewest} moves apart`);
  if (range.min === range.max && (range.min - fewest) % 2 !== 0) {
    refuse(`every path between the ends has an ${fewest % 2 === 0 ? 'even' : 'odd'} length`);
  }
}

/** Carves with `carve`, as often as it takes, and gives the first maze that can be made to fit. */
export function* searchLength(
  request: MazeRequest,
  range: Range,
  rooms: readonly Area[],
  carve: () => Work<Carved>,
): Work<Carved> {
  const { width, height } = request.blank;
  const affordable = Math.floor(SEARCHED_CELLS / (width * height));
  let measuresLeft = Math.max(FEWEST_MEASURES, Math.min(MOST_MEASURES, affordable));
  let closest = -Infinity;
  while (measuresLeft > 0) {
    const carved = yield* carve();
    const { carver } = carved;
    const { grid } = carver;
    let { ends } = carved;
    let smallestGap = Infinity;
    let reroutingsLeft = MOST_FRUITLESS_REROUTINGS;
    const flood = new GridFlood(grid);
    const roomOf = yield* numberRooms(grid, rooms);
    while (measuresLeft-- > 0 && reroutingsLeft > 0) {
      reroutingsLeft--;
      yield* grid.clearMarks();
      yield* flood.spread([ends[1]]);
      const toExit = yield* flood.measure();
      const length = toExit[ends[0]]!;
      const gap = gapTo(range, length);
      if (gap === 0) return { carver, ends };
      if (gap < gapTo(range, closest)) closest = length;
      if (gap < smallestGap) reroutingsLeft = MOST_FRUITLESS_REROUTINGS;
      smallestGap = Math.min(smallestGap, gap);
      // A braided maze has many routes, and closing one would bring back a dead end.
      if (request.braid > 0) break;
      yield* flood.spread([ends[0]]);
      if (!(yield* reroute(carver, flood, { exit: ends[1], toExit, roomOf }, range))) break;
      if (request.ends === 'farthest') ends = yield* placeEnds(grid, request);
    }
  }
  throw new GenerationError(
    `found no ${width}×${height} maze whose solution has ${describeRange(range)}; the closest had ${closest}`,
  );
}

interface Route {
  readonly exit: number;
  /** By cell, the moves to the exit. */
  readonly toExit: Int32Array;
  /** By cell, the number of its room, or 0. */
  readonly roomOf: Int32Array;
}

/** Takes a finished flood from the entry. False if the route has no other way to go. */
function* reroute(carver: GridCarver, flood: GridFlood, route: Route, range: Range): Work<boolean> {
  const { grid, random } = carver;
  const fromEntry = yield* flood.measure();
  const cuts = yield* cutsOf(flood, route, fromEntry[route.exit]!);
  const stages = yield* stagesOf(flood, cuts);
  let best: { wall: Wall; first: number; last: number } | undefined;
  let smallestGap = Infinity;
  let ties = 0;

  function consider(cell: number, side: number): void {
    const next = cell + grid.offsets[side]!;
    if (stages[cell] === stages[next] || !carver.isInner(cell, side)) return;
    if (!(grid.cells[cell]! & (1 << side))) return;
    const [near, far] = stages[cell]! < stages[next]! ? [cell, next] : [next, cell];
    const gap = gapTo(range, fromEntry[near]! + 1 + route.toExit[far]!);
    if (gap > smallestGap) return;
    ties = gap < smallestGap ? 1 : ties + 1;
    smallestGap = gap;
    // Each of the equally good walls has the same chance to be the one that is kept.
    if (random.below(ties) > 0) return;
    best = { wall: [cell, side], first: stages[near]!, last: stages[far]! };
  }
  yield* carver.eachRow((row) => {
    for (let cell = row; cell < row + grid.width; cell++) {
      consider(cell, EAST);
      consider(cell, SOUTH);
    }
  });
  if (!best) return false;
  const cut = cuts[best.first + random.below(best.last - best.first)]!;
  carver.close(cut, grid.cells[cut]! >> TRAIL_SHIFT);
  carver.open(...best.wall);
  return true;
}

/** The cells of the route, from the entry on, whose way back can be closed: it is not within a room. */
function* cutsOf({ grid }: GridFlood, { exit, roomOf }: Route, moves: number): Work<Int32Array> {
  const cuts = new Int32Array(moves);
  let first = moves;
  let cell = exit;
  yield* inSlices(moves, (from, to) => {
    for (let move = from; move < to; move++) {
      const previous = grid.followTrail(cell);
      if (roomOf[cell] === 0 || roomOf[cell] !== roomOf[previous]) cuts[--first] = cell;
      cell = previous;
    }
  });
  return cuts.subarray(first);
}

/** By cell, how many of the cuts lie on the way to it from the entry. */
function* stagesOf({ grid, order, visited }: GridFlood, cuts: Int32Array): Work<Int32Array> {
  const stages = new Int32Array(grid.cells.length);
  yield* inSpans(cuts.length, (from, to) => {
    for (let i = from; i < to; i++) stages[cuts[i]!] = 1;
  });
  yield* inSpans(visited, (from, to) => {
    for (let i = Math.max(1, from); i < to; i++) {
      stages[order[i]!]! += stages[grid.followTrail(order[i]!)]!;
    }
  });
  return stages;
}

/** How many moves too few or too many. */
function gapTo({ min, max }: Range, length: number): number {
  if (length < min) return min - length;
  return length > max ? length - max : 0;
}

function describeRange({ min, max }: Range): string {
  if (min === max) return `exactly ${min} moves`;
  if (max === Infinity) return `at least ${min} moves`;
  return min === 0 ? `at most ${max} moves` : `from ${min} to ${max} moves`;
}
