// Plays a board stop by stop, as its grade is defined. A stop is a position in which no single
// number settles anything. All that its kind proves there is found first and applied afterwards, so
// the stops are facts about the board, whatever the order of the work.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { StopKind } from '../difficulty.js';
import { FRONTIER, PAIR, SINGLE } from '../rules.js';
import { arrange, CAN_BE_MINE, CAN_BE_SAFE } from './arrangements.js';
import { isOnFrontier, UNDECIDED, WAITING } from './cell-word.js';
import { componentsOf, constraintOf } from './components.js';
import { countMines, type Findings } from './count-rule.js';
import type { Ending } from './deduce.js';
import type { Knowledge } from './knowledge.js';
import type { Field } from './layout.js';
import { applyLocalRules } from './local-rules.js';
import { partnersOf, Triples } from './triples.js';

export interface Stop {
  readonly kind: StopKind;
  /** The cells that it settles. One may be listed twice. */
  readonly cells: readonly number[];
}

/** The stops of a board that differed from this one only in `movedCells`. */
export interface EarlierPlay {
  readonly stops: readonly Stop[];
  readonly movedCells: readonly number[];
}

export class StopFinder {
  /** Those of the last play, in order. */
  stops: Stop[] = [];
  private readonly field: Field;
  private readonly knowledge: Knowledge;
  private readonly budget: Budget;
  private readonly triples: Triples;
  /** The numbers that changed since the last look at the whole frontier. */
  private changed: number[] = [];

  constructor(field: Field, knowledge: Knowledge, budget: Budget) {
    this.field = field;
    this.knowledge = knowledge;
    this.budget = budget;
    this.triples = new Triples(knowledge);
  }

  /** Plays on from the first click. It is stuck at a stop that is of none of the `kinds`. */
  *play(kinds: readonly StopKind[], earlier?: EarlierPlay): Task<Ending> {
    const { field, knowledge, budget } = this;
    this.stops = [];
    this.changed = [];
    for (;;) {
      const looked = applyLocalRules(knowledge, SINGLE);
      if (budget.spend(looked)) {
        yield;
        if (budget.isExhausted) return 'exhausted';
      }
      if (looked > 0) continue;
      if (knowledge.isCleared || knowledge.minesLeft === 0) return 'solved';

      const stop = this.repeatStop(earlier) ?? (yield* this.findStop(kinds));
      if (budget.isExhausted) return 'exhausted';
      if (!stop || !kinds.includes(stop.kind)) return 'stuck';
      this.stops.push(stop);
      for (const cell of stop.cells) {
        if (knowledge.words[cell]! & UNDECIDED) knowledge.decide(cell, field.mines[cell] === 1);
      }
    }
  }

  /** Until a moved cell comes into sight, the two boards have the same positions, and so the same stops. */
  private repeatStop(earlier: EarlierPlay | undefined): Stop | undefined {
    const { knowledge } = this;
    const isUnseen = (cell: number): boolean =>
      (knowledge.words[cell]! & UNDECIDED) !== 0 && !knowledge.touchesNumber(cell);
    const stop = earlier?.movedCells.every(isUnseen) ? earlier.stops[this.stops.length] : undefined;
    if (!stop) return undefined;
    this.takeForPair();
    if (stop.kind !== 'pair') this.takeForTriple();
    if (stop.kind === 'frontier' || stop.kind === 'count') this.changed = [];
    return stop;
  }

  private *findStop(kinds: readonly StopKind[]): Task<Stop | null> {
    const { knowledge, budget } = this;
    if (kinds.length === 0) return null;
    const cells: number[] = [];
    for (const number of this.takeForPair()) {
      knowledge.applyPair(number, cells);
      if (budget.spend(1)) yield;
    }
    if (cells.length > 0) return { kind: 'pair', cells };
    if (!kinds.includes('triple')) return null;

    yield* this.findTriples(cells);
    if (cells.length > 0) return { kind: 'triple', cells };

    const numbers = this.changed.filter((number) => isOnFrontier(knowledge.words[number]!));
    this.changed = [];
    const components = yield* componentsOf(knowledge, numbers, budget);
    const arrangements = components && (yield* arrange(components, budget));
    if (!arrangements) return null;
    return (
      stopOf('frontier', arrangements) ?? stopOf('count', yield* countMines(knowledge, budget))
    );
  }

  private *findTriples(settled: number[]): Task<void> {
    const { knowledge, budget, triples } = this;
    const changed = new Set(this.takeForTriple());
    const middles = new Set(changed);
    for (const number of changed) for (const it of partnersOf(knowledge, number)) middles.add(it);
    for (const number of middles) {
      const middle = constraintOf(knowledge, number);
      const partners = partnersOf(knowledge, number).map((it) => constraintOf(knowledge, it));
      partners.sort((a, b) => +changed.has(a.number) - +changed.has(b.number));
      while (partners.length > 1) {
        const partner = partners.pop()!;
        if (!changed.has(number) && !changed.has(partner.number)) break;
        triples.settle(middle, partner, partners, settled);
        if (budget.spend(partners.length)) {
          yield;
          if (budget.isExhausted) return;
        }
      }
    }
  }

  private takeForPair(): number[] {
    const numbers = this.take(PAIR);
    for (const number of numbers) this.knowledge.enlist(FRONTIER, number);
    return numbers;
  }

  private takeForTriple(): number[] {
    const numbers = this.take(FRONTIER);
    for (const number of numbers) this.changed.push(number);
    return numbers;
  }

  /** Empties a work list, and gives those of its numbers that still have undecided neighbours. */
  private take(level: number): number[] {
    const { words, workLists } = this.knowledge;
    const list = workLists[level]!;
    const numbers: number[] = [];
    for (let number = list.pop(); number !== undefined; number = list.pop()) {
      words[number]! &= ~(WAITING << level);
      if (isOnFrontier(words[number]!)) numbers.push(number);
    }
    return numbers;
  }
}

function stopOf(kind: StopKind, findings: Omit<Findings, 'numbers'> | null): Stop | null {
  const cells = findings?.cells.filter(
    (_, i) => findings.outcomes[i] !== (CAN_BE_SAFE | CAN_BE_MINE),
  );
  return cells?.length ? { kind, cells } : null;
}
