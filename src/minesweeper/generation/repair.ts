// Repair: where logic sticks, move a mine and play on. The idea is from Simon Tatham's Mines.
//
// A move can undo the reasoning that led to it, so a board is done only when a pass from the first
// click needs no move. Every choice comes from the random stream and from the cells left at a
// standstill, taken in reading order; the solver's own order plays no part. Seeds depend on every
// constant here.

import type { Task } from '../../core/driver.js';
import { MINE, UNDECIDED } from '../solving/cell-word.js';
import { constraintOf } from '../solving/components.js';
import { deduce, type Ending } from '../solving/deduce.js';
import { playFromStart, randomCell, type Order } from './order.js';

const MAX_PASSES = 100;
/** A long frontier gets several moves at once, so that a large board has few standstills. */
const PLACES_PER_MOVE = 32;
/**
 * A move that stays among undecided cells disturbs less: at 30×16/170 it takes 5 passes, not 18. But
 * the last pocket may need a way out, so the search for such a cell is bounded, less so as passes fail.
 */
const CELLS_PER_TRY = 4;
const PASSES_PER_LONGER_SEARCH = 8;
/**
 * Taking mines off the frontier frees it best, but sweeps them into a heap at the far end. Adding
 * some as well keeps the density even. Only boards too dense to be even see this share fade out.
 */
const PERCENT_ADDED = 40;
const PERCENT_FADE_PER_PASS = 4;

/** A pass that ends has a few standstills for each cell, and on a tiny board up to a few thousand. */
const STANDSTILLS_OF_ANY_PASS = 16_384;
const STANDSTILLS_PER_CELL = 16;

/** `'stuck'`: the board is better drawn again. `'endless'`: the moves go round in a circle. */
export type RepairEnding = Ending | 'endless';

/** Mends the drawn board until logic clears it. */
export function* repair(order: Order): Task<RepairEnding> {
  const maxStandstills =
    STANDSTILLS_OF_ANY_PASS + STANDSTILLS_PER_CELL * order.field.grid.cellCount;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    order.effort.countRound();
    let ending = yield* playFromStart(order);
    if (ending !== 'stuck') return ending;
    for (let standstills = 0; ending === 'stuck'; standstills++) {
      if (isTrapped(order, pass)) return 'stuck';
      // Once moves no longer add mines, a board that needs one more by the first click is out of reach.
      if (standstills > maxStandstills && percentAdded(pass) <= 0) {
        order.effort.countEndlessPass();
        return 'endless';
      }
      const cells = pickCells(order, pass);
      // On a tiling in several pieces, what is left may touch nothing that is known.
      if (cells.size === 0) return 'stuck';
      for (const cell of cells) {
        const partner = pickPartner(order, cell, pass);
        toggle(order, cell);
        toggle(order, partner);
        order.effort.countMove();
        // On a large board, finding one partner can take a frame.
        yield;
        if (order.budget.isExhausted || order.effort.isSpent) return 'exhausted';
      }
      ending = yield* deduce(order.knowledge, order.maxLevel, order.budget);
    }
    if (ending === 'exhausted') return ending;
  }
  return 'stuck';
}

/**
 * Whether the moves would only swap the two cells of a coin flip for ever. That happens once moves
 * no longer add mines, if the flip holds the only safe cell that a mine could move to.
 */
function isTrapped({ field, knowledge, mines, keptFree }: Order, pass: number): boolean {
  const safeCells = field.grid.cellCount - keptFree.length - mines;
  if (safeCells > 1 || knowledge.undecided > 2 || percentAdded(pass) > 0) return false;
  return knowledge.frontier().length > 0;
}

function percentAdded(pass: number): number {
  return PERCENT_ADDED - pass * PERCENT_FADE_PER_PASS;
}

/** The cells to change at a standstill. */
function pickCells({ field, knowledge, random, budget }: Order, pass: number): Set<number> {
  const anyOf = (cells: readonly number[]): number => cells[random.below(cells.length)]!;
  const frontier = knowledge.frontier();
  budget.spend(knowledge.grid.scanSteps);
  // With no frontier, the safe cells are walled in by mines, and the wall has to be breached.
  const places =
    frontier.length > 0
      ? frontier
      : knowledge.cellsWith(MINE).filter((mine) => knowledge.countUndecidedAround(mine) > 0);

  const picked = new Set<number>();
  for (let served = 0; served < places.length; served += PLACES_PER_MOVE) {
    const place = anyOf(places);
    if (places === frontier) {
      const wantsMine = random.below(100) >= percentAdded(pass);
      const { cells } = constraintOf(knowledge, place);
      picked.add(anyOf(cells.filter((cell) => (field.mines[cell] === 1) === wantsMine)));
    } else {
      picked.add(place);
    }
  }
  return picked;
}

/** A cell to trade with: safe if `cell` is a mine, and a mine if it is safe. */
function pickPartner(order: Order, cell: number, pass: number): number {
  const { field, knowledge, budget } = order;
  const persistence = 1 + Math.floor(pass / PASSES_PER_LONGER_SEARCH);
  const maxTries = (persistence * field.grid.cellCount) / CELLS_PER_TRY;
  for (let tries = 1; ; tries++) {
    const partner = randomCell(order);
    if (field.mines[partner] === field.mines[cell] || order.keptFree.includes(partner)) continue;
    if (tries > maxTries || knowledge.words[partner]! & UNDECIDED) {
      budget.spend(tries);
      return partner;
    }
  }
}

function toggle({ field, knowledge }: Order, cell: number): void {
  knowledge.forget(cell);
  knowledge.renumberAround(cell, field.toggle(cell));
}
