// The cells that a growing tree may still grow from. A finished cell leaves a hole in the list, so that
// the others keep their order, and the holes are swept out when they are half of it.

import type { Random } from '../../core/random.js';

const HOLE = -1;

export class ActiveList {
  readonly cells: Int32Array;
  /** Holes included. The last place is never a hole. */
  length = 0;
  private holes = 0;
  private readonly threshold: number;

  /** `bias` is the chance of choosing the newest cell and not a random one. */
  constructor(capacity: number, bias: number) {
    this.cells = new Int32Array(capacity);
    this.threshold = Math.round(bias * 2 ** 30);
  }

  add(cell: number): void {
    this.cells[this.length++] = cell;
  }

  /** The place of the cell to grow from next. */
  choose(random: Random): number {
    if (random.next() >>> 2 < this.threshold) return this.length - 1;
    for (;;) {
      const place = random.below(this.length);
      if (this.cells[place] !== HOLE) return place;
    }
  }

  remove(place: number): void {
    const { cells } = this;
    cells[place] = HOLE;
    this.holes++;
    while (this.length > 0 && cells[this.length - 1] === HOLE) {
      this.length--;
      this.holes--;
    }
    if (2 * this.holes <= this.length) return;
    let kept = 0;
    for (let i = 0; i < this.length; i++) if (cells[i] !== HOLE) cells[kept++] = cells[i]!;
    this.length = kept;
    this.holes = 0;
  }
}
