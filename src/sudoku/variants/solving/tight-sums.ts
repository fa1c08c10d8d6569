// Sums that are tight only together. Three arrows in one box may each have room to spare, while their
// shafts add up to at least 21 and their circles to at most 24. So from each stated sum, this adds or
// subtracts other sums and houses, and each time takes the one that leaves the least slack. Most
// puzzles gain nothing, but one published puzzle takes 24 times as many steps without it.

import { partsOfType, type Model } from './model.js';
import type { Equation } from './parts.js';
import type { WorkInPieces } from './work.js';

const MOST_ADDED = 5;
const MOST_WEIGHT = 3;
/** As a multiple of the range of one digit. A sum with more slack seldom strikes anything. */
const MOST_SLACK = 3;

/** An equation, and how far its total is above the least that its cells can make. */
interface SlackEquation extends Equation {
  readonly slack: number;
}

/** Passes on each equation with little slack in `masks`. */
export function* findTightSums(
  model: Model,
  masks: Int32Array,
  onFound: (equation: Equation) => void,
): WorkInPieces {
  const { peers } = model;
  const { size } = model.shape;
  const combined = new EquationSum(size, peers.housesOf, masks);
  const bothWays = (equation: Equation): SlackEquation[] =>
    [equation, negated(equation)].map((it) => ({ ...it, slack: combined.slackWith(it) }));
  const sums = partsOfType(model, 'sum')
    .filter(({ weights }) => weights.every((weight) => Math.abs(weight) <= MOST_WEIGHT))
    .flatMap(bothWays);
  const houses = peers.houses.flatMap((cells) =>
    bothWays({ cells, weights: cells.map(() => 1), total: (size * (size + 1)) / 2 }),
  );
  // No search starts from a cage, since `impliedSums` has found what cages and houses imply.
  const isCage = ({ cells, weights }: Equation): boolean =>
    weights.every((weight) => weight === weights[0]) && peers.areDistinct(cells);
  // A term and its negation are neighbours.
  const terms = [...sums, ...houses];

  for (let first = 0; first < sums.length; first++) {
    if (isCage(terms[first]!)) continue;
    combined.clear();
    combined.add(terms[first]!);
    const used = new Set([first >> 1]);
    let { slack } = terms[first]!;
    while (used.size <= MOST_ADDED) {
      let best = -1;
      let bestSlack = Infinity;
      for (let index = 0; index < terms.length; index++) {
        if (used.has(index >> 1)) continue;
        const together = combined.slackWith(terms[index]!);
        // Unless it is less than their slacks apart, the two say nothing new.
        if (together >= bestSlack || together >= slack + terms[index]!.slack) continue;
        best = index;
        bestSlack = together;
      }
      yield (terms.length * (combined.cells.length + size)) >> 1;
      if (best < 0) break;
      combined.add(terms[best]!);
      used.add(best >> 1);
      slack = bestSlack;
      if (slack <= MOST_SLACK * (size - 1)) onFound(combined.toEquation());
    }
  }
}

function negated({ cells, weights, total }: Equation): Equation {
  return { cells, weights: weights.map((weight) => -weight), total: -total };
}

/** A sum of equations. */
class EquationSum {
  /** The cells whose weight is not 0. */
  cells: number[] = [];
  private total = 0;
  private readonly weights: Int32Array;
  private readonly housesOf: readonly (readonly number[])[];
  private readonly masks: Int32Array;
  private readonly size: number;
  /** By weight and by house of the grid, the digits that the least sum has used. */
  private readonly taken: Int32Array;
  /** By weight, the least sum if the digits differ in each row, in each column and in each region. */
  private readonly leasts = new Int32Array(3 * (2 * MOST_WEIGHT + 1));

  constructor(size: number, housesOf: readonly (readonly number[])[], masks: Int32Array) {
    this.size = size;
    this.housesOf = housesOf;
    this.masks = masks;
    this.weights = new Int32Array(masks.length);
    this.taken = new Int32Array(3 * size * (2 * MOST_WEIGHT + 1));
  }

  clear(): void {
    this.cells = [];
    this.total = 0;
    this.weights.fill(0);
  }

  add({ cells, weights, total }: Equation): void {
    cells.forEach((cell, i) => (this.weights[cell]! += weights[i]!));
    this.cells = [...new Set([...this.cells, ...cells])].filter((cell) => this.weights[cell] !== 0);
    this.total += total;
  }

  toEquation(): Equation {
    return {
      cells: this.cells,
      weights: this.cells.map((cell) => this.weights[cell]!),
      total: this.total,
    };
  }

  /** The slack that there would be after adding an equation. */
  slackWith({ cells, weights, total }: Equation): number {
    const { leasts } = this;
    const count = this.cells.length;
    for (let i = 0; i < cells.length; i++) {
      if (this.weights[cells[i]!] === 0) this.cells.push(cells[i]!);
      this.weights[cells[i]!]! += weights[i]!;
    }
    let slack = this.sumUpLeasts() ? this.total + total : Infinity;
    for (let at = 0; at < leasts.length; at += 3) {
      slack -= Math.max(leasts[at]!, leasts[at + 1]!, leasts[at + 2]!);
    }
    for (let i = 0; i < cells.length; i++) this.weights[cells[i]!]! -= weights[i]!;
    this.cells.length = count;
    return slack;
  }

  /** False if a weight is too large. */
  private sumUpLeasts(): boolean {
    const { cells, weights, masks, taken, leasts, size } = this;
    taken.fill(0);
    leasts.fill(0);
    for (const cell of cells) {
      const weight = weights[cell]!;
      if (weight === 0) continue;
      if (Math.abs(weight) > MOST_WEIGHT) return false;
      const mask = masks[cell]!;
      const houses = this.housesOf[cell]!;
      for (let way = 0; way < 3; way++) {
        const at = (weight + MOST_WEIGHT) * 3 * size + houses[way]!;
        // The nearest digit to the cell's own extreme that no other cell of the house has taken.
        const free = ~taken[at]! & (weight > 0 ? -(mask & -mask) : -1 >>> Math.clz32(mask));
        const digit = 32 - Math.clz32(weight > 0 ? free & -free : free);
        taken[at]! |= 1 << (digit - 1);
        leasts[(weight + MOST_WEIGHT) * 3 + way]! += weight * digit;
      }
    }
    return true;
  }
}
