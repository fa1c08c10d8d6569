// Chooses the clues of a full grid. Each clue in turn is dropped if the rules of the level aimed at
// still finish the puzzle. Rules that finish a puzzle also prove it unique, so there is no search.
//
// Solving afresh for each clue would repeat most of the work. Instead the clues are halved again and
// again: what follows from one half is worked out once, and serves every test in the other half. The
// answers are the same, since what rules prove does not depend on the order of work.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { Candidates, markOf, type Mark } from '../../digits/explaining/candidates.js';
import { finishes } from '../../digits/explaining/deduce.js';
import {
  DIFFICULTIES,
  rulesUpTo,
  type Difficulty,
  type Rule,
} from '../../digits/explaining/rule.js';
import { rulebook } from '../explaining/rulebook.js';
import { layoutOf } from '../zones.js';
import type { FullGrid } from './builder.js';

export interface Clued {
  readonly clues: readonly Mark[];
  /** Whether the level below fails, so that the puzzle is exactly as hard as asked. */
  readonly isExact: boolean;
}

/** Published puzzles have a clue in nine cells or more, though a large grid could do with fewer. */
const CELLS_PER_CLUE = 9;

/** The result means nothing if the budget runs out. */
export function* chooseClues(
  { zoning, digits }: FullGrid,
  difficulty: Difficulty,
  random: Random,
  budget: Budget,
): Task<Clued> {
  const state = new Candidates(layoutOf(zoning));
  const blank = new Uint8Array(digits.length);
  const all = random.shuffle(Array.from(digits, (digit, cell) => markOf(cell, digit)));
  const thinner = new Thinner(state.load(blank), provingRules(difficulty), budget);
  const clues = new Set(yield* thinner.keepNeeded(all, 0));

  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  const easierRules = easier && provingRules(easier);
  state.load(blank);
  for (const clue of clues) state.place(clue);
  const isExact = !easierRules || !(yield* finishes(state, easierRules, budget));

  const snapshot = new Snapshot(state);
  const fewest = all.length < CELLS_PER_CLUE ? 0 : all.length / CELLS_PER_CLUE;
  for (const clue of random.shuffle(all)) {
    if (clues.size >= fewest || budget.isExhausted) break;
    if (easierRules && state.has(clue)) {
      snapshot.save();
      state.place(clue);
      if (yield* finishes(state, easierRules, budget)) {
        snapshot.restore();
        continue;
      }
    }
    clues.add(clue);
  }
  return { clues: [...clues], isExact };
}

/** A level's rules, less those that prove nothing which a later one of them misses. */
function provingRules(level: Difficulty): Rule[] {
  return rulesUpTo(rulebook(), level).filter(({ name }) => name !== 'chain');
}

/** A state to come back to. No single may be waiting when it is saved or restored. */
class Snapshot {
  private readonly state: Candidates;
  private readonly digits: Uint8Array;
  private readonly masks: Int32Array;
  private readonly places: Int32Array;
  private openCount = 0;

  constructor(state: Candidates) {
    this.state = state;
    this.digits = state.digits.slice();
    this.masks = state.masks.slice();
    this.places = state.places.slice();
  }

  save(): void {
    this.digits.set(this.state.digits);
    this.masks.set(this.state.masks);
    this.places.set(this.state.places);
    this.openCount = this.state.openCount;
  }

  restore(): void {
    this.state.digits.set(this.digits);
    this.state.masks.set(this.masks);
    this.state.places.set(this.places);
    this.state.openCount = this.openCount;
  }
}

class Thinner {
  private readonly state: Candidates;
  private readonly rules: readonly Rule[];
  private readonly budget: Budget;
  /** One for each depth of halving. */
  private readonly snapshots: Snapshot[] = [];

  constructor(state: Candidates, rules: readonly Rule[], budget: Budget) {
    this.state = state;
    this.rules = rules;
    this.budget = budget;
  }

  /** Those of `clues` that must stay. The state holds the kept clues before them, and all after. */
  *keepNeeded(clues: readonly Mark[], depth: number): Task<Mark[]> {
    const { state, budget } = this;
    if (budget.isExhausted || (yield* finishes(state, this.rules, budget))) return [];
    const open = clues.filter((clue) => state.has(clue));
    if (open.length <= 1) return open;

    const snapshot = (this.snapshots[depth] ??= new Snapshot(state));
    snapshot.save();
    const later = open.splice(open.length >> 1);
    for (const clue of later) state.place(clue);
    const kept = yield* this.keepNeeded(open, depth + 1);

    snapshot.restore();
    for (const clue of kept) state.place(clue);
    return kept.concat(yield* this.keepNeeded(later, depth + 1));
  }
}
