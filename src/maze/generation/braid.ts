// From a perfect maze to one with loops: braiding, and the Pac-Man board.

import { GenerationError } from '../../core/errors.js';
import { EAST, EAST_WALL, SOUTH, SOUTH_WALL } from '../codes.js';
import type { Grid } from '../grid.js';
import { isAvoidableDeadEnd, isOpenArea, PAC_MAN_LOOPS } from '../board-rules.js';
import type { Work } from '../work.js';
import type { GridCarver } from './carver.js';

/** Removes a share of the dead ends that have a wall to open. It returns the loops that it made. */
export function* braid(carver: GridCarver, share: number): Work<number> {
  const { grid, random, slice } = carver;
  const deadEnds = new Int32Array(grid.cellCount);
  let count = 0;
  yield* carver.eachRow((row) => {
    for (let cell = row; cell < row + grid.width; cell++) {
      if (isAvoidableDeadEnd(grid, cell)) deadEnds[count++] = cell;
    }
  });
  let quota = Math.round(share * count);
  let loops = 0;
  for (let i = 0; quota > 0; i++) {
    // A shuffle, done as far as it is needed.
    const chosen = i + random.below(count - i);
    const cell = deadEnds[chosen]!;
    deadEnds[chosen] = deadEnds[i]!;
    if (i % slice === 0) yield slice;
    if (!isAvoidableDeadEnd(grid, cell)) continue;
    const side = chooseWall(carver, cell, quota > 1);
    quota -= isAvoidableDeadEnd(grid, cell + grid.offsets[side]!) ? 2 : 1;
    loops += openDeadEnd(carver, cell, side);
  }
  return loops;
}

/** Opening a wall between two dead ends removes both. That is preferred while two or more must go. */
function chooseWall(carver: GridCarver, cell: number, wantsTwo: boolean): number {
  const { grid } = carver;
  const walls = grid.cells[cell]! & grid.insideSides(cell);
  let preferred = 0;
  for (let side = 0; side < 4; side++) {
    if (walls & (1 << side) && isAvoidableDeadEnd(grid, cell + grid.offsets[side]!) === wantsTwo) {
      preferred |= 1 << side;
    }
  }
  return carver.pickSide(preferred || walls);
}

/**
 * With its two passages, the cell can only be a corner of an open 3×3 area. If it would be, a wall of
 * that area's centre is closed, which makes no dead end and cuts nothing off. Returns the new loops.
 */
function openDeadEnd(carver: GridCarver, cell: number, side: number): number {
  const { grid } = carver;
  const wayIn = 31 - Math.clz32(grid.passages(cell));
  const centre = cell + grid.offsets[side]! + grid.offsets[wayIn]!;
  // The wall is logged last, so that no frame of an animation shows the open area.
  grid.open(cell, side);
  const opensArea = isOpenArea(grid, centre);
  if (opensArea) carver.close(centre, wayIn);
  carver.open(cell, side);
  return opensArea ? 0 : 1;
}

/** The maze has `roomLoops` loops already, within its rooms. */
export function* makePacManBoard(carver: GridCarver, roomLoops: number): Work {
  const { grid, random } = carver;
  const loops = roomLoops + (yield* braid(carver, 1));
  if (loops >= PAC_MAN_LOOPS) return;
  // An open area has four loops, so these can't make one.
  const walls = random.shuffle(closedInnerWalls(grid)).slice(0, PAC_MAN_LOOPS - loops);
  if (loops + walls.length < PAC_MAN_LOOPS) {
    throw new GenerationError(
      `a Pac-Man board needs ${PAC_MAN_LOOPS} loops, but this ${grid.width}×${grid.height} grid has room for ${loops + walls.length}`,
    );
  }
  for (const [cell, side] of walls) carver.open(cell, side);
}

function closedInnerWalls(grid: Grid): [cell: number, side: number][] {
  const found: [number, number][] = [];
  for (let cell = grid.first; cell < grid.end; cell++) {
    const walls = grid.isInside(cell) ? grid.cells[cell]! & grid.insideSides(cell) : 0;
    if (walls & EAST_WALL) found.push([cell, EAST]);
    if (walls & SOUTH_WALL) found.push([cell, SOUTH]);
  }
  return found;
}
