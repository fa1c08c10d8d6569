// What lies around a maze's shape: the space beyond the grid, and the cells of the pattern that are
// connected to that space. A hole in the shape is not exterior.

import { OUTSIDE } from './codes.js';
import type { Grid } from './grid.js';
import { SLICE, type Work } from './work.js';

/** By cell, 1 for the exterior and 0 for the rest. */
export function* exteriorOf({ cells, offsets }: Grid): Work<Uint8Array> {
  const exterior = new Uint8Array(cells.length);
  // The first byte of a grid is in its frame.
  exterior[0] = 1;
  const waiting = new Int32Array(cells.length);
  let waitingCount = 1;
  for (let done = 1; waitingCount > 0; done++) {
    const cell = waiting[--waitingCount]!;
    for (let side = 0; side < 4; side++) {
      const next = cell + offsets[side]!;
      if (exterior[next] !== 0 || !(cells[next]! & OUTSIDE)) continue;
      exterior[next] = 1;
      waiting[waitingCount++] = next;
    }
    if (done % SLICE === 0) yield;
  }
  return exterior;
}
