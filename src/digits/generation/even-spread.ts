// The order in which blank cells become clues, so that no house is bare and none is crowded. In each
// round a house may have a larger share of clues, and an orbit comes when its houses have room.

import type { Layout } from '../layout.js';
import type { Orbit } from './clue-removal.js';

/** With one, a row of an easy Sudoku now and then has half the clues of the others. */
const ROUNDS_PER_CLUE = 2;

/** Mutable. */
export class EvenSpread {
  /** How many orbits of one cell have yet to come. */
  loneCells = 0;
  /** By house: its clues. */
  private readonly counts: number[];
  private readonly rounds: number;
  private round = 1;
  private waiting: Orbit[] = [];
  private postponed: Orbit[] = [];

  /** `orbits` are in random order. */
  constructor(
    private readonly layout: Layout,
    private readonly clues: Uint8Array,
    orbits: readonly Orbit[],
  ) {
    this.counts = layout.houses.map(() => 0);
    this.rounds =
      ROUNDS_PER_CLUE * layout.houses.reduce((most, { length }) => Math.max(most, length), 0);
    for (const orbit of orbits) {
      if (clues[orbit[0]!] !== 0) {
        this.count(orbit);
      } else {
        this.waiting.push(orbit);
        if (orbit.length === 1) this.loneCells++;
      }
    }
  }

  /** Each blank orbit once, and then undefined. */
  next(): Orbit | undefined {
    while (this.round <= this.rounds) {
      const orbit = this.waiting.pop();
      if (!orbit) {
        this.waiting = this.postponed.reverse();
        this.postponed = [];
        this.round++;
      } else if (this.hasRoom(orbit[0]!)) {
        if (orbit.length === 1) this.loneCells--;
        return orbit;
      } else {
        this.postponed.push(orbit);
      }
    }
    return undefined;
  }

  /** Makes an orbit's cells clues. */
  give(orbit: Orbit, solution: Uint8Array): void {
    for (const cell of orbit) this.clues[cell] = solution[cell]!;
    this.count(orbit);
  }

  private count(orbit: Orbit): void {
    for (const cell of orbit) {
      for (const house of this.layout.housesOf[cell]!) this.counts[house]!++;
    }
  }

  /** Whether its houses together have fewer clues than this round's share. */
  private hasRoom(cell: number): boolean {
    const { houses, housesOf } = this.layout;
    let clues = 0.5;
    let cells = 0;
    for (const house of housesOf[cell]!) {
      clues += this.counts[house]!;
      cells += houses[house]!.length;
    }
    return clues * this.rounds <= this.round * cells;
  }
}
