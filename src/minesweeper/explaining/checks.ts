// The checks on a step or a guess that comes from outside, however its cells are named.

import {
  checkArray,
  checkChoice,
  checkObject,
  checkStepObject,
  mismatch,
} from '../../core/check.js';
import { checkLevel, COUNT, PAIR } from '../rules.js';
import type { BestGuessResult } from '../solving/guessing/best-guess.js';
import type { Deduction, Step } from './step.js';

/** Each throws unless the value is a `Place`, or a `Shown`. */
export interface CellChecks {
  readonly checkPlace: (name: string, value: unknown) => unknown;
  readonly checkNumber: (name: string, value: unknown) => unknown;
}

/** The deductions of a step, or a deduction alone, which may have come from anywhere as JSON. */
export function checkProof<Place, Shown>(
  step: Step<Place, Shown> | Deduction<Place, Shown>,
  checks: CellChecks,
): readonly Deduction<Place, Shown>[] {
  const { rule, deductions = [step] } = checkStepObject(step);
  checkLevel('step.rule', rule);
  const proof = checkArray('step.deductions', deductions);
  if (proof.length === 0) throw mismatch('step.deductions', 'at least one deduction', 0, true);
  for (const deduction of proof) checkDeduction(deduction, checks);
  return proof as Deduction<Place, Shown>[];
}

function checkDeduction(value: unknown, checks: CellChecks): void {
  const deduction = checkObject('a deduction', value);
  const level = checkLevel("a deduction's rule", deduction.rule);
  if (deduction.pattern) {
    checkChoice("a deduction's pattern", deduction.pattern, ['1-1', '1-2', '1-2-1', '1-2-2-1']);
  }
  for (const list of ['numbers', 'knownMines', 'safe', 'mines']) {
    const check = list === 'numbers' ? checks.checkNumber : checks.checkPlace;
    for (const cell of checkArray(`a deduction's ${list}`, deduction[list])) {
      check(`a cell of ${list}`, cell);
    }
  }
  const { rule, numbers } = value as Deduction<unknown, unknown>;
  const fewest = level === COUNT ? 0 : level === PAIR ? 2 : 1;
  if (numbers.length < fewest) {
    throw mismatch(`the numbers of a ${rule} deduction`, `${fewest} or more`, numbers.length, true);
  }
}

export function checkGuess<Place>(
  result: BestGuessResult<Place>,
  checks: CellChecks,
): Extract<BestGuessResult<Place>, { status: 'solved' }> {
  const { cell, probability, reason } = checkObject('guess', result);
  checkChoice('guess.status', result.status, ['solved']);
  checks.checkPlace('guess.cell', cell);
  checkChoice('guess.reason', reason, ['safe', 'safest', 'even-chance', 'better-chance']);
  const isNumber = typeof probability === 'number';
  if (result.status === 'solved' && isNumber && probability >= 0 && probability < 1) return result;
  throw mismatch('guess.probability', 'a number from 0 to below 1', probability, isNumber);
}
