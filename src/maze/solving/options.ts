// The check of the names that `solve` takes, on squares and on tilings.

import type { Fields } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';

/** Other engines' words for the ends. Ignoring them would give the path between two other cells. */
const ENDS_BY_SYNONYM = new Map([
  ['start', 'from'],
  ['goal', 'to'],
]);

export function checkSolveOptions(options: unknown): Fields {
  return checkOptions(options, { from: true, to: true }, (key) => {
    const end = ENDS_BY_SYNONYM.get(key);
    return end && !(end in (options as object)) ? `Did you mean "${end}"?` : undefined;
  });
}
