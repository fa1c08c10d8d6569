// The evidence that hints and explanations give. All of it is plain JSON.

import { checkCell, type Point } from '../../core/cell.js';
import {
  checkArray,
  checkInteger,
  checkObject,
  checkStepObject,
  mismatch,
} from '../../core/check.js';
import { MAX_SIDE } from '../rows.js';
import { checkLevel, COUNT, PAIR, type Rule } from '../rules.js';

/**
 * An open cell with its number.
 *
 * @group Explaining
 */
export interface OpenNumber extends Point {
  /** The number that it shows. */
  readonly value: number;
}

/**
 * One use of one rule.
 *
 * @group Explaining
 */
export interface Deduction {
  /** The rule used. */
  readonly rule: Rule;
  /** The numbers that it reads. For `'pair'`, the first is the one that needs more mines. */
  readonly numbers: readonly OpenNumber[];
  /** The mines, deduced earlier, that it counts on. For `'count'`, all of them. */
  readonly knownMines: readonly Point[];
  /** The cells that it proves safe. */
  readonly safe: readonly Point[];
  /** The cells that it proves to be mines. */
  readonly mines: readonly Point[];
}

/**
 * The proof that a cell is safe.
 *
 * @group Explaining
 */
export interface Step {
  /** The hardest rule in the proof. */
  readonly rule: Rule;
  /** The cell that is safe. The last deduction may prove others too. */
  readonly cell: Point;
  /** Every number that the proof reads. */
  readonly numbers: readonly OpenNumber[];
  /** The mines deduced on the way. */
  readonly mines: readonly Point[];
  /** The proof in order: deductions that find mines, then the one that finds `cell`. */
  readonly deductions: readonly Deduction[];
}

/** The deductions of a step, or a deduction alone, which may have come from anywhere as JSON. */
export function checkProof(step: unknown): readonly Deduction[] {
  const { rule, deductions = [step] } = checkStepObject(step);
  checkLevel('step.rule', rule);
  const proof = checkArray('step.deductions', deductions);
  if (proof.length === 0) throw mismatch('step.deductions', 'at least one deduction', 0, true);
  return Array.from(proof, checkDeduction);
}

function checkDeduction(value: unknown): Deduction {
  const deduction = checkObject('a deduction', value);
  const level = checkLevel("a deduction's rule", deduction.rule);
  for (const list of ['numbers', 'knownMines', 'safe', 'mines']) {
    for (const cell of checkArray(`a deduction's ${list}`, deduction[list])) {
      checkCell(`a cell of ${list}`, cell, MAX_SIDE, MAX_SIDE);
    }
  }
  const { rule, numbers } = value as Deduction;
  for (const number of numbers) checkInteger("a number's value", number.value, 0, 8);
  const fewest = level === COUNT ? 0 : level === PAIR ? 2 : 1;
  if (numbers.length < fewest) {
    throw mismatch(`the numbers of a ${rule} deduction`, `${fewest} or more`, numbers.length, true);
  }
  return value as Deduction;
}
