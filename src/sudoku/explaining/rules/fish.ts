// Fish: in n parallel lines, the base, a digit's places all lie in n crossing lines, the cover. The
// base then holds that digit for every line of the cover, whose other cells lose it.
//
// A finned fish has further places in its base, the fins. Either a fin is true or the fish holds, so
// only the cells of the cover that see every fin lose the digit. The body may be incomplete (sashimi).

import { countBits } from '../../../core/bits.js';
import { fullMask, maskOf } from '../../../digits/bits.js';
import { cellOf, type Candidates } from '../../../digits/explaining/candidates.js';
import type { Finder, Finding } from '../../../digits/explaining/rule.js';
import { findLocks } from '../../../digits/explaining/rules/subsets.js';
import { directionsOf, housesAt, lineOf, sizeOf, type Direction } from './lines.js';

export function fish(lineCount: number): Finder {
  return function* (state) {
    const size = sizeOf(state);
    const places = new Int32Array(size);
    for (const direction of directionsOf(size)) {
      for (let digit = 1; digit <= size; digit++) {
        readLines(state, direction, digit, places);
        for (const { members, union } of findLocks(places, 0, size, lineCount)) {
          yield catchOf(state, direction, digit, members, union);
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
    for (const direction of directionsOf(size)) {
      const { along, across } = direction;
      for (let digit = 1; digit <= size; digit++) {
        readLines(state, direction, digit, places);
        for (let line = 0; line < size; line++) {
          for (const target of state.cellsAt(along + line, places[line]!)) {
            unseen.set(places);
            unseen[line] = 0;
            for (const peer of state.layout.peers[target]!) {
              unseen[lineOf(peer, along, size)]! &= ~(1 << lineOf(peer, across, size));
            }
            const base = findCrowded(unseen, lineCount - 1, lineCount, 0, 0);
            if (base === 0) continue;
            let cover = 1 << lineOf(target, across, size);
            for (const other of housesAt(0, base)) cover |= unseen[other]!;
            yield catchOf(state, direction, digit, base, cover);
          }
        }
        if (budget.spend(size * size)) yield;
      }
    }
  };
}

function readLines(state: Candidates, { along }: Direction, digit: number, into: Int32Array): void {
  for (let line = 0; line < into.length; line++) into[line] = state.placesOf(along + line, digit);
}

/** `missing` more sets from the index `from`, as a mask, that keep `union` within `room`. Else 0. */
function findCrowded(
  sets: Int32Array,
  room: number,
  missing: number,
  from: number,
  union: number,
): number {
  for (let i = from; i <= sets.length - missing; i++) {
    const wider = union | sets[i]!;
    if (sets[i] === 0 || countBits(wider) > room) continue;
    if (missing === 1) return 1 << i;
    const others = findCrowded(sets, room, missing - 1, i + 1, wider);
    if (others !== 0) return others | (1 << i);
  }
  return 0;
}

/** `base` and `cover` are masks of lines. */
function catchOf(
  state: Candidates,
  { along, across }: Direction,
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
