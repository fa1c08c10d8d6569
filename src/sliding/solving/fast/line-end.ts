// The last two tiles of a line can't be placed one after the other. They are gathered with the blank
// in a window of two cells by three, where a search of its 120 states finds the shortest way.
//
//     0 1   ← the end of the line
//     2 3
//     4 5

import { neighbour, OFF_BOARD } from '../../moves.js';

const CELLS = 6;

/** The blank's route that brings the tile on `first` to cell 0, and the one on `second` to cell 1. */
export function finishLine(first: number, second: number, blank: number): number[] {
  const key = (a: number, b: number, hole: number): number => (a * CELLS + b) * CELLS + hole;
  const seen = new Set([key(first, second, blank)]);
  const queue = [{ a: first, b: second, hole: blank, route: [] as number[] }];
  for (let head = 0; ; head++) {
    const { a, b, hole, route } = queue[head]!;
    if (a === 0 && b === 1) return route;
    for (let direction = 0; direction < 4; direction++) {
      const to = neighbour(hole, direction, 2, 3);
      const nextA = a === to ? hole : a;
      const nextB = b === to ? hole : b;
      if (to === OFF_BOARD || seen.has(key(nextA, nextB, to))) continue;
      seen.add(key(nextA, nextB, to));
      queue.push({ a: nextA, b: nextB, hole: to, route: [...route, to] });
    }
  }
}
