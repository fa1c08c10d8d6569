// A round of IDA* on a board of any size, guided by Manhattan distance with linear conflicts.

import { exitsOf } from '../../moves.js';
import { Estimator } from '../estimate.js';
import { blankOf, type Puzzle } from '../puzzle.js';
import type { BoundedSearch, RoundState } from './bounded-search.js';

/** A frame for each depth: the blank's cell, the directions not yet tried, and the estimate. */
const BLANK = 0;
const UNTRIED = 1;
const ESTIMATE = 2;
const FRAME = 3;

export class ConflictSearch implements BoundedSearch {
  readonly estimate: number;
  visited = 0;
  expanded = 0;
  private readonly estimator: Estimator;
  private readonly cells: Uint16Array;
  /** For each cell, a bit for each direction that stays on the board. */
  private readonly exits: Uint8Array;
  /** From a cell to the next in each direction. */
  private readonly strides: Int8Array;
  private readonly frames: number[];
  private frame = 0;
  /** The bound, less the moves made. */
  private movesLeft = 0;

  constructor(puzzle: Puzzle) {
    const { width, height, cells } = puzzle;
    this.estimator = new Estimator(puzzle);
    this.cells = cells.slice();
    this.estimate = this.estimator.estimate(cells);
    this.frames = [blankOf(puzzle), 0, this.estimate];
    this.strides = Int8Array.of(-1, 1, width, -width);
    this.exits = Uint8Array.from(cells, (_, cell) => exitsOf(cell, width, height));
  }

  begin(bound: number): void {
    const { frames } = this;
    this.movesLeft = bound;
    frames[UNTRIED] = this.exits[frames[BLANK]!]!;
  }

  advance(quota: number): RoundState {
    const { estimator, exits, strides, cells, frames } = this;
    let { frame, movesLeft } = this;
    while (frames.length <= frame + FRAME * Math.min(quota, movesLeft)) frames.push(0, 0, 0);
    let blank = frames[frame + BLANK]!;
    let untried = frames[frame + UNTRIED]!;
    let visited = 0;
    let expanded = 0;
    let round: RoundState = 'paused';
    const blankName = cells[blank]!;

    while (visited < quota) {
      if (untried === 0) {
        if (frame === 0) {
          round = 'none';
          break;
        }
        frame -= FRAME;
        movesLeft++;
        const back = frames[frame + BLANK]!;
        cells[blank] = cells[back]!;
        cells[back] = blankName;
        blank = back;
        untried = frames[frame + UNTRIED]!;
        continue;
      }
      const direction = 31 - Math.clz32(untried & -untried);
      const to = blank + strides[direction]!;
      untried &= untried - 1;
      visited++;
      const estimate = frames[frame + ESTIMATE]! + estimator.change(cells, 0, to, blank, direction);
      if (estimate >= movesLeft) continue;

      cells[blank] = cells[to]!;
      cells[to] = blankName;
      frames[frame + UNTRIED] = untried;
      frame += FRAME;
      movesLeft--;
      frames[frame + BLANK] = blank = to;
      frames[frame + ESTIMATE] = estimate;
      untried = exits[to]! & ~(1 << (direction ^ 1));
      if (estimate === 0) {
        round = 'found';
        break;
      }
      expanded++;
    }
    frames[frame + UNTRIED] = untried;
    this.frame = frame;
    this.movesLeft = movesLeft;
    this.visited = visited;
    this.expanded = expanded;
    return round;
  }

  solution(): number[] {
    return this.frames.filter((_, i) => i <= this.frame && i % FRAME === BLANK);
  }
}
