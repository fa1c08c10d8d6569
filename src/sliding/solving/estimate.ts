// A lower bound on the moves left: Manhattan distance with linear conflicts (Hansson, Mayer and
// Yung, 1992).
//
// Tiles that are in their home row can't pass each other without leaving it, which costs a tile two
// more moves. The fewest that must leave are those outside a longest increasing subsequence. Counting
// the pairs that are out of order instead would overestimate: in `3 1 2` there are two, but only the
// 3 need step aside. The same goes for columns. A move changes the bound by exactly one.

import type { Puzzle } from './puzzle.js';

const LONGEST_CODED_LINE = 5;
/**
 * The `saving` of a tile in a short line, filled in as lines are met. A code has three bits for the
 * tile's place, and three for each cell: its tile's digit if that is at home in the line, or else 0.
 */
let savingByCode: Int8Array | undefined;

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
  private readonly known: Int8Array;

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
    savingByCode ??= new Int8Array(8 ** (LONGEST_CODED_LINE + 1));
    this.known = savingByCode;
  }

  /** The moves that tiles must make from one of these lines to another. */
  crossings(cells: Uint16Array): number {
    const { lineOf, digitOf } = this;
    let moves = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      const tile = cells[cell]!;
      if (digitOf[tile] !== 0) moves += Math.abs(lineOf[tile]! - lineOf[cell]!);
    }
    for (let line = 0; line < this.count; line++) moves += 2 * this.conflicts(cells, 0, line, 0, 0);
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
    const place = this.placeOf[from]!;
    const digit = this.digitOf[tile]!;
    return this.length > LONGEST_CODED_LINE
      ? (after - before) * this.saving(cells, base, home, place, digit)
      : (after - before) * this.cachedSaving(cells, base, home, place, digit);
  }

  /** What a tile saves by being at `place` in its home line: 1, or -1 if it is in others' way. */
  private saving(
    cells: Uint16Array,
    base: number,
    line: number,
    place: number,
    digit: number,
  ): number {
    const alone = this.conflicts(cells, base, line, place, 0);
    return this.conflicts(cells, base, line, place, digit) > alone ? -1 : 1;
  }

  /** `saving` by a look-up, with a code made without branches. The search is 1.5 times as fast. */
  private cachedSaving(
    cells: Uint16Array,
    base: number,
    line: number,
    place: number,
    digit: number,
  ): number {
    const { lineOf, digitOf, length, stride, known } = this;
    let code = place;
    for (let i = 1, cell = base + line * this.spacing; i <= length; i++, cell += stride) {
      const other = cells[cell]!;
      const maskIfHome = ((lineOf[other]! ^ line) - 1) >> 31;
      code |= (digitOf[other]! & maskIfHome) << (3 * i);
    }
    code |= digit << (3 * place);
    return (known[code] ||= this.saving(cells, base, line, place, digit));
  }

  /** How many tiles must leave a line if `place` holds the digit `supposed`. */
  private conflicts(
    cells: Uint16Array,
    base: number,
    line: number,
    place: number,
    supposed: number,
  ): number {
    const { lineOf, digitOf, endings, length, stride } = this;
    let longest = 0;
    let conflicts = 0;
    for (let i = 1, cell = base + line * this.spacing; i <= length; i++, cell += stride) {
      const tile = cells[cell]!;
      const actual = lineOf[tile] === line ? digitOf[tile]! : 0;
      const digit = i === place ? supposed : actual;
      if (digit === 0) continue;
      let rank = longest;
      while (rank > 0 && endings[rank - 1]! > digit) rank--;
      endings[rank] = digit;
      if (rank === longest) longest++;
      else conflicts++;
    }
    return conflicts;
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
