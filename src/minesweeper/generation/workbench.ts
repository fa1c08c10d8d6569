// A square board under construction, with the solver that tests it. The last one is kept for reuse.

import { Grid } from '../solving/grid.js';
import { Minefield } from '../solving/minefield.js';
import { SquareKnowledge } from '../solving/square-knowledge.js';

export interface Workbench {
  readonly field: Minefield;
  readonly knowledge: SquareKnowledge;
}

const LARGEST_KEPT = 128 * 128;

/** The last workbench to be handed back. A borrower takes it away, so no two calls share one. */
let spare: Workbench | null = null;

export function borrowWorkbench(width: number, height: number): Workbench {
  const kept = spare;
  spare = null;
  if (kept?.field.grid.width === width && kept.field.grid.height === height) return kept;
  const field = new Minefield(new Grid(width, height));
  return { field, knowledge: new SquareKnowledge(field.grid, field.numbers) };
}

export function returnWorkbench(workbench: Workbench): void {
  if (workbench.field.grid.length <= LARGEST_KEPT) spare = workbench;
}
