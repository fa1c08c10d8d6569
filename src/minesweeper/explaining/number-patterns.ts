// The patterns that players know by name. They go by the mines that each number still needs, so a 2
// beside a known mine counts as a 1.

import { neighboursOf } from '../solving/grid.js';
import type { Prover } from './prover.js';
import type { NumberPattern } from './step.js';

/** The centres of a tiling's cells are rounded. */
const SAME_PLACE = 1e-6;

/** For a deduction by `pair`, before its findings are known. `needier` is its first number. */
export function patternOf(prover: Prover, needier: number, other: number): NumberPattern | null {
  if (prover.needAt(other) !== 1) return null;
  if (prover.needAt(needier) === 1) return '1-1';
  if (prover.needAt(needier) !== 2) return null;
  const third = nextInLine(prover, other, needier);
  if (third === undefined) return '1-2';
  if (isOneTwo(prover, third, needier)) return '1-2-1';
  const fourth = nextInLine(prover, needier, third);
  return fourth !== undefined && isOneTwo(prover, fourth, third) ? '1-2-2-1' : '1-2';
}

/** The cell that touches `second`, as far beyond it as `first` is before it. */
function nextInLine(
  { knowledge: { grid } }: Prover,
  first: number,
  second: number,
): number | undefined {
  const from = grid.pointOf(first);
  const through = grid.pointOf(second);
  return neighboursOf(grid, second).find((cell) => {
    const { x, y } = grid.pointOf(cell);
    return Math.abs(from.x + x - 2 * through.x) + Math.abs(from.y + y - 2 * through.y) < SAME_PLACE;
  });
}

/** Whether the two need 1 and 2, and the 2 has just one cell that the 1 does not touch. */
function isOneTwo(prover: Prover, one: number, two: number): boolean {
  if (prover.needAt(one) !== 1 || prover.needAt(two) !== 2) return false;
  const shared = prover.knowledge.listUndecidedAround(one);
  return (
    prover.knowledge.listUndecidedAround(two).filter((cell) => !shared.includes(cell)).length === 1
  );
}
