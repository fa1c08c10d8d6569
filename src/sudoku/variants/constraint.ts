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
      /** In a row or a column, the first X digits add up to `sum`, where X is the first. */
      readonly kind: 'x-sum';
      /** The row or the column, in order. The clue stands outside the grid, by the first. */
      readonly cells: readonly Point[];
      /** The total. */
      readonly sum: number;
    }
  | {
      /** In a row or a column, `count` digits are larger than all before them. */
      readonly kind: 'skyscraper';
      /** The row or the column, in order. The clue stands outside the grid, by the first. */
      readonly cells: readonly Point[];
      /** How many digits can be seen from the clue, if they are the heights of buildings. */
      readonly count: number;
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
      /** Each cell holds one of the digits. */
      readonly kind: 'one-of';
      /** The cells, in any order. */
      readonly cells: readonly Point[];
      /** At least one digit. */
      readonly digits: readonly number[];
    }
  | {
      /** Each cell holds the same digit as its copy. */
      readonly kind: 'clone';
      /** Any cells. */
      readonly cells: readonly Point[];
      /** The copy of each, in the same order. */
      readonly copies: readonly Point[];
    }
  | {
      /** A rule of your own, as {@link customConstraint} makes it. */
      readonly kind: 'custom';
      /** What pictures and sentences call it. */
      readonly name: string;
      /** The cells, in the order that they are read. */
      readonly cells: readonly Point[];
      /**
       * A table for each cell, with a row for each state and a column for each digit. An entry is the
       * row of the next table that the digit leads to, counted from 1, or 0 if the digit breaks the
       * rule. The first table has one row, and the entries of the last are 0 or 1.
       */
      readonly automaton: readonly (readonly (readonly number[])[])[];
    }
  | {
      /**
       * - `'thermometer'`: the digits rise strictly from the first cell, which is the bulb.
       * - `'renban'`: they are consecutive, in any order, with no repeat.
       * - `'palindrome'`: the line reads the same from both ends.
       * - `'between'`: the inner digits lie strictly between those of the two ends.
       * - `'region-sum'`: each visit of the line to a region has the same sum.
       * - `'slow-thermometer'`: the digits never fall from the first cell, which is the bulb.
       * - `'entropic'`: cells that are one or two apart on the line have digits from different thirds,
       *   such as 1 to 3, 4 to 6 and 7 to 9. Where the thirds can't be equal, the middle one differs.
       * - `'zipper'`: each two cells that are equally far from the middle have the same sum, which is
       *   the middle digit if there is one.
       */
      readonly kind:
        | 'thermometer'
        | 'renban'
        | 'palindrome'
        | 'between'
        | 'region-sum'
        | 'slow-thermometer'
        | 'entropic'
        | 'zipper';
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
       * - `'column-index'`: a digit d in column c says that its row has the digit c in column d,
       *   counting from 1.
       */
      readonly kind: 'house' | 'odd' | 'even' | 'column-index';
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

/** For a sign, the rule that says that all such signs are shown. */
export const ALL_SHOWN_BY_SIGN: Partial<Record<Kind, Kind>> = {
  'white-dot': 'all-white-dots',
  'black-dot': 'all-black-dots',
  x: 'all-xv',
  v: 'all-xv',
};

export function ofKinds<Name extends Kind>(
  constraints: readonly Constraint[],
  kinds: readonly Name[],
): ConstraintOf<Name>[] {
  return constraints.filter((it): it is ConstraintOf<Name> => kinds.includes(it.kind as Name));
}

/** Every cell that a constraint lists. A rule for the whole grid has none. */
export function listedCells(constraint: Constraint): readonly Point[] {
  if (constraint.kind === 'arrow') return [...constraint.circle, ...constraint.cells];
  if (constraint.kind === 'clone') return [...constraint.cells, ...constraint.copies];
  return 'cells' in constraint ? constraint.cells : [];
}
