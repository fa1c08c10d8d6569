// Houses and peers: the rules of a digit puzzle, apart from any clue. Cells are numbered from 0 in
// reading order.
//
// A house is a set of n cells that holds each digit from 1 to n once: a Sudoku row, a Tectonic zone.
// A cell's peers are the cells that may not hold its digit: those of its houses, and any others that
// the puzzle names, such as the cells that touch it. A cell "sees" its peers.

import { cellAt, type Cell } from '../core/cell.js';
import type { Task } from '../core/driver.js';
import { fullMask, MAX_DIGIT } from './bits.js';
import type { Cells } from './cells.js';
import { flattenLayout, toArrays, type FlatLayout } from './flat-layout.js';

/**
 * Shared between calls, so never changed once built. `peers` and `flat` are built on first use, which
 * can outlast a frame on a large grid, so a task calls `prepare` before it reads them.
 */
export class Layout {
  readonly cellCount: number;
  /** The cells of each house. */
  readonly houses: readonly Cells[];
  /** The houses of each cell, in rising order. */
  readonly housesOf: readonly Cells[];
  /** The digits that each cell may hold on a blank grid, as a mask. */
  readonly ranges: Cells;
  readonly #building: Task<FlatLayout>;
  #peers: readonly Cells[] | undefined;
  #flat: FlatLayout | undefined;

  /**
   * Every cell must be in a house. `otherPeersOf` must be symmetric, and may list cells that already
   * share a house with the given one.
   */
  constructor(cellCount: number, houses: readonly Cells[], otherPeersOf?: (cell: number) => Cells) {
    const housesOf = new Array<Cells | undefined>(cellCount).fill(undefined);
    const ranges = new Array<number>(cellCount).fill(fullMask(MAX_DIGIT));
    houses.forEach((cells, house) => {
      const alone = [house];
      for (const cell of cells) {
        housesOf[cell] = housesOf[cell]?.concat(alone) ?? alone;
        ranges[cell]! &= fullMask(cells.length);
      }
    });
    this.cellCount = cellCount;
    this.houses = houses;
    this.housesOf = housesOf as Cells[];
    this.ranges = ranges;
    this.#building = flattenLayout(houses, this.housesOf, otherPeersOf);
  }

  /** The peers of each cell: those of its houses first. */
  get peers(): readonly Cells[] {
    return (this.#peers ??= toArrays(this.flat.peers));
  }

  /** The same layout in typed arrays. */
  get flat(): FlatLayout {
    while (!this.#flat) this.buildPart();
    return this.#flat;
  }

  /** Builds a little more of `flat`, and tells whether it is whole. */
  buildPart(): boolean {
    this.#flat ??= this.#building.next().value;
    return this.#flat !== undefined;
  }

  /** Builds it with pauses. It spends no budget, since an earlier call may have done the work. */
  *prepare(): Task<void> {
    while (!this.buildPart()) yield;
  }

  /** Whether two cells are peers. A cell does not see itself. It costs a pass over the peers. */
  sees(cell: number, other: number): boolean {
    return this.peers[cell]!.includes(other);
  }
}

/** The peers of a cell as users get them, in reading order. */
export function peerCells({ peers }: Layout, width: number, cell: number): Cell[] {
  return [...peers[cell]!].sort((a, b) => a - b).map((peer) => cellAt(peer, width));
}
