// Cells that can't hold the same digit, though no rule says so in those words. Knowing them tightens
// the bounds of sums, and lets a required digit leave more cells.

import type { Model } from './model.js';
import type { Cells } from '../cells.js';
import { areEqual, type Part } from './parts.js';
import type { Peers } from './peers.js';

export function withImpliedPeers({ shape: { size }, parts, peers }: Model): Peers {
  const all = parts.flat();
  const pairs = all
    .flatMap((part) => unequalPairsOf(part, size))
    .filter(([a, b]) => !peers.sees(a!, b!));
  const twins = all.filter((part) => part.type === 'pair' && part.relation === areEqual);
  if (pairs.length + twins.length === 0) return peers;
  return peers.with(
    pairs,
    twins.map(({ cells }) => cells),
  );
}

function unequalPairsOf(part: Part, size: number): Cells[] {
  const { cells } = part;
  switch (part.type) {
    case 'pair':
      for (let digit = 1; digit <= size; digit++) if (part.relation(digit, digit)) return [];
      return [cells];
    case 'between':
      return [cells[0]!, cells.at(-1)!].flatMap((end) => cells.map((cell) => [end, cell]));
    case 'sum': {
      // One cell that is the sum of several, as an arrow's circle is, exceeds each of them.
      const circles = cells.filter((_, i) => part.weights[i]! < 0);
      const isArrow = part.total === 0 && circles.length === 1 && part.weights.includes(-1);
      return isArrow && cells.length > 2 ? cells.map((cell) => [circles[0]!, cell]) : [];
    }
    default:
      return [];
  }
}
