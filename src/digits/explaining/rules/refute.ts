// What chains and contradictions share: take each candidate to be true, and see whether that fails.

import type { Budget } from '../../../core/budget.js';
import { lowestDigit } from '../../bits.js';
import { markOf, MARKS_PER_CELL, type Candidates, type Mark } from '../candidates.js';
import type { Finding, FindingStream } from '../rule.js';

/** Follows assumptions in one state, which must not change meanwhile. */
export abstract class Refuter {
  protected work = 0;
  /** By mark: 1 if it follows from an assumption that led to no contradiction, so it can't lead to one. */
  protected readonly isIrrefutable: Uint8Array;

  constructor(protected readonly state: Candidates) {
    this.isIrrefutable = new Uint8Array(state.masks.length * MARKS_PER_CELL);
  }

  /** Whether the mark is refuted within `reach`. */
  protected abstract refutes(mark: Mark, reach: number): boolean;

  /** The proof of the last refutation, and its size, which is never less than the reach it needs. */
  protected abstract prove(mark: Mark): { finding: Finding; size: number };

  /** All the marks that are refuted within `reach`, or the smallest proof against any. */
  *find(reach: number, budget: Budget, wantsAll: boolean, wanted?: Mark): FindingStream {
    const { masks } = this.state;
    const eliminations: Mark[] = [];
    let best: { finding: Finding; size: number } | undefined;
    for (let cell = 0; cell < masks.length; cell++) {
      for (let rest = masks[cell]!; rest !== 0; rest &= rest - 1) {
        const mark = markOf(cell, lowestDigit(rest));
        if (this.isIrrefutable[mark] || (wanted !== undefined && mark !== wanted)) continue;
        if (!this.refutes(mark, best ? Math.min(reach, best.size - 1) : reach)) continue;
        eliminations.push(mark);
        if (wantsAll) continue;
        const proof = this.prove(mark);
        if (!best || proof.size < best.size) best = proof;
      }
      const { work } = this;
      this.work = 0;
      if (budget.spend(work)) yield;
    }
    if (eliminations.length > 0) yield best?.finding ?? { eliminations };
  }
}
