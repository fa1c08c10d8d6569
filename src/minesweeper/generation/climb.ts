// Climbing to a target. Few boards that are drawn are hard, so one mine at a time is moved, and a
// move is kept if the board still needs no guess and is no further from the target.
//
// Every choice comes from the random stream and from the board's grade and 3BV, so seeds depend on
// the constants here and on no solver's order.

import type { Task } from '../../core/driver.js';
import { pointsOf, ratingOf, ruleLevelOf } from '../difficulty.js';
import { COUNT, SINGLE } from '../rules.js';
import { metricsOf } from '../solving/bbbv.js';
import { StopFinder, type EarlierPlay, type Stop } from '../solving/stops.js';
import { randomCell, type Order } from './order.js';
import { distanceFrom, type Target } from './target.js';

/** After so many moves for each mine that bring the board no nearer, another draw does better. */
const IDLE_MOVES_PER_MINE = 20;

/** What was measured of a board, and how far that is from the target. */
interface Measures {
  readonly stops: readonly Stop[];
  readonly hardestLevel: number;
  readonly rating: number;
  readonly bbbv: number;
  readonly gradeDistance: number;
  readonly bbbvDistance: number;
}

const distanceOf = (it: Measures): number => it.gradeDistance + it.bbbvDistance;

export class Climber {
  /** The board that came nearest so far. */
  private nearest: Measures | null = null;
  private readonly order: Order;
  private readonly target: Target;
  /** Null where the board may need a guess. */
  private readonly finder: StopFinder | null;

  constructor(order: Order, target: Target) {
    this.order = order;
    this.target = target;
    this.finder = order.isOrdinary
      ? null
      : new StopFinder(order.field, order.knowledge, order.budget);
  }

  /** The level of the board's hardest rule once it meets the target, or null if it does not get there. */
  *climb(mayMove: boolean): Task<number | null> {
    const { field, mines, budget, keptFree } = this.order;
    const canMove = mayMove && mines > 0 && mines < field.grid.cellCount - keptFree.length;
    let best = yield* this.measure();
    if (!best) return null;
    for (let idle = 0; ; idle++) {
      if (!this.nearest || distanceOf(best) < distanceOf(this.nearest)) this.nearest = best;
      if (distanceOf(best) === 0) return best.hardestLevel;
      if (!canMove || idle > IDLE_MOVES_PER_MINE * mines || budget.isExhausted) return null;

      const movedCells = [this.pickCell(1), this.pickCell(0)];
      for (const cell of movedCells) field.toggle(cell);
      const next: Measures | null = yield* this.measure(best.bbbvDistance, {
        stops: best.stops,
        movedCells,
      });
      if (next && next.gradeDistance <= best.gradeDistance) {
        if (distanceOf(next) < distanceOf(best)) idle = 0;
        best = next;
      } else {
        for (const cell of movedCells) field.toggle(cell);
      }
    }
  }

  /** A sentence to add to the reason for a failure, if any board was measured. */
  describeNearest(): string {
    const { nearest, target } = this;
    if (!nearest) return '';
    const figures = [
      ...(target.rating ? [`a rating of ${nearest.rating}`] : []),
      ...(target.bbbv ? [`a 3BV of ${nearest.bbbv}`] : []),
    ];
    return `. The nearest that was found had ${figures.join(' and ')}`;
  }

  private pickCell(mines: number): number {
    const { order } = this;
    for (;;) {
      const cell = randomCell(order);
      if (order.field.mines[cell] === mines && !order.keptFree.includes(cell)) return cell;
    }
  }

  /** Null for a board that is ruled out. 3BV comes first, since it costs the least. */
  private *measure(maxBbbvDistance = Infinity, earlier?: EarlierPlay): Task<Measures | null> {
    const { order, target, finder } = this;
    const { field, knowledge, budget } = order;
    if (budget.spend(field.grid.cellCount >> 1)) yield;
    const bbbv = target.bbbv ? metricsOf(field).bbbv : 0;
    const bbbvDistance = distanceFrom(target.bbbv, bbbv);
    if (bbbvDistance > maxBbbvDistance) return null;
    if (!finder)
      return { stops: [], hardestLevel: SINGLE, rating: 0, bbbv, gradeDistance: 0, bbbvDistance };

    knowledge.begin(order.mines, order.start);
    if ((yield* finder.play(target.kinds, earlier)) !== 'solved') return null;
    const { stops } = finder;
    // A grade ends when every mine is known, but it takes `count` to open the cells that they wall in.
    const hardestLevel = stops.reduce(
      (level, { kind }) => Math.max(level, ruleLevelOf(kind)),
      knowledge.isCleared ? SINGLE : COUNT,
    );
    if (hardestLevel > order.maxLevel) return null;
    const rating = ratingOf(pointsOf(stops), order.mines);
    const gradeDistance =
      distanceFrom(target.rating, rating) + Number(hardestLevel < order.minLevel);
    return { stops, hardestLevel, rating, bbbv, gradeDistance, bbbvDistance };
  }
}
