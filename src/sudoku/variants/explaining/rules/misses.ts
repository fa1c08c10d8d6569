// Why a digit fails in a sum that has too many fillings to list: the totals that the cells can then make.

import { lowestDigit, maskOf } from '../../../../digits/bits.js';
import { sorted } from '../../cells.js';
import type { WorkInPieces } from '../../solving/work.js';
import type { Miss } from '../evidence.js';
import type { OpenGroup } from './group.js';

/** For each of the digits in `cell`, how near the other cells come. Digits that miss alike go together. */
export function* missesInCell(
  open: OpenGroup,
  cell: number,
  digits: readonly number[],
): WorkInPieces<Miss[]> {
  const position = open.cells.indexOf(cell);
  const misses = new Map<string, Miss>();
  for (const digit of digits) {
    const own = open.weights[position]! * digit;
    const masks = open.masks.map((mask, i) => (i === position ? maskOf(digit) : mask));
    const rests = (yield* totalsOf(open, masks)).map((total) => total - own);
    const nearest = nearestTo(open.total - own, rests);
    const key = JSON.stringify(nearest);
    misses.set(key, { digits: [...(misses.get(key)?.digits ?? []), digit], ...nearest });
  }
  return [...misses.values()];
}

/** How near the cells come if none of them holds the digit. */
export function* missWithout(open: OpenGroup, digit: number): WorkInPieces<Miss> {
  const masks = open.masks.map((mask) => mask & ~maskOf(digit));
  return { digits: [digit], ...nearestTo(open.total, yield* totalsOf(open, masks)) };
}

function nearestTo(wanted: number, totals: readonly number[]): Omit<Miss, 'digits'> {
  return {
    below: totals.filter((total) => total < wanted).at(-1) ?? null,
    above: totals.find((total) => total > wanted) ?? null,
  };
}

/** Every total that the cells can make from those candidates, in rising order. */
function* totalsOf(
  { cells, weights, compiled }: OpenGroup,
  masks: readonly number[],
): WorkInPieces<number[]> {
  const totals = new Set<number>();
  const chosen: number[] = [];
  let fillingCount = 0;
  const fillFrom = (i: number, total: number): void => {
    if (i === cells.length) {
      totals.add(total);
      fillingCount++;
      return;
    }
    let free = masks[i]!;
    for (let j = 0; j < i; j++) if (compiled.peers.sees(cells[i]!, cells[j]!)) free &= ~chosen[j]!;
    for (; free !== 0; free &= free - 1) {
      chosen[i] = free & -free;
      fillFrom(i + 1, total + weights[i]! * lowestDigit(free));
    }
  };
  fillFrom(0, 0);
  yield fillingCount;
  return sorted(totals);
}
