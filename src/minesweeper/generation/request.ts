// A call of `generate` with its options checked, as far as the square grid and a tiling share them.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkChoice } from '../../core/check.js';
import { GenerationError } from '../../core/errors.js';
import { RULES } from '../rules.js';
import { Effort } from './effort.js';
import { resolveRecipe, type Recipe, type RecipeOptions } from './recipe.js';
import { describeTarget, resolveTarget, type Target, type TargetOptions } from './target.js';

export interface Request {
  readonly mines: number;
  readonly recipe: Recipe;
  readonly target: Target | null;
  readonly hasFallback: boolean;
  readonly budget: Budget;
  readonly effort: Effort;
}

interface SharedOptions extends RecipeOptions, TargetOptions, BudgetOptions {
  readonly fallback?: 'none' | 'ordinary' | undefined;
}

/** With `isEffortBounded`, the search stops at the same point in every release: see effort.ts. */
export function resolveRequest(
  options: SharedOptions,
  cells: number,
  mines: number,
  isEffortBounded: boolean,
): Request {
  const given = resolveRecipe(options);
  const target = resolveTarget(options, given);
  const recipe = target ? { ...given, maxRule: RULES[target.maxLevel]! } : given;
  const { fallback = 'none' } = options;
  const hasFallback = checkChoice('fallback', fallback, ['none', 'ordinary']) === 'ordinary';
  const steps = 100_000_000 + 1000 * cells;
  // The effort must run out first. Steps then only guard against a solver that never returns.
  const budget = new Budget(options, isEffortBounded ? 4 * steps : steps);
  return { mines, recipe, target, hasFallback, budget, effort: new Effort(cells, isEffortBounded) };
}

/** `size` is such as "9×9", and `reason` ends a sentence that begins "no such board". */
export function failureOf(
  { mines, recipe, target }: Request,
  size: string,
  start: string,
  reason: string,
): GenerationError {
  const isOrdinary = recipe.method === 'ordinary';
  const traits = [
    `${mines} ${mines === 1 ? 'mine' : 'mines'}`,
    ...(target ? describeTarget(target) : []),
    `a first click at ${start}`,
  ].join(', ');
  const rules = isOrdinary ? '' : ` and a hardest rule from ${recipe.minRule} to ${recipe.maxRule}`;
  return new GenerationError(
    `no ${size} ${isOrdinary ? '' : 'no-guess '}board with ${traits}${rules} ${reason}`,
  );
}
