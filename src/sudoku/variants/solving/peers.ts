// Who sees whom: the cells that may not hold the same digit, by a house or by a constraint.

import type { Cells } from './parts.js';

export class Peers {
  /** The 32-bit words in a set of cells. */
  readonly words: number;
  /** For each cell, the set of its peers. */
  readonly bits: Int32Array;
  /** The groups that are large enough to hold every digit. */
  readonly houses: readonly Cells[];
  private readonly housesOf: readonly number[][];

  /** The cells of each group see one another. */
  constructor(cellCount: number, groups: readonly Cells[]) {
    const words = (cellCount + 31) >> 5;
    const bits = new Int32Array(cellCount * words);
    for (const cells of groups) {
      for (const cell of cells) {
        for (const other of cells) {
          if (other !== cell) bits[cell * words + (other >> 5)]! |= 1 << other;
        }
      }
    }
    this.words = words;
    this.bits = bits;
    this.houses = groups.filter((cells) => cells.length ** 2 === cellCount);
    this.housesOf = Array.from({ length: cellCount }, () => []);
    this.houses.forEach((cells, house) => {
      for (const cell of cells) this.housesOf[cell]!.push(house);
    });
  }

  sees(cell: number, other: number): boolean {
    return (this.bits[cell * this.words + (other >> 5)]! & (1 << other)) !== 0;
  }

  /** Whether the cells all see one another. */
  areDistinct(cells: Cells): boolean {
    return cells.every((cell, i) => cells.every((other, j) => j >= i || this.sees(cell, other)));
  }

  /** For each house that holds several of the cells, its other cells. */
  remaindersOf(cells: Cells): Cells[] {
    const counts = this.countByHouse(cells);
    return this.houses
      .filter((_, house) => counts[house]! > 1)
      .map((house) => house.filter((cell) => !cells.includes(cell)));
  }

  /** Splits cells into groups whose members all see one another, the larger groups first. */
  distinctGroups(cells: Cells): Cells[] {
    const groups: Cells[] = [];
    let rest = cells;
    while (rest.length > 0 && !this.areDistinct(rest)) {
      const counts = this.countByHouse(rest);
      const fullest = counts.indexOf(Math.max(...counts));
      const group = rest.filter((cell) => this.housesOf[cell]!.includes(fullest));
      for (const cell of rest) {
        if (group.every((member) => this.sees(member, cell))) group.push(cell);
      }
      groups.push(group);
      rest = rest.filter((cell) => !group.includes(cell));
    }
    return rest.length > 0 ? [...groups, rest] : groups;
  }

  private countByHouse(cells: Cells): number[] {
    const counts = this.houses.map(() => 0);
    for (const cell of cells) for (const house of this.housesOf[cell]!) counts[house]!++;
    return counts;
  }
}
