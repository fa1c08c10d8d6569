// Solving as people do: finish an outer row or column, never touch it again, and go on with the
// smaller board.
//
// Each move is chosen from the board alone, with no memory of a plan. Progress is measured by four
// numbers, in order of importance: the tiles not yet fixed, the stages left at the end of a line, the
// carried tile's distance from its target, and the blank's distance from where it is needed. Every move
// lowers one of them, and raises no number that is more important. So the reduction ends, and so does a
// series of hints that each start it afresh.

import { OFF_BOARD } from '../../moves.js';
import { manhattan, type SubBoard } from '../puzzle.js';
import { finishLine } from './line-end.js';
import type { WorkingBoard } from './working-board.js';

/** An outer row or column of a region. */
interface OuterLine {
  readonly cells: readonly number[];
  /** From one of its cells to the next cell inside the region. */
  readonly inward: number;
  readonly rest: SubBoard;
}

/** The line to finish next: a short side, far from the blank's home. The region is larger than 2×2. */
function outerLine(region: SubBoard, { width, blankHome }: WorkingBoard): OuterLine {
  const { left, top, right, bottom } = region;
  const run = (start: number, stride: number, length: number): number[] =>
    Array.from({ length }, (_, i) => start + i * stride);
  if (bottom - top >= right - left) {
    const isTop = 2 * Math.floor(blankHome / width) + 1 >= top + bottom;
    return {
      cells: run((isTop ? top : bottom - 1) * width + left, 1, right - left),
      inward: isTop ? width : -width,
      rest: isTop ? { ...region, top: top + 1 } : { ...region, bottom: bottom - 1 },
    };
  }
  const isLeft = 2 * (blankHome % width) + 1 >= left + right;
  return {
    cells: run(top * width + (isLeft ? left : right - 1), width, bottom - top),
    inward: isLeft ? 1 : -1,
    rest: isLeft ? { ...region, left: left + 1 } : { ...region, right: right - 1 },
  };
}

export class Reduction {
  /** What is left to solve. */
  region: SubBoard;
  /** The tile that the last call of `advance` worked for. */
  tile = 0;
  private line: OuterLine | null = null;
  /** How many cells of the line are fixed. */
  private done = 0;
  private readonly isFixed: Uint8Array;
  // The scratch space of `routeBlank`.
  private readonly queue: Uint16Array;
  private readonly cameFrom: Uint16Array;
  private readonly seenIn: Int32Array;
  private routes = 0;

  constructor(private readonly working: WorkingBoard) {
    const { width, height, cells } = working;
    this.region = { left: 0, top: 0, right: width, bottom: height };
    this.isFixed = new Uint8Array(cells.length);
    this.queue = new Uint16Array(cells.length);
    this.cameFrom = new Uint16Array(cells.length);
    this.seenIn = new Int32Array(cells.length);
  }

  /**
   * Fixes each next tile that is home already, until no side of the region is longer than `side`.
   * Returns whether it stopped sooner, at a tile that needs moves.
   */
  skipFinishedTiles(side: number): boolean {
    const { working, isFixed } = this;
    for (;;) {
      const { left, top, right, bottom } = this.region;
      if (right - left <= side && bottom - top <= side) return false;
      this.line ??= outerLine(this.region, working);
      const { cells, rest } = this.line;
      while (this.done < cells.length - 2 && this.isHome(cells[this.done]!)) {
        isFixed[cells[this.done++]!] = 1;
      }
      const last = cells[cells.length - 1]!;
      const next = cells[this.done]!;
      if (!this.isHome(next) || !this.isHome(last)) return true;
      isFixed[next] = isFixed[last] = 1;
      this.region = rest;
      this.line = null;
      this.done = 0;
    }
  }

  /** Makes a few moves. `skipFinishedTiles` must just have returned true. */
  advance(): void {
    const { cells, inward } = this.line!;
    const tile = cells[this.done]!;
    if (this.done < cells.length - 2) this.carry(tile, tile);
    else this.advanceAtEnd(tile, cells[this.done + 1]!, inward);
  }

