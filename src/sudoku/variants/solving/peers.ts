// Who sees whom: the cells that may not hold the same digit, by a house or by a constraint.

import { countBits } from '../../../core/bits.js';
import type { Cells } from '../../../digits/cells.js';
import type { Equation } from './parts.js';

/** Cells of a sum that have one weight and see one another, so that three of them make at least 6. */
export interface Clique {
  readonly cells: Cells;
  readonly weight: number;
}

export class Peers {
  /** The 32-bit words in a set of cells. */
  readonly words: number;
  /** For each cell, the set of its peers. */
  readonly bits: Int32Array;
  /** The groups that are large enough to hold every digit. */
  readonly houses: readonly Cells[];
  readonly housesOf: readonly number[][];
  /** The cells of the houses, one house after another. */
  readonly houseCells: Int32Array;
  /** For each house, the set of its cells. */
  private readonly houseBits: Int32Array;

  /** The cells of each group see one another. */
  constructor(cellCount: number, groups: readonly Cells[]) {
    const words = (cellCount + 31) >> 5;
    const bits = new Int32Array(cellCount * words);
    const size = Math.sqrt(cellCount);
    const set = new Array<number>(words).fill(0);
    const housesOf: number[][] = [];
    for (let cell = 0; cell < cellCount; cell++) housesOf.push([]);
    this.houses = groups.filter((cells) => cells.length === size);
    this.houseCells = new Int32Array(this.houses.length * size);
    this.houseBits = new Int32Array(this.houses.length * words);
    let house = 0;
    for (const cells of groups) {
      for (let word = 0; word < words; word++) set[word] = 0;
      for (const cell of cells) set[cell >> 5]! |= 1 << cell;
      for (const cell of cells) {
        for (let word = 0; word < words; word++) bits[cell * words + word]! |= set[word]!;
        bits[cell * words + (cell >> 5)]! &= ~(1 << cell);
      }
      if (cells.length !== size) continue;
      this.houseCells.set(cells, house * size);
      this.houseBits.set(set, house * words);
      for (const cell of cells) housesOf[cell]!.push(house);
      house++;
    }
    this.words = words;
    this.bits = bits;
    this.housesOf = housesOf;
  }

  /** The fewest members that the set at `offset` has in any house of a cell. */
  fewestInHouse(cell: number, sets: Int32Array, offset: number): number {
    const { words, houseBits } = this;
    const houses = this.housesOf[cell]!;
    let fewest = this.housesOf.length;
    for (let i = 0; i < houses.length; i++) {
      let count = 0;
      for (let word = 0; word < words; word++) {
        count += countBits(sets[offset + word]! & houseBits[houses[i]! * words + word]!);
      }
      fewest = Math.min(fewest, count);
    }
    return fewest;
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
  private distinctGroups(cells: Cells): Cells[] {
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

  cliquesOf({ cells, weights }: Equation): Clique[] {
    const cliques: Clique[] = [];
    for (const weight of new Set(weights)) {
      const alike = cells.filter((_, i) => weights[i] === weight);
      for (const group of this.distinctGroups(alike)) cliques.push({ cells: group, weight });
    }
    return cliques;
  }

  private countByHouse(cells: Cells): number[] {
    const counts = this.houses.map(() => 0);
    for (const cell of cells) for (const house of this.housesOf[cell]!) counts[house]!++;
    return counts;
  }
}
