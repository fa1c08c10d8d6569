// Breadth-first search, which reaches each cell by a shortest path.

import { countSides, opposite, OUTSIDE, WALLS } from '../codes.js';
import { NO_CELL, SEEN, TRAIL_SHIFT, type Grid } from '../grid.js';
import { inSpans, SLICE, type Work } from '../work.js';

/** A breadth-first search, on the square grid or on a tiling. */
export interface Flood {
  /** Every cell's number is below this. */
  readonly end: number;
  /** How many cells the maze has. */
  readonly cellCount: number;
  /** The cells that were reached, nearest first. The first `visited` of them count. */
  readonly order: Int32Array;
  readonly visited: number;
  /** The last of those. No cell is farther from the sources. */
  readonly farthest: number;
  /** Starts afresh, and goes as far as it can. */
  spread(sources: readonly number[]): Work<unknown>;
  /** Writes the moves from the nearest source to each visited cell. */
  measure(distances: Int32Array): Work<Int32Array>;
  /** The cell before this one on a shortest path from the source. */
  stepBack(cell: number): number;
  countPassages(cell: number): number;
}

/** A byte has no spare bit to mark a goal. A flood never enters an outside cell, so it can use that bit. */
const GOAL = OUTSIDE;

/** Each cell's trail points back. */
export class GridFlood implements Flood {
  readonly end: number;
  readonly cellCount: number;
  readonly order: Int32Array;
  visited = 0;
  /** The goal at which the flood stopped. */
  goal = NO_CELL;
  private reached = 0;
  private sources = 0;

  constructor(readonly grid: Grid) {
    this.end = grid.end;
    this.cellCount = grid.cellCount;
    this.order = new Int32Array(grid.cellCount);
  }

  /** Spreads from the sources as far as it can, or to the nearest goal. Goals stay on the grid. */
  *spread(sources: readonly number[], goals: readonly number[] = []): Work {
    const { cells } = this.grid;
    if (this.reached > 0) yield* this.grid.clearMarks();
    this.visited = this.reached = 0;
    for (const source of sources) {
      if (!(cells[source]! & SEEN)) this.order[this.reached++] = source;
      cells[source]! |= SEEN;
    }
    this.sources = this.reached;
    for (const goal of goals) cells[goal]! |= GOAL;
    while (this.visited < this.reached && this.goal === NO_CELL) yield this.advance();
  }

  get farthest(): number {
    return this.order[this.visited - 1]!;
  }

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

  countPassages(cell: number): number {
    return countSides(this.grid.passages(cell));
  }

  /** The directions from the only source to a cell that was reached. */
  *pathTo(target: number): Work<string> {
    const { grid } = this;
    const source = this.order[0]!;
    let path = '';
    let cell = target;
    const prependSlice = (): void => {
      const letters: number[] = [];
      while (cell !== source && letters.length < SLICE) {
        letters.push('NESW'.charCodeAt(opposite(grid.cells[cell]! >> TRAIL_SHIFT)));
        cell = grid.followTrail(cell);
      }
      path = String.fromCharCode(...letters.reverse()) + path;
    };
    prependSlice();
    while (cell !== source) {
      yield;
      prependSlice();
    }
    return path;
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
