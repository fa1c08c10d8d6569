// Chooses the clues of a full grid for a difficulty. Each clue in turn is dropped if that difficulty's
// rules still finish the puzzle. If very few are left, some come back.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { Candidates } from '../../digits/explaining/candidates.js';
import { finishes } from '../../digits/explaining/deduce.js';
import {
  DIFFICULTIES,
  rulesUpTo,
  type Difficulty,
  type Rule,
} from '../../digits/explaining/rule.js';
import { isOpen, neededClues, reveal } from '../../digits/generation/needed-clues.js';
import { rulebook } from '../explaining/rulebook.js';
import { layoutOf } from '../zones.js';
import type { FullGrid } from './builder.js';

export interface Clued {
  /** By cell, with 0 for a blank. */
  readonly clues: Uint8Array;
  /** Whether the level below fails, so that the puzzle is exactly as hard as asked. */
  readonly isExact: boolean;
}

/** Published puzzles have a clue in nine cells or more, though a large grid could do with fewer. */
const CELLS_PER_CLUE = 9;

/** The clues that a puzzle gets, needed or not, unless the caller asks for a number. */
export function fewestUsualClues(cellCount: number): number {
  return cellCount < CELLS_PER_CLUE ? 0 : Math.ceil(cellCount / CELLS_PER_CLUE);
}

/** The result means nothing if the budget runs out. */
export function* chooseClues(
  { zoning, digits: solution }: FullGrid,
  difficulty: Difficulty,
  random: Random,
  budget: Budget,
): Task<Clued> {
  const layout = layoutOf(zoning);
  const orbits = random.shuffle(Array.from(solution, (_, cell) => [cell]));
  const clues = yield* neededClues({ layout, solution }, orbits, provingRules(difficulty), budget);

  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  const easierRules = easier && provingRules(easier);
  const state = new Candidates(layout).load(clues);
  const isExact = !easierRules || !(yield* finishes(state, easierRules, budget));

  const saved = new Candidates(layout);
  let missing = fewestUsualClues(clues.length) - clues.filter(Boolean).length;
  for (const orbit of random.shuffle(orbits)) {
    if (missing <= 0 || budget.isExhausted) break;
    const cell = orbit[0]!;
    if (clues[cell] !== 0) continue;
    if (easierRules && isOpen(state, orbit)) {
      saved.copyFrom(state);
      reveal(state, orbit, solution);
      if (yield* finishes(state, easierRules, budget)) {
        state.copyFrom(saved);
        continue;
      }
    }
    clues[cell] = solution[cell]!;
    missing--;
  }
  return { clues, isExact };
}

/** A level's rules without the chain, which proves nothing that the contradiction misses. */
function provingRules(level: Difficulty): Rule[] {
  return rulesUpTo(rulebook(), level).filter(({ name }) => name !== 'chain');
}
