// Writes down the solver's deductions, and tells them as steps: each safe cell with just the earlier
// deductions that it rests on.

import { MINE } from '../solving/cell-word.js';
import type { Knowledge, Witness } from '../solving/knowledge.js';
import type { Naming } from '../solving/position-reader.js';
import { COUNT, RULES } from '../rules.js';
import type { Deduction, Step } from './step.js';

/** A deduction in the solver's coordinates. */
export interface Entry {
  readonly order: number;
  readonly level: number;
  readonly numbers: readonly number[];
  readonly safe: number[];
  readonly mines: number[];
}

export class Journal<Place, Shown> implements Witness {
  /** The entries that found a safe cell, in order. A reader may take them away. */
  readonly openings: Entry[] = [];
  private readonly knowledge: Knowledge;
  private readonly naming: Naming<Place, Shown>;
  private readonly maxOpenings: number;
  private readonly sourceOfMine = new Map<number, Entry>();
  /** Of the entries that found a mine, those that are in a step already. */
  private readonly told = new Set<Entry>();
  private current: Entry | null = null;

  constructor(knowledge: Knowledge, naming: Naming<Place, Shown>, maxOpenings = Infinity) {
    this.knowledge = knowledge;
    this.naming = naming;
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

  /** The mines, found before `entry`, that it counts on. */
  minesBehind({ level, numbers, order }: Entry): number[] {
    const { knowledge } = this;
    const candidates =
      level === COUNT
        ? knowledge.cellsWith(MINE)
        : new Set(
            numbers.flatMap((number) =>
              knowledge.grid.offsetsAt(number).map((side) => number + side),
            ),
          );
    return [...candidates].filter((cell) => (this.sourceOfMine.get(cell)?.order ?? order) < order);
  }

  /** The step that ends in `opening`. Deductions that an earlier step told are left out. */
  tell(opening: Entry): Step<Place, Shown> {
    const proof: [Entry, number[]][] = [[opening, this.minesBehind(opening)]];
    if (opening.mines.length > 0) this.told.add(opening);
    for (const [, knownMines] of proof) {
      for (const mine of knownMines) {
        const source = this.sourceOfMine.get(mine)!;
        if (this.told.has(source)) continue;
        this.told.add(source);
        proof.push([source, this.minesBehind(source)]);
      }
    }
    proof.sort(([a], [b]) => a.order - b.order);

    const entries = proof.map(([entry]) => entry);
    const deductions = proof.map(([entry, knownMines]) => this.deductionOf(entry, knownMines));
    return {
      rule: RULES[entries.reduce((hardest, { level }) => Math.max(hardest, level), 0)]!,
      cell: this.naming.place(opening.safe.reduce((a, b) => Math.min(a, b))),
      numbers: this.numbersOf([...new Set(entries.flatMap(({ numbers }) => numbers))]),
      mines: this.placesOf(entries.flatMap(({ mines }) => mines)),
      deductions,
      ...this.naming.rows,
    };
  }

  private deductionOf(
    { level, numbers, safe, mines }: Entry,
    knownMines: number[],
  ): Deduction<Place, Shown> {
    return {
      rule: RULES[level]!,
      numbers: this.numbersOf(numbers),
      knownMines: this.placesOf(knownMines),
      safe: this.placesOf(safe),
      mines: this.placesOf(mines),
      ...this.naming.rows,
    };
  }

  private placesOf(cells: readonly number[]): Place[] {
    return [...cells].sort((a, b) => a - b).map(this.naming.place);
  }

  private numbersOf(cells: readonly number[]): Shown[] {
    return cells.map(this.naming.number);
  }
}
