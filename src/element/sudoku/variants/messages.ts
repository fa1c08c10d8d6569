// The texts of <variant-grid>, as a page may replace them.

import type { Kind, Step, Variant } from '../../../sudoku/variants/index.js';
import type { DigitGridMessages } from '../../digit-grid/messages.js';

/**
 * The texts of `<variant-grid>`.
 *
 * @group Playing
 */
export interface VariantMessages extends DigitGridMessages<Step> {
  /** The help's sentences on the constraints. Undefined leaves them to `describeRules`. */
  readonly rules?: (variant: Variant) => readonly string[] | undefined;
  /** The name of each kind of constraint that lies on cells. A custom one has its own. */
  readonly kinds?: Readonly<
    Partial<
      Record<
        Exclude<
          Kind,
          'custom' | `all-${string}` | `anti-${string}` | 'disjoint-groups' | 'non-consecutive'
        >,
        string
      >
    >
  >;
  /** A constraint on a cell, as in "cage of 17 (R1C1 + R1C2)". `value` and `cells` may be empty. */
  readonly constraint?: (kind: string, value: string, cells: string) => string;
  /** The `cells` of a constraint on a whole row or column. */
  readonly fromTo?: (first: string, last: string) => string;
}
