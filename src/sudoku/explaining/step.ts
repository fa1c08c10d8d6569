// The names of the rules, and a step as users get it.

import type { StepOf } from '../../digits/explaining/step.js';
import type { House } from '../houses.js';

/**
 * A way to deduce something, from the simplest to the hardest. The manual shows each with a picture.
 *
 * @group Explaining
 */
export type Rule =
  | 'full-house'
  | 'hidden-single'
  | 'naked-single'
  | 'pointing'
  | 'claiming'
  | 'common-peer'
  | 'naked-pair'
  | 'hidden-pair'
  | 'naked-triple'
  | 'hidden-triple'
  | 'x-wing'
  | 'swordfish'
  | 'skyscraper'
  | 'two-string-kite'
  | 'xy-wing'
  | 'empty-rectangle'
  | 'xyz-wing'
  | 'w-wing'
  | 'unique-rectangle'
  | 'naked-quad'
  | 'jellyfish'
  | 'hidden-quad'
  | 'bug-plus-one'
  | 'finned-x-wing'
  | 'finned-swordfish'
  | 'finned-jellyfish'
  | 'simple-coloring'
  | 'x-chain'
  | 'xy-chain'
  | 'alternating-chain'
  | 'als-xz'
  | 'forcing-chain'
  | 'hypothesis';

/**
 * One use of one {@link Rule}, or the correction of a player's mistake: `'wrong-digit'` for digits
 * that are not those of the solution, and `'missing-mark'` for pencil marks that leave its digit out.
 * It is plain JSON.
 *
 * @group Explaining
 */
export type Step = StepOf<Rule | 'wrong-digit' | 'missing-mark', House>;
