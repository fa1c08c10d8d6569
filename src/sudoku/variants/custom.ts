// A rule of one's own.

import type { Point } from '../../core/cell.js';
import { checkBoolean, checkFields, checkInteger, mismatch } from '../../core/check.js';
import { MAX_DIGIT } from '../../digits/bits.js';
import { tabulateAutomaton } from './automaton.js';
import { checkConstraint, checkLine } from './check.js';
import type { Constraint } from './constraint.js';

/**
 * A rule that reads the digits of its cells in order, and remembers what it needs in a state. A state
 * is a number, a string, a boolean, or an array or a plain object of those.
 *
 * @group Values
 */
export interface CustomRule<State> {
  /** What pictures and sentences call the rule, in at most 200 characters. */
  readonly name: string;
  /** The side of the grid, which is its largest digit. */
  readonly size: number;
  /** The cells, in the order that they are read. */
  readonly cells: readonly Point[];
  /** The state before the first cell. */
  readonly start: State;
  /**
   * The state after the digit of `cells[index]`, or `undefined` or `null` if that digit breaks the
   * rule. It must leave `state` as it is.
   */
  readonly next: (state: State, digit: number, index: number) => State | null | undefined;
  /** Whether the rule holds, given the state after the last cell. */
  readonly accepts: (state: State) => boolean;
}

/**
 * Turns a rule of your own into a constraint, which is solved, explained and drawn like any other. It
 * tries every digit in every state, once, and keeps the outcomes as tables. So the result is plain
 * JSON, and is stored with its variant.
 *
 * Summed over its cells, a rule may reach 100,000 states, and 10,000 may remain once those that behave
 * alike are merged. A sum of nine digits needs under 200.
 *
 * @throws `TypeError` or `RangeError` for a wrong field, or a rule with too many states.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { countSolutions, customConstraint, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const product = customConstraint({
 *   name: 'The digits multiply to 12',
 *   size: 4,
 *   cells: [{ x: 0, y: 0 }, { x: 1, y: 0 }],
 *   start: 1,
 *   next: (soFar, digit) => soFar * digit,
 *   accepts: (total) => total === 12,
 * });
 * countSolutions(new Variant(Sudoku.empty(4), [product])).count; // → 48
 * ```
 * @group Values
 */
export function customConstraint<State>(rule: CustomRule<State>): Constraint {
  const given = checkFields('rule', rule, ['name', 'size', 'cells', 'start', 'next', 'accepts']);
  const size = checkInteger('rule.size', given.size, 1, MAX_DIGIT);
  const cells = checkLine('rule.cells', given.cells, size);
  if (!('start' in given)) throw mismatch('rule.start', 'the first state', undefined);
  for (const field of ['next', 'accepts']) {
    if (typeof given[field] === 'function') continue;
    throw mismatch(`rule.${field}`, 'a function', given[field]);
  }
  const { name, start, next } = rule;
  const accepts = (state: State): boolean =>
    checkBoolean('the result of rule.accepts', rule.accepts(state));
  const automaton = tabulateAutomaton({ start, next, accepts }, cells.length, size);
  return checkConstraint('rule', { kind: 'custom', name, cells, automaton }, size);
}
