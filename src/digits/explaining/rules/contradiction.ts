// Contradiction by propagation: take a candidate to be true, and place the singles that follow until
// a cell has no candidate or a digit has no place in a house.
//
// The singles are placed in rounds, each of which holds those that the round before made. How many
// rounds a contradiction takes is thus a fact about the grid, not about the order of work.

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
import type { Finder, Finding, Forced, MarkLink } from '../rule.js';

interface ContradictionOptions {
  /**
   * Which singles are followed: those of the assumed digit alone; those of cells and houses that had
   * two options to begin with, so that each has a single cause; or, by default, any.
   */
  readonly kind?: 'one-digit' | 'linear' | 'any';
  /** The most rounds of singles after the assumption itself. */
  readonly maxRounds?: number;
}

export function contradictions(options: ContradictionOptions = {}): Finder {
  const { kind = 'any', maxRounds = Infinity } = options;
  return (state, budget, wantsAll, wanted) =>
    new TrialSearch(state, kind).find(maxRounds, budget, wantsAll, wanted);
}

/** A reason is the base of the house in which a mark is the last, or one of these. */
const LAST_IN_CELL = -1;
const ASSUMED = -2;
const NOT_FORCED = -3;
const NO_MARK = 0;

class TrialSearch extends Refuter {
  // The state under the assumption. A forced mark stays, alone in its cell and its slots.
  private readonly masks: Int32Array;
  private readonly places: Int32Array;
  /** By mark: why it is forced. */
  private readonly reasons: Int32Array;
  /** By mark: the forced mark that struck it. */
  private readonly causes: Int32Array;
  private readonly forced: Mark[] = [];
  private readonly struck: Mark[] = [];
  private forcedCount = 0;
  private struckCount = 0;
  /** The mark whose loss emptied a cell or a slot, and which of them. */
  private lastOption = NO_MARK;
  private deadEnd = LAST_IN_CELL;

  constructor(
    state: Candidates,
    private readonly kind: ContradictionOptions['kind'],
  ) {
    super(state);
    this.masks = state.masks.slice();
    this.places = state.places.slice();
    this.reasons = new Int32Array(MARKS_PER_CELL * state.masks.length).fill(NOT_FORCED);
    this.causes = new Int32Array(this.reasons.length);
  }

  protected refutes(mark: Mark, maxRounds: number): boolean {
    this.undo();
    this.force(mark, ASSUMED);
    let next = 0;
    for (let round = 0; next < this.forcedCount; round++) {
      if (round > maxRounds) return false;
      for (const end = this.forcedCount; next < end; next++) {
        this.strikeRivals(this.forced[next]!);
        if (this.lastOption !== NO_MARK) return true;
      }
    }
    for (let i = 0; i < next; i++) this.isIrrefutable[this.forced[i]!] = 1;
    return false;
  }

  /** Goes back from the dead end, to keep only the singles that it needs. */
  protected prove(assumption: Mark): { finding: Finding; size: number } {
    const { reasons, causes } = this;
    const lost = this.optionsOf(this.lastOption, this.deadEnd);
    const needed = new Set(lost.map((mark) => causes[mark]!));
    const rivalsOf = (mark: Mark): Mark[] =>
      this.optionsOf(mark, reasons[mark]!).filter((other) => other !== mark);
    for (const mark of needed) {
      if (mark !== assumption) for (const rival of rivalsOf(mark)) needed.add(causes[rival]!);
    }
    const singles = this.forced.slice(1, this.forcedCount).filter((mark) => needed.has(mark));

    const links: MarkLink[] = [];
    const told = new Set<Mark>();
    const tellStruck = (mark: Mark): void => {
      if (!told.has(mark)) links.push([causes[mark]!, mark, 'weak']);
      told.add(mark);
    };
    for (const mark of singles) {
      rivalsOf(mark).forEach(tellStruck);
      for (const rival of rivalsOf(mark)) links.push([rival, mark, 'strong']);
    }
    lost.forEach(tellStruck);

    const trial = singles.map((mark) => this.locate(mark, reasons[mark]!));
    trial.push(this.locate(this.lastOption, this.deadEnd));
    const houses = trial.flatMap(({ house }) => house ?? []);
    const marks = links.flatMap(([from, to]) => [from, to]);
    const finding = { eliminations: [assumption], houses, marks, links, trial };
    return { finding, size: singles.length };
  }

