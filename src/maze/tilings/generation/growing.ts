// The algorithms that grow one tree, a cell at a time. They differ in where they grow from.

import { neighborAt } from '../../../tilings/adjacency.js';
import { ActiveList } from '../../generation/active-list.js';
import type { Work } from '../../work.js';
import type { TilingCarver } from './carver.js';

/** Grows from the newest cell that still can, with a chance of `bias`, or else from any. */
export function growingTree(carver: TilingCarver, bias: number): Work {
  const active = new ActiveList(carver.table.cellCount, bias);
  active.add(carver.pickFirstCell());
  return carver.grow((count) => {
    let added = 0;
    while (added < count) {
      const place = active.choose(carver.random);
      const cell = active.cells[place]!;
      const choices = carver.findSides(cell, 0);
      if (choices === 0) {
        active.remove(place);
      } else {
        active.add(carver.join(cell, carver.pickSide(choices)));
        added++;
      }
    }
  });
}

/** Joins a random cell of the frontier, which is the cells beside the maze, by a random side. */
export function prim(carver: TilingCarver): Work {
  const { table, random, found } = carver;
  const frontier = new Int32Array(table.cellCount);
  const isListed = new Uint8Array(table.cellCount);
  let size = 0;
  const extendFrontier = (cell: number): void => {
    const choices = carver.findSides(cell, 0);
    for (let i = 0; i < choices; i++) {
      const next = neighborAt(table, cell, found[i]!);
      frontier[size] = next;
      size += 1 - isListed[next]!;
      isListed[next] = 1;
    }
  };
  extendFrontier(carver.pickFirstCell());
  return carver.grow((count) => {
    for (let added = 0; added < count; added++) {
      const place = random.below(size);
      const cell = frontier[place]!;
      frontier[place] = frontier[--size]!;
      carver.join(cell, carver.pickSide(carver.findSides(cell, 1)));
      extendFrontier(cell);
    }
  });
}

/**
 * Walks to random new cells until it is stuck, then hunts in the order of the cells for a new one
 * beside the maze. Starting each hunt over would take quadratic time, so the cells that a hunt has
 * passed are noted once the maze comes near them.
 */
export function huntAndKill(carver: TilingCarver): Work {
  const { table, isJoined, found } = carver;
  const passed: number[] = [];
  let cursor = 0;
  const hunt = (): number => {
    for (;;) {
      const candidate = passed.pop() ?? cursor++;
      const choices = isJoined[candidate] ? 0 : carver.findSides(candidate, 1);
      if (choices === 0) continue;
      carver.join(candidate, carver.pickSide(choices));
      return candidate;
    }
  };
  let cell = carver.pickFirstCell(0);
  return carver.grow((count) => {
    for (let added = 0; added < count; added++) {
      const choices = carver.findSides(cell, 0);
      for (let i = 0; i < choices; i++) {
        const next = neighborAt(table, cell, found[i]!);
        if (next >= cursor) break;
        passed.push(next);
      }
      cell = choices === 0 ? hunt() : carver.join(cell, carver.pickSide(choices));
    }
  });
}
