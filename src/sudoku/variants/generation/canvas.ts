// A full grid on which clues are drawn, and the room that they have taken.

import type { Random } from '../../../core/random.js';
import type { Cells } from '../solving/parts.js';

export type Move = readonly [dx: number, dy: number];

// prettier-ignore
export const SIDES: readonly Move[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
// prettier-ignore
export const CORNERS: readonly Move[] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

export class Canvas {
  readonly size: number;
  readonly digits: Uint8Array;
  readonly random: Random;
  private readonly taken = new Set<number>();

  constructor(size: number, digits: Uint8Array, random: Random) {
    this.size = size;
    this.digits = digits;
    this.random = random;
  }

  /** A fresh list. */
  allCells(): number[] {
    return Array.from(this.digits.keys());
  }

  digitsIn(cells: Cells): number[] {
    return cells.map((cell) => this.digits[cell]!);
  }

  /** Undefined outside the grid. */
  moved(cell: number, [dx, dy]: Move): number | undefined {
    const { size } = this;
    const x = (cell % size) + dx;
    const y = Math.floor(cell / size) + dy;
    return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : undefined;
  }

  /** The cells that share a side with one of `cells`, once for each such side. */
  around(cells: Cells): number[] {
    const found: number[] = [];
    for (const cell of cells) {
      for (const move of SIDES) {
        const other = this.moved(cell, move);
        if (other !== undefined && !cells.includes(other)) found.push(other);
      }
    }
    return found;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)]!;
  }

  /** Whether nothing is drawn midway between two cells: on a side or a corner, or in the cell itself. */
  isFree(cell: number, other = cell): boolean {
    return !this.taken.has(this.midway(cell, other));
  }

  take(cell: number, other = cell): void {
    this.taken.add(this.midway(cell, other));
  }

  /** A number for that point, which the two diagonals through a corner share. */
  private midway(cell: number, other: number): number {
    const { size } = this;
    const y = Math.floor(cell / size) + Math.floor(other / size);
    return 2 * size * y + (cell % size) + (other % size);
  }
}
