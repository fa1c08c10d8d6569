// A call of `generate` with its options checked, as far as the square grid and a tiling share them.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkChoice } from '../../core/check.js';
import { GenerationError } from '../../core/errors.js';
import type { Seed } from '../../core/random.js';
import { RULES } from '../rules.js';
import { Effort } from './effort.js';
import type { FirstClick } from './first-click.js';
import { resolveMethod, type Method, type RecipeOptions } from './options.js';
import { describeTarget, resolveTarget, type Target, type TargetOptions } from './target.js';

export interface GenerateRequest {
  readonly mines: number;
  readonly seed: Seed;
  readonly firstClick: FirstClick;
  readonly method: Method;
  /** The board's hardest rule must have a level in this range. */
  readonly minLevel: number;
  readonly maxLevel: number;
  readonly target: Target | null;
  readonly hasFallback: boolean;
  readonly budget: Budget;
  readonly effort: Effort;
}

/** With `isEffortBounded`, the search stops at the same point in every release: see effort.ts. */
export function resolveRequest(
  options: RecipeOptions & TargetOptions & BudgetOptions & { readonly fallback?: unknown },
  cells: number,
  mines: number,
  isEffortBounded: boolean,
): GenerateRequest {
  const settings = resolveMethod(options);
  const { seed, firstClick, method, minRule, maxRule } = settings;
  const target = resolveTarget(options, settings);
  const { fallback = 'none' } = options;
  const steps = 100_000_000 + 1000 * cells;
  return {
    mines,
    seed,
    firstClick,
    method,
    minLevel: RULES.indexOf(minRule),
    maxLevel: target?.maxLevel ?? RULES.indexOf(maxRule),
    target,
    hasFallback: checkChoice('fallback', fallback, ['none', 'ordinary']) === 'ordinary',
    // The effort must run out first. Steps then only guard against a solver that never returns.
    budget: new Budget(options, isEffortBounded ? 4 * steps : steps),
    effort: new Effort(cells, isEffortBounded),
  };
}

/** `size` is such as "9×9", and `reason` ends a sentence that begins "no such board". */
export function failureOf(
  { mines, method, minLevel, maxLevel, target }: GenerateRequest,
  size: string,
  start: string,
  reason: string,
): GenerationError {
  const isOrdinary = method === 'ordinary';
  const traits = [
    `${mines} ${mines === 1 ? 'mine' : 'mines'}`,
    ...(target ? describeTarget(target) : []),
    `a first click at ${start}`,
  ].join(', ');
  const rules = isOrdinary
    ? ''
    : ` and a hardest rule from ${RULES[minLevel]!} to ${RULES[maxLevel]!}`;
  return new GenerationError(
    `no ${size} ${isOrdinary ? '' : 'no-guess '}board with ${traits}${rules} ${reason}`,
  );
}
