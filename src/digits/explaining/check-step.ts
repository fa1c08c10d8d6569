// The check that lets a user's step be described or drawn.

import { checkArray, checkObject, checkStepObject } from '../../core/check.js';

/** Checks that a step has its lists, and that its candidates and links are objects, whatever their values. */
export function checkEvidence(step: unknown): void {
  const fields = checkStepObject(step);
  for (const list of ['houses', 'cells', 'digits']) checkArray(`step.${list}`, fields[list]);
  const checkCandidate = (name: string, candidate: unknown): unknown =>
    checkObject(`${name}.cell`, checkObject(name, candidate).cell);
  for (const list of ['placements', 'eliminations', 'candidates']) {
    for (const item of checkArray(`step.${list}`, fields[list])) {
      checkCandidate(`step.${list}[]`, item);
    }
  }
  for (const link of checkArray('step.links', fields.links)) {
    const { from, to } = checkObject('step.links[]', link);
    checkCandidate('step.links[].from', from);
    checkCandidate('step.links[].to', to);
  }
  for (const group of checkArray('step.groups', fields.groups)) {
    for (const cell of checkArray('step.groups[]', group)) checkObject('step.groups[][]', cell);
  }
}
