// A grid from zones that a user drew.

import type { ClueRows, LabelRows } from './checks.js';
import { Tectonic } from './tectonic.js';

/**
 * Makes a grid from a label for each cell: characters, words, colours or anything else. A zone is a
 * group of cells with one label that are joined by their sides, so separate zones may share a label.
 * Without `clues` the grid is blank. The time grows with the cells.
 *
 * @throws `RangeError` for ragged rows, a zone of more than 9 cells, a side of more than 100, or
 * clues that are not digits in rows of the same size.
 * @example
 * ```ts
 * import { fromLabels } from 'puzzle-engines/tectonic';
 *
 * fromLabels(['red red blue', 'blue blue red']).zones; // → [0, 0, 1, 2, 2, 3]
 * fromLabels(['AAB', 'AAB'], ['3..', '..1']).digitAt({ x: 2, y: 1 }); // → 1
 * ```
 * @group Values
 */
export function fromLabels(rows: LabelRows, clues?: ClueRows): Tectonic {
  return new Tectonic(rows, clues);
}
