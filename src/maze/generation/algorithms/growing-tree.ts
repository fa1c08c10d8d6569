// The growing tree: keep a list of the cells that may have unseen neighbours, and grow from the
// newest, with a chance of `bias`, or else from any.

import type { Work } from '../../work.js';
import { ActiveList } from '../active-list.js';
import type { GridCarver } from '../carver.js';

export function* growingTree(carver: GridCarver, bias: number): Work {
  const active = new ActiveList(carver.grid.cellCount, bias);
  active.add(carver.pickFirstCell());
  while (active.length > 0) {
    grow(carver, active);
    yield carver.slice;
  }
}

function grow(carver: GridCarver, active: ActiveList): void {
  const { grid, random, slice } = carver;
  for (let step = 0; step < slice && active.length > 0; step++) {
    const place = active.choose(random);
    const cell = active.cells[place]!;
    const sides = grid.unseenSides(cell);
    if (sides === 0) active.remove(place);
    else active.add(carver.enter(cell, carver.pickSide(sides)));
  }
}
