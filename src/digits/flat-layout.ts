// A layout in flat typed arrays, for hot loops.
//
// The houses lie end to end, and a house's "base" is the index at which it starts. A house of n cells
// also has n digits, so the same indices number two things:
//
// - a "member" is one cell of one house: the base plus the cell's position in the house;
// - a "slot" is one digit of one house: the base plus the digit, minus 1.
//
// In a 9×9 Sudoku the second row has the base 9. Member 11 is its third cell, and slot 11 its digit 3.

import { countBits } from '../core/bits.js';

type Cells = readonly number[];

/** Cells outside a house that all see the same two or more of its cells. */
export interface CommonPeers {
  /** The cells that they see, as a mask of positions in the house. */
  readonly seen: number;
  readonly cells: Cells;
}

/** List `i` is `items` from `starts[i]` up to `starts[i + 1]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export interface FlatLayout {
  /** By cell. */
  readonly peers: Lists;
  /** By cell, two numbers for each of its houses: the base, and the cell's position as a bit. */
  readonly memberships: Lists;
  /**
   * By member, two numbers for each group of common peers that sees it: the mask of all the positions
   * that the group sees, and the group's number.
   */
  readonly commonPeers: Lists;
  /** By group of common peers: its cells. */
  readonly groups: Lists;
  /** By member. */
  readonly cellAt: Int32Array;
  /** By member or slot. */
  readonly baseOf: Int32Array;
  /** By member or slot: the most cells of the house that one cell outside it sees. */
  readonly mostSeen: Int32Array;
}

// This uses plain loops and builds no list of lists, because each Tectonic has a layout of its own.
// With callbacks, flattening it took twice as long as solving the puzzle.
export function flattenLayout(
  houses: readonly Cells[],
  housesOf: readonly Cells[],
  peers: readonly Cells[],
  commonPeersOfHouses: readonly (readonly CommonPeers[])[],
): FlatLayout {
  const cellAt = flatten(houses).items;
  const baseOf = new Int32Array(cellAt.length);
  const mostSeen = new Int32Array(cellAt.length);
  const memberships = emptyLists(housesOf.length, 2 * cellAt.length);
  for (let cell = 0; cell < housesOf.length; cell++) {
    memberships.starts[cell + 1] = memberships.starts[cell]! + 2 * housesOf[cell]!.length;
  }
  let itemCount = 0;
  for (const around of commonPeersOfHouses) {
    for (const { seen } of around) itemCount += 2 * countBits(seen);
  }
  const commonPeers = emptyLists(cellAt.length, itemCount);
  const groups: Cells[] = [];

  let member = 0;
  let item = 0;
  for (let house = 0; house < houses.length; house++) {
    const around = commonPeersOfHouses[house]!;
    const base = member;
    let widest = 0;
    for (const { seen } of around) widest = Math.max(widest, countBits(seen));
    for (const cell of houses[house]!) {
      const bit = 1 << (member - base);
      let free = memberships.starts[cell]!;
      while (memberships.items[free + 1] !== 0) free += 2;
      memberships.items[free] = base;
      memberships.items[free + 1] = bit;
      for (let i = 0; i < around.length; i++) {
        if ((around[i]!.seen & bit) === 0) continue;
        commonPeers.items[item++] = around[i]!.seen;
        commonPeers.items[item++] = groups.length + i;
      }
      baseOf[member] = base;
      mostSeen[member] = widest;
      member++;
      commonPeers.starts[member] = item;
    }
    for (const group of around) groups.push(group.cells);
  }
  return {
    peers: flatten(peers),
    memberships,
    commonPeers,
    groups: flatten(groups),
    cellAt,
    baseOf,
    mostSeen,
  };
}

function emptyLists(listCount: number, itemCount: number): Lists {
  return { starts: new Int32Array(listCount + 1), items: new Int32Array(itemCount) };
}

function flatten(lists: readonly Cells[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (let i = 0; i < lists.length; i++) starts[i + 1] = starts[i]! + lists[i]!.length;
  const items = new Int32Array(starts[lists.length]!);
  let next = 0;
  for (const list of lists) {
    for (const item of list) items[next++] = item;
  }
  return { starts, items };
}
