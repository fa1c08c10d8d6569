// Beam search: a breadth-first search that keeps, at each level, only the boards with the lowest
// estimates. On small boards it finds a solution close to the shortest, but it may find none.

import type { Task } from '../../../core/driver.js';
import { movesAlong, neighbourTable, OFF_BOARD } from '../../moves.js';
import type { SearchBudget } from '../search-budget.js';
import { Estimator } from '../estimate.js';
import { blankOf, type Puzzle } from '../puzzle.js';
import { hashOf } from '../state-set.js';

/** A link packs two numbers: a board's parent in the level before, and in the low bits its blank's cell. */
const CELL_BITS = 6;
const CELL_MASK = (1 << CELL_BITS) - 1;
const HIGHEST_ESTIMATE = 1023;
const BOARDS_PER_PAUSE = 2048;

/** Boards, or candidates for the next level, which have no cells yet. */
class BeamLevel {
  size = 0;
  readonly links: Int32Array;
  readonly estimates: Int32Array;
  readonly hashes: Int32Array;

  constructor(capacity: number) {
    this.links = new Int32Array(capacity);
    this.estimates = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
  }

  add(link: number, estimate: number, hash: number): void {
    this.links[this.size] = link;
    this.estimates[this.size] = estimate;
    this.hashes[this.size++] = hash;
  }
}

class Beam {
  readonly level: BeamLevel;
  readonly candidates: BeamLevel;
  /** The links of every level so far. */
  readonly history: Int32Array[] = [];
  private readonly estimator: Estimator;
  private readonly neighbours: Int16Array;
  /** The room for a board: even, so that it can be copied two cells at a time. */
  private readonly stride: number;
  private boards: Uint16Array;
  private spare: Uint16Array;
  /** The hashes of recent boards. A clash only drops a board or lets one in twice. */
  private readonly recent: Int32Array;
  private readonly counts = new Int32Array(HIGHEST_ESTIMATE + 1);

  constructor(
    puzzle: Puzzle,
    private readonly breadth: number,
  ) {
    this.estimator = new Estimator(puzzle);
    this.neighbours = neighbourTable(puzzle.width, puzzle.height);
    this.stride = (puzzle.cells.length + 1) & ~1;
    this.boards = new Uint16Array(breadth * this.stride);
    this.spare = new Uint16Array(breadth * this.stride);
    this.recent = new Int32Array(32 << (32 - Math.clz32(breadth)));
    this.level = new BeamLevel(breadth);
    this.candidates = new BeamLevel(4 * breadth);
    this.boards.set(puzzle.cells);
    this.level.add(blankOf(puzzle), this.estimator.estimate(puzzle.cells), 1);
    this.history.push(this.level.links.slice(0, 1));
  }

  /** Adds the successors of some boards to the candidates. Returns the link of the goal, or -1. */
  expand(start: number, end: number): number {
    const { level, candidates, boards, stride, neighbours, estimator, recent, counts } = this;
    const parents = this.history.at(-2);
    for (let board = start; board < end; board++) {
      const link = level.links[board]!;
      const blank = link & CELL_MASK;
      const previous = parents ? parents[link >> CELL_BITS]! & CELL_MASK : OFF_BOARD;
      for (let direction = 0; direction < 4; direction++) {
        const to = neighbours[4 * blank + direction]!;
        if (to === OFF_BOARD || to === previous) continue;
        const estimate =
          level.estimates[board]! + estimator.change(boards, board * stride, to, blank, direction);
        if (estimate === 0) return (board << CELL_BITS) | to;
        const tile = boards[board * stride + to]!;
        const hash = level.hashes[board]! ^ hashOf(tile, to) ^ hashOf(tile, blank);
        if (recent[hash & (recent.length - 1)] === hash) continue;
        recent[hash & (recent.length - 1)] = hash;
        candidates.add((board << CELL_BITS) | to, estimate, hash);
        counts[estimate]!++;
      }
    }
    return -1;
  }

  /** Makes the best candidates the next level. */
  select(): void {
    const { level, candidates, counts, stride, spare } = this;
    let worst = 0;
    let roomForWorst = this.breadth;
    while (worst < HIGHEST_ESTIMATE && counts[worst]! < roomForWorst) {
      roomForWorst -= counts[worst]!;
      worst++;
    }

    const parents = this.history.at(-1)!;
    const source = new Int32Array(this.boards.buffer);
    const copy = new Int32Array(spare.buffer);
    const pairs = stride >> 1;
    level.size = 0;
    for (let i = 0; i < candidates.size; i++) {
      const estimate = candidates.estimates[i]!;
      if (estimate > worst || (estimate === worst && roomForWorst === 0)) continue;
      if (estimate === worst) roomForWorst--;
      const link = candidates.links[i]!;
      const parent = link >> CELL_BITS;
      const board = level.size;
      for (let k = 0; k < pairs; k++) copy[board * pairs + k] = source[parent * pairs + k]!;
      const from = board * stride + (parents[parent]! & CELL_MASK);
      const to = board * stride + (link & CELL_MASK);
      const tile = spare[to]!;
      spare[to] = spare[from]!;
      spare[from] = tile;
      level.add(link, estimate, candidates.hashes[i]!);
    }
    this.spare = this.boards;
    this.boards = spare;
    this.history.push(level.links.slice(0, level.size));
    candidates.size = 0;
    counts.fill(0);
  }

  trailTo(lastLink: number): number[] {
    const trail = [lastLink & CELL_MASK];
    let link = lastLink;
    for (let depth = this.history.length - 1; depth >= 0; depth--) {
      link = this.history[depth]![link >> CELL_BITS]!;
      trail.push(link & CELL_MASK);
    }
    return trail.reverse();
  }
}

/** A solution of fewer than `toBeat` moves for an unsolved board of at most 64 cells, or null. */
export function* beamSearch(
  puzzle: Puzzle,
  breadth: number,
  toBeat: number,
  budget: SearchBudget,
): Task<string | null> {
  const beam = new Beam(puzzle, breadth);
  const { level, candidates, history } = beam;
  while (history.length < toBeat && level.size > 0) {
    for (let start = 0; start < level.size; start += BOARDS_PER_PAUSE) {
      if (budget.isExhausted) return null;
      const end = Math.min(level.size, start + BOARDS_PER_PAUSE);
      const before = candidates.size;
      const goal = beam.expand(start, end);
      if (budget.record(candidates.size - before, end - start)) yield;
      if (goal >= 0) return movesAlong(beam.trailTo(goal));
    }
    beam.select();
  }
  return null;
}
