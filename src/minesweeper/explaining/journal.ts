// Writes down the solver's deductions, and which earlier ones each safe cell rests on.

import { COUNT } from '../rules.js';
import type { Witness } from '../solving/knowledge.js';
import type { Layout } from '../solving/layout.js';

/** A deduction in the solver's coordinates. */
export interface Entry {
  readonly order: number;
  readonly level: number;
  readonly numbers: readonly number[];
  readonly safe: number[];
  readonly mines: number[];
}

export class Journal implements Witness {
  /** The entries that found a safe cell, in order. A reader may take them away. */
  readonly openings: Entry[] = [];
  /** For each mine, the entry that found it. */
  readonly sourceOfMine = new Map<number, Entry>();
  private readonly grid: Layout;
  private readonly maxOpenings: number;
  private current: Entry | null = null;

  constructor(grid: Layout, maxOpenings = Infinity) {
    this.grid = grid;
    this.maxOpenings = maxOpenings;
  }

  begin(level: number, numbers: readonly number[]): void {
    const order = (this.current?.order ?? 0) + 1;
    const isWanted = this.openings.length < this.maxOpenings;
    this.current = isWanted ? { order, level, numbers, safe: [], mines: [] } : null;
  }

  record(cell: number, isMine: boolean): void {
    const entry = this.current;
    if (!entry) return;
    if (isMine) {
      entry.mines.push(cell);
      this.sourceOfMine.set(cell, entry);
    } else if (entry.safe.push(cell) === 1) {
      this.openings.push(entry);
    }
  }

  /** The entries that lead to `opening`, in order and ending with it. A known mine needs none. */
  proofOf(opening: Entry, isKnown?: (mine: number) => boolean): Entry[] {
    const proof = new Set([opening]);
    for (const { level, numbers, order } of proof) {
      const cells = level === COUNT ? this.sourceOfMine.keys() : cellsAround(this.grid, numbers);
      for (const cell of cells) {
        const source = this.sourceOfMine.get(cell);
        if (source && source.order < order && !isKnown?.(cell)) proof.add(source);
      }
    }
    return [...proof].sort((a, b) => a.order - b.order);
  }
}

/** With repeats. */
export function cellsAround(grid: Layout, numbers: readonly number[]): number[] {
  const cells: number[] = [];
  for (const number of numbers)
    for (const offset of grid.offsetsAt(number)) cells.push(number + offset);
  return cells;
}

export function numbersIn(proof: readonly Entry[]): readonly number[] {
  return proof.length === 1
    ? proof[0]!.numbers
    : [...new Set(proof.flatMap(({ numbers }) => numbers))];
}
