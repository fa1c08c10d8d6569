// Breadth-first search, which reaches each cell by a shortest path. Each cell's trail points back.

import { DIRECTIONS } from '../../core/direction.js';
import { fromBytes, opposite, OUTSIDE, toBytes, WALLS } from '../codes.js';
import { NO_CELL, SEEN, TRAIL_SHIFT, type Grid } from '../grid.js';
import { inSpans, SLICE, SPAN, type Work } from '../work.js';

/** A byte has no bit to spare. A flood never enters an outside cell, so this one is free. */
const GOAL = OUTSIDE;

export class Flood {
  readonly grid: Grid;
  readonly end: number;
  /** The cells that were reached, nearest first. The first `visited` have been looked at. */
  readonly order: Int32Array;
  visited = 0;
  /** The goal at which the flood stopped. */
  goal = NO_CELL;
  private reached = 0;
  private sources = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.end = grid.end;
    this.order = new Int32Array(grid.width * grid.height);
  }

  /** Spreads from the sources as far as it can, or to the nearest goal. Goals stay on the grid. */
  *spread(sources: readonly number[], goals: readonly number[] = []): Work {
    const { cells } = this.grid;
    if (this.reached > 0) yield* this.grid.forget();
    this.visited = this.reached = 0;
    for (const source of sources) {
      if (!(cells[source]! & SEEN)) this.order[this.reached++] = source;
      cells[source]! |= SEEN;
    }
    this.sources = this.reached;
    for (const goal of goals) cells[goal]! |= GOAL;
    while (this.visited < this.reached && this.goal === NO_CELL) yield this.advance();
  }

  /** The last cell that was looked at: none is farther from the sources. */
  get farthest(): number {
    return this.order[this.visited - 1]!;
  }

  /** Fills in the moves from the nearest source to each visited cell, by the cell's index. */
  *measure(distances: Int32Array = new Int32Array(this.grid.end)): Work<Int32Array> {
    const { grid, order, sources, visited } = this;
    yield* inSpans(visited, (from, to) => {
      for (let i = from; i < to; i++) {
        const cell = order[i]!;
        distances[cell] = i < sources ? 0 : distances[grid.followTrail(cell)]! + 1;
      }
    });
    return distances;
  }

  stepBack(cell: number): number {
    return this.grid.followTrail(cell);
  }

  /** The directions from the only source to a cell that was reached. */
  *pathTo(target: number): Work<string> {
    const path = new Uint8Array(this.reached);
    const walker = { cell: target, start: path.length };
    while (!this.walkBack(walker, path)) yield 0;
    return fromBytes(path.subarray(walker.start));
  }

  /** Writes a span of the path, from its end. True at the source. */
  private walkBack(walker: { cell: number; start: number }, path: Uint8Array): boolean {
    const { grid } = this;
    const source = this.order[0]!;
    const letters = toBytes(DIRECTIONS.join(''));
    let { cell, start } = walker;
    for (
      const stop = start - SPAN;
      cell !== source && start > stop;
      cell = grid.followTrail(cell)
    ) {
      path[--start] = letters[opposite(grid.cells[cell]! >> TRAIL_SHIFT)]!;
    }
    walker.cell = cell;
    walker.start = start;
    return cell === source;
  }

  private advance(): number {
    const { order } = this;
    const { cells, offsets } = this.grid;
    const start = this.visited;
    let { visited, reached } = this;
    while (visited < reached && visited < start + SLICE) {
      const cell = order[visited++]!;
      const bits = cells[cell]!;
      if (bits & GOAL) {
        this.goal = cell;
        break;
      }
      // Leaving out the way back spares a corridor's cell a second, unpredictable turn of the loop.
      const wayBack = visited > this.sources ? 1 << (bits >> TRAIL_SHIFT) : 0;
      for (let sides = ~(bits | wayBack) & WALLS; sides !== 0; sides &= sides - 1) {
        const side = 31 - Math.clz32(sides & -sides);
        const next = cell + offsets[side]!;
        if (cells[next]! & SEEN) continue;
        cells[next]! |= SEEN | (opposite(side) << TRAIL_SHIFT);
        order[reached++] = next;
      }
    }
    this.visited = visited;
    this.reached = reached;
    return visited - start;
  }
}
