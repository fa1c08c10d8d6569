// The chance that a cell is part of a coin flip: two ways to lay its mines that no other cell can
// tell apart, because every cell whose number would differ is a mine or off the board.
//
//     * . . *      Only the six cells beside this pair could show which of the two is its mine.
//     * a b *      If they are all mines, half of such games are lost whatever the player does, so
//     * . . *      opening a or b at once adds nothing to that risk.

import { OPEN, UNDECIDED } from '../cell-word.js';
import type { SquareKnowledge } from '../square-knowledge.js';
import type { WhatIf } from './what-if.js';

/** Distances from the top left cell of a coin flip. */
interface Shape {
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

/** A coin flip that needs more mines than this to turn up is too unlikely to matter. */
const MAX_MINES_ASSUMED = 3;

export function coinFlipsAt(
  { words, grid }: SquareKnowledge,
  whatIf: WhatIf,
  cells: readonly number[],
): CoinFlip[] {
  const flips: CoinFlip[] = [];
  for (const { some, others, witnesses } of shapesOn(grid.stride)) {
    for (const corner of cells) {
      const has = (flag: number) => (offset: number) => (words[corner + offset]! & flag) !== 0;
      if (!others.every(has(UNDECIDED)) || !some.every(has(UNDECIDED))) continue;
      if (witnesses.some(has(OPEN))) continue;
      const unknown = witnesses.filter(has(UNDECIDED));
      if (some.length + unknown.length > MAX_MINES_ASSUMED) continue;

      const at = (offsets: readonly number[]): number[] => offsets.map((it) => corner + it);
      const side = whatIf.ask({ safe: at(others), mines: at([...some, ...unknown]) })?.[0];
      if (side) flips.push({ cells: at([...some, ...others]), loss: side.chance });
    }
  }
  return flips;
}

/** A pair in a row, a pair in a column, and the two diagonals of a square. */
function shapesOn(stride: number): Shape[] {
  const pair = (along: number, across: number): Shape => ({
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