  private locate(mark: Mark, reason: number): Forced {
    const { layout, bases } = this.state;
    return { mark, house: layout.housesOf[cellOf(mark)]!.find((it) => bases[it] === reason) };
  }

  /** What the mark's cell or slot held before the assumption. */
  private optionsOf(mark: Mark, reason: number): Mark[] {
    const { state } = this;
    const { house } = this.locate(mark, reason);
    if (house === undefined) return state.marksIn([cellOf(mark)]);
    const digit = digitOf(mark);
    return state.cellsAt(house, state.placesOf(house, digit)).map((cell) => markOf(cell, digit));
  }

  private strikeRivals(mark: Mark): void {
    const { masks } = this;
    const { starts, items } = this.state.flat.peers;
    const cell = cellOf(mark);
    const digit = digitOf(mark);
    const bit = maskOf(digit);
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i++) {
      if (masks[items[i]!]! & bit) this.strike(items[i]!, digit, mark);
    }
    if (this.kind === 'one-digit') return;
    for (let rest = masks[cell]! & ~bit; rest !== 0; rest &= rest - 1) {
      this.strike(cell, lowestDigit(rest), mark);
    }
  }

  private strike(cell: number, digit: number, cause: Mark): void {
    const { state, kind } = this;
    const { starts, items } = state.flat.memberships;
    const mark = markOf(cell, digit);
    this.struck[this.struckCount++] = mark;
    this.causes[mark] = cause;
    const digits = (this.masks[cell]! ^= maskOf(digit));
    if (digits === 0) this.fail(mark, LAST_IN_CELL);
    else if ((digits & (digits - 1)) === 0 && kind !== 'one-digit') {
      const single = markOf(cell, lowestDigit(digits));
      if (this.follows(state.masks[cell]!)) this.force(single, LAST_IN_CELL);
    }
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i += 2) {
      const base = items[i]!;
      const left = (this.places[base + digit - 1]! ^= items[i + 1]!);
      if (left === 0) this.fail(mark, base);
      else if ((left & (left - 1)) === 0 && this.follows(state.places[base + digit - 1]!)) {
        this.force(markOf(state.flat.cellAt[base + lowestBit(left)]!, digit), base);
      }
    }
  }

  /** Whether to follow a single whose cell or slot had these options before the assumption. */
  private follows(options: number): boolean {
    return this.kind !== 'linear' || countBits(options) === 2;
  }

  private force(mark: Mark, reason: number): void {
    if (this.reasons[mark] !== NOT_FORCED) return;
    this.reasons[mark] = reason;
    this.forced[this.forcedCount++] = mark;
  }

  private fail(mark: Mark, reason: number): void {
    if (this.lastOption !== NO_MARK) return;
    this.lastOption = mark;
    this.deadEnd = reason;
  }

  private undo(): void {
    const { starts, items } = this.state.flat.memberships;
    this.work += this.struckCount + 1;
    this.lastOption = NO_MARK;
    while (this.forcedCount > 0) this.reasons[this.forced[--this.forcedCount]!] = NOT_FORCED;
    while (this.struckCount > 0) {
      const mark = this.struck[--this.struckCount]!;
      const cell = cellOf(mark);
      this.masks[cell]! |= maskOf(digitOf(mark));
      for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i += 2) {
        this.places[items[i]! + digitOf(mark) - 1]! |= items[i + 1]!;
      }
    }
  }
}
