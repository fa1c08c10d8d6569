// Writes down the solver's deductions, and which earlier ones each safe cell rests on.

import { COUNT } from '../rules.js';
import type { SolverGrid } from '../solving/grid.js';
import type { DeductionListener } from '../solving/knowledge.js';

/** A deduction in the solver's coordinates. */
export interface JournalEntry {
  readonly index: number;
  readonly level: number;
  readonly numbers: readonly number[];
  readonly safe: number[];
  readonly mines: number[];
}

export class Journal implements DeductionListener {
  /** The entries that found a safe cell, in order. A reader may take them away. */
  readonly openings: JournalEntry[] = [];
  /** For each mine, the entry that found it. */
  readonly sourceOfMine = new Map<number, JournalEntry>();
  private current: JournalEntry | null = null;

  constructor(private readonly maxOpenings = Infinity) {}

  begin(level: number, numbers: readonly number[]): void {
    const index = (this.current?.index ?? 0) + 1;
    const isWanted = this.openings.length < this.maxOpenings;
    this.current = isWanted ? { index, level, numbers, safe: [], mines: [] } : null;
  }

  record(cell: number, isMine: boolean): void {
    const entry = this.current;
    if (!entry) return;
    if (isMine) {
      entry.mines.push(cell);
      this.sourceOfMine.set(cell, entry);
    } else {
      if (entry.safe.length === 0) this.openings.push(entry);
      entry.safe.push(cell);
    }
  }

  /** The entries that lead to `opening`, in order and ending with it. A known mine needs none. */
  proofOf(
    grid: SolverGrid,
    opening: JournalEntry,
    isKnown?: (mine: number) => boolean,
  ): JournalEntry[] {
    const proof = new Set([opening]);
    for (const { level, numbers, index } of proof) {
      const cells = level === COUNT ? this.sourceOfMine.keys() : cellsAround(grid, numbers);
      for (const cell of cells) {
        const source = this.sourceOfMine.get(cell);
        if (source && source.index < index && !isKnown?.(cell)) proof.add(source);
      }
    }
    return [...proof].sort((a, b) => a.index - b.index);
  }
}

/** The neighbours of these cells. One that touches several is listed for each. */
export function cellsAround(grid: SolverGrid, numbers: readonly number[]): number[] {
  const cells: number[] = [];
  for (const number of numbers)
    for (const offset of grid.offsetsAt(number)) cells.push(number + offset);
  return cells;
}

export function numbersIn(proof: readonly JournalEntry[]): readonly number[] {
  return proof.length === 1
    ? proof[0]!.numbers
    : [...new Set(proof.flatMap(({ numbers }) => numbers))];
}
