// Fish: in n parallel lines, the base, a digit's places all lie in n crossing lines, the cover. The
// base then holds that digit for every line of the cover, whose other cells lose it.
//
// A finned fish has further places in its base, the fins. Either a fin is true or the fish holds, so
// only the cells of the cover that see every fin lose the digit. The body may be incomplete (sashimi).

import { countBits } from '../../../core/bits.js';
import { fullMask, maskOf } from '../../../digits/bits.js';
import { cellOf, type Candidates } from '../../../digits/explaining/candidates.js';
import type { Finder, Finding } from '../../../digits/explaining/rule.js';
import { findLockedSets } from '../../../digits/explaining/rules/subsets.js';
import { orientationsOf, housesAt, lineOf, sizeOf, type Orientation } from './lines.js';

export function fish(lineCount: number): Finder {
  return function* (state) {
    const size = sizeOf(state);
    const places = new Int32Array(size);
    for (const orientation of orientationsOf(size)) {
      for (let digit = 1; digit <= size; digit++) {
        readLines(state, orientation, digit, places);
        for (const { members, union } of findLockedSets(places, 0, size, lineCount)) {
          yield findingOf(state, orientation, digit, members, union);
        }
      }
    }
  };
}

/**
 * Works back from the candidate to strike: with the places that it sees left out, n lines have only
 * n - 1 crossing lines to share. Its own crossing line completes the cover.
 */
export function finnedFish(lineCount: number): Finder {
  return function* (state, budget) {
    const size = sizeOf(state);
    const places = new Int32Array(size);
    const unseen = new Int32Array(size);
    for (const orientation of orientationsOf(size)) {
      const { along, across } = orientation;
      for (let digit = 1; digit <= size; digit++) {
        readLines(state, orientation, digit, places);
        for (let line = 0; line < size; line++) {
          for (const target of state.cellsAt(along + line, places[line]!)) {
            unseen.set(places);
            unseen[line] = 0;
            for (const peer of state.layout.peers[target]!) {
              unseen[lineOf(peer, along, size)]! &= ~(1 << lineOf(peer, across, size));
            }
            const base = findNarrowSets(unseen, lineCount - 1, lineCount, 0, 0);
            if (base === 0) continue;
            let cover = 1 << lineOf(target, across, size);
            for (const other of housesAt(0, base)) cover |= unseen[other]!;
            yield findingOf(state, orientation, digit, base, cover);
          }
        }
        if (budget.spend(size * size)) yield;
      }
    }
  };
}

function readLines(
  state: Candidates,
  { along }: Orientation,
  digit: number,
  into: Int32Array,
): void {
  for (let line = 0; line < into.length; line++) into[line] = state.placesOf(along + line, digit);
}

/**
 * Chooses `missing` more sets, from the index `from` on, that leave `union` with at most `mostItems`.
 * It gives a mask of them, or 0.
 */
function findNarrowSets(
  sets: Int32Array,
  mostItems: number,
  missing: number,
  from: number,
  union: number,
): number {
  for (let i = from; i <= sets.length - missing; i++) {
    const wider = union | sets[i]!;
    if (sets[i] === 0 || countBits(wider) > mostItems) continue;
    if (missing === 1) return 1 << i;
    const others = findNarrowSets(sets, mostItems, missing - 1, i + 1, wider);
    if (others !== 0) return others | (1 << i);
  }
  return 0;
}

/** `base` and `cover` are masks of lines. */
function findingOf(
  state: Candidates,
  { along, across }: Orientation,
  digit: number,
  base: number,
  cover: number,
): Finding {
  const baseLines = housesAt(along, base);
  const coverLines = housesAt(across, cover);
  const placesIn = (lines: number[], positions: number): number[] =>
    lines.flatMap((line) => state.cellsAt(line, state.placesOf(line, digit) & positions));
  const body = placesIn(baseLines, cover);
  const fins = placesIn(baseLines, ~cover);
  const eliminations = state
    .marksIn(placesIn(coverLines, fullMask(sizeOf(state)) & ~base), maskOf(digit))
    .filter((mark) => fins.every((fin) => state.layout.sees(cellOf(mark), fin)));
  return {
    eliminations,
    houses: [...baseLines, ...coverLines],
    cells: [...body, ...fins],
    digits: maskOf(digit),
    groups: fins.length > 0 ? [body, fins] : [],
  };
}
