// One component's part in the probabilities. Its arrangements are first counted by their number of
// mines. The rest of the board then gives each such number a weight, its worth, and the probability of
// each cell follows.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { mineRanges, NO_EDGE, surplusOf, type Arrangements } from '../arrangements.js';
import { addLogs, noWeights, type LogWeights } from './log-weights.js';

export interface CountedComponent {
  readonly arrangements: Arrangements;
  readonly fewest: Int32Array;
  /** Where each node's entries start in `ways`, and where the last one's end. */
  readonly starts: Int32Array;
  /** For each node, the ways to finish from it. Node 0's are those of the whole component. */
  readonly ways: LogWeights;
}

export function* countWays(arrangements: Arrangements, budget: Budget): Task<CountedComponent> {
  const { edges } = arrangements;
  const { fewest, most } = mineRanges(arrangements);
  const starts = new Int32Array(fewest.length + 1);
  let entries = 0;
  fewest.forEach((least, node) => {
    entries += Math.max(0, most[node]! - least + 1);
    starts[node + 1] = entries;
  });
  // Paid in advance, so that the budget also bounds the memory.
  if (budget.spend(entries)) yield;

  const ways = noWeights(entries);
  ways[entries - 1] = 0;
  for (let edge = edges.length - 1; edge >= 0; edge--) {
    const child = edges[edge]!;
    if (child === NO_EDGE) continue;
    let to = starts[edge >> 1]! + surplusOf(edge, child, fewest);
    for (let from = starts[child]!; from < starts[child + 1]!; from++, to++) {
      ways[to] = addLogs(ways[to]!, ways[from]!);
    }
    if (budget.spend(1)) yield;
  }
  return { arrangements, fewest, starts, ways };
}

export function waysOf({ ways, starts }: CountedComponent): LogWeights {
  return ways.subarray(0, starts[1]);
}

/** The probability of a mine in each of the component's cells. */
export function* cellProbabilities(
  { arrangements: { layers, edges }, fewest, starts, ways }: CountedComponent,
  worth: LogWeights,
  budget: Budget,
): Task<number[]> {
  // For each node and each total still to come: what all the paths that lead to it are worth.
  const reach = noWeights(ways.length);
  reach.set(worth);
  const probabilities: number[] = [];
  for (let layer = 0; layer + 1 < layers.length; layer++) {
    const totals: [safe: number, mine: number] = [-Infinity, -Infinity];
    for (let edge = 2 * layers[layer]!; edge < 2 * layers[layer + 1]!; edge++) {
      const child = edges[edge]!;
      if (child === NO_EDGE) continue;
      let from = starts[edge >> 1]! + surplusOf(edge, child, fewest);
      for (let to = starts[child]!; to < starts[child + 1]!; from++, to++) {
        reach[to] = addLogs(reach[to]!, reach[from]!);
        totals[edge & 1] = addLogs(totals[edge & 1]!, reach[from]! + ways[to]!);
      }
      if (budget.spend(1)) yield;
    }
    probabilities.push(probabilityOf(...totals));
  }
  return probabilities;
}

/** Exactly 0 or 1 where either weight is zero. */
export function probabilityOf(safeWeight: number, mineWeight: number): number {
  return 1 / (1 + Math.exp(safeWeight - mineWeight));
}
