// A few zones of a full grid, as a puzzle of their own. Work there costs the same in a grid of any size.

import { maskOfAll } from '../../digits/bits.js';
import { allowedByClues } from '../../digits/contents.js';
import { Layout } from '../../digits/layout.js';

/** Its cells are numbered anew, zone by zone. */
export class Patch {
  readonly layout: Layout;
  /** By cell: its number in the whole grid. */
  readonly cells: readonly number[];
  /** By cell: the digits that it touches outside the patch. */
  private readonly barred: readonly number[];
  private readonly numbers: ReadonlyMap<number, number>;

  /** It has the zones of `members`, in that order. `digits` are those known of the whole grid, or 0. */
  constructor({ houses, housesOf, peers }: Layout, members: readonly number[], digits: Uint8Array) {
    const zones = [...new Set(members.map((cell) => houses[housesOf[cell]![0]!]!))];
    const cells = zones.flat();
    this.cells = cells;
    this.numbers = new Map(cells.map((cell, index) => [cell, index]));
    this.layout = new Layout(
      cells.length,
      zones.map((zone) => this.renumber(zone)),
      (cell) => this.renumber(peers[cells[cell]!]!),
    );
    const isKnownOutside = (cell: number): boolean => digits[cell] !== 0 && !this.numbers.has(cell);
    this.barred = cells.map((cell) => digitsAt(digits, peers[cell]!.filter(isKnownOutside)));
  }

  /** The patch's numbers for those of some cells that it has. */
  renumber(cells: readonly number[]): number[] {
    return cells.map((cell) => this.numbers.get(cell)).filter((cell) => cell !== undefined);
  }

  /** The patch's part of the whole grid's digits. */
  copyFrom(whole: Uint8Array): Uint8Array {
    return Uint8Array.from(this.cells, (cell) => whole[cell]!);
  }

  /** The masks to search from, for a solution of these clues that fits the rest of the grid. */
  masksOf(clues: Uint8Array): Int32Array {
    return allowedByClues(clues).map((mask, cell) => mask & ~this.barred[cell]!);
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
