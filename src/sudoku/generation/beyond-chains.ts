// A puzzle that not even forcing chains finish. No ordinary 9×9 draft in millions is one, so a walk goes
// from puzzle to puzzle, with a new solution each time, and keeps to those that forcing chains find slow.
//
// Three digits are given in one region only. An assumption about them then forces few singles, and the
// walk takes about a second, where without that it finds nothing in ten.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { Candidates } from '../../digits/explaining/candidates.js';
import { carryOut, finishes, nextMove } from '../../digits/explaining/deduce.js';
import type { Rule } from '../../digits/explaining/rule.js';
import {
  cluesAt,
  removeClues,
  writeMasks,
  type Draft,
} from '../../digits/generation/clue-removal.js';
import { tryToFill } from '../../digits/generation/random-fill.js';
import { Propagator } from '../../digits/solving/propagator.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';
import { staysUnique } from './clue-tests.js';
import { orbitsOf, type Symmetry } from './symmetry.js';

const SCARCE_DIGITS = 3;
/** In a smaller grid no digit is scarce, since that would rule out the few such puzzles there are. */
const SMALLEST_WITH_SCARCE = 7;
/** A change takes away up to this many orbits of clues, before the grid is filled again. */
const MOST_REMOVED = 2;
const MOST_DEAD_ENDS = 100;
/** A change is kept if it has this share of the effort. A walk that only climbs soon gets stuck. */
const LEAST_SHARE = 0.7;

/**
 * A minimal puzzle that `rules`, whose last is the forcing chain, do not finish. Null if the budget
 * runs out.
 *
 * @throws `GenerationError` if the shape seems to have none.
 */
export function* drawBeyondChains(
  shape: Shape,
  symmetry: Symmetry,
  rules: readonly Rule[],
  random: Random,
  budget: Budget,
): Task<Draft | null> {
  const { size } = shape;
  const layout = layoutOf(shape);
  const state = new Candidates(layout);
  const propagator = new Propagator(layout);
  const masks = new Int32Array(layout.cellCount);
  const isUnique = staysUnique(shape, budget);
  const orbits = orbitsOf(size, symmetry);
  const allDigits = Array.from({ length: size }, (_, index) => index + 1);
  const scarce = random
    .shuffle(allDigits)
    .slice(0, size < SMALLEST_WITH_SCARCE ? 0 : SCARCE_DIGITS);
  const home = layout.houses[2 * size + random.below(size)]!;

  /** A puzzle that shares most of these clues, or null if this try gives none. */
  function* change(old: Uint8Array): Task<Draft | null> {
    const given = random.shuffle(orbits).filter(([cell]) => old[cell!] !== 0);
    const kept = given.slice(1 + random.below(MOST_REMOVED));
    writeMasks(cluesAt(kept, old), masks);
    if (!(yield* tryToFill(propagator, masks, MOST_DEAD_ENDS, random, budget))) return null;

    const digits = propagator.digits();
    const mayBeClue = (cell: number): boolean =>
      !scarce.includes(digits[cell]!) || home.includes(cell);
    const fresh = orbits.filter((orbit) => orbit.every(mayBeClue) && !kept.includes(orbit));
    const order = [...random.shuffle(fresh), ...kept];
    const most = cluesAt(order, digits);
    const blanks = [...most.keys()].filter((cell) => most[cell] === 0);
    if (!(yield* isUnique(most, blanks, digits))) return null;
    const clues = yield* removeClues(most, order, isUnique, budget);
    return clues && { clues, digits };
  }

  // A small shape may have no such puzzle, and nothing but trying tells.
  const mostChanges = layout.cellCount ** 3;
  let clues: Uint8Array = new Uint8Array(layout.cellCount);
  let effort = 0;
  for (let changes = 0; changes < mostChanges; changes++) {
    const next = yield* change(clues);
    if (budget.isExhausted) return null;
    if (!next || next.clues.every((clue, cell) => clue === clues[cell])) continue;
    const nextEffort = yield* effortOf(state.load(next.clues), rules.slice(-1), budget);
    if (!(yield* finishes(state, rules, budget))) return next;
    if (nextEffort >= LEAST_SHARE * effort) [clues, effort] = [next.clues, nextEffort];
  }
  throw new GenerationError(
    `forcing chains finished every ${size}×${size} puzzle in ${mostChanges} attempts: the grid seems too small for hypothesis`,
  );
}

/** Sweeps the grid with the rules until they stop, and adds up the candidates that each sweep leaves. */
function* effortOf(state: Candidates, rules: readonly Rule[], budget: Budget): Task<number> {
  let effort = 0;
  state.fillSingles();
  for (let move; state.openCount > 0 && (move = yield* nextMove(state, rules, budget, true));) {
    for (const finding of move.findings) carryOut(state, finding);
    state.fillSingles();
    effort += state.countMarks();
  }
  return effort;
}
