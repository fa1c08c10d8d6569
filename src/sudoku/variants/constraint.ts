// The constraints that a variant adds to the rules of Sudoku. All are plain JSON.

import type { Point } from '../../core/cell.js';

/**
 * A rule besides those of Sudoku. Digits may repeat in its cells unless its kind says otherwise. A
 * line lists its cells in order, and may pass a cell twice.
 *
 * @group Values
 */
export type Constraint =
  | {
      /** No digit repeats in the cells, and they add up to `sum`. */
      readonly kind: 'cage';
      /** Any cells. They need not touch, and may be in other cages too. */
      readonly cells: readonly Point[];
      /** The total. A cage without one only forbids repeats. */
      readonly sum?: number;
    }
  | {
      /**
       * - `'little-killer'`: the cells of a diagonal add up to `sum`.
       * - `'sandwich'`: in a row or a column, the digits between the 1 and the largest digit add up
       *   to `sum`, which may be 0.
       */
      readonly kind: 'little-killer' | 'sandwich';
      /** The diagonal, row or column, in order. The clue stands outside the grid, by the first. */
      readonly cells: readonly Point[];
      /** The total. */
      readonly sum: number;
    }
  | {
      /** The cells add up to the number in the circle. */
      readonly kind: 'arrow';
      /** One cell, or the cells of a number's figures, with the units last. */
      readonly circle: readonly Point[];
      /** The shaft, from the circle to the tip. */
      readonly cells: readonly Point[];
    }
  | {
      /** Neighbours on the line differ by at least `difference`. */
      readonly kind: 'whisper';
      /** The line. */
      readonly cells: readonly Point[];
      /** The least difference: 5 for the German whispers of a 9×9 grid. */
      readonly difference: number;
    }
  | {
      /** Each of the digits is in the cells at least as often as it is listed. */
      readonly kind: 'quadruple';
      /** The four cells around a corner. */
      readonly cells: readonly Point[];
      /** One to four digits. */
      readonly digits: readonly number[];
    }
  | {
      /**
       * - `'thermometer'`: the digits rise strictly from the first cell, which is the bulb.
       * - `'renban'`: they are consecutive, in any order, with no repeat.
       * - `'palindrome'`: the line reads the same from both ends.
       * - `'between'`: the inner digits lie strictly between those of the two ends.
       * - `'region-sum'`: each visit of the line to a region has the same sum.
       */
      readonly kind: 'thermometer' | 'renban' | 'palindrome' | 'between' | 'region-sum';
      /** The line. */
      readonly cells: readonly Point[];
    }
  | {
      /**
       * - `'white-dot'`: the two digits are consecutive.
       * - `'black-dot'`: one is twice the other.
       * - `'x'` and `'v'`: they add up to 10, and to 5.
       * - `'greater'`: the first is the larger.
       */
      readonly kind: 'white-dot' | 'black-dot' | 'x' | 'v' | 'greater';
      /** Two cells. */
      readonly cells: readonly Point[];
    }
  | {
      /**
       * - `'house'`: no digit repeats in the cells, which are as many as a row has.
       * - `'odd'` and `'even'`: each digit has that parity.
       */
      readonly kind: 'house' | 'odd' | 'even';
      /** The cells, in any order. */
      readonly cells: readonly Point[];
    }
  | {
      /**
       * A rule for the whole grid.
       *
       * - `'anti-knight'` and `'anti-king'`: cells that are that move apart differ.
       * - `'disjoint-groups'`: cells at the same place in their regions, in reading order, differ.
       * - `'non-consecutive'`: no cells that share a side are consecutive.
       * - `'all-white-dots'`: the same, for those with no dot of either colour.
       * - `'all-black-dots'`: of those with no dot of either colour, neither is twice the other.
       * - `'all-xv'`: those with no `'x'` or `'v'` add up to neither 5 nor 10.
       */
      readonly kind:
        | 'anti-knight'
        | 'anti-king'
        | 'disjoint-groups'
        | 'non-consecutive'
        | 'all-white-dots'
        | 'all-black-dots'
        | 'all-xv';
    };

/**
 * The name of a kind of {@link Constraint}.
 *
 * @group Values
 */
export type Kind = Constraint['kind'];

/** The constraints of one kind. */
export type ConstraintOf<Name extends Kind> = Constraint & { readonly kind: Name };