  private isHome(tile: number): boolean {
    return this.working.cells[tile] === tile;
  }

  /**
   * The last two tiles of a line go in four stages: park the first on the second's cell, bring the
   * second beside it, fetch the blank, and finish within the window of line-end.ts.
   */
  private advanceAtEnd(first: number, second: number, inward: number): void {
    const { working, isFixed } = this;
    const window = [0, inward, 2 * inward].flatMap((depth) => [first + depth, second + depth]);
    const firstAt = window.indexOf(working.places[first]!);
    const secondAt = window.indexOf(working.places[second]!);
    const blankAt = window.indexOf(working.blank);
    this.tile = first;
    if (firstAt >= 0 && secondAt >= 0 && blankAt >= 0) {
      for (const to of finishLine(firstAt, secondAt, blankAt)) working.step(window[to]!);
    } else if (working.places[first] === second) {
      isFixed[second] = 1;
      if (secondAt >= 0) this.routeBlank(window, working.places[second]!);
      else this.carry(second, second + inward);
      isFixed[second] = 0;
    } else {
      this.carry(first, second);
    }
  }

  /** Takes a tile one step nearer to `target`, by the side that the blank reaches sooner. */
  private carry(tile: number, target: number): void {
    const { working } = this;
    const at = working.places[tile]!;
    const distance = manhattan(at, target, working.width);
    const nearer: number[] = [];
    for (let direction = 0; direction < 4; direction++) {
      const to = working.neighbours[4 * at + direction]!;
      if (to !== OFF_BOARD && manhattan(to, target, working.width) < distance) nearer.push(to);
    }
    this.tile = tile;
    this.routeBlank(nearer, at);
    working.step(at);
  }

  /** Takes the blank to the nearest of `targets`, round the fixed cells and `avoided`. */
  private routeBlank(targets: readonly number[], avoided: number): void {
    if (!this.goStraight(targets, avoided)) this.goRound(targets, avoided);
  }

  /**
   * Takes the route of `goRound` if nothing is in the way, and otherwise makes no move. It visits only
   * the cells of the route, which is several times as fast at 100×100.
   */
  private goStraight(targets: readonly number[], avoided: number): boolean {
    const { working, isFixed, queue } = this;
    let cell = working.blank;
    const length = this.distanceToNearest(cell, targets);
    for (let made = 0; made < length; made++) {
      let next = OFF_BOARD;
      for (let direction = 0; direction < 4 && next === OFF_BOARD; direction++) {
        const to = working.neighbours[4 * cell + direction]!;
        if (to === OFF_BOARD || to === avoided || isFixed[to]) continue;
        if (this.distanceToNearest(to, targets) < length - made) next = to;
      }
      if (next === OFF_BOARD) return false;
      cell = next;
      queue[made] = cell;
    }
    for (let i = 0; i < length; i++) working.step(queue[i]!);
    return true;
  }

  private distanceToNearest(cell: number, targets: readonly number[]): number {
    const { cells, width } = this.working;
    let nearest = cells.length;
    for (const target of targets) nearest = Math.min(nearest, manhattan(cell, target, width));
    return nearest;
  }

  /** Takes a shortest route round whatever is in the way, by a breadth-first search. */
  private goRound(targets: readonly number[], avoided: number): void {
    const { working, isFixed, queue, cameFrom, seenIn } = this;
    const { neighbours, blank } = working;
    const route = ++this.routes;
    seenIn[blank] = route;
    let cell = blank;
    let head = 0;
    let tail = 0;
    while (!targets.includes(cell)) {
      for (let direction = 0; direction < 4; direction++) {
        const to = neighbours[4 * cell + direction]!;
        if (to === OFF_BOARD || to === avoided || isFixed[to] || seenIn[to] === route) continue;
        seenIn[to] = route;
        cameFrom[to] = cell;
        queue[tail++] = to;
      }
      cell = queue[head++]!;
    }
    let length = 0;
    while (cell !== blank) {
      queue[length++] = cell;
      cell = cameFrom[cell]!;
    }
    while (length > 0) working.step(queue[--length]!);
  }
}
