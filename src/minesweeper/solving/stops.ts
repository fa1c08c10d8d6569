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
import { arrange, isCertain } from './arrangements.js';
import { UNDECIDED } from './cell-word.js';
import { componentsOf } from './components.js';
import { countMines, type CellOutcomes } from './count-rule.js';
import type { Knowledge } from './knowledge.js';
import { applyLocalRules } from './local-rules.js';
import type { Minefield } from './minefield.js';
import type { PositionCache } from './position-cache.js';
import { settledByTriples } from './triples.js';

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

  constructor(
    private readonly field: Minefield,
    private readonly knowledge: Knowledge,
    private readonly budget: Budget,
    /** For a caller that plays many boards which are nearly alike. */
    private readonly hardStops?: PositionCache<Stop | null>,
  ) {}

  /** Plays on from the first click. Returns whether stops of these `kinds` are enough to finish. */
  *play(kinds: readonly StopKind[]): Task<boolean> {
    const { field, knowledge, budget } = this;
    this.stops = [];
    this.coveredAtStops = 0;
    for (;;) {
      const looked = applyLocalRules(knowledge, SINGLE);
      if (budget.spend(looked)) yield;
      if (looked > 0) continue;
      if (knowledge.isCleared || knowledge.minesLeft === 0) return true;

      let stop = findPairStop(knowledge, budget);
      if (!stop && kinds.includes('triple')) {
        const entry: { value?: Stop | null } = this.hardStops?.entry(knowledge) ?? {};
        budget.spend(knowledge.grid.scanSteps);
        if (entry.value === undefined) entry.value = yield* findHardStop(knowledge, budget);
        stop = entry.value;
      }
      if (!stop || !kinds.includes(stop.kind)) return false;
      this.stops.push(stop);
      this.coveredAtStops += knowledge.undecided;
      for (const cell of stop.cells) {
        if (knowledge.words[cell]! & UNDECIDED) knowledge.decide(cell, field.mines[cell] === 1);
      }
    }
  }
}

function findPairStop(knowledge: Knowledge, budget: Budget): Stop | null {
  const cells: number[] = [];
  for (const number of takeAll(knowledge, PAIR, budget)) {
    knowledge.applyPair(number, cells);
    knowledge.enlist(FRONTIER, number);
  }
  return cells.length > 0 ? { kind: 'pair', cells } : null;
}

function* findHardStop(knowledge: Knowledge, budget: Budget): Task<Stop | null> {
  const cells = yield* settledByTriples(knowledge, takeAll(knowledge, FRONTIER, budget), budget);
  if (cells.length > 0) return { kind: 'triple', cells };
  const components = yield* componentsOf(knowledge, yield* knowledge.frontier());
  const arrangements = yield* arrange(components, budget);
  return stopOf('frontier', arrangements) ?? stopOf('count', yield* countMines(knowledge, budget));
}

/** Empties the work list of a rule. */
function takeAll(knowledge: Knowledge, level: number, budget: Budget): number[] {
  const numbers: number[] = [];
  for (;;) {
    const number = knowledge.takeNumber(level);
    if (number === undefined) break;
    numbers.push(number);
  }
  budget.spend(numbers.length);
  return numbers;
}

function stopOf(kind: StopKind, { cells, outcomes }: Omit<CellOutcomes, 'numbers'>): Stop | null {
  const settled = cells.filter((_, i) => isCertain(outcomes[i]!));
  return settled.length > 0 ? { kind, cells: settled } : null;
}
