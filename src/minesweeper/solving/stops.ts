// Plays a board stop by stop, as its grade is defined. A stop is a position in which no single
// number settles anything. All that its kind proves there is found first and applied afterwards, so
// the stops are facts about the board, whatever the order of the work.
//
// Only a number that has changed can give anything new. It goes from the work list of `pair` to that
// of `frontier`, where it waits for the triples.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { StopKind } from '../difficulty.js';
import { FRONTIER, PAIR, SINGLE } from '../rules.js';
import { arrange, CAN_BE_MINE, CAN_BE_SAFE } from './arrangements.js';
import { UNDECIDED } from './cell-word.js';
import { componentsOf } from './components.js';
import { countMines, type Findings } from './count-rule.js';
import type { Ending } from './deduce.js';
import type { Knowledge } from './knowledge.js';
import type { Field } from './layout.js';
import { applyLocalRules } from './local-rules.js';
import { PositionCache } from './position-cache.js';
import { Triples } from './triples.js';

export interface Stop {
  readonly kind: StopKind;
  /** The cells that it settles. One may be listed twice. */
  readonly cells: readonly number[];
}

export class StopFinder {
  /** Those of the last play, in order. */
  stops: Stop[] = [];
  /** The cells that were still undecided at each of them, added up. */
  coveredAtStops = 0;
  private readonly field: Field;
  private readonly knowledge: Knowledge;
  private readonly budget: Budget;
  private readonly triples: Triples;
  private readonly hardStops: PositionCache<Stop | null>;

  constructor(field: Field, knowledge: Knowledge, budget: Budget) {
    this.field = field;
    this.knowledge = knowledge;
    this.budget = budget;
    this.triples = new Triples(knowledge);
    this.hardStops = new PositionCache(knowledge);
  }

  /** Plays on from the first click. It is stuck at a stop that is of none of the `kinds`. */
  *play(kinds: readonly StopKind[]): Task<Ending> {
    const { field, knowledge, budget } = this;
    const mayBeHard = kinds.includes('triple');
    this.stops = [];
    this.coveredAtStops = 0;
    for (;;) {
      const looked = applyLocalRules(knowledge, SINGLE);
      if (budget.spend(looked)) {
        yield;
        if (budget.isExhausted) return 'exhausted';
      }
      if (looked > 0) continue;
      if (knowledge.isCleared || knowledge.minesLeft === 0) return 'solved';

      const stop = this.findPairStop() ?? (mayBeHard ? yield* this.recallHardStop() : null);
      if (budget.isExhausted) return 'exhausted';
      if (!stop || !kinds.includes(stop.kind)) return 'stuck';
      this.stops.push(stop);
      this.coveredAtStops += knowledge.undecided;
      for (const cell of stop.cells) {
        if (knowledge.words[cell]! & UNDECIDED) knowledge.decide(cell, field.mines[cell] === 1);
      }
    }
  }

  private findPairStop(): Stop | null {
    const { knowledge } = this;
    const cells: number[] = [];
    for (const number of this.takeAll(PAIR)) {
      knowledge.applyPair(number, cells);
      knowledge.enlist(FRONTIER, number);
    }
    return cells.length > 0 ? { kind: 'pair', cells } : null;
  }

  private *recallHardStop(): Task<Stop | null> {
    const entry = this.hardStops.entry();
    this.budget.spend(this.knowledge.grid.scanSteps);
    if (entry.value === undefined) entry.value = yield* this.findHardStop();
    return entry.value;
  }

  private *findHardStop(): Task<Stop | null> {
    const { knowledge, budget } = this;
    const cells = yield* this.triples.settledWith(this.takeAll(FRONTIER), budget);
    if (cells.length > 0) return { kind: 'triple', cells };

    const components = yield* componentsOf(knowledge, knowledge.frontier(), budget);
    const arrangements = components && (yield* arrange(components, budget));
    if (!arrangements) return null;
    return (
      stopOf('frontier', arrangements) ?? stopOf('count', yield* countMines(knowledge, budget))
    );
  }

  private takeAll(level: number): number[] {
    const numbers: number[] = [];
    for (;;) {
      const number = this.knowledge.takeNumber(level);
      if (number === undefined) break;
      numbers.push(number);
    }
    this.budget.spend(numbers.length);
    return numbers;
  }
}

function stopOf(kind: StopKind, findings: Omit<Findings, 'numbers'> | null): Stop | null {
  const cells = findings?.cells.filter(
    (_, i) => findings.outcomes[i] !== (CAN_BE_SAFE | CAN_BE_MINE),
  );
  return cells?.length ? { kind, cells } : null;
}
