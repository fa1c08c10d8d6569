// Where the clues that are not lines can stand: in a cell, on a side or a corner, or outside the grid.

import type { Cells } from '../solving/parts.js';
import type { Canvas, Move } from './canvas.js';

export interface Place {
  /** The cells that a clue there speaks of. */
  readonly cells: Cells;
  readonly spot: number;
}

export function inCells(canvas: Canvas): Place[] {
  return canvas.allCells().map((cell) => ({ cells: [cell], spot: canvas.spotOf(cell) }));
}

/** Each side in both directions. */
export function onSides(canvas: Canvas): Place[] {
  return canvas
    .allCells()
    .flatMap((cell) =>
      canvas
        .around([cell])
        .map((other) => ({ cells: [cell, other], spot: canvas.spotBetween(cell, other) })),
    );
}

export function onCorners(canvas: Canvas): Place[] {
  return canvas.allCells().flatMap((cell) => {
    const opposite = canvas.moved(cell, [1, 1]);
    if (opposite === undefined) return [];
    return {
      cells: [cell, cell + 1, opposite - 1, opposite],
      spot: canvas.spotBetween(cell, opposite),
    };
  });
}

export function besideRowsAndColumns(canvas: Canvas): Place[] {
  const { size } = canvas;
  return Array.from({ length: size }, (_, i) => [
    outside(canvas, i * size, [1, 0]),
    outside(canvas, i, [0, 1]),
  ]).flat();
}

/** Each diagonal of two cells or more once. The arrows turn round the grid, so that no two meet. */
export function besideDiagonals(canvas: Canvas): Place[] {
  const { size } = canvas;
  const last = size - 1;
  const places = [outside(canvas, 0, [1, 1]), outside(canvas, last, [-1, 1])];
  for (let i = 1; i < last; i++) {
    places.push(
      outside(canvas, i, [-1, 1]),
      outside(canvas, i * size + last, [-1, -1]),
      outside(canvas, last * size + i, [1, -1]),
      outside(canvas, i * size, [1, 1]),
    );
  }
  return places;
}

function outside(canvas: Canvas, first: number, move: Move): Place {
  const cells: number[] = [];
  for (let cell: number | undefined = first; cell !== undefined; cell = canvas.moved(cell, move))
    cells.push(cell);
  return { cells, spot: 2 * canvas.spotOf(first) - canvas.spotOf(cells[1]!) };
}

/** Takes about `count` of the places that are free, at random. */
export function choose(canvas: Canvas, places: Place[], count: number): Cells[] {
  return takeGroups(
    canvas,
    places.map((place) => [place]),
    count,
  );
}

/** The same, but each place comes with its image under the symmetry. */
export function chooseSymmetric(canvas: Canvas, places: Place[], count: number): Cells[] {
  const keyOf = (cells: Cells): string => [...cells].sort((a, b) => a - b).join();
  const byCells = new Map(places.map((place) => [keyOf(place.cells), place]));
  const groups = places.flatMap((place) => {
    const image = byCells.get(keyOf(canvas.imageOf(place.cells)));
    if (!image || image.spot < place.spot) return [];
    return [image === place ? [place] : [place, image]];
  });
  return takeGroups(canvas, groups, count);
}

function takeGroups(canvas: Canvas, groups: Place[][], count: number): Cells[] {
  const chosen: Cells[] = [];
  for (const group of canvas.random.shuffle(groups)) {
    if (chosen.length >= count) break;
    if (canvas.take(group.map(({ spot }) => spot))) chosen.push(...group.map(({ cells }) => cells));
  }
  return chosen;
}
