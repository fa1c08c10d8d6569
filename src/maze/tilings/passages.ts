// Which walls of a tiling are open, and where tunnels run. A side is a place in a cell's list of
// neighbours, and has one bit. Every cell has a byte for its first six sides, which is enough on all
// tilings but a graph. The bytes for any further sides follow those of all the cells.

import { countBits } from '../../core/bits.js';
import { degreeOf, neighborAt, type Adjacency } from '../../tilings/adjacency.js';

/**
 * A place in a weave where a tunnel runs under a straight corridor. The tunnel is one move, and does
 * not lead into the cell above it.
 *
 * @group Values
 */
export interface Crossing {
  /** The cell that is the bridge. */
  readonly cell: number;
  /** The neighbour at one end of the tunnel. */
  readonly from: number;
  /** The neighbour at its other end, which has the higher number. */
  readonly to: number;
}

export const SIDES_PER_BYTE = 6;
/** The bits of a byte that stand for sides. */
const SIDE_BITS = 63;

export class Passages {
  readonly bytes: Uint8Array;
  /** In the order of their bridges. */
  readonly crossings: Crossing[] = [];
  // Only a weave has these two tables.
  /** For each bridge, its place in `crossings`, from 1. */
  private crossingNumbers: Int32Array | undefined;
  /** For each cell, how many tunnels start there. */
  private tunnelCounts: Uint8Array | undefined;
  /** For each cell with more than six sides, where its second byte is. */
  private readonly moreBytes: Int32Array;

  /** Every wall is closed. */
  constructor(readonly table: Adjacency) {
    const { cellCount, maxDegree } = table;
    this.moreBytes = new Int32Array(maxDegree > SIDES_PER_BYTE ? cellCount : 0);
    let length = cellCount;
    for (let cell = 0; cell < this.moreBytes.length; cell++) {
      this.moreBytes[cell] = length;
      length += Math.max(0, Math.ceil(degreeOf(table, cell) / SIDES_PER_BYTE) - 1);
    }
    this.bytes = new Uint8Array(length);
  }

  /** The tiling with no walls. */
  static allOpen(table: Adjacency): Passages {
    const passages = new Passages(table);
    passages.bytes.fill(SIDE_BITS);
    return passages;
  }

  isOpen(cell: number, side: number): boolean {
    return (this.bytes[this.byteOf(cell, side)]! & bitOf(side)) !== 0;
  }

  /** Opens a closed wall, or closes an open one, from both of its sides. Returns the cell beyond it. */
  toggle(cell: number, side: number): number {
    const next = neighborAt(this.table, cell, side);
    const back = this.sideTowards(next, cell);
    this.bytes[this.byteOf(cell, side)]! ^= bitOf(side);
    this.bytes[this.byteOf(next, back)]! ^= bitOf(back);
    return next;
  }

  addCrossing(crossing: Crossing): void {
    this.crossingNumbers ??= new Int32Array(this.table.cellCount);
    this.tunnelCounts ??= new Uint8Array(this.table.cellCount);
    this.crossingNumbers[crossing.cell] = this.crossings.push(Object.freeze(crossing));
    this.tunnelCounts[crossing.from]!++;
    this.tunnelCounts[crossing.to]!++;
  }

  isBridge(cell: number): boolean {
    return (this.crossingNumbers?.[cell] ?? 0) > 0;
  }

  /** Where a tunnel leads from a cell under its neighbour `bridge`, if there is such a tunnel. */
  beyond(cell: number, bridge: number): number | undefined {
    if (!this.isBridge(bridge)) return undefined;
    const { from, to } = this.crossings[this.crossingNumbers![bridge]! - 1]!;
    if (from === cell) return to;
    return to === cell ? from : undefined;
  }

  countTunnels(cell: number): number {
    return this.tunnelCounts?.[cell] ?? 0;
  }

  /** The far ends of the tunnels that start at a cell. */
  tunnelsFrom(cell: number): number[] {
    const ends: number[] = [];
    for (let side = 0; ends.length < this.countTunnels(cell); side++) {
      const end = this.beyond(cell, neighborAt(this.table, cell, side));
      if (end !== undefined) ends.push(end);
    }
    return ends;
  }

  /** The cells that are one move away, through an open wall or a tunnel, in increasing order. */
  of(cell: number): number[] {
    const cells: number[] = [];
    for (let side = 0; side < degreeOf(this.table, cell); side++) {
      if (this.isOpen(cell, side)) cells.push(neighborAt(this.table, cell, side));
    }
    if (this.countTunnels(cell) === 0) return cells;
    return cells.concat(this.tunnelsFrom(cell)).sort((a, b) => a - b);
  }

  countAt(cell: number): number {
    let count = this.countTunnels(cell);
    for (let side = 0; side < degreeOf(this.table, cell); side += SIDES_PER_BYTE) {
      count += countBits(this.bytes[this.byteOf(cell, side)]!);
    }
    return count;
  }

  /** The list is in increasing order, so this is the number of neighbours that are below `neighbor`. */
  sideTowards(cell: number, neighbor: number): number {
    const { starts, offsets } = this.table;
    const start = starts[cell]!;
    const end = start + offsets[start - 1]!;
    const offset = neighbor - cell;
    let side = 0;
    // Adding the sign bit avoids a branch that the processor can't predict.
    for (let i = start; i < end; i++) side += (offsets[i]! - offset) >>> 31;
    return side;
  }

  private byteOf(cell: number, side: number): number {
    if (side < SIDES_PER_BYTE) return cell;
    return this.moreBytes[cell]! + Math.floor(side / SIDES_PER_BYTE) - 1;
  }
}

function bitOf(side: number): number {
  return 1 << (side < SIDES_PER_BYTE ? side : side % SIDES_PER_BYTE);
}
