// Houses and peers: the rules of a digit puzzle, apart from any clue. Cells are numbered from 0 in
// reading order.
//
// A house is a set of n cells that holds each digit from 1 to n once: a Sudoku row, a Tectonic zone.
// A cell's peers are the cells that may not hold its digit: those of its houses, and any others that
// the puzzle names, such as the cells that touch it. A cell "sees" its peers.

import { Cell } from '../core/cell.js';
import { fullMask, hasAtMostOne, MAX_DIGIT } from './bits.js';
import { flattenLayout, type CommonPeers, type FlatLayout } from './flat-layout.js';

type Cells = readonly number[];

/** Shared between calls, so never changed once built. */
export class Layout {
  readonly cellCount: number;
  /** The cells of each house. */
  readonly houses: readonly Cells[];
  /** The houses of each cell, in rising order. */
  readonly housesOf: readonly Cells[];
  /** The peers of each cell: those of its houses first. */
  readonly peers: readonly Cells[];
  /** The digits that each cell may hold on a blank grid, as a mask. */
  readonly ranges: Cells;
  /** For each house. A digit whose places are all `seen` can be eliminated from those `cells`. */
  readonly commonPeers: readonly (readonly CommonPeers[])[];
  private flattened: FlatLayout | undefined = undefined;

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
    this.peers = findPeers(houses, this.housesOf, otherPeersOf);
    this.commonPeers = findCommonPeers(houses, this.peers);
  }

  /** The same layout in typed arrays. It is built on first use. */
  get flat(): FlatLayout {
    this.flattened ??= flattenLayout(this.houses, this.housesOf, this.peers, this.commonPeers);
    return this.flattened;
  }

  /** Whether two cells are peers. A cell does not see itself. It costs a pass over the peers. */
  sees(cell: number, other: number): boolean {
    return this.peers[cell]!.includes(other);
  }
}

function findPeers(
  houses: readonly Cells[],
  housesOf: readonly Cells[],
  otherPeersOf?: (cell: number) => Cells,
): Cells[] {
  const lastSeenFrom = new Int32Array(housesOf.length).fill(-1);
  const found: number[] = [];
  return housesOf.map((ownHouses, cell) => {
    let count = 0;
    lastSeenFrom[cell] = cell;
    for (let i = 0; i <= ownHouses.length; i++) {
      const cells = i < ownHouses.length ? houses[ownHouses[i]!]! : (otherPeersOf?.(cell) ?? []);
      for (let j = 0; j < cells.length; j++) {
        const other = cells[j]!;
        if (lastSeenFrom[other] !== cell) found[count++] = other;
        lastSeenFrom[other] = cell;
      }
    }
    return found.slice(0, count);
  });
}

function findCommonPeers(houses: readonly Cells[], peers: readonly Cells[]): CommonPeers[][] {
  const seenFrom = new Int32Array(peers.length);
  return houses.map((cells) => {
    const around: number[] = [];
    cells.forEach((cell, position) => {
      for (const peer of peers[cell]!) {
        if (seenFrom[peer] === 0) around.push(peer);
        seenFrom[peer]! |= 1 << position;
      }
    });
    for (const cell of cells) seenFrom[cell] = 0;

    const groups: { seen: number; cells: number[] }[] = [];
    for (const cell of around) {
      const seen = seenFrom[cell]!;
      seenFrom[cell] = 0;
      if (hasAtMostOne(seen)) continue;
      const group = groups.find((other) => other.seen === seen);
      if (group) group.cells.push(cell);
      else groups.push({ seen, cells: [cell] });
    }
    return groups;
  });
}

/** The peers of a cell as users get them, in reading order. */
export function peerCells({ peers }: Layout, width: number, cell: number): Cell[] {
  return [...peers[cell]!]
    .sort((a, b) => a - b)
    .map((peer) => new Cell(peer % width, Math.floor(peer / width)));
}
