// Where one passage can run under another.

import { shapeOf, type Tiling } from '../../tilings/tiling.js';
import type { Crossing, Passages } from './passages.js';

/** A triangle has no opposite sides, and a graph has no sides at all. */
export function canWeave({ kind }: Tiling): boolean {
  return kind !== 'triangle' && kind !== 'graph';
}

/** The tunnels that could run under a cell. There are none unless it is a straight corridor. */
export function crossingsAt(tiling: Tiling, passages: Passages, cell: number): Crossing[] {
  if (!canWeave(tiling) || passages.countAt(cell) !== 2) return [];
  const across = shapeOf(tiling).across(cell);
  const half = across.length / 2;
  // On a tiny wrapped grid, two sides can lead to the same cell.
  const hasRepeats = across.some((other, side) => other >= 0 && across.indexOf(other) !== side);
  if (!Number.isInteger(half) || hasRepeats) return [];

  const axes = across
    .slice(half)
    .map((other, side) => ({
      cell,
      from: Math.min(other, across[side]!),
      to: Math.max(other, across[side]!),
    }))
    .filter(({ from }) => from >= 0);
  const [first, second] = passages.of(cell);
  const corridor = axes.find(({ from, to }) => from === first && to === second);
  if (!corridor) return [];
  const isJoinedOtherwise = ({ from, to }: Crossing): boolean =>
    shapeOf(tiling).across(from).includes(to) || passages.of(from).includes(to);
  return axes.filter((axis) => axis !== corridor && !isJoinedOtherwise(axis));
}
