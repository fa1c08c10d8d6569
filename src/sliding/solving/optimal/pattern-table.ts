// A pattern database for five tiles of the 15-puzzle: for every way to place them, the fewest moves of
// those tiles that bring them home (Korf and Felner, 2002). Other tiles move for free, so the tables
// of disjoint groups can be added.
//
// The breadth-first search splits a state in two. Its *placement* is the five occupied cells and the
// *pocket*, which is the other cells that the blank can reach without moving one of the five. Its
// *permutation* says which tile comes first, second and so on in reading order, and a tile's *rank* is
// its place in that. What a move does is worked out once for a placement, and then serves all 120
// permutations.

import type { Task } from '../../../core/driver.js';
import { neighbourTable, OFF_BOARD } from '../../moves.js';

const GROUP_SIZE = 5;
/** An index holds the cell of each tile in four bits, the group's first tile lowest. */
export const TABLE_SIZE = 1 << (4 * GROUP_SIZE);

const PERMUTATION_BITS = 7;
const PERMUTATION_MASK = (1 << PERMUTATION_BITS) - 1;
const ALL_CELLS = 0xffff;
const LEFT_COLUMN = 0x1111;
const RIGHT_COLUMN = 0x8888;
const WORK_PER_PAUSE = 8192;

/** What the tables of all groups share. */
export interface Placements {
  /** A placement's number, at `16 * occupied + the first cell of the pocket`. */
  readonly numbers: ReadonlyMap<number, number>;
  /** Each placement's occupied cells, in reading order. */
  readonly cells: readonly (readonly number[])[];
  /** A placement's moves are from `firstMove[placement]` up to the next placement's. */
  readonly firstMove: Int32Array;
  /** For each move: the placement that it leads to, shifted to make room for a permutation. */
  readonly targets: Int32Array;
  /** For each move: where its row of `reordered` starts. */
  readonly reorderings: Int32Array;
  /** The permutation that follows when the tile of one rank takes another rank. */
  readonly reordered: Uint8Array;
  /** For each permutation, the tile at each rank. Permutation 0 is 0, 1, 2, 3, 4. */
  readonly permutations: readonly (readonly number[])[];
}

function placementKey(occupied: number, blank: number): number {
  const pocket = pocketOf(occupied, blank);
  return 16 * occupied + lowestCell(pocket);
}

function lowestCell(cells: number): number {
  return 31 - Math.clz32(cells & -cells);
}

function pocketOf(occupied: number, blank: number): number {
  let pocket = 1 << blank;
  for (;;) {
    const sideways = ((pocket & ~LEFT_COLUMN) >> 1) | ((pocket & ~RIGHT_COLUMN) << 1);
    const grown = (pocket | sideways | (pocket << 4) | (pocket >> 4)) & ALL_CELLS & ~occupied;
    if (grown === pocket) return pocket;
    pocket = grown;
  }
}

function allPermutations(): number[][] {
  let permutations: number[][] = [[]];
  for (let tile = GROUP_SIZE - 1; tile >= 0; tile--) {
    const places = Array.from({ length: GROUP_SIZE - tile }, (_, place) => place);
    permutations = permutations.flatMap((permutation) =>
      places.map((place) => inserted(permutation, place, tile)),
    );
  }
  return permutations;
}

function inserted(permutation: readonly number[], place: number, tile: number): number[] {
  return [...permutation.slice(0, place), tile, ...permutation.slice(place)];
}

function reorderingRow(oldRank: number, newRank: number): number {
  return (oldRank * GROUP_SIZE + newRank) << PERMUTATION_BITS;
}

function tabulateReorderings(permutations: readonly number[][]): Uint8Array {
  const numbers = new Map(
    permutations.map((permutation, number) => [permutation.join(''), number]),
  );
  const reordered = new Uint8Array(reorderingRow(GROUP_SIZE, 0));
  permutations.forEach((permutation, number) => {
    permutation.forEach((tile, oldRank) => {
      const others = permutation.filter((other) => other !== tile);
      for (let newRank = 0; newRank < GROUP_SIZE; newRank++) {
        const moved = inserted(others, newRank, tile).join('');
        reordered[reorderingRow(oldRank, newRank) + number] = numbers.get(moved)!;
      }
    });
  });
  return reordered;
}

