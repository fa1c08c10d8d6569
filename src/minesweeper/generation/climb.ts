// Climbing to a target. Few boards that are drawn are hard, so one mine at a time is moved, and a
// move is kept if the board still needs no guess and is no further from the target.
//
// That stalls where stops are rare, as on hexagons: the few that turn up lie in the last corner of
// the board, with no room for more. A climb that has stalled therefore goes by a score that favours
// early stops, and now and then takes a small loss.
//
// Every choice comes from the random stream and from facts about the board, never from a solver's
// order. Seeds depend on every constant here.

import type { Range } from '../../core/check.js';
import type { Task } from '../../core/driver.js';
import { pointsOf, ratingOf, ruleLevelOf } from '../difficulty.js';
import { COUNT, SINGLE } from '../rules.js';
import { metricsOf } from '../solving/bbbv.js';
import { PositionCache } from '../solving/position-cache.js';
import { StopFinder } from '../solving/stops.js';
import { describeTarget, distanceFrom, type Target } from './target.js';
import { randomCell, type TrialBoard } from './trial-board.js';

/** After so many moves for each mine with no progress, a climb has stalled. */
const IDLE_MOVES_PER_MINE = 10;
/** After so many for each mine squared, another draw does better. */
const IDLE_MOVES_PER_SQUARED_MINE = 10;
/** In the score, a point counts 5, and a stop up to 20 more, by the share of cells still covered. */
const SCORE_PER_POINT = 5;
const SCORE_PER_COVERED_BOARD = 20;

/** What was measured of a board, and how far that is from the target. */
interface Measures {
  readonly hardestLevel: number;
  readonly rating: number;
  /** What a climb that has stalled tries to raise. */
  readonly score: number;
  readonly gradeDistance: number;
  readonly bbbv: number;
  readonly bbbvDistance: number;
}

const distanceOf = (measures: Measures): number => measures.gradeDistance + measures.bbbvDistance;

export class Climber {
  /** The board that came nearest so far. */
  private nearest: Measures | null = null;
  private readonly finder: StopFinder;

  constructor(
    private readonly board: TrialBoard,
    private readonly target: Target,
  ) {
    const { field, knowledge, request } = board;
    this.finder = new StopFinder(field, knowledge, request.budget, new PositionCache(field.grid));
  }

  /** The level of the board's hardest rule once it meets the target, or null if it does not get there. */
  *climb(mayMove: boolean): Task<number | null> {
    const { request, field, keptFree } = this.board;
    const { mines } = request;
    const canMove = mayMove && mines > 0 && mines < field.grid.cellCount - keptFree.length;
    const maxIdleMoves = canMove ? IDLE_MOVES_PER_SQUARED_MINE * mines * mines : 0;
    let current = yield* this.measure(Infinity);
    if (!current) return null;
    let leastDistance = Infinity;
    let hasStalled = false;
    let idle = 0;
    for (;;) {
      if (distanceOf(current) < leastDistance) {
        leastDistance = distanceOf(current);
        idle = 0;
        if (!this.nearest || leastDistance < distanceOf(this.nearest)) this.nearest = current;
      }
      if (leastDistance === 0) return current.hardestLevel;
      if (idle >= maxIdleMoves) return null;
      if (idle > IDLE_MOVES_PER_MINE * mines) hasStalled = true;

      const moved = pickMove(this.board);
      for (const cell of moved) field.toggle(cell);
      const next: Measures | null = yield* this.measure(current.bbbvDistance);
      if (next && isKept(this.board, next, current, hasStalled)) current = next;
      else for (const cell of moved) field.toggle(cell);
      idle++;
    }
  }

  /** A sentence to add to the reason for a failure, if any board was measured. */
  describeNearest(): string {
    const { nearest, target } = this;
    if (!nearest) return '';
    const exactly = (value: number): Range => ({ min: value, max: value });
    const figures = describeTarget({
      rating: target.rating && exactly(nearest.rating),
      bbbv: target.bbbv && exactly(nearest.bbbv),
    });
    return `. The nearest had ${figures.join(' and ')}`;
  }

  /** Null for a board that is ruled out. 3BV comes first, since it costs the least. */
  private *measure(maxBbbvDistance: number): Task<Measures | null> {
    const { board, target, finder } = this;
    const { request, field, knowledge } = board;
    if (request.budget.spend(target.bbbv ? field.grid.cellCount : field.grid.scanSteps)) yield;
    const bbbv = target.bbbv ? (yield* metricsOf(field)).bbbv : 0;
    const bbbvDistance = distanceFrom(target.bbbv, bbbv);
    if (bbbvDistance > maxBbbvDistance) return null;
    if (request.method === 'ordinary')
      return { hardestLevel: SINGLE, rating: 0, score: 0, gradeDistance: 0, bbbv, bbbvDistance };

    knowledge.begin(field.numbers, request.mines, board.start);
    if (!(yield* finder.play(target.kinds))) return null;
    // A grade ends when every mine is known, but it takes `count` to open the cells that they wall in.
    let hardestLevel = knowledge.isCleared ? SINGLE : COUNT;
    for (const { kind } of finder.stops) hardestLevel = Math.max(hardestLevel, ruleLevelOf(kind));
    if (hardestLevel > request.maxLevel) return null;
    const points = pointsOf(finder.stops);
    const rating = ratingOf(points, request.mines);
    const score =
      SCORE_PER_POINT * points +
      Math.floor((SCORE_PER_COVERED_BOARD * finder.coveredAtStops) / field.grid.cellCount);
    const gradeDistance =
      distanceFrom(target.rating, rating) + Number(hardestLevel < request.minLevel);
    return { hardestLevel, rating, score, gradeDistance, bbbv, bbbvDistance };
  }
}

/** A mine and a free cell. Half of the moves go to a neighbour, which less often spoils a board. */
function pickMove(board: TrialBoard): number[] {
  const { field, random, keptFree } = board;
  let from = randomCell(board);
  while (!field.mines[from]) from = randomCell(board);
  const offsets = field.grid.offsetsAt(from);
  const isNear = random.below(2) === 0 && offsets.length > 0;
  let to = isNear ? from + offsets[random.below(offsets.length)]! : from;
  while (field.mines[to] || !field.grid.has(to) || keptFree.includes(to)) to = randomCell(board);
  return [from, to];
}

function isKept(
  { request, random }: TrialBoard,
  next: Measures,
  current: Measures,
  hasStalled: boolean,
): boolean {
  const isTooEasy = Math.max(next.rating, current.rating) < (request.target?.rating?.min ?? 0);
  if (!hasStalled || !isTooEasy) return next.gradeDistance <= current.gradeDistance;
  // Each further unit of loss is half as likely to be taken.
  const lossTaken = Math.clz32(random.next());
  return next.score >= current.score - lossTaken;
}
