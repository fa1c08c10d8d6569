// A few zones of a full grid, as a puzzle of their own. Work there costs the same in a grid of any size.

import { maskOf, maskOfAll } from '../../digits/bits.js';
import type { FullGrid } from '../../digits/generation/needed-clues.js';
import { Layout } from '../../digits/layout.js';

/** Its cells are numbered anew, zone by zone. The zone in the middle is its first house. */
export class Patch {
  readonly layout: Layout;
  /** By cell: its number in the whole grid. */
  readonly cells: readonly number[];
  /** The zone, its peers and their peers. The other cells only make up whole zones. */
  readonly near: readonly number[];
  /** By cell: the digits that it touches outside the patch. */
  private readonly barred: readonly number[];

  constructor({ layout, solution }: FullGrid, zone: readonly number[]) {
    const { houses, housesOf, peers } = layout;
    const peersOf = (cells: readonly number[]): number[] => [
      ...new Set(cells.flatMap((cell) => peers[cell]!)),
    ];
    // Sorted, so that no seed rests on the order in which a layout lists peers.
    const near = peersOf(peersOf(zone)).sort((a, b) => a - b);
    const zones = [...new Set([...zone, ...near].map((cell) => houses[housesOf[cell]![0]!]!))];
    const cells = zones.flat();
    const renumber = (some: readonly number[]): number[] =>
      some.map((cell) => cells.indexOf(cell)).filter((cell) => cell >= 0);
    this.cells = cells;
    this.near = renumber(near);
    this.layout = new Layout(cells.length, zones.map(renumber), (cell) =>
      renumber(peers[cells[cell]!]!),
    );
    this.barred = cells.map((cell) =>
      digitsAt(
        solution,
        peers[cell]!.filter((peer) => !cells.includes(peer)),
      ),
    );
  }

  /** The masks to search from, for a solution of these clues that fits the rest of the grid. */
  masksOf(clues: Uint8Array): Int32Array {
    return Int32Array.from(clues, (clue, cell) => (clue ? maskOf(clue) : -1) & ~this.barred[cell]!);
  }

  /** A copy of the whole grid's digits, with the patch's in their cells. */
  pasteInto(whole: Uint8Array, digits: Uint8Array): Uint8Array {
    const pasted = whole.slice();
    this.cells.forEach((cell, index) => (pasted[cell] = digits[index]!));
    return pasted;
  }
}

/** The digits that some cells hold, as a mask. */
export function digitsAt(solution: Uint8Array, cells: readonly number[]): number {
  return maskOfAll(cells.map((cell) => solution[cell]!));
}
