// A lower bound on the moves left: Manhattan distance with linear conflicts (Hansson, Mayer and
// Yung, 1992).
//
// Tiles that are in their home row can't pass each other without leaving it, which costs a tile two
// more moves. The fewest that must leave are those outside a longest increasing subsequence. Counting
// the pairs that are out of order instead would overestimate: in `3 1 2` there are two, but only the
// 3 need step aside. The same goes for columns. A move changes the bound by exactly one.

import { codeOfTile, listConflictCosts, LONGEST_LINE } from './line-codes.js';
import type { Puzzle } from './puzzle.js';

/** The rows of a board, or its columns. */
class Lines {
  private readonly count: number;
  private readonly length: number;
  /** From the first cell of a line to that of the next, and from cell to cell within a line. */
  private readonly spacing: number;
  private readonly stride: number;
  /** For each cell, and so for each tile's home: its line, and its place in that from 1. */
  private readonly lineOf: Int8Array;
  private readonly placeOf: Int8Array;
  /** A tile's digit is the place of its home in its line, and the blank's is 0. */
  private readonly digitOf: Int8Array;
  /** The smallest place that ends an increasing subsequence of each length. */
  private readonly endings: Int8Array;
  /** By a line's code, if the lines are short enough to have one. */
  private readonly conflictCosts: Uint8Array | null;

  constructor({ width, height, blankHome }: Puzzle, areRows: boolean) {
    this.count = areRows ? height : width;
    this.length = areRows ? width : height;
    this.spacing = areRows ? width : 1;
    this.stride = areRows ? 1 : width;
    this.lineOf = new Int8Array(width * height);
    this.placeOf = new Int8Array(width * height);
    for (let line = 0; line < this.count; line++) {
      for (let place = 0; place < this.length; place++) {
        this.lineOf[line * this.spacing + place * this.stride] = line;
        this.placeOf[line * this.spacing + place * this.stride] = place + 1;
      }
    }
    this.digitOf = this.placeOf.slice();
    this.digitOf[blankHome] = 0;
    this.endings = new Int8Array(this.length);
    this.conflictCosts = this.length <= LONGEST_LINE ? listConflictCosts(this.length) : null;
  }

  /** The moves that tiles must make from one of these lines to another. */
  crossings(cells: Uint16Array): number {
    const { lineOf, digitOf } = this;
    let moves = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      const tile = cells[cell]!;
      if (digitOf[tile] !== 0) moves += Math.abs(lineOf[tile]! - lineOf[cell]!);
    }
    for (let line = 0; line < this.count; line++) moves += this.conflictCost(cells, 0, line, 0, 0);
    return moves;
  }

  /** The change in `crossings` when the tile on `from` slides to `to`, in the next line. */
  change(cells: Uint16Array, base: number, from: number, to: number): number {
    const { lineOf } = this;
    const tile = cells[base + from]!;
    const home = lineOf[tile]!;
    const before = Math.abs(lineOf[from]! - home);
    const after = Math.abs(lineOf[to]! - home);
    if (before + after > 1) return after - before;
    // The tile enters or leaves its home line. There it saves a move, unless it is in others' way.
    const place = this.placeOf[from]!;
    const digit = this.digitOf[tile]!;
    const cost = this.conflictCosts
      ? this.lookUpCostOfTile(this.conflictCosts, cells, base, home, place, digit)
      : this.conflictCost(cells, base, home, place, digit) -
        this.conflictCost(cells, base, home, place, 0);
    return (after - before) * (1 - cost);
  }

  /** What `digit` at `place` adds to `conflictCost`. With no branches, the search is 1.5 times as fast. */
  private lookUpCostOfTile(
    costs: Uint8Array,
    cells: Uint16Array,
    base: number,
    line: number,
    place: number,
    digit: number,
  ): number {
    const { lineOf, digitOf, length, stride } = this;
    const first = base + line * this.spacing;
    let code = 0;
    for (let i = 0; i < length; i++) {
      const other = cells[first + i * stride]!;
      const maskIfHome = ((lineOf[other]! ^ line) - 1) >> 31;
      code |= (digitOf[other]! & maskIfHome) << (3 * i);
    }
    const tileCode = codeOfTile(place - 1, digit - 1);
    return costs[code | tileCode]! - costs[code & ~tileCode]!;
  }

  /** The moves that tiles lose by leaving a line and coming back, if `place` holds the digit `supposed`. */
  private conflictCost(
    cells: Uint16Array,
    base: number,
    line: number,
    place: number,
    supposed: number,
  ): number {
    const { lineOf, digitOf, endings, length, stride } = this;
    let longest = 0;
    let conflicts = 0;
    const first = base + line * this.spacing;
    for (let i = 1; i <= length; i++) {
      const tile = cells[first + (i - 1) * stride]!;
      const actual = lineOf[tile] === line ? digitOf[tile]! : 0;
      const digit = i === place ? supposed : actual;
      if (digit === 0) continue;
      let rank = longest;
      while (rank > 0 && endings[rank - 1]! > digit) rank--;
      endings[rank] = digit;
      if (rank === longest) longest++;
      else conflicts++;
    }
    return 2 * conflicts;
  }
}

export class Estimator {
  /** The columns, which a move to the left or right crosses, and the rows. */
  private readonly lines: readonly [Lines, Lines];

  constructor(puzzle: Puzzle) {
    this.lines = [new Lines(puzzle, false), new Lines(puzzle, true)];
  }

  estimate(cells: Uint16Array): number {
    return this.lines[0].crossings(cells) + this.lines[1].crossings(cells);
  }

  /**
   * 1 or -1: the change when the blank goes in `direction`, so that the tile on `from` slides to `to`,
   * on the board that starts at `base`.
   */
  change(cells: Uint16Array, base: number, from: number, to: number, direction: number): number {
    return this.lines[direction >> 1]!.change(cells, base, from, to);
  }
}
