// The board that one call of the generator works on, on the square grid or on a tiling.

import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { deduce } from '../solving/deduce.js';
import type { Knowledge } from '../solving/knowledge.js';
import type { Minefield } from '../solving/minefield.js';
import type { GenerateRequest } from './request.js';

export interface TrialBoard {
  readonly request: GenerateRequest;
  readonly field: Minefield;
  readonly knowledge: Knowledge;
  /** The first click. */
  readonly start: number;
  /** The cells that must hold no mine. */
  readonly keptFree: readonly number[];
  readonly random: Random;
  /** How many boards the search has drawn. */
  attempts: number;
}

const STEPS_PER_ATTEMPT = 32;
const MINES_PER_PAUSE = 4096;

export function randomCell({ field: { grid }, random }: TrialBoard): number {
  return grid.cellOfRank(random.below(grid.cellCount));
}

/** Lays the mines afresh, every layout being equally likely. */
export function* drawMines(board: TrialBoard): Task<void> {
  const { mines, budget, effort } = board.request;
  board.field.clear();
  effort.countRound();
  let steps = STEPS_PER_ATTEMPT + board.field.grid.scanSteps;
  for (let laid = 0; laid < mines; laid += MINES_PER_PAUSE) {
    if (laid > 0) yield;
    steps += addRandomMines(board, Math.min(MINES_PER_PAUSE, mines - laid));
  }
  if (budget.spend(steps)) yield;
}

/** Returns how many cells it tried. */
function addRandomMines(board: TrialBoard, count: number): number {
  const { field, keptFree } = board;
  let tries = 0;
  let laid = 0;
  while (laid < count) {
    const cell = randomCell(board);
    tries++;
    if (field.mines[cell] || keptFree.includes(cell)) continue;
    field.toggle(cell);
    laid++;
  }
  return tries;
}

/** Whether logic clears the board from the first click. */
export function playFromStart({ request, field, knowledge, start }: TrialBoard): Task<boolean> {
  knowledge.begin(field.numbers, request.mines, start);
  return deduce(knowledge, request.maxLevel, request.budget);
}
