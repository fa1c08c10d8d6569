// Four colours for a map, by Kempe's method (1879). Zones are set aside, fewest neighbours first,
// and coloured in the opposite order, so each meets at most five coloured neighbours. If those show
// all four colours, two colours are swapped along a chain to free one. Kempe's proof that a swap
// always helps was wrong, so swaps are drawn at random until one does, as Kittell proposed (1935).

import { Random } from '../../core/random.js';
import { rowsOf } from '../contents.js';
import { checkTectonic, type Tectonic } from '../tectonic.js';
import { neighboursOfZones } from '../zones.js';

type Neighbours = readonly (readonly number[])[];

const COLOR_COUNT = 4;
const UNCOLORED = -1;
const SWAPS_BEFORE_RESTART = 1000;

/**
 * Colours the zones so that two that share a side differ, with four colours at most. A grid always
 * gets the same colours. It takes some milliseconds at 100×100.
 *
 * @returns `rows[y][x]`, from 0 to 3: rows that {@link fromLabels} reads back to the same zones.
 * @throws `TypeError` unless `grid` is a Tectonic.
 * @example
 * ```ts
 * import { colorZones, fromLabels } from 'puzzle-engines/tectonic';
 *
 * const grid = fromLabels(['AABC', 'DDBC']);
 * new Set(colorZones(grid).flat()).size <= 4; // → true
 * fromLabels(colorZones(grid)).equals(grid); // → true
 * ```
 * @group Drawing
 */
export function colorZones(grid: Tectonic): number[][] {
  const neighbours = neighboursOfZones(checkTectonic(grid));
  const order = fewestNeighboursFirst(neighbours).reverse();
  const random = new Random(0);
  const colors = new Int8Array(neighbours.length);
  let isColored = false;
  while (!isColored) {
    colors.fill(UNCOLORED);
    isColored = order.every((zone) => colorZone(zone, neighbours, colors, random));
  }
  return rowsOf(grid.zones, grid.width).map((row) => row.map((zone) => colors[zone]!));
}

function fewestNeighboursFirst(neighbours: Neighbours): number[] {
  const degrees = neighbours.map((around) => around.length);
  // A zone is filed again each time that it loses a neighbour, and its older entries are skipped.
  const byDegree: (number[] | undefined)[] = [];
  const file = (zone: number): number => (byDegree[degrees[zone]!] ??= []).push(zone);
  for (const zone of degrees.keys()) file(zone);
  const order = new Set<number>();
  while (order.size < neighbours.length) {
    const zone = byDegree.find((zones) => zones?.length)!.pop()!;
    if (order.has(zone)) continue;
    order.add(zone);
    for (const other of neighbours[zone]!) {
      degrees[other]!--;
      if (!order.has(other)) file(other);
    }
  }
  return [...order];
}

function colorZone(zone: number, map: Neighbours, colors: Int8Array, random: Random): boolean {
  const around = map[zone]!.filter((other) => colors[other] !== UNCOLORED);
  for (let swaps = 0; swaps < SWAPS_BEFORE_RESTART; swaps++) {
    for (let color = 0; color < COLOR_COUNT; color++) {
      if (around.some((other) => colors[other] === color)) continue;
      colors[zone] = color;
      return true;
    }
    // Taking the exclusive or with 1, 2 or 3 pairs a colour with each of the three others.
    swapChain(around[random.below(around.length)]!, 1 + random.below(3), map, colors);
  }
  return false;
}

function swapChain(start: number, difference: number, map: Neighbours, colors: Int8Array): void {
  const chain = new Set([start]);
  for (const zone of chain) {
    for (const other of map[zone]!) {
      if (colors[other] === (colors[zone]! ^ difference)) chain.add(other);
    }
  }
  for (const zone of chain) colors[zone]! ^= difference;
}
