// Exact probabilities for the undecided cells. Components are tied together only by the total of
// mines, so their counts are multiplied up a balanced tree, weighted at the root by the ways to put
// the remaining mines in the interior, and that worth is handed back down to each component.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { arrange } from '../arrangements.js';
import { componentsOf } from '../components.js';
import type { Knowledge } from '../knowledge.js';
import {
  cellProbabilities,
  countWays,
  probabilityOf,
  waysOf,
  type CountedComponent,
} from './component.js';
import { convolve, dot, noWeights, sumOut, type LogWeights } from './log-weights.js';

export interface MineChances {
  readonly frontier: ReadonlyMap<number, number>;
  /** The same for every undecided cell that touches no number. */
  readonly interior: number;
}

/** Null if no layout fits. */
export function* weigh(knowledge: Knowledge, budget: Budget): Task<MineChances | null> {
  const components: CountedComponent[] = [];
  let interiorSize = knowledge.undecided;
  let spareMines = knowledge.minesLeft;
  for (const constraints of yield* componentsOf(knowledge, yield* knowledge.frontier())) {
    const arrangements = yield* arrange([constraints], budget);
    if (arrangements.outcomes[0] === 0) return null;
    const component = yield* countWays(arrangements, budget);
    components.push(component);
    interiorSize -= arrangements.cells.length;
    spareMines -= component.fewest[0]!;
  }

  // A heap: the parts of node i are 2i and 2i + 1, and the leaves are the second half.
  const leaves = components.length > 0 ? components.map(waysOf) : [new Float64Array(1)];
  const ways = leaves.concat(leaves);
  for (let node = leaves.length - 1; node >= 1; node--) {
    ways[node] = yield* convolve(ways[2 * node]!, ways[2 * node + 1]!, budget);
  }

  const total = ways[1]!;
  const interiorWays = waysToFill(interiorSize, spareMines, total.length);
  if (dot(total, interiorWays, 0) === -Infinity) return null;
  const worth = [interiorWays, interiorWays];
  for (let node = 2; node < ways.length; node++) {
    worth.push(yield* sumOut(ways[node ^ 1]!, worth[node >> 1]!, budget));
  }

  const frontier = new Map<number, number>();
  for (const [i, component] of components.entries()) {
    const probabilities = yield* cellProbabilities(component, worth[leaves.length + i]!, budget);
    component.arrangements.cells.forEach((cell, layer) =>
      frontier.set(cell, probabilities[layer]!),
    );
  }

  const weightBy = (cellsAt: (surplus: number) => number): number =>
    dot(
      total,
      interiorWays.map((weight, i) => weight + Math.log(Math.max(0, cellsAt(i)))),
      0,
    );
  const interior = probabilityOf(
    weightBy((surplus) => interiorSize - spareMines + surplus),
    weightBy((surplus) => spareMines - surplus),
  );
  return { frontier, interior };
}

/** Entry i is in proportion to the ways to choose `mines - i` out of `cells`. */
export function waysToFill(cells: number, mines: number, length: number): LogWeights {
  const weights = noWeights(length);
  let weight = 0;
  for (let i = Math.max(0, mines - cells); i < length && i <= mines; i++) {
    weights[i] = weight;
    const chosen = mines - i;
    weight += Math.log(chosen / (cells - chosen + 1));
  }
  return weights;
}
