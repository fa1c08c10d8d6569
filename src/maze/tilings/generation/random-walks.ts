// The two algorithms that make every perfect maze equally likely. Both walk at random.

import { degreeOf, neighborAt } from '../../../tilings/adjacency.js';
import { SLICE, type Work } from '../../work.js';
import type { TilingCarver } from './carver.js';

/** Aldous and Broder: wander, and open the way into each cell that is met for the first time. */
export function* aldousBroder(carver: TilingCarver): Work {
  const { table, isJoined } = carver;
  let cell = carver.pickFirstCell();
  let cellsLeft = table.cellCount - 1;
  const wander = (): number => {
    let steps = 0;
    while (steps < SLICE && cellsLeft > 0) {
      steps++;
      const side = randomSide(carver, cell);
      const next = neighborAt(table, cell, side);
      if (!isJoined[next]) {
        carver.join(cell, side);
        cellsLeft--;
      }
      cell = next;
    }
    return steps;
  };
  while (cellsLeft > 0) yield wander();
}

/**
 * Wilson: from each cell outside the maze, wander until the maze is met, and carve that walk without
 * its loops. Remembering only the side by which the walk last left each cell erases them.
 */
export function* wilson(carver: TilingCarver): Work {
  const { table, isJoined, passages } = carver;
  const lastSides = new Uint16Array(table.cellCount);
  carver.pickFirstCell();
  let start = 0;
  let cell = 0;
  const carveWalk = (): void => {
    let on = start;
    while (!isJoined[on]) {
      isJoined[on] = 1;
      on = passages.toggle(on, lastSides[on]!);
    }
  };
  const wander = (): number => {
    let steps = 0;
    while (steps < SLICE && start < table.cellCount) {
      steps++;
      if (isJoined[cell]) {
        carveWalk();
        cell = ++start;
      } else {
        const side = randomSide(carver, cell);
        lastSides[cell] = side;
        cell = neighborAt(table, cell, side);
      }
    }
    return steps;
  };
  while (start < table.cellCount) yield wander();
}

function randomSide({ random, table }: TilingCarver, cell: number): number {
  return random.below(degreeOf(table, cell));
}
