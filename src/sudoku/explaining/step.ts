// The names of the rules, and a step as users get it.

import type { StepOf } from '../../digits/explaining/step.js';
import type { House } from '../houses.js';
import type { listRules } from './rulebook.js';

/**
 * The name of a way to deduce something. The manual lists the rules from the simplest to the hardest,
 * and shows each with a picture.
 *
 * @useDeclaredType
 * @group Explaining
 */
export type Rule = ReturnType<typeof listRules>[number]['name'];

/**
 * One use of one {@link Rule}, or the correction of a player's mistake: `'wrong-digit'` for digits
 * that are not those of the solution, and `'missing-mark'` for pencil marks that leave its digit out.
 * It is plain JSON.
 *
 * @group Explaining
 */
export type Step = StepOf<Rule | 'wrong-digit' | 'missing-mark', House>;
