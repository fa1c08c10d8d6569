// A relation between two cells: each keeps the digits that have a partner in the other.

import { maskOf } from '../../../../digits/bits.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Relation } from '../parts.js';
import type { Handler, HandlerMarks } from './handler.js';

/**
 * The partners of the first cell's digits, and of the second's. A table takes the digits five at a time,
 * and has an entry for each of the 32 sets of those five.
 */
type PartnerTables = readonly [forward: Int32Array, backward: Int32Array];

const tables = new WeakMap<Relation, (PartnerTables | undefined)[]>();

export class PairHandler implements Handler {
  readonly cells: Cells;
  readonly cost = 2;
  readonly isThorough = true;
  private readonly mustDiffer: boolean;
  private readonly forward: Int32Array;
  private readonly backward: Int32Array;

  constructor(cells: Cells, relation: Relation, size: number, mustDiffer: boolean) {
    this.cells = cells;
    this.mustDiffer = mustDiffer;
    [this.forward, this.backward] = partnerTables(relation, size, mustDiffer);
  }

  narrow(marks: HandlerMarks): boolean {
    const { masks } = marks;
    const first = this.cells[0]!;
    const second = this.cells[1]!;
    if (!marks.keep(second, partnersOf(masks[first]!, this.forward))) return false;
    if (!marks.keep(first, partnersOf(masks[second]!, this.backward))) return false;
    // A digit is required if no pair does without it.
    const shared = masks[first]! & masks[second]!;
    if (shared === 0 || !this.mustDiffer) return true;
    let required = shared;
    for (let rest = masks[first]!; rest !== 0 && required !== 0; rest &= rest - 1) {
      const partners = partnersOf(rest & -rest, this.forward) & masks[second]!;
      required &= (rest & -rest) | ((partners & (partners - 1)) === 0 ? partners : 0);
    }
    return required === 0 || marks.require(this.cells, required);
  }
}

export function partnerTables(
  relation: Relation,
  size: number,
  mustDiffer: boolean,
): PartnerTables {
  if (!tables.has(relation)) tables.set(relation, []);
  const key = 2 * size + Number(mustDiffer);
  return (tables.get(relation)![key] ??= tabulate(relation, size, mustDiffer));
}

/** The digits that can go with at least one of `digits`. */
export function partnersOf(digits: number, table: Int32Array): number {
  let partners = 0;
  for (let at = 0, rest = digits; at < table.length; at += 32, rest >>= 5) {
    partners |= table[at + (rest & 31)]!;
  }
  return partners;
}

function tabulate(relation: Relation, size: number, mustDiffer: boolean): PartnerTables {
  const tableOf = (holds: Relation): Int32Array => {
    const table = new Int32Array(32 * Math.ceil(size / 5));
    for (let own = 1; own <= size; own++) {
      let partners = 0;
      for (let other = 1; other <= size; other++) {
        if (holds(own, other) && !(mustDiffer && own === other)) partners |= maskOf(other);
      }
      const start = 32 * Math.floor((own - 1) / 5);
      const bit = 1 << ((own - 1) % 5);
      for (let set = 0; set < bit; set++) table[start + bit + set] = table[start + set]! | partners;
    }
    return table;
  };
  return [tableOf(relation), tableOf((a, b) => relation(b, a))];
}
