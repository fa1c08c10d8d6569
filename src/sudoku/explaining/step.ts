// The names of the rules, and a step as users get it.

import type { StepOf } from '../../digits/explaining/step.js';
import type { House } from '../houses.js';
import type { listRules } from './rulebook.js';

/**
 * A solving technique. The manual shows each with a picture. From the simplest to the hardest:
 *
 * - easy: `'full-house'`, the last empty cell of a house; `'hidden-single'`, a digit's last place in a house;
 *   `'naked-single'`, a cell's last candidate.
 * - medium: a digit that is confined to a few cells (`'pointing'`, `'claiming'`, `'common-peer'`), and
 *   subsets (`'naked-pair'`, `'hidden-pair'`, `'naked-triple'`, `'hidden-triple'`).
 * - hard: fish (`'x-wing'`, `'swordfish'`, `'jellyfish'`), short patterns on one digit (`'skyscraper'`,
 *   `'two-string-kite'`, `'empty-rectangle'`), wings (`'xy-wing'`, `'xyz-wing'`, `'w-wing'`), and subsets of
 *   four (`'naked-quad'`, `'hidden-quad'`). `'unique-rectangle'` and `'bug-plus-one'` assume a unique
 *   solution, so no grade counts them.
 * - expert: fish with fins (`'finned-x-wing'`, `'finned-swordfish'`, `'finned-jellyfish'`), chains
 *   (`'simple-coloring'`, `'x-chain'`, `'xy-chain'`, `'alternating-chain'`), and almost locked sets (`'als-xz'`).
 * - extreme: `'forcing-chain'`, a candidate whose singles end in a contradiction; `'hypothesis'`, nested guesses.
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

/** A step of a Sudoku or of a variant, by any rule. */
export type GridStep = StepOf<string, House>;
