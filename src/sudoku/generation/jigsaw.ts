// Irregular regions that look drawn on purpose: compact, never a rectangle, and alike after a half turn.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { tryToFill } from '../../digits/generation/random-fill.js';
import { Propagator } from '../../digits/solving/propagator.js';
import { encodeDigits } from '../../digits/symbols.js';
import { layoutOf } from '../houses.js';
import { resolveShape, type Shape } from '../shape.js';

export const LARGEST_JIGSAW = 16;
const TRADES_PER_CELL = 40;
/** A trade is this many times less likely for each side that it adds to the borders. */
const ODDS_PER_SIDE = 2;
/** Regions that no grid fits, or few do, are dropped after this many dead ends. */
const MOST_DEAD_ENDS = 60;

/** A shape that some grid fits, or null if the budget runs out. */
export function* drawJigsaw(
  size: number,
  diagonals: boolean | undefined,
  random: Random,
  budget: Budget,
): Task<Shape | null> {
  const regions = new JigsawRegions(size);
  while (!budget.isExhausted) {
    for (let i = 0; i < TRADES_PER_CELL * size * size; i++) {
      regions.trade(random);
      if (budget.spend(4 * size)) yield;
    }
    if (regions.hasRectangle()) continue;
    const shape = resolveShape(size, { regions: encodeDigits(regions.labels), diagonals });
    const layout = layoutOf(shape);
    yield* layout.prepare();
    const propagator = new Propagator(layout);
    if (yield* tryToFill(propagator, layout.ranges, MOST_DEAD_ENDS, random, budget)) return shape;
  }
  return null;
}

/** Mutable. It starts as the rows. */
class JigsawRegions {
  /** The region of each cell, from 1. */
  readonly labels: Uint8Array;
  private readonly cells: readonly number[];
  private readonly neighbours: readonly number[][];

  constructor(private readonly size: number) {
    this.cells = Array.from({ length: size * size }, (_, cell) => cell);
    this.labels = Uint8Array.from(this.cells, (cell) => 1 + Math.floor(cell / size));
    this.neighbours = this.cells.map((cell) =>
      [
        cell - size,
        cell + size,
        cell % size ? cell - 1 : -1,
        (cell + 1) % size ? cell + 1 : -1,
      ].filter((other) => other >= 0 && other < size * size),
    );
  }

  /** Lets two regions that touch exchange a cell, and their images likewise. */
  trade(random: Random): void {
    const { labels, neighbours } = this;
    const pick = (cells: readonly number[]): number => cells[random.below(cells.length)]!;
    const one = pick(this.cells);
    const [own, other] = [labels[one]!, labels[pick(neighbours[one]!)]!];
    if (own === other) return;
    const two = pick(this.cellsOf(other));
    const last = labels.length - 1;
    const moved = [one, two, last - one, last - two];
    if (2 * one === last || 2 * two === last || this.sidesOn(two, own) === 0) return;

    const before = labels.slice();
    const innerSides = (): number =>
      moved.reduce((sum, cell) => sum + this.sidesOn(cell, labels[cell]!), 0);
    const inner = innerSides();
    const imageOf = (label: number): number => this.size + 1 - label;
    [other, own, imageOf(other), imageOf(own)].forEach((label, i) => (labels[moved[i]!] = label));
    const isTaken = random.below(ODDS_PER_SIDE ** Math.max(0, inner - innerSides())) === 0;
    if (!isTaken || !this.isWhole(own) || !this.isWhole(other)) labels.set(before);
  }

  hasRectangle(): boolean {
    const { size } = this;
    return this.cells.slice(1, size + 1).some((label) => {
      const cells = this.cellsOf(label);
      const columns = new Set(cells.map((cell) => cell % size));
      return columns.size * new Set(cells.map((cell) => Math.floor(cell / size))).size === size;
    });
  }

  private cellsOf(label: number): number[] {
    return this.cells.filter((cell) => this.labels[cell] === label);
  }

  private sidesOn(cell: number, label: number): number {
    return this.neighbours[cell]!.filter((other) => this.labels[other] === label).length;
  }

  /** Whether a region has its size, and is in one piece. */
  private isWhole(label: number): boolean {
    const cells = this.cellsOf(label);
    const reached = new Set(cells.slice(0, 1));
    for (const cell of reached) {
      for (const other of this.neighbours[cell]!) {
        if (this.labels[other] === label) reached.add(other);
      }
    }
    return cells.length === this.size && reached.size === this.size;
  }
}
