// Chooses the clues of a full grid for a difficulty. Each clue in turn is dropped if that difficulty's
// rules still finish the puzzle. If very few are left, some come back.

import type { Task } from '../../core/driver.js';
import { rulesUpTo, type RuleEntry } from '../../digits/explaining/rule.js';
import type { Attempts } from '../../digits/generation/attempts.js';
import { countClues, easyClues } from '../../digits/generation/clue-count.js';
import {
  removeClues,
  uniqueByGeneralSearch,
  type CluesAndSolution,
  type Orbit,
} from '../../digits/generation/clue-removal.js';
import { walkBeyond } from '../../digits/generation/harder-puzzles.js';
import { neededClues, type FullGrid } from '../../digits/generation/needed-clues.js';
import { cluesToPractise } from '../../digits/generation/practice.js';
import { StuckPosition } from '../../digits/generation/stuck-position.js';
import { rulebook } from '../explaining/rulebook.js';
import { layoutOf } from '../zones.js';
import { cluesByBlock } from './blocks.js';
import type { FilledZones } from './builder.js';
import { drawHiddenSubset } from './hidden-subset.js';

/** Published puzzles have a clue in nine cells or more, though a large grid could do with fewer. */
const CELLS_PER_CLUE = 9;
/** After this many changes, a walk to an extreme rule starts again with other zones. */
const CHANGES_PER_GRID = 1000;
/** An attempt takes about as long as this many on a 9×9 Sudoku. */
const ATTEMPT_COST = 10;
const HIDDEN_SUBSETS: Readonly<Record<string, number>> = { 'hidden-pair': 2, 'hidden-triple': 3 };

/** Null if this grid fails. It means nothing if the budget runs out. */
export function* chooseClues(
  { zoning, digits }: FilledZones,
  attempts: Attempts,
): Task<CluesAndSolution | null> {
  const { requirements, random, budget } = attempts;
  const layout = layoutOf(zoning);
  yield* layout.prepare();
  const { range, difficulty } = requirements;
  const orbits = random.shuffle(Array.from(digits, (_, cell) => [cell]));
  const start = { layout, solution: digits };
  const chosen = yield* fewClues(start, zoning.width, orbits, attempts);
  if (!chosen) return null;
  const { clues, solution } = chosen;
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
    if (clues[cell] !== 0 || (easier && !(yield* easier.tryToAdd(orbit)))) continue;
    clues[cell] = solution[cell]!;
    missing--;
  }
  if (difficulty && !isExact) return null;
  return (yield* attempts.fit(full, clues, orbits)) ? chosen : null;
}

/** Clues with few or none to spare. For a rare rule, they may have another solution in the same zones. */
function* fewClues(
  full: FullGrid,
  width: number,
  orbits: readonly Orbit[],
  attempts: Attempts,
): Task<CluesAndSolution | null> {
  const { requirements, random, budget } = attempts;
  const { difficulty, range, rule, requiredRule, provingRules } = requirements;
  const subsetSize = HIDDEN_SUBSETS[rule ?? ''];
  if (subsetSize) return yield* drawHiddenSubset(full, subsetSize, requiredRule!, random, budget);
  const walkTo = attempts.ruleToWalkTo(ATTEMPT_COST);
  if (walkTo && difficulty === 'extreme') {
    const { layout, solution: start } = full;
    const staysUnique = uniqueByGeneralSearch(layout, budget);
    const walk = { layout, orbits, start, mostChanges: CHANGES_PER_GRID, staysUnique };
    return yield* walkBeyond(walkTo.easier, walk, random, budget);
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
  return clues && { clues, solution: full.solution };
}

/** The chain proves nothing that the contradiction misses. */
function withoutChains(rules: readonly RuleEntry[]): readonly RuleEntry[] {
  const hasContradiction = rules.some(({ name }) => name === 'contradiction');
  return hasContradiction ? rules.filter(({ name }) => name !== 'chain') : rules;
}
