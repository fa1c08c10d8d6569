// A rough sort, before the reduction of a large board. It saves a quarter of the moves at 10×10, a
// third at 20×20, and little past 30×30.
//
// Carrying one tile costs three to five moves a step, and the moves of the other tiles are wasted.
// On a shuffled board the blank can instead wander so that most moves take some tile towards home.
// It looks a few moves ahead for the path that most lowers the *disorder*, the sum of the tiles'
// squared distances from home. Squaring makes the far tiles go first. It stops when
// further moves no longer lower the disorder enough.

import type { Task } from '../../../core/driver.js';
import { OFF_BOARD } from '../../moves.js';
import type { SearchBudget } from '../search-budget.js';
import type { WorkingBoard } from './working-board.js';

const MOVES_AHEAD = 8;
/** How many of them are made before looking again. */
const MOVES_MADE = 3;
/** A move is worth making if it lowers the disorder by more than this. */
const MOVE_COST = 1;
/** A path loses this much for each time that the blank was on its last cell, so the blank moves on. */
const REVISIT_COST = 3;
const MOST_FRUITLESS_MOVES = 1000;

class Lookahead {
  visited = 0;
  expanded = 0;
  /** The best path of the last search. */
  readonly best = new Int32Array(MOVES_AHEAD);
  readonly revisitCosts: Int32Array;
  private readonly path = new Int32Array(MOVES_AHEAD);
  private bestScore = 0;
  private inwardBias = 0;
  private readonly cells: Uint16Array;
  private readonly neighbours: Int16Array;
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  /** The squared distance of each cell from the centre. */
  private readonly fromCentre: Float64Array;

  constructor({ cells, neighbours, width, height }: WorkingBoard) {
    this.cells = cells;
    this.neighbours = neighbours;
    this.revisitCosts = new Int32Array(cells.length);
    this.xs = Int32Array.from(cells, (_, cell) => cell % width);
    this.ys = Int32Array.from(cells, (_, cell) => cell / width);
    this.fromCentre = Float64Array.from(cells, (_, cell) =>
      squared(this.xs[cell]! - (width - 1) / 2, this.ys[cell]! - (height - 1) / 2),
    );
  }

  disorder(): number {
    const { xs, ys } = this;
    return this.cells.reduce(
      (sum, tile, cell) => sum + squared(xs[tile]! - xs[cell]!, ys[tile]! - ys[cell]!),
      0,
    );
  }

  /** The fall in disorder when the tile on `from` slides to `to`. */
  gain(from: number, to: number): number {
    const { xs, ys } = this;
    const tile = this.cells[from]!;
    const x = xs[from]!;
    const y = ys[from]!;
    return 2 * ((xs[to]! - x) * (xs[tile]! - x) + (ys[to]! - y) * (ys[tile]! - y)) - 1;
  }

  /**
   * On average a shuffled tile must go inwards, so the blank would be driven into a corner.
   * `inwardBias` cancels that. It is 1 on a random board and 0 on a sorted one.
   */
  search(blank: number, previous: number, inwardBias: number): void {
    this.visited = this.expanded = 0;
    this.bestScore = -Infinity;
    this.inwardBias = inwardBias;
    this.extend(blank, previous, 0, 0);
  }

  /** The recursion is `MOVES_AHEAD` deep, whatever the board. */
  private extend(blank: number, previous: number, depth: number, gained: number): void {
    const { cells, path, neighbours } = this;
    const blankName = cells[blank]!;
    this.expanded++;
    for (let direction = 0; direction < 4; direction++) {
      const to = neighbours[4 * blank + direction]!;
      if (to === OFF_BOARD || to === previous) continue;
      this.visited++;
      const total = gained + this.gain(to, blank);
      path[depth] = to;
      if (depth + 1 < MOVES_AHEAD) {
        cells[blank] = cells[to]!;
        this.extend(to, blank, depth + 1, total);
        cells[to] = cells[blank]!;
        continue;
      }
      const score = total - this.inwardBias * this.fromCentre[to]! - this.revisitCosts[to]!;
      if (score > this.bestScore) {
        this.bestScore = score;
        this.best.set(path);
      }
    }
    cells[blank] = blankName;
  }
}

function squared(x: number, y: number): number {
  return x * x + y * y;
}

export function* sortRoughly(working: WorkingBoard, budget: SearchBudget): Task<void> {
  const { width, height, cells, trail } = working;
  const lookahead = new Lookahead(working);
  const randomDisorder = (cells.length * (squared(width, height) - 2)) / 6;
  const mostFruitlessMoves = Math.min(cells.length, MOST_FRUITLESS_MOVES);
  let disorder = lookahead.disorder();
  let bestLength = trail.length;
  let bestCost = disorder + MOVE_COST * bestLength;

  while (trail.length - bestLength < mostFruitlessMoves && !budget.isExhausted) {
    lookahead.search(working.blank, trail.at(-2) ?? OFF_BOARD, disorder / randomDisorder);
    for (const to of lookahead.best.subarray(0, MOVES_MADE)) {
      disorder -= lookahead.gain(to, working.blank);
      lookahead.revisitCosts[working.blank]! += REVISIT_COST;
      working.step(to);
      if (disorder + MOVE_COST * trail.length < bestCost) {
        bestLength = trail.length;
        bestCost = disorder + MOVE_COST * bestLength;
      }
    }
    if (budget.record(lookahead.visited, lookahead.expanded)) yield;
  }
  while (trail.length > bestLength) working.step(trail.at(-2)!);
}
