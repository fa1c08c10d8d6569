// Pairs, triples and quads. Naked: n cells that see each other have only n digits between them, so
// they use them all. Hidden: n digits have only n places in a house, so they fill them all.

import { countBits } from '../../../core/bits.js';
import { digitsOf, fullMask, maskOf, MAX_DIGIT } from '../../bits.js';
import type { Candidates } from '../candidates.js';
import type { Finder } from '../rule.js';

/** Among the sets of one call: those small enough to be members, and each one's index as a bit. */
const eligibleSets = /* @__PURE__ */ new Int32Array(MAX_DIGIT);
const eligibleBits = /* @__PURE__ */ new Int32Array(MAX_DIGIT);

/** `members` is a mask of indices, and `union` what those sets hold between them. */
interface LockedSet {
  readonly members: number;
  readonly union: number;
}

const NONE_FOUND: readonly LockedSet[] = [];

/**
 * Among the `count` masks from `start`, finds every choice of `size` sets that hold only `size` items
 * between them. It keeps those that prove something: another set has one of their items too. Sets of
 * one item are left to the singles.
 */
export function findLockedSets(
  sets: Int32Array,
  start: number,
  count: number,
  size: number,
): readonly LockedSet[] {
  let eligibleCount = 0;
  let openCount = 0;
  for (let i = 0; i < count; i++) {
    const set = sets[start + i]!;
    if (set === 0) continue;
    openCount++;
    const items = countBits(set);
    if (items < 2 || items > size) continue;
    eligibleSets[eligibleCount] = set;
    eligibleBits[eligibleCount++] = 1 << i;
  }
  if (eligibleCount < size || openCount <= size) return NONE_FOUND;
  const found: LockedSet[] = [];
  extendLockedSet(found, eligibleCount, size, size, 0, 0, 0);
  if (found.length === 0) return NONE_FOUND;
  return found.filter(({ members, union }) => {
    for (let i = 0; i < count; i++) {
      if (!(members & (1 << i)) && sets[start + i]! & union) return true;
    }
    return false;
  });
}

function extendLockedSet(
  found: LockedSet[],
  count: number,
  size: number,
  missing: number,
  from: number,
  members: number,
  union: number,
): void {
  for (let i = from; i <= count - missing; i++) {
    const wider = union | eligibleSets[i]!;
    if (countBits(wider) > size) continue;
    const chosen = members | eligibleBits[i]!;
    if (missing === 1) found.push({ members: chosen, union: wider });
    else extendLockedSet(found, count, size, missing - 1, i + 1, chosen, wider);
  }
}

/** Within a house. */
export function nakedSubsets(size: number): Finder {
  const masks = new Int32Array(MAX_DIGIT);
  return function* (state) {
    const { houses } = state.layout;
    for (let house = 0; house < houses.length; house++) {
      const all = houses[house]!;
      for (let i = 0; i < all.length; i++) masks[i] = state.masks[all[i]!]!;
      for (const { members, union: digits } of findLockedSets(masks, 0, all.length, size)) {
        const others = state.cellsAt(house, fullMask(all.length) & ~members);
        const cells = state.cellsAt(house, members);
        yield { eliminations: state.marksIn(others, digits), houses: [house], cells, digits };
      }
    }
  };
}

export function hiddenSubsets(size: number): Finder {
  return function* (state) {
    const { houses } = state.layout;
    for (let house = 0; house < houses.length; house++) {
      const found = findLockedSets(state.places, state.bases[house]!, houses[house]!.length, size);
      for (const { members: digits, union } of found) {
        const cells = state.cellsAt(house, union);
        yield { eliminations: state.marksIn(cells, ~digits), houses: [house], cells, digits };
      }
    }
  };
}

/**
 * Among any cells that all see each other, in one house or not. A digit goes from each cell that sees
 * all its places in the subset. The findings name no house.
 */
export function nakedSubsetsOfPeers(size: number): Finder {
  return function* (state) {
    for (let first = 0; first < state.masks.length; first++) {
      const mask = state.masks[first]!;
      if (mask === 0 || countBits(mask) > size) continue;
      const subsets: number[][] = [];
      extendClique(state, size, [first], mask, subsets);
      for (const cells of subsets) {
        const digits = cells.reduce((union, cell) => union | state.masks[cell]!, 0);
        const eliminations = digitsOf(digits).flatMap((digit) => {
          const holders = cells.filter((cell) => state.masks[cell]! & maskOf(digit));
          return state.marksSeeing(holders, digit);
        });
        if (eliminations.length > 0) yield { eliminations, cells, digits };
      }
    }
  };
}

function extendClique(
  state: Candidates,
  size: number,
  cells: readonly number[],
  digits: number,
  subsets: number[][],
): void {
  const { layout, masks } = state;
  const last = cells.at(-1)!;
  for (const next of layout.peers[last]!) {
    const wider = digits | masks[next]!;
    if (next < last || masks[next] === 0 || countBits(wider) > size) continue;
    if (!cells.every((cell) => cell === last || layout.sees(cell, next))) continue;
    if (cells.length + 1 === size) subsets.push([...cells, next]);
    else extendClique(state, size, [...cells, next], wider, subsets);
  }
}
