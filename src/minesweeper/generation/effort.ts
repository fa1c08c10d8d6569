// A bound on the generator that is the same on every device and in every release.
//
// A seeded game falls back to an ordinary board when the search takes too long, so "too long" is
// part of what its seed means. Neither the clock nor the solver's steps will do, since both change.
// This counts only what the seed itself fixes: the draws, the passes of repair and the mines moved,
// each weighted by roughly what it costs. No constant here may ever change.

const FIXED_COST = 64;
const MOVES_PER_ROUND = 16;

export class Effort {
  private left: number;
  private readonly cells: number;

  /** The bound is a few seconds of work, well past what a fast device does in 250 ms. */
  constructor(cells: number, isBounded: boolean) {
    this.cells = cells;
    this.left = isBounded ? 100_000_000 + 50 * cells : Infinity;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Counts a draw, or a pass of repair. */
  countRound(): void {
    this.left -= FIXED_COST + this.cells;
  }

  /** A pass that would never end costs more than any bound. */
  countEndlessPass(): void {
    this.left -= Number.MAX_SAFE_INTEGER;
  }

  countMove(): void {
    this.left -= FIXED_COST + Math.floor(this.cells / MOVES_PER_ROUND);
  }
}
