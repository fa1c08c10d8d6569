// One call of the generator, on the square grid or on a tiling: what was asked for, and the buffers
// that it works in.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { deduce, type Ending } from '../solving/deduce.js';
import type { Knowledge } from '../solving/knowledge.js';
import type { Field } from '../solving/layout.js';
import type { Effort } from './effort.js';
import type { Target } from './target.js';

/** What the geometry supplies. */
export interface Site {
  readonly field: Field;
  readonly knowledge: Knowledge;
  /** Spots some of the draws that no logic can clear, sooner than the solver would. */
  readonly hasCoinFlip: () => boolean;
  /** The first click. */
  readonly start: number;
  /** The cells that must hold no mine. */
  readonly keptFree: readonly number[];
}

export interface Order extends Site {
  readonly mines: number;
  readonly minLevel: number;
  readonly maxLevel: number;
  readonly target: Target | null;
  /** Whether the board may need a guess. */
  readonly isOrdinary: boolean;
  readonly random: Random;
  readonly budget: Budget;
  readonly effort: Effort;
}

const STEPS_PER_ATTEMPT = 32;

export function randomCell({ field: { grid }, random }: Order): number {
  return grid.cellOfRank(random.below(grid.cellCount));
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
  knowledge.begin(order.mines, start);
  return deduce(knowledge, order.maxLevel, order.budget);
}
