// Hints for a player whose pencil marks are partial: the wrong digits, and the next digit to place.

import type { Budget, BudgetOptions } from '../../core/budget.js';
import { cellAt } from '../../core/cell.js';
import type { Job, Task } from '../../core/driver.js';
import { Candidates } from './candidates.js';
import { carryOut, nextDeduction } from './deduce.js';
import { budgetOf, mendMistakes, solveClues, stepOf, type GridWithRules } from './jobs.js';
import { withoutDetours, type ProofContext, type Use } from './prune.js';
import type { MistakesResult, NextDigitResultOf } from './results.js';
import type { StepOf } from './step.js';
import type { Mistake } from './working-grid.js';

export function mistakesJob(
  grid: GridWithRules<string, unknown>,
  options: BudgetOptions,
): Job<MistakesResult> {
  const budget = budgetOf(grid, options);
  function* compare(): Task<MistakesResult> {
    const result = yield* solveClues(grid, budget);
    if (result.status !== 'solved') return { status: result.status };
    const { digits, width } = grid;
    const cells = [...digits.keys()]
      .filter((cell) => digits[cell] !== 0 && digits[cell] !== result.solution[cell])
      .map((cell) => cellAt(cell, width));
    return { status: 'solved', cells };
  }
  return { task: compare(), budget };
}

/** Chooses the steps to show, given those that lead to a digit when the simplest is taken each time. */
type ProofChooser = <Name extends string>(
  uses: readonly Use<Name>[],
  search: ProofContext<Name>,
) => Task<Use<Name>[] | undefined>;

export function nextDigitJob<Name extends string, House>(
  grid: GridWithRules<Name, House>,
  options: BudgetOptions,
  chooseProof: ProofChooser = withoutDetours,
): Job<NextDigitResultOf<StepOf<Name | Mistake, House>>> {
  const budget = budgetOf(grid, options);
  grid.marks.fill(0);
  return { task: findNextDigit(grid, chooseProof, budget), budget };
}

function* findNextDigit<Name extends string, House>(
  grid: GridWithRules<Name, House>,
  chooseProof: ProofChooser,
  budget: Budget,
): Task<NextDigitResultOf<StepOf<Name | Mistake, House>>> {
  const start = yield* mendMistakes(grid, budget);
  if (!start.state) return { status: start.status };
  const steps: StepOf<Name | Mistake, House>[] = [...start.corrections];
  const state = new Candidates(grid.layout, start.state.solution);
  const reset = (): Candidates => state.copyFrom(start.state);
  if (reset().openCount === 0) return { status: 'stuck' };
  const uses = yield* usesUntilPlacement(state, grid, budget);
  const needed = uses && (yield* chooseProof(uses, { rules: grid.rules, reset, budget }));
  if (!needed) return { status: budget.isExhausted ? 'exhausted' : 'multiple' };

  reset();
  for (const { rule, finding } of needed) {
    steps.push(yield* stepOf(grid, rule.name, finding, state, budget));
    if (budget.isExhausted) return { status: 'exhausted' };
    carryOut(state, finding);
  }
  return { status: 'solved', placement: steps.at(-1)!.placements[0]!, steps };
}

/** The simplest step each time, up to the first that places a digit. */
function* usesUntilPlacement<Name extends string>(
  state: Candidates,
  { rules }: GridWithRules<Name, unknown>,
  budget: Budget,
): Task<Use<Name>[] | undefined> {
  const uses: Use<Name>[] = [];
  while (!uses.at(-1)?.finding.placements?.length) {
    const deduction = yield* nextDeduction(state, rules, budget, false);
    if (!deduction) return undefined;
    uses.push({ rule: deduction.rule, finding: deduction.findings[0]! });
    carryOut(state, deduction.findings[0]!);
  }
  return uses;
}
