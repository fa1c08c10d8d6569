// The chance that a cell is part of a coin flip: two ways to lay its mines that no other cell can
// tell apart, because every cell whose number would differ is a mine or off the board.
//
//     * . . *      Only the six cells beside this pair could show which of the two is its mine.
//     * a b *      If they are all mines, half of such games are lost whatever the player does, so
//     * . . *      opening a or b at once adds nothing to that risk.

import type { Task } from '../../../core/driver.js';
import { inBatches } from '../budget.js';
import { OPEN, UNDECIDED } from '../cell-word.js';
import type { SolverGrid } from '../grid.js';
import type { Knowledge } from '../knowledge.js';
import { SquareGrid } from '../square-grid.js';
import { MAX_MINES_ASSUMED, type Question, type WhatIf } from './what-if.js';

/** Distances from the first cell of a coin flip. */
interface CoinFlipShape {
  /** Either these are mines and `others` are safe, or the other way round. */
  readonly some: readonly number[];
  readonly others: readonly number[];
  /** The cells that could tell which. */
  readonly witnesses: readonly number[];
}

export interface CoinFlip {
  readonly cells: readonly number[];
  /** The probability of one of its two sides, which is the share of games that it loses. */
  readonly loss: number;
}

export function* coinFlipsAt(
  { words, grid }: Knowledge,
  whatIf: WhatIf,
  cells: readonly number[],
): Task<CoinFlip[]> {
  const suspects: { cells: number[]; question: Question }[] = [];
  function consider({ some, others, witnesses }: CoinFlipShape, corner: number): void {
    const has = (flag: number) => (offset: number) => (words[corner + offset]! & flag) !== 0;
    if (!others.every(has(UNDECIDED)) || !some.every(has(UNDECIDED))) return;
    if (witnesses.some(has(OPEN))) return;
    const unknown = witnesses.filter(has(UNDECIDED));
    if (some.length + unknown.length > MAX_MINES_ASSUMED) return;

    const at = (offsets: readonly number[]): number[] => offsets.map((it) => corner + it);
    const question = { safe: at(others), mines: at([...some, ...unknown]) };
    suspects.push({ cells: at([...some, ...others]), question });
  }

  if (grid instanceof SquareGrid) {
    for (const shape of squareShapes(grid.stride)) {
      yield* inBatches(cells.length, (i) => {
        consider(shape, cells[i]!);
      });
    }
  } else {
    yield* inBatches(cells.length, (i) => {
      for (const shape of pairsFrom(grid, cells[i]!)) consider(shape, cells[i]!);
    });
  }

  const flips: CoinFlip[] = [];
  for (const suspect of suspects) {
    const side = (yield* whatIf.ask(suspect.question))?.[0];
    if (side) flips.push({ cells: suspect.cells, loss: side.chance });
  }
  return flips;
}

/** Pairs the cell with each later one that it touches. A witness touches only one of the two. */
function pairsFrom(grid: SolverGrid, cell: number): CoinFlipShape[] {
  const own = grid.offsetsAt(cell);
  return own
    .filter((other) => other > 0)
    .map((other) => {
      const theirs = grid.offsetsAt(cell + other).map((offset) => other + offset);
      const witnesses = [
        ...own.filter((it) => it !== other && !theirs.includes(it)),
        ...theirs.filter((it) => it !== 0 && !own.includes(it)),
      ];
      return { some: [0], others: [other], witnesses };
    });
}

/** A pair in a row, a pair in a column, and the two diagonals of a square. */
function squareShapes(stride: number): CoinFlipShape[] {
  const pair = (along: number, across: number): CoinFlipShape => ({
    some: [0],
    others: [along],
    witnesses: [-along, 2 * along].flatMap((end) => [end - across, end, end + across]),
  });
  const square = {
    some: [0, stride + 1],
    others: [1, stride],
    witnesses: [-stride - 1, -stride + 2, 2 * stride - 1, 2 * stride + 2],
  };
  return [pair(1, stride), pair(stride, 1), square];
}
