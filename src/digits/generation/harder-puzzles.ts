// A puzzle that is too hard for some rules, when a random one seldom is. A walk goes from one minimal
// puzzle to the next, mostly with another solution, and prefers those that cost the last rule most effort.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { allowedByClues } from '../contents.js';
import { Candidates } from '../explaining/candidates.js';
import { carryOut, finishes, nextDeduction } from '../explaining/deduce.js';
import type { RuleEntry } from '../explaining/rule.js';
import type { Layout } from '../layout.js';
import { Propagator } from '../solving/propagator.js';
import {
  cluesAt,
  removeClues,
  type ClueTest,
  type CluesAndSolution,
  type Orbit,
} from './clue-removal.js';
import { tryToFill } from './random-fill.js';

/** Where a walk may go. */
export interface WalkSettings {
  readonly layout: Layout;
  readonly orbits: readonly Orbit[];
  /** The clues to begin with, which may have many solutions. */
  readonly start: Uint8Array;
  readonly mostChanges: number;
  readonly staysUnique: ClueTest;
  /** By default, any digit may be a clue in any cell. */
  readonly mayBeClue?: (cell: number, digit: number) => boolean;
}

/** A change takes away up to this many orbits of clues, before the grid is filled again. */
const MOST_REMOVED = 2;
const MOST_DEAD_ENDS = 100;
/** A new puzzle is kept if it takes this share of the old one's effort. Asking for more gets stuck. */
const LEAST_SHARE = 0.7;

/** A minimal puzzle that the rules do not finish, or null. It means nothing if the budget runs out. */
export function* walkBeyond(
  rules: readonly RuleEntry[],
  walk: WalkSettings,
  random: Random,
  budget: Budget,
): Task<CluesAndSolution | null> {
  const state = new Candidates(walk.layout);
  const propagator = new Propagator(walk.layout);
  let clues = walk.start;
  let effort = 0;
  for (let changes = 0; changes < walk.mostChanges; changes++) {
    const next = yield* change(clues, walk, propagator, random, budget);
    if (budget.isExhausted) break;
    if (!next || next.clues.every((clue, cell) => clue === clues[cell])) continue;
    const nextEffort = yield* effortOf(state.load(next.clues), rules.slice(-1), budget);
    if (!(yield* finishes(state, rules, budget))) return next;
    if (nextEffort >= LEAST_SHARE * effort) [clues, effort] = [next.clues, nextEffort];
  }
  return null;
}

/** A minimal puzzle that shares most of the old clues, or null if this try gives none. */
function* change(
  old: Uint8Array,
  { orbits, staysUnique, mayBeClue = () => true }: WalkSettings,
  propagator: Propagator,
  random: Random,
  budget: Budget,
): Task<CluesAndSolution | null> {
  const given = random.shuffle(orbits.filter(([cell]) => old[cell!] !== 0));
  const kept = given.slice(1 + random.below(MOST_REMOVED));
  const keptClues = cluesAt(kept, old);
  const masks = allowedByClues(keptClues);
  if (!(yield* tryToFill(propagator, masks, MOST_DEAD_ENDS, random, budget))) return null;

  const solution = propagator.digits();
  const isFresh = (cell: number): boolean =>
    keptClues[cell] === 0 && mayBeClue(cell, solution[cell]!);
  const order = [...random.shuffle(orbits.filter((orbit) => orbit.every(isFresh))), ...kept];
  const allowed = cluesAt(order, solution);
  const blanks = [...allowed.keys()].filter((cell) => allowed[cell] === 0);
  if (!(yield* staysUnique(allowed, blanks, solution))) return null;
  const clues = yield* removeClues(allowed, order, staysUnique, budget);
  return clues && { clues, solution };
}

/** Sweeps the grid with the rules until they stop, and adds up the candidates that each sweep leaves. */
function* effortOf(state: Candidates, rules: readonly RuleEntry[], budget: Budget): Task<number> {
  let effort = 0;
  state.fillSingles();
  while (state.openCount > 0) {
    const deduction = yield* nextDeduction(state, rules, budget, true);
    if (!deduction) break;
    for (const finding of deduction.findings) carryOut(state, finding);
    state.fillSingles();
    effort += state.countMarks();
  }
  return effort;
}
