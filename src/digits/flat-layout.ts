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
import type { Task } from '../core/driver.js';
import { hasAtMostOne, lowestBit } from './bits.js';
import type { Cells } from './cells.js';

/** List `i` is `items` from `starts[i]` up to `starts[i + 1]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

type GrowingLists = Record<keyof Lists, number[]>;

export interface FlatLayout {
  /** By cell. */
  readonly peers: Lists;
  /** By cell, two numbers for each of its houses: the base, and the cell's position as a bit. */
  readonly memberships: Lists;
  /**
   * A group of common peers is the cells outside a house that all see the same two or more of its cells.
   * By member, two numbers for each group that sees it: the mask of those positions, and the group's number.
   */
  readonly commonPeers: Lists;
  /** By group of common peers: its cells. */
  readonly groups: Lists;
  /** By house, and then the number of members. */
  readonly bases: Int32Array;
  /** By member. */
  readonly cellAt: Int32Array;
  /** By member or slot. */
  readonly baseOf: Int32Array;
  /** By member or slot: the most cells of the house that one cell outside it sees. */
  readonly mostSeen: Int32Array;
}

const CELLS_PER_PAUSE = 64;
const HOUSES_PER_PAUSE = 16;

// This uses plain loops and builds no list of lists, because each Tectonic has a layout of its own.
// With callbacks, flattening it took twice as long as solving the puzzle.
export function* flattenLayout(
  houses: readonly Cells[],
  housesOf: readonly Cells[],
  otherPeersOf?: (cell: number) => Cells,
): Task<FlatLayout> {
  const found = emptyLists();
  const lastSeenFrom = new Int32Array(housesOf.length).fill(-1);
  for (let cell = 0; cell < housesOf.length; cell++) {
    lastSeenFrom[cell] = cell;
    for (const house of housesOf[cell]!) addPeers(cell, houses[house]!, lastSeenFrom, found.items);
    if (otherPeersOf) addPeers(cell, otherPeersOf(cell), lastSeenFrom, found.items);
    found.starts.push(found.items.length);
    if (cell % CELLS_PER_PAUSE === 0) yield;
  }
  const peers = toTyped(found);
  const members = emptyLists();
  for (const cells of houses) {
    members.items.push(...cells);
    members.starts.push(members.items.length);
  }
  const { starts: bases, items: cellAt } = toTyped(members);
  const memberships = findMemberships(houses, housesOf, bases, cellAt.length);
  const baseOf = new Int32Array(cellAt.length);
  const mostSeen = new Int32Array(cellAt.length);
  const commonPeers = emptyLists();
  const groups = emptyLists();
  const seenFrom = new Int32Array(housesOf.length);
  for (let house = 0; house < houses.length; house++) {
    if (house % HOUSES_PER_PAUSE === 0) yield;
    const around = lookFrom(houses[house]!, peers, seenFrom);
    const widest = addGroups(houses[house]!.length, around, seenFrom, commonPeers, groups);
    for (let member = bases[house]!; member < bases[house + 1]!; member++) {
      baseOf[member] = bases[house]!;
      mostSeen[member] = widest;
    }
  }
  return {
    peers,
    memberships,
    commonPeers: toTyped(commonPeers),
    groups: toTyped(groups),
    bases,
    cellAt,
    baseOf,
    mostSeen,
  };
}

/** Writes, for each slot, the positions in its house whose cells have its digit among `masks`. */
export function findPlaces(
  { memberships }: FlatLayout,
  masks: Int32Array,
  places: Int32Array,
): void {
  const { starts, items } = memberships;
  places.fill(0);
  for (let cell = 0; cell < masks.length; cell++) {
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i += 2) {
      const base = items[i]!;
      const position = items[i + 1]!;
      for (let rest = masks[cell]!; rest !== 0; rest &= rest - 1) {
        places[base + lowestBit(rest)]! |= position;
      }
    }
  }
}

/** Adds those of `others` that are not yet listed as peers of `cell`. */
function addPeers(cell: number, others: Cells, lastSeenFrom: Int32Array, peers: number[]): void {
  for (let i = 0; i < others.length; i++) {
    const other = others[i]!;
    if (lastSeenFrom[other] !== cell) peers.push(other);
    lastSeenFrom[other] = cell;
  }
}

function findMemberships(
  houses: readonly Cells[],
  housesOf: readonly Cells[],
  bases: Int32Array,
  memberCount: number,
): Lists {
  const starts = new Int32Array(housesOf.length + 1);
  const items = new Int32Array(2 * memberCount);
  let next = 0;
  for (let cell = 0; cell < housesOf.length; cell++) {
    for (const house of housesOf[cell]!) {
      items[next++] = bases[house]!;
      items[next++] = 1 << houses[house]!.indexOf(cell);
    }
    starts[cell + 1] = next;
  }
  return { starts, items };
}

/** Lists the peers of a house's cells. For each outside it, `seenFrom` gets the positions that it sees. */
function lookFrom(cells: Cells, { starts, items }: Lists, seenFrom: Int32Array): number[] {
  const around: number[] = [];
  for (let position = 0; position < cells.length; position++) {
    const cell = cells[position]!;
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i++) {
      if (seenFrom[items[i]!] === 0) around.push(items[i]!);
      seenFrom[items[i]!]! |= 1 << position;
    }
  }
  for (const cell of cells) seenFrom[cell] = 0;
  return around;
}

/** Adds the common peers of a house, and clears `seenFrom`. Returns the most cells that a group sees. */
function addGroups(
  houseSize: number,
  around: Cells,
  seenFrom: Int32Array,
  commonPeers: GrowingLists,
  groups: GrowingLists,
): number {
  const firstGroup = groups.starts.length - 1;
  const seenByGroup: number[] = [];
  let widest = 0;
  for (let first = 0; first < around.length; first++) {
    const seen = seenFrom[around[first]!]!;
    seenFrom[around[first]!] = 0;
    if (hasAtMostOne(seen)) continue;
    groups.items.push(around[first]!);
    for (let i = first + 1; i < around.length; i++) {
      if (seenFrom[around[i]!] !== seen) continue;
      groups.items.push(around[i]!);
      seenFrom[around[i]!] = 0;
    }
    groups.starts.push(groups.items.length);
    seenByGroup.push(seen);
    widest = Math.max(widest, countBits(seen));
  }
  for (let position = 0; position < houseSize; position++) {
    for (let i = 0; i < seenByGroup.length; i++) {
      const seen = seenByGroup[i]!;
      if (seen & (1 << position)) commonPeers.items.push(seen, firstGroup + i);
    }
    commonPeers.starts.push(commonPeers.items.length);
  }
  return widest;
}

function emptyLists(): GrowingLists {
  return { starts: [0], items: [] };
}

function toTyped({ starts, items }: GrowingLists): Lists {
  return { starts: new Int32Array(starts), items: new Int32Array(items) };
}

export function toArrays({ starts, items }: Lists): number[][] {
  const arrays: number[][] = [];
  for (let list = 0; list < starts.length - 1; list++) {
    const array: number[] = [];
    for (let i = starts[list]!; i < starts[list + 1]!; i++) array.push(items[i]!);
    arrays.push(array);
  }
  return arrays;
}
