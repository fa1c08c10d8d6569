// The handlers of one search: those of the stated rules, and those of the rules that they imply. The
// implied ones change no answer, and are made only once a puzzle has turned out to be hard.

import type { Handler } from './handlers/handler.js';
import { lockedCandidatesOf } from './handlers/locked.js';
import { impliedSums } from './implied.js';
import { handlerOf, partsOfType, type Model } from './model.js';
import type { Equation } from './parts.js';
import { findTightSums } from './tight-sums.js';
import type { WorkInPieces } from './work.js';

/** Making a handler takes about as long as this many of its runs. */
const COST_OF_MAKING = 8;
const MOST_TIGHT_SUMS = 64;

/** Mutable. */
export class SearchHandlers {
  stated: Handler[] = [];
  hasStated = false;
  readonly implied: Handler[] = [];
  private readonly model: Model;
  private readonly knownSums = new Set<string>();
  private tightSums: WorkInPieces | undefined = undefined;
  private tightSumCount = 0;

  constructor(model: Model) {
    this.model = model;
  }

  get hasImplied(): boolean {
    return this.tightSums !== undefined;
  }

  *makeStated(): WorkInPieces {
    const { shape, parts, peers } = this.model;
    this.stated = [];
    for (const part of parts.flat()) {
      const handler = handlerOf(part, shape.size, peers);
      if (!handler) continue;
      this.stated.push(handler);
      yield COST_OF_MAKING * handler.cost;
    }
    this.hasStated = true;
  }

  /** Adds the cheap ones the first time. Each time, it looks for tight sums for about `allowance` steps. */
  *addImplied(masks: Int32Array, allowance: number): WorkInPieces {
    const { model } = this;
    if (!this.tightSums) {
      for (const sum of partsOfType(model, 'sum')) this.knownSums.add(keyOf(normalized(sum)));
      yield* impliedSums(model, (sum) => this.addSum(sum));
      this.implied.push(...lockedCandidatesOf(model.shape));
      this.tightSums = findTightSums(model, masks.slice(), (sum) => {
        if (this.addSum(sum)) this.tightSumCount++;
      });
    }
    let left = allowance;
    while (left > 0 && this.tightSumCount < MOST_TIGHT_SUMS) {
      const { done, value } = this.tightSums.next();
      if (done) break;
      left -= value;
      yield value;
    }
  }

  /** False if it is known. */
  private addSum(given: Equation): boolean {
    const { shape, peers } = this.model;
    const sum = normalized(given);
    const key = keyOf(sum);
    if (this.knownSums.has(key)) return false;
    this.knownSums.add(key);
    this.implied.push(handlerOf({ type: 'sum', ...sum }, shape.size, peers)!);
    return true;
  }
}

/** With its cells in reading order, and a first weight that is positive. */
function normalized({ cells, weights, total }: Equation): Equation {
  const order = cells.map((_, i) => i).sort((a, b) => cells[a]! - cells[b]!);
  const sign = (weights[order[0]!] ?? 1) < 0 ? -1 : 1;
  return {
    cells: order.map((i) => cells[i]!),
    weights: order.map((i) => sign * weights[i]!),
    total: sign * total + 0,
  };
}

function keyOf({ cells, weights, total }: Equation): string {
  return `${cells.join()} ${weights.join()} ${total}`;
}
