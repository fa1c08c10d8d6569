// Where the clues that are not lines can stand: in a cell, on a side or a corner, or outside the grid.

import type { Cells } from '../../../digits/cells.js';
import { moved, sorted, type Offset } from '../cells.js';
import type { SolutionGrid } from './solution-grid.js';

export interface CluePlace {
  /** The cells that a clue there speaks of. */
  readonly cells: Cells;
  readonly spot: number;
}

export function inCells(grid: SolutionGrid): CluePlace[] {
  return grid.allCells().map((cell) => ({ cells: [cell], spot: grid.spotOf(cell) }));
}

/** Each side in both directions. */
export function onSides(grid: SolutionGrid): CluePlace[] {
  return grid.allCells().flatMap((cell) => {
    const others = grid.around([cell]);
    return others.map((other) => ({ cells: [cell, other], spot: grid.spotBetween(cell, other) }));
  });
}

export function onCorners(grid: SolutionGrid): CluePlace[] {
  return grid.allCells().flatMap((cell) => {
    const opposite = moved(cell, [1, 1], grid.size);
    if (opposite === undefined) return [];
    return {
      cells: [cell, cell + 1, opposite - 1, opposite],
      spot: grid.spotBetween(cell, opposite),
    };
  });
}

export function besideRowsAndColumns(grid: SolutionGrid): CluePlace[] {
  const { size } = grid;
  return Array.from({ length: size }, (_, i) => [
    outside(grid, i * size, [1, 0]),
    outside(grid, i, [0, 1]),
  ]).flat();
}

/** Each diagonal of two cells or more once. The arrows turn round the grid, so that no two meet. */
export function besideDiagonals(grid: SolutionGrid): CluePlace[] {
  const { size } = grid;
  const last = size - 1;
  const places = [outside(grid, 0, [1, 1]), outside(grid, last, [-1, 1])];
  for (let i = 1; i < last; i++) {
    places.push(
      outside(grid, i, [-1, 1]),
      outside(grid, i * size + last, [-1, -1]),
      outside(grid, last * size + i, [1, -1]),
      outside(grid, i * size, [1, 1]),
    );
  }
  return places;
}

/** The place before `first`, for a clue on the cells from there to the far edge. */
function outside(grid: SolutionGrid, first: number, offset: Offset): CluePlace {
  const cells: number[] = [];
  let cell: number | undefined = first;
  while (cell !== undefined) {
    cells.push(cell);
    cell = moved(cell, offset, grid.size);
  }
  return { cells, spot: 2 * grid.spotOf(first) - grid.spotOf(cells[1]!) };
}

/** Takes about `count` of the places that are free, at random. */
export function choose(grid: SolutionGrid, places: CluePlace[], count: number): Cells[] {
  const groups = places.map((place) => [place]);
  return takeGroups(grid, groups, count);
}

/** The same, but each place comes with its image under the symmetry. */
export function chooseSymmetric(grid: SolutionGrid, places: CluePlace[], count: number): Cells[] {
  const keyOf = (cells: Cells): string => sorted(cells).join();
  const byCells = new Map(places.map((place) => [keyOf(place.cells), place]));
  const groups = places.flatMap((place) => {
    const image = byCells.get(keyOf(grid.imageOf(place.cells)));
    if (!image || image.spot < place.spot) return [];
    return [image === place ? [place] : [place, image]];
  });
  return takeGroups(grid, groups, count);
}

function takeGroups(grid: SolutionGrid, groups: CluePlace[][], count: number): Cells[] {
  const chosen: Cells[] = [];
  for (const group of grid.random.shuffle(groups)) {
    if (chosen.length >= count) break;
    if (grid.take(group.map(({ spot }) => spot))) chosen.push(...group.map(({ cells }) => cells));
  }
  return chosen;
}
