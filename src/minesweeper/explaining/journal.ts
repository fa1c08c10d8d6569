// Writes down the solver's deductions, and tells them as steps: each safe cell with just the earlier
// deductions that it rests on.

import type { Point } from '../../core/cell.js';
import { MINE } from '../solving/cell-word.js';
import type { Knowledge, Witness } from '../solving/knowledge.js';
import { COUNT, RULES } from '../rules.js';
import type { Deduction, OpenNumber, Step } from './step.js';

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
  private readonly knowledge: Knowledge;
  private readonly numberAt: (point: Point) => number;
  private readonly maxOpenings: number;
  private readonly sourceOfMine = new Map<number, Entry>();
  /** Of the entries that found a mine, those that are in a step already. */
  private readonly told = new Set<Entry>();
  private current: Entry | null = null;

  constructor(knowledge: Knowledge, numberAt: (point: Point) => number, maxOpenings = Infinity) {
    this.knowledge = knowledge;
    this.numberAt = numberAt;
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
        : new Set(numbers.flatMap((number) => knowledge.grid.around.map((side) => number + side)));
    return [...candidates].filter((cell) => (this.sourceOfMine.get(cell)?.order ?? order) < order);
  }

  /** The step that ends in `opening`. Deductions that an earlier step told are left out. */
  tell(opening: Entry): Step {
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
      cell: { ...deductions.at(-1)!.safe[0]! },
      numbers: this.numbersOf([...new Set(entries.flatMap(({ numbers }) => numbers))]),
      mines: this.pointsOf(entries.flatMap(({ mines }) => mines)),
      deductions,
    };
  }

  private deductionOf({ level, numbers, safe, mines }: Entry, knownMines: number[]): Deduction {
    return {
      rule: RULES[level]!,
      numbers: this.numbersOf(numbers),
      knownMines: this.pointsOf(knownMines),
      safe: this.pointsOf(safe),
      mines: this.pointsOf(mines),
    };
  }

  private pointsOf(cells: readonly number[]): Point[] {
    return [...cells].sort((a, b) => a - b).map((cell) => this.knowledge.grid.pointOf(cell));
  }

  private numbersOf(cells: readonly number[]): OpenNumber[] {
    return cells.map((cell) => {
      const point = this.knowledge.grid.pointOf(cell);
      return { x: point.x, y: point.y, value: this.numberAt(point) };
    });
  }
}
