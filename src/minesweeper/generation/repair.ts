// Repair: where logic sticks, move a mine and play on. The idea is from Simon Tatham's Mines.
//
// A move can undo the reasoning that led to it, so a board is done only when a pass from the first
// click needs no move. Every choice comes from the random stream and from the cells that logic
// leaves undecided, taken in reading order; the solver's own order plays no part. Seeds depend on every
// constant here.

import type { Task } from '../../core/driver.js';
import { isPauseDue } from '../solving/budget.js';
import { MINE, PICTURE, UNDECIDED } from '../solving/cell-word.js';
import { constraintOf } from '../solving/components.js';
import { deduce } from '../solving/deduce.js';
import { playFromStart, randomCell, type TrialBoard } from './trial-board.js';

const MAX_PASSES = 100;
/** A long frontier gets several moves at once, so that a large board gets stuck less often. */
const PLACES_PER_MOVE = 32;
/**
 * A move that stays among undecided cells disturbs less: at 30×16/170 it takes 5 passes, not 18. But
 * the last pocket may need a way out, so the search for such a cell is bounded, less so as passes fail.
 */
const CELLS_PER_TRY = 4;
const PASSES_PER_LONGER_SEARCH = 8;
/**
 * Taking mines off the frontier frees it best, but piles them up at the far end. Adding some as well
 * keeps the density even. This share falls with each pass, which matters only on a very dense board.
 */
const PERCENT_ADDED = 40;
const PERCENT_FADE_PER_PASS = 4;

/** A pass that ends gets stuck a few times for each cell, or a few thousand times on a tiny board. */
const TIMES_STUCK_IN_ANY_PASS = 16_384;
const TIMES_STUCK_PER_CELL = 16;

/**
 * Moves mines until logic clears the drawn board. It is `'stuck'` if the board is better drawn again or
 * the effort is spent, and `'endless'` if the moves go round in a circle.
 */
export function* repair(board: TrialBoard): Task<'solved' | 'stuck' | 'endless'> {
  const { maxLevel, budget, effort } = board.request;
  const maxTimesStuck = TIMES_STUCK_IN_ANY_PASS + TIMES_STUCK_PER_CELL * board.field.grid.cellCount;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    effort.countRound();
    if (yield* playFromStart(board)) return 'solved';
    let timesStuck = 0;
    do {
      const frontier = yield* board.knowledge.frontier();
      if (frontier.length > 0 && isTrapped(board, pass)) return 'stuck';
      // Once moves no longer add mines, a board that needs one more by the first click is out of reach.
      if (timesStuck > maxTimesStuck && percentAdded(pass) <= 0) return 'endless';
      timesStuck++;
      const cells = yield* pickCells(board, frontier, pass);
      // On a tiling in several pieces, what is left may touch nothing that is known.
      if (cells.size === 0) return 'stuck';
      for (const cell of cells) {
        const partner = yield* pickPartner(board, cell, pass);
        toggle(board, cell);
        toggle(board, partner);
        effort.countMove();
        if (effort.isSpent) return 'stuck';
      }
    } while (!(yield* deduce(board.knowledge, maxLevel, budget)));
  }
  return 'stuck';
}

/**
 * Whether the moves would only swap the two cells of a coin flip for ever. That happens once moves
 * no longer add mines, if the flip holds the only safe cell that a mine could move to.
 */
function isTrapped({ request, field, knowledge, keptFree }: TrialBoard, pass: number): boolean {
  const safeCells = field.grid.cellCount - keptFree.length - request.mines;
  return safeCells <= 1 && knowledge.undecided <= 2 && percentAdded(pass) <= 0;
}

function percentAdded(pass: number): number {
  return PERCENT_ADDED - pass * PERCENT_FADE_PER_PASS;
}

/** The cells to change where logic is stuck. */
function* pickCells(
  { request, field, knowledge, random }: TrialBoard,
  frontier: readonly number[],
  pass: number,
): Task<Set<number>> {
  const anyOf = (cells: readonly number[]): number => cells[random.below(cells.length)]!;
  request.budget.spend(knowledge.grid.scanSteps);
  // With no frontier, the safe cells are walled in by mines, and the wall has to be breached.
  const places = frontier.length > 0 ? frontier : yield* knowledge.cellsWith(MINE, PICTURE);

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
function* pickPartner(board: TrialBoard, cell: number, pass: number): Task<number> {
  const { request, field, knowledge } = board;
  const persistence = 1 + Math.floor(pass / PASSES_PER_LONGER_SEARCH);
  const maxTries = (persistence * field.grid.cellCount) / CELLS_PER_TRY;
  for (let tries = 1; ; tries++) {
    if (isPauseDue(tries)) yield;
    const partner = randomCell(board);
    if (field.mines[partner] === field.mines[cell] || board.keptFree.includes(partner)) continue;
    if (tries > maxTries || knowledge.words[partner]! & UNDECIDED) {
      if (request.budget.spend(tries)) yield;
      return partner;
    }
  }
}

function toggle({ field, knowledge }: TrialBoard, cell: number): void {
  knowledge.forget(cell);
  knowledge.renumberAround(cell, field.toggle(cell));
}
