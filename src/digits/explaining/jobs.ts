// What `hint`, `explain` and `grade` do for any digit puzzle, given its rules.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import type { Job, Task } from '../../core/driver.js';
import { allowedByClues } from '../contents.js';
import { searchFrom, type Enumerator } from '../solving/search.js';
import { DEFAULT_MAX_STEPS, findSolutions, type SolveResultOf } from '../solving/solve.js';
import { writeStep } from './apply.js';
import { Candidates } from './candidates.js';
import { carryOut, hardestNeeded, nextDeduction } from './deduce.js';
import type { ExplanationOf, GradeResultOf, HintResultOf } from './results.js';
import { rulesUpTo, type Finding, type RuleEntry } from './rule.js';
import { toStep, type HouseNumbering, type StepOf } from './step.js';
import { allowedOn, findMistakes, type Mistake, type WorkingGrid } from './working-grid.js';

/** A player's grid, with the rules of its engine and the names of its houses. */
export interface GridWithRules<Name extends string, House>
  extends WorkingGrid, HouseNumbering<House> {
  /** Simplest first. The last must be the hypothesis, so that they finish any valid puzzle. */
  readonly rules: readonly RuleEntry<Name>[];
  /** The rules that set the rating, by rising rating. By default, `rules`. */
  readonly scale?: readonly RuleEntry[];
  /** A faster search than the general one, from a mask for each cell, which may be `ANY_DIGIT`. */
  readonly search?: (allowed: Int32Array) => Enumerator<Uint8Array>;
  /** In place of the usual default of the option `maxSteps`. */
  readonly defaultMaxSteps?: number;
  /** The fields that this engine's steps have besides the common ones. */
  readonly evidenceOf?: (
    rule: string,
    finding: Finding,
    state: Candidates,
    budget: Budget,
  ) => Task<object>;
}

/** Where hints start from, once the player's mistakes are mended. */
type Start<House> =
  | { readonly status: 'unsolvable' | 'exhausted'; readonly state?: undefined }
  | {
      readonly status: 'solved' | 'multiple';
      readonly state: Candidates;
      /** A step for the wrong digits, and one for the missing marks, if there are any. */
      readonly corrections: readonly StepOf<Mistake, House>[];
    };

/** The first step of {@link explainJob}. It is `'stuck'` on a grid that is already solved. */
export function hintJob<Name extends string, House>(
  grid: GridWithRules<Name, House>,
  options: BudgetOptions,
): Job<HintResultOf<StepOf<Name | Mistake, House>>> {
  const budget = budgetOf(grid, options);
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
  const budget = budgetOf(grid, options);
  return { task: takeSteps(grid, budget, Infinity), budget };
}

/** From the clues alone. */
export function gradeJob<Name extends string>(
  grid: GridWithRules<Name, unknown>,
  options: BudgetOptions,
): Job<GradeResultOf<Name>> {
  const budget = budgetOf(grid, options);
  return { task: findGrade(grid, budget), budget };
}

export function budgetOf(grid: GridWithRules<string, unknown>, options: BudgetOptions): Budget {
  return new Budget(options, grid.defaultMaxSteps ?? DEFAULT_MAX_STEPS);
}

export function solveClues(
  grid: GridWithRules<string, unknown>,
  budget: Budget,
): Task<SolveResultOf<Uint8Array>> {
  return solveFrom(grid, allowedByClues(grid.clues), budget);
}

/**
 * Takes the wrong digits off the grid, and puts the missing marks back. If the clues have several
 * solutions, no entry can be called wrong, but the player's choices may have left one solution, or none.
 */
export function* mendMistakes<House>(
  grid: GridWithRules<string, House>,
  budget: Budget,
): Task<Start<House>> {
  let result = yield* solveClues(grid, budget);
  if (result.status === 'multiple') result = yield* solveFrom(grid, allowedOn(grid), budget);
  const { status } = result;
  if (status === 'unsolvable' || status === 'exhausted') return { status };

  yield* grid.layout.prepare();
  const solution = result.status === 'solved' ? result.solution : undefined;
  const state = new Candidates(grid.layout, solution);
  const corrections: StepOf<Mistake, House>[] = [];
  while (solution) {
    const mistake = findMistakes(grid, solution);
    if (!mistake) break;
    corrections.push(yield* stepOf(grid, mistake.name, mistake.finding, state, budget));
    writeStep(grid, corrections.at(-1));
  }
  state.load(grid.digits, allowedOn(grid));
  return { status, state, corrections };
}

/** `state` must be as the rule saw it. The step may be incomplete if the budget runs out. */
export function* stepOf<Name extends string, House>(
  grid: GridWithRules<string, House>,
  rule: Name,
  finding: Finding,
  state: Candidates,
  budget: Budget,
): Task<StepOf<Name, House>> {
  const step = toStep(rule, finding, state, grid);
  if (!grid.evidenceOf) return step;
  return { ...step, ...(yield* grid.evidenceOf(rule, finding, state, budget)) };
}

function solveFrom(
  { layout, search }: GridWithRules<string, unknown>,
  allowed: Int32Array,
  budget: Budget,
): Task<SolveResultOf<Uint8Array>> {
  return findSolutions(search?.(allowed) ?? searchFrom(layout, allowed), budget);
}

function* takeSteps<Name extends string, House>(
  grid: GridWithRules<Name, House>,
  budget: Budget,
  limit: number,
): Task<ExplanationOf<StepOf<Name | Mistake, House>>> {
  const start = yield* mendMistakes(grid, budget);
  if (!start.state) return { status: start.status, steps: [] };
  const { status, state, corrections } = start;
  const steps: StepOf<Name | Mistake, House>[] = corrections.slice(0, limit);
  while (state.openCount > 0 && steps.length < limit) {
    const deduction = yield* nextDeduction(state, grid.rules, budget, false);
    if (!deduction) break;
    const finding = deduction.findings[0]!;
    const step = yield* stepOf(grid, deduction.rule.name, finding, state, budget);
    if (budget.isExhausted) break;
    steps.push(step);
    carryOut(state, finding);
  }
  return { status: budget.isExhausted ? 'exhausted' : status, steps };
}

function* findGrade<Name extends string>(
  grid: GridWithRules<Name, unknown>,
  budget: Budget,
): Task<GradeResultOf<Name>> {
  const { layout, clues, rules, scale } = grid;
  const result = yield* solveClues(grid, budget);
  if (result.status !== 'solved') return { status: result.status };
  yield* layout.prepare();
  const state = new Candidates(layout, result.solution);
  const hardest = yield* hardestNeeded(state.load(clues), rulesUpTo(rules, 'extreme'), budget);
  if (!hardest) return { status: 'exhausted' };
  const rated = scale ? yield* hardestNeeded(state.load(clues), scale, budget) : hardest;
  if (!rated) return { status: 'exhausted' };
  const { difficulty, name: hardestRule } = hardest;
  return { status: 'solved', difficulty, rating: rated.rating, hardestRule };
}
