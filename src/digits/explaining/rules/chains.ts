// Alternating inference chains. Two candidates are strongly linked when they are the only two of a
// cell, or of a digit in a house, and weakly linked when they can't both be true. If the links of a
// chain are strong and weak in turn, and both ends are strong, one of its ends is true, so whatever
// is weakly linked to both is false.
//
// The search goes breadth first from the candidate to strike, taken as true. Implications work
// backwards too, so it may stop halfway: once some candidate is reached both as true and as false,
// the two paths join into the shortest chain.

import { countBits } from '../../../core/bits.js';
import { lowestBit, lowestDigit, maskOf } from '../../bits.js';
import {
  cellOf,
  digitOf,
  markOf,
  MARKS_PER_CELL,
  type Candidates,
  type Mark,
} from '../candidates.js';
import { Refuter } from './refute.js';
import { alternate, type Finder, type Finding } from '../rule.js';

interface ChainOptions {
  /** `'x'` keeps to one digit, and `'xy'` to cells with two candidates. The default is any link. */
  readonly kind?: 'x' | 'xy' | 'any';
  /** The most candidates in a chain. The shortest chain has 2, and each next one 2 more. */
  readonly maxLength?: number;
}

export function chains({ kind = 'any', maxLength = Infinity }: ChainOptions = {}): Finder {
  return (state, budget, wantsAll, wanted) =>
    new ChainSearch(state, kind).find(maxLength, budget, wantsAll, wanted);
}

/** A claim is twice a mark, plus this if it says that the mark is true. */
const TRUE = 1;
const NONE = -1;

class ChainSearch extends Refuter {
  /** By claim: the claim that led to it, plus 1. 0 until it is reached. */
  private readonly parents: Int32Array;
  private readonly queue: number[] = [];
  private queued = 0;
  /** The claim that was reached after its opposite. */
  private clash = NONE;

  constructor(
    state: Candidates,
    private readonly kind: ChainOptions['kind'],
  ) {
    super(state);
    this.parents = new Int32Array(2 * MARKS_PER_CELL * state.masks.length);
  }

  protected refutes(mark: Mark, maxLength: number): boolean {
    const { queue, parents } = this;
    for (let i = 0; i < this.queued; i++) parents[queue[i]!] = 0;
    this.queued = 0;
    this.clash = NONE;
    this.reach(2 * mark + TRUE, 2 * mark + TRUE);
    let next = 0;
    // A clash at this depth closes a chain of 2 × (depth - 1) candidates.
    for (let depth = 1; next < this.queued; depth++) {
      if (2 * (depth - 1) > maxLength) return false;
      for (const end = this.queued; next < end; next++) {
        const claim = queue[next]!;
        if (claim & TRUE) this.followWeakLinks(claim);
        else this.followStrongLinks(claim);
        this.work++;
        if (this.clash !== NONE) return true;
      }
    }
    for (let i = 0; i < next; i++) if (queue[i]! & TRUE) this.isIrrefutable[queue[i]! >> 1] = 1;
    return false;
  }

  protected prove(): { finding: Finding; size: number } {
    const [toClash, toOpposite] = [this.pathTo(this.clash), this.pathTo(this.clash ^ TRUE)];
    const marks = [...toClash, ...toOpposite.reverse().slice(1)].slice(1, -1);
    const links = alternate(marks);
    const houses = links.flatMap(([from, to, kind]) =>
      kind === 'strong' && cellOf(from) !== cellOf(to) ? [this.houseOfPair(from, to)] : [],
    );
    const rivals = this.rivalsOf(marks.at(-1)!);
    const eliminations = this.rivalsOf(marks[0]!).filter((mark) => rivals.includes(mark));
    return { finding: { eliminations, houses, marks, links }, size: marks.length };
  }

  private followWeakLinks(claim: number): void {
    const { masks, flat } = this.state;
    const { starts, items } = flat.peers;
    const cell = cellOf(claim >> 1);
    const digit = digitOf(claim >> 1);
    const bit = maskOf(digit);
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i++) {
      if (masks[items[i]!]! & bit) this.reach(2 * markOf(items[i]!, digit), claim);
    }
    if (this.kind !== 'any') return;
    for (let rest = masks[cell]! ^ bit; rest !== 0; rest &= rest - 1) {
      this.reach(2 * markOf(cell, lowestDigit(rest)), claim);
    }
  }

  private followStrongLinks(claim: number): void {
    const { masks, places, flat } = this.state;
    const { starts, items } = flat.memberships;
    const cell = cellOf(claim >> 1);
    const digit = digitOf(claim >> 1);
    if (this.kind !== 'x' && countBits(masks[cell]!) === 2) {
      this.reach(2 * markOf(cell, lowestDigit(masks[cell]! ^ maskOf(digit))) + TRUE, claim);
    }
    if (this.kind === 'xy') return;
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i += 2) {
      const others = places[items[i]! + digit - 1]! ^ items[i + 1]!;
      if (others === 0 || (others & (others - 1)) !== 0) continue;
      this.reach(2 * markOf(flat.cellAt[items[i]! + lowestBit(others)]!, digit) + TRUE, claim);
    }
  }

  private reach(claim: number, parent: number): void {
    if (this.parents[claim] !== 0) return;
    this.parents[claim] = parent + 1;
    this.queue[this.queued++] = claim;
    if (this.parents[claim ^ TRUE] !== 0) this.clash = claim;
  }

  /** From the assumption on. */
  private pathTo(last: number): Mark[] {
    const path = [last >> 1];
    let claim = last;
    while (claim !== this.queue[0]) {
      claim = this.parents[claim]! - 1;
      path.push(claim >> 1);
    }
    return path.reverse();
  }

  private houseOfPair(one: Mark, other: Mark): number {
    const { housesOf } = this.state.layout;
    return housesOf[cellOf(one)]!.find(
      (house) =>
        housesOf[cellOf(other)]!.includes(house) &&
        countBits(this.state.placesOf(house, digitOf(one))) === 2,
    )!;
  }

  private rivalsOf(mark: Mark): Mark[] {
    const [cell, digit] = [cellOf(mark), digitOf(mark)];
    const inCell = this.kind === 'any' ? this.state.marksIn([cell], ~maskOf(digit)) : [];
    return [...this.state.marksSeeing([cell], digit), ...inCell];
  }
}
