// A measure of the generator's work that is the same on every device and in every release.
//
// A game falls back to an ordinary board when the search takes too long, and a short search hands over
// to another. So "too long" is part of what a seed means. Neither the clock nor the solver's steps will
// do, since both change. This counts only what the seed itself fixes: the draws, the passes of repair
// and the mines moved, each weighted by roughly what it costs. No constant here may ever change.

const FIXED_COST = 64;
const MOVES_PER_ROUND = 16;

export class Effort {
  private left: number;

  /** The bound is a few seconds of work. */
  constructor(
    private readonly cells: number,
    isBounded: boolean,
  ) {
    this.left = isBounded ? 100_000_000 + 50 * cells : Infinity;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Leaves no more than `effort`, for a search that can succeed only by luck. */
  limitTo(effort: number): void {
    this.left = Math.min(this.left, effort);
  }

  /** Counts a draw, or a pass of repair. */
  countRound(): void {
    this.left -= FIXED_COST + this.cells;
  }

  countMove(): void {
    this.left -= FIXED_COST + Math.floor(this.cells / MOVES_PER_ROUND);
  }
}
