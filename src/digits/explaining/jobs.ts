// What `hint`, `explain` and `grade` do for any digit puzzle, given its rules.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import type { Job, Task } from '../../core/driver.js';
import { maskOf } from '../bits.js';
import { ANY_DIGIT } from '../contents.js';
import { Search, type Enumerator } from '../solving/search.js';
import { DEFAULT_MAX_STEPS, findVerdict, type Verdict } from '../solving/solve.js';
import { writeStep } from './apply.js';
import { Candidates } from './candidates.js';
import { carryOut, hardestNeeded, nextMove } from './deduce.js';
import type { ExplanationOf, GradeResultOf, HintResultOf } from './results.js';
import { rulesUpTo, type Rule } from './rule.js';
import { toStep, type Naming, type StepOf } from './step.js';
import { allowedOn, findMistakes, type Mistake, type WorkingGrid } from './working-grid.js';

/** A player's grid, with the rules of its engine and the names of its houses. */
export interface GridWithRules<Name extends string, House> extends WorkingGrid, Naming<House> {
  /** Simplest first. The last must be the hypothesis, so that they finish any valid puzzle. */
  readonly rules: readonly Rule<Name>[];
  /** The rules that set the rating, by rising rating. By default, `rules`. */
  readonly scale?: readonly Rule[];
  /** A faster search than the general one, from a mask for each cell, which may be `ANY_DIGIT`. */
  readonly search?: (allowed: Int32Array) => Enumerator<Uint8Array>;
}

/** The first step of {@link explainJob}. It is `'stuck'` on a grid that is already solved. */
export function hintJob<Name extends string, House>(
  grid: GridWithRules<Name, House>,
  options: BudgetOptions,
): Job<HintResultOf<StepOf<Name | Mistake, House>>> {
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  function* first(): Task<HintResultOf<StepOf<Name | Mistake, House>>> {
    const { status, steps } = yield* takeSteps(grid, budget, 1);
    if (steps[0]) return { status: 'solved', step: steps[0] };
    return { status: status === 'solved' ? 'stuck' : status };
  }
  return { task: first(), budget };
}

/**
 * From the player's state: the mistakes first, then the simplest step each time. With several
 * solutions, the steps are those that the rules prove of them all.
 */
export function explainJob<Name extends string, House>(
  grid: GridWithRules<Name, House>,
  options: BudgetOptions,
): Job<ExplanationOf<StepOf<Name | Mistake, House>>> {
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  return { task: takeSteps(grid, budget, Infinity), budget };
}

/** From the clues alone. */
export function gradeJob<Name extends string>(
  grid: GridWithRules<Name, unknown>,
  options: BudgetOptions,
): Job<GradeResultOf<Name>> {
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  return { task: findGrade(grid, budget), budget };
}

export function solveClues(
  grid: GridWithRules<string, unknown>,
  budget: Budget,
): Task<Verdict<Uint8Array>> {
  return solveFrom(grid, allowedByClues(grid), budget);
}

/**
 * The solution that a player's entries are held to. If the clues have several, no entry can be called
 * wrong, but the player's choices may have left one solution, or none.
 */
export function* solvePlayed(
  grid: GridWithRules<string, unknown>,
  budget: Budget,
): Task<Verdict<Uint8Array>> {
  const verdict = yield* solveClues(grid, budget);
  return verdict.status === 'multiple' ? yield* solveFrom(grid, allowedOn(grid), budget) : verdict;
}

/** Takes the wrong digits off the grid and puts the missing marks back, with a step for each kind. */
export function mendMistakes<House>(
  grid: GridWithRules<string, House>,
  solution: Uint8Array,
  state: Candidates,
): StepOf<Mistake, House>[] {
  const steps: StepOf<Mistake, House>[] = [];
  let mistake = findMistakes(grid, solution);
  while (mistake) {
    steps.push(toStep(mistake.name, mistake.finding, state, grid));
    writeStep(grid, steps.at(-1));
    mistake = findMistakes(grid, solution);
  }
  return steps;
}

function solveFrom(
  { layout, search }: GridWithRules<string, unknown>,
  allowed: Int32Array,
  budget: Budget,
): Task<Verdict<Uint8Array>> {
  return findVerdict(search?.(allowed) ?? new Search(layout).start(allowed), budget);
}

function allowedByClues({ clues }: WorkingGrid): Int32Array {
  return new Int32Array(clues).map((clue) => (clue === 0 ? ANY_DIGIT : maskOf(clue)));
}

function* takeSteps<Name extends string, House>(
  grid: GridWithRules<Name, House>,
  budget: Budget,
  limit: number,
): Task<ExplanationOf<StepOf<Name | Mistake, House>>> {
  const steps: StepOf<Name | Mistake, House>[] = [];
  const verdict = yield* solvePlayed(grid, budget);
  const { status } = verdict;
  if (status === 'unsolvable' || status === 'exhausted') return { status, steps };

  const solution = verdict.status === 'solved' ? verdict.solution : undefined;
  const state = new Candidates(grid.layout);
  if (solution) steps.push(...mendMistakes(grid, solution, state).slice(0, limit));
  if (steps.length === limit) return { status, steps };

  state.load(grid.digits, allowedOn(grid)).solution = solution;
  while (state.openCount > 0 && steps.length < limit) {
    const move = yield* nextMove(state, grid.rules, budget, false);
    if (!move) return { status: budget.isExhausted ? 'exhausted' : status, steps };
    steps.push(toStep(move.rule.name, move.findings[0]!, state, grid));
    carryOut(state, move.findings[0]!);
  }
  return { status, steps };
}

function* findGrade<Name extends string>(
  grid: GridWithRules<Name, unknown>,
  budget: Budget,
): Task<GradeResultOf<Name>> {
  const { layout, clues, rules, scale } = grid;
  const verdict = yield* solveClues(grid, budget);
  if (verdict.status !== 'solved') return { status: verdict.status };
  const state = new Candidates(layout);
  state.load(clues).solution = verdict.solution;
  const hardest = yield* hardestNeeded(state, rulesUpTo(rules, 'extreme'), budget);
  if (!hardest) return { status: 'exhausted' };
  if (scale) state.load(clues).solution = verdict.solution;
  const rated = scale ? yield* hardestNeeded(state, scale, budget) : hardest;
  if (!rated) return { status: 'exhausted' };
  const { difficulty, name: hardestRule } = hardest;
  return { status: 'solved', difficulty, rating: rated.rating, hardestRule };
}
