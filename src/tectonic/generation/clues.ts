// Chooses the clues of a full grid for a difficulty. Each clue in turn is dropped if that difficulty's
// rules still finish the puzzle. If very few are left, some come back.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { levelBelow, rulesUpTo, type Difficulty, type Rule } from '../../digits/explaining/rule.js';
import { countClues } from '../../digits/generation/clue-count.js';
import {
  removeClues,
  uniqueByGeneralSearch,
  type Draft,
  type Orbit,
} from '../../digits/generation/clue-removal.js';
import { walkBeyond, type Course } from '../../digits/generation/harder-puzzles.js';
import { neededClues, type FullGrid as CluedGrid } from '../../digits/generation/needed-clues.js';
import { cluesToPractise } from '../../digits/generation/practice.js';
import { Standstill } from '../../digits/generation/standstill.js';
import type { Wishes } from '../../digits/generation/wishes.js';
import { rulebook } from '../explaining/rulebook.js';
import { layoutOf } from '../zones.js';
import type { FullGrid } from './builder.js';
import { drawHiddenSubset } from './hidden-subset.js';

/** Published puzzles have a clue in nine cells or more, though a large grid could do with fewer. */
const CELLS_PER_CLUE = 9;
/** A walk to an extreme rule then goes on with other zones. */
const CHANGES_PER_GRID = 1000;
const HIDDEN_SUBSETS: Readonly<Record<string, number>> = { 'hidden-pair': 2, 'hidden-triple': 3 };

/** Null if this grid fails. It means nothing if the budget runs out. */
export function* chooseClues(
  { zoning, digits }: FullGrid,
  wishes: Wishes,
  random: Random,
  budget: Budget,
): Task<Draft | null> {
  const layout = layoutOf(zoning);
  const { lesson, range, difficulty } = wishes;
  const level = difficulty ?? 'medium';
  const orbits = random.shuffle(Array.from(digits, (_, cell) => [cell]));
  const start = { layout, solution: digits };
  const draft = yield* leanestDraft(start, orbits, level, wishes, random, budget);
  if (!draft) return null;
  const { clues, digits: solution } = draft;
  const full = { layout, solution };

  const below = levelBelow(level);
  const easierRules = lesson?.easier ?? (below && provingRules(below));
  const easier = easierRules && new Standstill(full, easierRules, budget);
  const isExact = !easier || (yield* easier.start(clues));

  const usual = clues.length < CELLS_PER_CLUE ? 0 : Math.ceil(clues.length / CELLS_PER_CLUE);
  let missing = Math.min(usual, range?.max ?? usual) - countClues(clues);
  for (const orbit of random.shuffle(orbits)) {
    if (missing <= 0 || budget.isExhausted) break;
    const cell = orbit[0]!;
    if (clues[cell] !== 0 || (easier && !(yield* easier.survives(orbit)))) continue;
    clues[cell] = solution[cell]!;
    missing--;
  }
  if (difficulty && !isExact) return null;
  return (yield* wishes.fit(full, clues, orbits, random, budget)) ? draft : null;
}

/** A draft with no spare clue. One for a rare rule may have another solution for the same zones. */
function* leanestDraft(
  full: CluedGrid,
  orbits: readonly Orbit[],
  level: Difficulty,
  wishes: Wishes,
  random: Random,
  budget: Budget,
): Task<Draft | null> {
  const subsetSize = HIDDEN_SUBSETS[wishes.rule ?? ''];
  if (subsetSize) return yield* drawHiddenSubset(full, subsetSize, wishes.lesson!, random, budget);
  const lesson = wishes.nextWalk();
  if (lesson && level === 'extreme') {
    return yield* walkBeyond(lesson.easier, courseFrom(full, orbits, budget), random, budget);
  }
  const clues = yield* lesson
    ? cluesToPractise(full, orbits, lesson, random, budget)
    : ordinaryClues(full, orbits, level, wishes.rule, budget);
  return clues && { clues, digits: full.solution };
}

function ordinaryClues(
  full: CluedGrid,
  orbits: readonly Orbit[],
  level: Difficulty,
  rule: string | undefined,
  budget: Budget,
): Task<Uint8Array | null> {
  // Only search proves a puzzle that the other rules can't finish.
  return rule === 'hypothesis'
    ? removeClues(full.solution, orbits, uniqueByGeneralSearch(full.layout, budget), budget)
    : neededClues(full, orbits, provingRules(level), budget);
}

function courseFrom(
  { layout, solution }: CluedGrid,
  orbits: readonly Orbit[],
  budget: Budget,
): Course {
  const staysUnique = uniqueByGeneralSearch(layout, budget);
  return {
    layout,
    orbits,
    start: solution,
    mostChanges: CHANGES_PER_GRID,
    staysUnique,
    mayBeClue: () => true,
  };
}

/** A level's rules without the chain, which proves nothing that the contradiction misses. */
function provingRules(level: Difficulty): Rule[] {
  return rulesUpTo(rulebook(), level).filter(({ name }) => name !== 'chain');
}
