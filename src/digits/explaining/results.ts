// What the hints, `explain` and `grade` give, for any engine's steps and rules.

import type { Cell } from '../../core/cell.js';
import type { Difficulty } from './rule.js';
import type { Candidate } from './step.js';

/**
 * The next step, or the reason that there is none.
 *
 * @group Explaining
 */
export type HintResultOf<Step> =
  | {
      /** There is a step to take. */
      readonly status: 'solved';
      /** A mistake to mend, or else a use of the simplest rule that applies. */
      readonly step: Step;
    }
  | {
      /**
       * The grid is already solved (`'stuck'`), has several solutions and no rule applies (`'multiple'`),
       * or has no solution (`'unsolvable'`); or the budget ran out (`'exhausted'`).
       */
      readonly status: 'stuck' | 'multiple' | 'unsolvable' | 'exhausted';
    };

/**
 * The next digit to place and the way to it, or the reason that there is none.
 *
 * @group Explaining
 */
export type NextDigitResultOf<Step> =
  | {
      /** There is a digit to place. */
      readonly status: 'solved';
      /** That digit and its cell. */
      readonly placement: Candidate;
      /**
       * The steps that lead to it from the grid without its pencil marks. The last places the digit. If
       * the grid has wrong digits, the first is a `'wrong-digit'` step, and the rest follow once they
       * are erased.
       */
      readonly steps: readonly Step[];
    }
  | {
      /**
       * The grid is already solved (`'stuck'`), has several solutions and the rules place no digit
       * (`'multiple'`), or has no solution (`'unsolvable'`); or the budget ran out (`'exhausted'`).
       */
      readonly status: 'stuck' | 'multiple' | 'unsolvable' | 'exhausted';
    };

/**
 * The player's wrong digits, or the reason that they can't be told.
 *
 * @group Explaining
 */
export type MistakesResult =
  | {
      /** The clues have exactly one solution. */
      readonly status: 'solved';
      /** The cells whose digit differs from it, in reading order. */
      readonly cells: readonly Cell[];
    }
  | {
      /** The clues have several solutions or none, or the budget ran out. */
      readonly status: 'multiple' | 'unsolvable' | 'exhausted';
    };

/**
 * How far logic got, and by which steps.
 *
 * @group Explaining
 */
export interface ExplanationOf<Step> {
  /** `'solved'` when the steps fill the grid. With `'multiple'`, they hold in every solution. */
  readonly status: 'solved' | 'multiple' | 'unsolvable' | 'exhausted';
  /** In order. Each rests on the grid that `apply` gives after those before it. */
  readonly steps: readonly Step[];
}

/**
 * A puzzle's grade, or the reason that it has none.
 *
 * @group Explaining
 */
export type GradeResultOf<Rule> =
  | {
      /** The clues have exactly one solution. */
      readonly status: 'solved';
      /** The first level whose rules, with those before, finish the puzzle. */
      readonly difficulty: Difficulty;
      /** A finer grade, from 1 up, on the engine's own scale. */
      readonly rating: number;
      /** The first rule that is enough, with those before it. It never assumes uniqueness. */
      readonly hardestRule: Rule;
    }
  | {
      /** The clues have several solutions or none, or the budget ran out. */
      readonly status: 'multiple' | 'unsolvable' | 'exhausted';
    };
