// The last resort: a candidate that search refutes. The search that proved the solution unique has
// already refuted every candidate outside it, so none is run here, and where there is no such proof
// the rule finds nothing.

import { countBits } from '../../../core/bits.js';
import type { Budget } from '../../../core/budget.js';
import { maskOf } from '../../bits.js';
import type { Candidates } from '../candidates.js';
import type { FindingStream } from '../rule.js';

/** It picks a cell with the fewest candidates, where one less is most likely to lead somewhere. */
export function* findHypotheses(state: Candidates, _: Budget, wantsAll: boolean): FindingStream {
  const { masks, solution } = state;
  if (!solution) return;
  const cells = [...masks.keys()].filter((cell) => countBits(masks[cell]!) > 1);
  cells.sort((a, b) => countBits(masks[a]!) - countBits(masks[b]!));
  for (const cell of cells) {
    const wrong = state.marksIn([cell], ~maskOf(solution[cell]!));
    yield { eliminations: wantsAll ? wrong : wrong.slice(0, 1), cells: [cell] };
  }
}
