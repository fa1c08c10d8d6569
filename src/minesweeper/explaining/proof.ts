// The check of a proof that comes from outside, however its cells are named.

import { checkArray, checkObject, checkStepObject, mismatch } from '../../core/check.js';
import { checkLevel, COUNT, PAIR } from '../rules.js';
import type { Deduction, Step } from './step.js';

/** Each throws unless the value is a `Place`, or a `Shown`. */
export interface ProofChecks {
  readonly place: (name: string, value: unknown) => unknown;
  readonly number: (name: string, value: unknown) => unknown;
}

/** The deductions of a step, or a deduction alone, which may have come from anywhere as JSON. */
export function checkProof<Place, Shown>(
  step: Step<Place, Shown> | Deduction<Place, Shown>,
  checks: ProofChecks,
): readonly Deduction<Place, Shown>[] {
  const { rule, deductions = [step] } = checkStepObject(step);
  checkLevel('step.rule', rule);
  const proof = checkArray('step.deductions', deductions);
  if (proof.length === 0) throw mismatch('step.deductions', 'at least one deduction', 0, true);
  for (const deduction of proof) checkDeduction(deduction, checks);
  return proof as Deduction<Place, Shown>[];
}

function checkDeduction(value: unknown, checks: ProofChecks): void {
  const deduction = checkObject('a deduction', value);
  const level = checkLevel("a deduction's rule", deduction.rule);
  for (const list of ['numbers', 'knownMines', 'safe', 'mines']) {
    const check = list === 'numbers' ? checks.number : checks.place;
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
