// A layout in flat typed arrays, for the propagator's hot loops.
//
// The houses lie end to end, and a house's `base` is where it starts. A house of n cells has n digits
// too, so one numbering serves twice: a "seat" is base + a position in the house, and a "slot" is
// base + a digit - 1.

import { countBits } from '../core/bits.js';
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

export function wiringOf(layout: Layout): Wiring {
  return (layout.wiring ??= wire(layout));
}

// Plain loops and no list of lists: a Tectonic is wired afresh for each puzzle, and with callbacks
// that took twice as long as solving it.
function wire({ cellCount, houses, housesOf, peers, onlookers }: Layout): Wiring {
  const cellAt = flatten(houses).items;
  const baseOf = new Int32Array(cellAt.length);
  const reach = new Int32Array(cellAt.length);
  const seats = { starts: new Int32Array(cellCount + 1), items: new Int32Array(2 * cellAt.length) };
  for (let cell = 0; cell < cellCount; cell++) {
    seats.starts[cell + 1] = seats.starts[cell]! + 2 * housesOf[cell]!.length;
  }
  let sightCount = 0;
  for (const around of onlookers) for (const { seen } of around) sightCount += 2 * countBits(seen);
  const sights = { starts: new Int32Array(cellAt.length + 1), items: new Int32Array(sightCount) };
  const groups: (readonly number[])[] = [];

  for (let house = 0, seat = 0, sight = 0; house < houses.length; house++) {
    const around = onlookers[house]!;
    const base = seat;
    let widest = 0;
    for (const { seen } of around) widest = Math.max(widest, countBits(seen));
    for (const cell of houses[house]!) {
      const bit = 1 << (seat - base);
      let own = seats.starts[cell]!;
      while (seats.items[own + 1] !== 0) own += 2;
      seats.items[own] = base;
      seats.items[own + 1] = bit;
      for (let i = 0; i < around.length; i++) {
        if ((around[i]!.seen & bit) === 0) continue;
        sights.items[sight++] = around[i]!.seen;
        sights.items[sight++] = groups.length + i;
      }
      baseOf[seat] = base;
      reach[seat] = widest;
      sights.starts[++seat] = sight;
    }
    for (const group of around) groups.push(group.cells);
  }
  return { peers: flatten(peers), seats, sights, groups: flatten(groups), cellAt, baseOf, reach };
}

function flatten(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (let i = 0; i < lists.length; i++) starts[i + 1] = starts[i]! + lists[i]!.length;
  const items = new Int32Array(starts[lists.length]!);
  let next = 0;
  for (const list of lists) for (const item of list) items[next++] = item;
  return { starts, items };
}