export function* findPlacements(): Task<Placements> {
  const neighbours = neighbourTable(4, 4);
  const numbers = new Map([[placementKey((1 << GROUP_SIZE) - 1, GROUP_SIZE), 0]]);
  const cells: number[][] = [];
  const firstMove = [0];
  const targets: number[] = [];
  const reorderings: number[] = [];

  function addMovesOf(occupied: number, pocket: number): void {
    const own: number[] = [];
    for (let rest = occupied; rest !== 0; rest &= rest - 1) own.push(lowestCell(rest));
    for (let i = 0; i < 4 * GROUP_SIZE; i++) {
      const rank = i >> 2;
      const from = own[rank]!;
      const to = neighbours[4 * from + (i & 3)]!;
      if (to === OFF_BOARD || !(pocket & (1 << to))) continue;
      const key = placementKey(occupied ^ (1 << from) ^ (1 << to), from);
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      let newRank = 0;
      for (const cell of own) if (cell !== from && cell < to) newRank++;
      targets.push(numbers.get(key)! << PERMUTATION_BITS);
      reorderings.push(reorderingRow(rank, newRank));
    }
    cells.push(own);
    firstMove.push(targets.length);
  }

  // A map's iterator also reaches the keys that are added on the way.
  for (const key of numbers.keys()) {
    addMovesOf(key >> 4, pocketOf(key >> 4, key & 15));
    if (cells.length % 256 === 0) yield;
  }
  const permutations = allPermutations();
  return {
    numbers,
    cells,
    firstMove: Int32Array.from(firstMove),
    targets: Int32Array.from(targets),
    reorderings: Int32Array.from(reorderings),
    reordered: tabulateReorderings(permutations),
    permutations,
  };
}

/** Fills `table` for the tiles whose homes are `group`, in rising order. */
export function* fillTable(
  table: Uint8Array,
  group: readonly number[],
  blankHome: number,
  placements: Placements,
): Task<void> {
  const count = placements.cells.length;
  // One more than a state's distance, so that 0 is a state not yet reached.
  const levels = new Uint8Array(count << PERMUTATION_BITS);
  const queue = new Int32Array(levels.length);
  const occupied = group.reduce((cells, home) => cells | (1 << home), 0);
  queue[0] = placements.numbers.get(placementKey(occupied, blankHome))! << PERMUTATION_BITS;
  levels[queue[0]] = 1;
  let head = 0;
  let tail = 1;
  while (head < tail) {
    const end = Math.min(tail, head + WORK_PER_PAUSE);
    tail = expand(placements, levels, queue, head, end, tail);
    head = end;
    yield;
  }

  const shifts = Uint8Array.from(placements.permutations.flat(), (tile) => 4 * tile);
  table.fill(0xff);
  for (let placement = 0; placement < count; placement++) {
    copyPlacement(table, levels, placement, placements.cells[placement]!, shifts);
    if (placement % 256 === 0) yield;
  }
}

/** Expands the queue from `start` to `end`, and returns its new tail. */
function expand(
  { firstMove, targets, reorderings, reordered }: Placements,
  levels: Uint8Array,
  queue: Int32Array,
  start: number,
  end: number,
  tail: number,
): number {
  for (let head = start; head < end; head++) {
    const state = queue[head]!;
    const placement = state >> PERMUTATION_BITS;
    const permutation = state & PERMUTATION_MASK;
    const level = levels[state]! + 1;
    const endOfMoves = firstMove[placement + 1]!;
    for (let move = firstMove[placement]!; move < endOfMoves; move++) {
      const next = targets[move]! | reordered[reorderings[move]! + permutation]!;
      if (levels[next] !== 0) continue;
      levels[next] = level;
      queue[tail++] = next;
    }
  }
  return tail;
}

/** The table does not know where the blank is, so it keeps the least distance over the pockets. */
function copyPlacement(
  table: Uint8Array,
  levels: Uint8Array,
  placement: number,
  cells: readonly number[],
  shifts: Uint8Array,
): void {
  let state = placement << PERMUTATION_BITS;
  for (let at = 0; at < shifts.length; at += GROUP_SIZE) {
    let index = 0;
    for (let rank = 0; rank < GROUP_SIZE; rank++) index |= cells[rank]! << shifts[at + rank]!;
    table[index] = Math.min(table[index]!, levels[state++]! - 1);
  }
}
