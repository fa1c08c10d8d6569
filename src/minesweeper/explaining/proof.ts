// The shape of a proof, however its cells are named: by column and row, or by number on a tiling.
// `Place` is a cell, and `Shown` is an open cell with its number. step.ts explains the fields.

import { checkArray, checkObject, checkStepObject, mismatch } from '../../core/check.js';
import { checkLevel, COUNT, PAIR, type Rule } from '../rules.js';

export interface DeductionOf<Place, Shown> {
  readonly rule: Rule;
  readonly numbers: readonly Shown[];
  readonly knownMines: readonly Place[];
  readonly safe: readonly Place[];
  readonly mines: readonly Place[];
}

export interface StepOf<Place, Shown> {
  readonly rule: Rule;
  readonly cell: Place;
  readonly numbers: readonly Shown[];
  readonly mines: readonly Place[];
  readonly deductions: readonly DeductionOf<Place, Shown>[];
}

/** From the solver's cells to the user's. */
export interface Naming<Place, Shown> {
  readonly place: (cell: number) => Place;
  readonly number: (cell: number) => Shown;
}

/** Each throws unless the value is a `Place`, or a `Shown`. */
export interface ProofChecks {
  readonly place: (name: string, value: unknown) => unknown;
  readonly number: (name: string, value: unknown) => unknown;
}

/** The deductions of a step, or a deduction alone, which may have come from anywhere as JSON. */
export function checkProof<Place, Shown>(
  step: StepOf<Place, Shown> | DeductionOf<Place, Shown>,
  checks: ProofChecks,
): readonly DeductionOf<Place, Shown>[] {
  const { rule, deductions = [step] } = checkStepObject(step);
  checkLevel('step.rule', rule);
  const proof = checkArray('step.deductions', deductions);
  if (proof.length === 0) throw mismatch('step.deductions', 'at least one deduction', 0, true);
  for (const deduction of proof) checkDeduction(deduction, checks);
  return proof as DeductionOf<Place, Shown>[];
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
  const { rule, numbers } = value as DeductionOf<unknown, unknown>;
  const fewest = level === COUNT ? 0 : level === PAIR ? 2 : 1;
  if (numbers.length < fewest) {
    throw mismatch(`the numbers of a ${rule} deduction`, `${fewest} or more`, numbers.length, true);
  }
}
