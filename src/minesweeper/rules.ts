// The one ordered list of rules behind hints, explanations, grades and generation.

import { checkChoice } from '../core/check.js';

/**
 * A way of reasoning. Weakest first:
 *
 * - `'single'`: one number has all its mines, or needs all its covered neighbours.
 * - `'pair'`: subtracting two numbers whose cells overlap.
 * - `'frontier'`: every arrangement of mines that fits the open numbers.
 * - `'count'`: the same with the total number of mines, cells away from the numbers included.
 *
 * Together they are complete: they find every cell that is certainly safe.
 *
 * @group Solving
 */
export type Rule = 'single' | 'pair' | 'frontier' | 'count';

export const RULES: readonly Rule[] = ['single', 'pair', 'frontier', 'count'];

// A rule's level is its place in RULES.
export const SINGLE = 0;
export const PAIR = 1;
export const FRONTIER = 2;
export const COUNT = 3;

export function checkLevel(name: string, rule: unknown): number {
  return RULES.indexOf(checkChoice(name, rule, RULES));
}
