// Which walls of a tiling are open, and where tunnels run. A side is a place in a cell's list of
// neighbours, and has one bit. Every cell has a byte for its first six sides, which is enough on all
// tilings but a graph. The bytes for any further sides follow those of all the cells.

import { degreeOf, neighborAt, type Adjacency } from '../../tilings/adjacency.js';

export const SIDES_PER_BYTE = 6;
/** The bits of a byte that stand for sides. */
const SIDE_BITS = 63;

export class Passages {
  readonly table: Adjacency;
  readonly bytes: Uint8Array;
  /** For each cell at the end of a tunnel, the cells at the other ends. */
  readonly tunnels = new Map<number, number[]>();
  /** For each cell with more than six sides, where its second byte is. */
  private readonly moreBytes: Int32Array;

  /** Every wall is closed. */
  constructor(table: Adjacency) {
    const { cellCount, maxDegree } = table;
    this.table = table;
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

  addTunnel(from: number, to: number): void {
    const { tunnels } = this;
    tunnels.set(from, [...(tunnels.get(from) ?? []), to]);
    tunnels.set(to, [...(tunnels.get(to) ?? []), from]);
  }

  /** The cells that are one move away, through an open wall or a tunnel, in increasing order. */
  of(cell: number): number[] {
    const cells: number[] = [];
    for (let side = 0; side < degreeOf(this.table, cell); side++) {
      if (this.isOpen(cell, side)) cells.push(neighborAt(this.table, cell, side));
    }
    const beyond = this.tunnels.get(cell);
    return beyond ? cells.concat(beyond).sort((a, b) => a - b) : cells;
  }

  countAt(cell: number): number {
    let count = this.tunnels.get(cell)?.length ?? 0;
    for (let side = 0; side < degreeOf(this.table, cell); side++) {
      if (this.isOpen(cell, side)) count++;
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
