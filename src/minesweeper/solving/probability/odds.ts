// From what is known to the probability of each cell, and the safest of them.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { FRONTIER } from '../../rules.js';
import { MINE, OPEN, UNDECIDED } from '../cell-word.js';
import { deduce } from '../deduce.js';
import type { Knowledge } from '../knowledge.js';
import { weigh, type MineChances } from './weigh.js';

/** Probabilities this close differ by rounding alone. */
const TIE = 1e-12;

export class Odds {
  /** Of the cells read so far. Among equals, the first with the fewest undecided neighbours. */
  safest: { readonly cell: number; readonly probability: number } | null = null;
  private fewestUnknown = 0;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly chances: MineChances,
  ) {}

  /** The probability of a mine, or null on an open cell. */
  read(cell: number): number | null {
    const word = this.knowledge.words[cell]!;
    if (word & OPEN) return null;
    if (word & MINE) return 1;
    const { frontier, interior } = this.chances;
    const probability = word & UNDECIDED ? (frontier.get(cell) ?? interior) : 0;
    if (probability < 1) this.compareWithSafest(cell, probability);
    return probability;
  }

  private compareWithSafest(cell: number, probability: number): void {
    const unknown = this.knowledge.countUndecidedAround(cell);
    const best = this.safest?.probability ?? 1;
    const isTie = Math.abs(probability - best) <= TIE * best;
    if (this.safest && (isTie ? unknown >= this.fewestUnknown : probability > best)) return;
    this.safest = { cell, probability };
    this.fewestUnknown = unknown;
  }
}

/** Null if no layout fits the position. */
export function* oddsOf(knowledge: Knowledge, budget: Budget): Task<Odds | null> {
  // Certain cells cut the frontier into smaller components, which are far cheaper to count.
  yield* deduce(knowledge, FRONTIER, budget);
  const chances = knowledge.isContradictory ? null : yield* weigh(knowledge, budget);
  return chances && new Odds(knowledge, chances);
}
