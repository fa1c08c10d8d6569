// A board under construction, with the solver that tests it.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { deduce, type Ending } from '../solving/deduce.js';
import { Grid } from '../solving/grid.js';
import { Minefield } from '../solving/minefield.js';
import { SquareKnowledge } from '../solving/square-knowledge.js';
import type { Effort } from './effort.js';

/** One call of the generator: what was asked for, and the buffers that it works in. */
export interface Order extends Workbench {
  readonly mines: number;
  /** The first click. */
  readonly start: number;
  /** The cells that must hold no mine. */
  readonly keptFree: readonly number[];
  /** The number of ways to lay the mines in the other cells. */
  readonly layouts: number;
  readonly minLevel: number;
  readonly maxLevel: number;
  readonly random: Random;
  readonly budget: Budget;
  readonly effort: Effort;
}

export interface Workbench {
  readonly field: Minefield;
  readonly knowledge: SquareKnowledge;
}

const STEPS_PER_ATTEMPT = 32;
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

export function randomCell({ field: { grid }, random }: Order): number {
  return grid.cellOfRank(random.below(grid.width * grid.height));
}

/** Lays the mines afresh, every layout being equally likely. */
export function drawMines(order: Order): void {
  const { field, mines, budget } = order;
  field.clear();
  let draws = 0;
  for (let laid = 0; laid < mines; draws++) {
    const cell = randomCell(order);
    if (field.mines[cell] || order.keptFree.includes(cell)) continue;
    field.toggle(cell);
    laid++;
  }
  budget.spend(STEPS_PER_ATTEMPT + draws + field.grid.scanSteps);
  order.effort.countRound();
}

/** Plays the board from the first click, knowing nothing. */
export function playFromStart(order: Order): Task<Ending> {
  const { knowledge, start } = order;
  knowledge.reset(order.mines);
  knowledge.decide(start, false);
  return deduce(knowledge, order.maxLevel, order.budget);
}
