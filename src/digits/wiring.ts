// A layout in flat typed arrays, for the propagator's hot loops.
//
// The houses lie end to end, and a house's `base` is where it starts. A house of n cells has n digits
// too, so one numbering serves twice: a "seat" is base + a position in the house, and a "slot" is
// base + a digit - 1.

import { countBits } from './bits.js';
import type { Layout } from './layout.js';

/** List `i` is `items` from `starts[i]` up to `starts[i + 1]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export interface Wiring {
  /** By cell. */
  readonly peers: Lists;
  /** By cell, two numbers for each of its houses: the base, and the cell's position as a bit. */
  readonly seats: Lists;
  /** By seat, two numbers for each group of onlookers that sees it: all they see, and the group. */
  readonly sights: Lists;
  /** The cells of each group of onlookers. */
  readonly groups: Lists;
  /** By seat. */
  readonly cellAt: Int32Array;
  /** By seat or slot. */
  readonly baseOf: Int32Array;
  /** By seat or slot: the most cells of the house that any onlooker sees. */
  readonly reach: Int32Array;
}

let wirings: WeakMap<Layout, Wiring> | undefined;

export function wiringOf(layout: Layout): Wiring {
  wirings ??= new WeakMap();
  let wiring = wirings.get(layout);
  if (!wiring) wirings.set(layout, (wiring = wire(layout)));
  return wiring;
}

function wire({ houses, peers, onlookers }: Layout): Wiring {
  const cellAt = flatten(houses).items;
  const baseOf = new Int32Array(cellAt.length);
  const reach = new Int32Array(cellAt.length);
  const seats = peers.map((): number[] => []);
  const sights: number[][] = [];
  const groups: (readonly number[])[] = [];
  houses.forEach((cells, house) => {
    const base = sights.length;
    const around = onlookers[house]!;
    const widest = around.reduce((most, { seen }) => Math.max(most, countBits(seen)), 0);
    cells.forEach((cell, position) => {
      const bit = 1 << position;
      const sight: number[] = [];
      around.forEach(({ seen }, i) => {
        if (seen & bit) sight.push(seen, groups.length + i);
      });
      sights.push(sight);
      seats[cell]!.push(base, bit);
      baseOf[base + position] = base;
      reach[base + position] = widest;
    });
    for (const group of around) groups.push(group.cells);
  });
  return {
    peers: flatten(peers),
    seats: flatten(seats),
    sights: flatten(sights),
    groups: flatten(groups),
    cellAt,
    baseOf,
    reach,
  };
}

function flatten(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, i) => (starts[i + 1] = starts[i]! + list.length));
  const items = new Int32Array(starts[lists.length]!);
  let next = 0;
  for (const list of lists) for (const item of list) items[next++] = item;
  return { starts, items };
}
