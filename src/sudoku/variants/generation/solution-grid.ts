// The solution that clues are made to fit, and the spots of the picture that those clues have taken.

import { pointAt, type Point } from '../../../core/cell.js';
import type { Random } from '../../../core/random.js';
import type { Cells } from '../../../digits/cells.js';
import { imageOf, type Symmetry } from '../../generation/symmetry.js';
import type { Shape } from '../../shape.js';
import { moved, totalOf, type Offset } from '../cells.js';

// prettier-ignore
export const SIDES: readonly Offset[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
// prettier-ignore
export const CORNERS: readonly Offset[] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

export class SolutionGrid {
  readonly shape: Shape;
  readonly size: number;
  readonly digits: Uint8Array;
  readonly symmetry: Symmetry;
  readonly random: Random;
  /** The spots where something is drawn. */
  readonly taken = new Set<number>();

  constructor(shape: Shape, digits: Uint8Array, symmetry: Symmetry, random: Random) {
    this.shape = shape;
    this.size = shape.size;
    this.digits = digits;
    this.symmetry = symmetry;
    this.random = random;
  }

  /** A fresh list. */
  allCells(): number[] {
    return Array.from(this.digits.keys());
  }

  digitsIn(cells: Cells): number[] {
    return cells.map((cell) => this.digits[cell]!);
  }

  sumOf(cells: Cells): number {
    return totalOf(this.digitsIn(cells));
  }

  pointsOf(cells: Cells): Point[] {
    return cells.map((cell) => pointAt(cell, this.size));
  }

  /** Where the symmetry takes some cells. */
  imageOf(cells: Cells): number[] {
    return cells.map((cell) => imageOf(cell, this.size, this.symmetry));
  }

  /** The cells that share a side with one of `cells`, once for each such side. */
  around(cells: Cells): number[] {
    const found: number[] = [];
    for (const cell of cells) {
      for (const side of SIDES) {
        const other = moved(cell, side, this.size);
        if (other !== undefined && !cells.includes(other)) found.push(other);
      }
    }
    return found;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)]!;
  }

  /** A number for the middle of a cell, on a grid of half cells with a margin. */
  spotOf(cell: number): number {
    const { size } = this;
    return 2 * (Math.floor(cell / size) * 4 * size + (cell % size));
  }

  /** The side or the corner between two cells. The two diagonals through a corner share it. */
  spotBetween(cell: number, other: number): number {
    return (this.spotOf(cell) + this.spotOf(other)) / 2;
  }

  /** Takes all the spots, unless one is taken or is listed twice. */
  take(spots: readonly number[]): boolean {
    if (spots.some((spot, i) => this.taken.has(spot) || spots.indexOf(spot) < i)) return false;
    for (const spot of spots) this.taken.add(spot);
    return true;
  }
}
