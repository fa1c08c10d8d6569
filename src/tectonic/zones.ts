// How a grid is cut into zones, and the houses and peers that follow. Cells are numbered from 0 in
// reading order, and zones in the order of their first cells, so equal zones always have equal numbers.

import { pointAt, type Point } from '../core/cell.js';
import { Layout } from '../digits/layout.js';

export const MAX_SIDE = 100;
export const MAX_ZONE = 9;

export interface Zoning {
  readonly width: number;
  readonly height: number;
  /** The zone of each cell. Frozen, and shared by all the grids that come from one another. */
  readonly zones: readonly number[];
}

/**
 * A set of cells that holds each digit once.
 *
 * @group Values
 */
export interface House {
  /** The only houses of a Tectonic are its zones. */
  readonly kind: 'zone';
  /** From 0, in the reading order of each zone's first cell. */
  readonly index: number;
  /** That first cell, by which sentences name the zone. */
  readonly cell: Point;
}

export function houseAt(zoning: Zoning, index: number): House {
  return { kind: 'zone', index, cell: pointAt(layoutOf(zoning).houses[index]![0]!, zoning.width) };
}

/**
 * Gathers cells into zones. `areJoined` is asked about side neighbours, the earlier cell first.
 * `refuse` makes the error for a zone that is too large, from its first cell and its size.
 * Without it, a zone may have any size.
 */
export function findZones(
  width: number,
  height: number,
  areJoined: (cell: number, later: number) => boolean,
  refuse?: (cell: number, size: number) => Error,
): Zoning {
  const zones: number[] = [];
  for (let cell = 0; cell < width * height; cell++) zones.push(-1);
  const members: number[] = [];
  let zone = 0;
  let size = 0;
  const join = (cell: number): void => {
    zones[cell] = zone;
    members[size++] = cell;
  };
  for (let first = 0; first < zones.length; first++) {
    if (zones[first]! >= 0) continue;
    size = 0;
    join(first);
    for (let i = 0; i < size; i++) {
      const cell = members[i]!;
      const x = cell % width;
      const above = cell - width;
      const below = cell + width;
      if (x > 0 && zones[cell - 1]! < 0 && areJoined(cell - 1, cell)) join(cell - 1);
      if (x < width - 1 && zones[cell + 1]! < 0 && areJoined(cell, cell + 1)) join(cell + 1);
      if (above >= 0 && zones[above]! < 0 && areJoined(above, cell)) join(above);
      if (below < zones.length && zones[below]! < 0 && areJoined(cell, below)) join(below);
    }
    if (refuse && size > MAX_ZONE) throw refuse(first, size);
    zone++;
  }
  return { width, height, zones: Object.freeze(zones) };
}

/** A zone is a side-connected group of cells with one label. */
export function zonesOfLabels(
  width: number,
  labels: ArrayLike<unknown>,
  refuse = (cell: number, size: number): Error => new RangeError(tooLarge(width, cell, size)),
): Zoning {
  return findZones(width, labels.length / width, (a, b) => labels[a] === labels[b], refuse);
}

export function tooLarge(width: number, cell: number, size: number): string {
  const place = `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
  return `a zone must have at most ${MAX_ZONE} cells, but the one at ${place} has ${size}`;
}

/** The cells of each zone, in reading order. */
export function membersOf({ zones }: Zoning): number[][] {
  const members: number[][] = [];
  for (let cell = 0; cell < zones.length; cell++) (members[zones[cell]!] ??= []).push(cell);
  return members;
}

/** The cells that touch this one by a side or a corner, in reading order. */
export function touching(width: number, height: number, cell: number): number[] {
  const x = cell % width;
  const y = (cell - x) / width;
  if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
    const above = cell - width;
    const below = cell + width;
    return [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1];
  }
  const cells: number[] = [];
  for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
    for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
      if (row !== y || column !== x) cells.push(row * width + column);
    }
  }
  return cells;
}

/** For each zone, the zones that share a side with it. */
export function neighboursOfZones({ width, zones }: Zoning): number[][] {
  const neighbours: number[][] = [];
  for (const zone of zones) neighbours[zone] ??= [];
  const join = (a: number, b: number): void => {
    if (a === b || neighbours[a]!.includes(b)) return;
    neighbours[a]!.push(b);
    neighbours[b]!.push(a);
  };
  zones.forEach((zone, cell) => {
    if (cell % width > 0) join(zone, zones[cell - 1]!);
    if (cell >= width) join(zone, zones[cell - width]!);
  });
  return neighbours;
}

const LAYOUTS_KEPT = 8;

let recent: { zones: Zoning['zones']; layout: Layout }[] | undefined;

/** The last few layouts are kept. A WeakMap would double the time of a solve, in garbage collection. */
export function layoutOf(zoning: Zoning): Layout {
  const { width, height, zones } = zoning;
  recent ??= [];
  const known = recent.find((entry) => entry.zones === zones);
  if (known) return known.layout;
  const layout = new Layout(zones.length, membersOf(zoning), (cell) =>
    touching(width, height, cell),
  );
  if (recent.unshift({ zones, layout }) > LAYOUTS_KEPT) recent.pop();
  return layout;
}
