// Chooses the clues of a full grid for a difficulty. Each clue in turn is dropped if that difficulty's
// rules still finish the puzzle. If very few are left, some come back.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { rulesUpTo, type Rule } from '../../digits/explaining/rule.js';
import { countClues, easyClues } from '../../digits/generation/clue-count.js';
import {
  removeClues,
  uniqueByGeneralSearch,
  type Draft,
  type Orbit,
} from '../../digits/generation/clue-removal.js';
import { walkBeyond, type WalkSettings } from '../../digits/generation/harder-puzzles.js';
import { neededClues, type FullGrid } from '../../digits/generation/needed-clues.js';
import { cluesToPractise } from '../../digits/generation/practice.js';
import { StuckPosition } from '../../digits/generation/stuck-position.js';
import type { Requirements } from '../../digits/generation/requirements.js';
import { rulebook } from '../explaining/rulebook.js';
import { layoutOf } from '../zones.js';
import { cluesByBlock } from './blocks.js';
import type { FilledZones } from './builder.js';
import { drawHiddenSubset } from './hidden-subset.js';

/** Published puzzles have a clue in nine cells or more, though a large grid could do with fewer. */
const CELLS_PER_CLUE = 9;
/** A walk to an extreme rule then goes on with other zones. */
const CHANGES_PER_GRID = 1000;
/** A draft takes about as long as this many of a 9×9 Sudoku. */
const DRAFT_WEIGHT = 10;
const HIDDEN_SUBSETS: Readonly<Record<string, number>> = { 'hidden-pair': 2, 'hidden-triple': 3 };

/** Null if this grid fails. It means nothing if the budget runs out. */
export function* chooseClues(
  { zoning, digits }: FilledZones,
  requirements: Requirements,
  random: Random,
  budget: Budget,
): Task<Draft | null> {
  const layout = layoutOf(zoning);
  yield* layout.prepare();
  const { range, difficulty } = requirements;
  const orbits = random.shuffle(Array.from(digits, (_, cell) => [cell]));
  const start = { layout, solution: digits };
  const draft = yield* firstDraft(start, zoning.width, orbits, requirements, random, budget);
  if (!draft) return null;
  const { clues, digits: solution } = draft;
  const full = { layout, solution };

  // With no difficulty, a puzzle that came out medium stays so.
  const easierRules = difficulty ? requirements.easierRules : rulesUpTo(rulebook(), 'easy');
  const easier = easierRules && new StuckPosition(full, withoutChains(easierRules), budget);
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
  return (yield* requirements.fit(full, clues, orbits, random, budget)) ? draft : null;
}

/** A draft with few clues. One for a rare rule may have another solution for the same zones. */
function* firstDraft(
  full: FullGrid,
  width: number,
  orbits: readonly Orbit[],
  requirements: Requirements,
  random: Random,
  budget: Budget,
): Task<Draft | null> {
  const { difficulty, range, rule, requiredRule, provingRules } = requirements;
  const subsetSize = HIDDEN_SUBSETS[rule ?? ''];
  if (subsetSize) return yield* drawHiddenSubset(full, subsetSize, requiredRule!, random, budget);
  const walkTo = requirements.nextWalk(DRAFT_WEIGHT);
  if (walkTo && difficulty === 'extreme') {
    return yield* walkBeyond(walkTo.easier, walkFrom(full, orbits, budget), random, budget);
  }

  let task: Task<Uint8Array | null>;
  if (walkTo) {
    task = cluesToPractise(full, orbits, walkTo, random, budget);
  } else if (rule === 'hypothesis') {
    // Only search proves a puzzle that the other rules can't finish.
    task = removeClues(full.solution, orbits, uniqueByGeneralSearch(full.layout, budget), budget);
  } else if (difficulty === 'easy') {
    task = easyClues(full, orbits, range!, budget);
  } else if (provingRules) {
    task = cluesByBlock(full, width, orbits, withoutChains(provingRules), budget);
  } else {
    // The seeds of puzzles with no difficulty rest on a test of the whole grid.
    task = neededClues(full, orbits, rulesUpTo(rulebook(), 'medium'), budget);
  }
  const clues = yield* task;
  return clues && { clues, digits: full.solution };
}

function walkFrom(
  { layout, solution }: FullGrid,
  orbits: readonly Orbit[],
  budget: Budget,
): WalkSettings {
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

/** The chain proves nothing that the contradiction misses. */
function withoutChains(rules: readonly Rule[]): readonly Rule[] {
  const hasContradiction = rules.some(({ name }) => name === 'contradiction');
  return hasContradiction ? rules.filter(({ name }) => name !== 'chain') : rules;
}
