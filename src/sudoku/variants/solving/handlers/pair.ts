// A relation between two cells: each keeps the digits that have a partner in the other.

import { lowestBit, maskOf } from '../../../../digits/bits.js';
import type { Cells, Relation } from '../parts.js';
import type { Handler, Marks } from './handler.js';

/** For each digit of the first cell, a mask of its partners; then the same for the second cell. */
type Partners = readonly [forward: Int32Array, backward: Int32Array];

const tables = new WeakMap<Relation, (Partners | undefined)[]>();

export class PairHandler implements Handler {
  readonly cells: Cells;
  readonly cost = 2;
  readonly isThorough = true;
  private readonly forward: Int32Array;
  private readonly backward: Int32Array;

  constructor(cells: Cells, relation: Relation, size: number, mustDiffer: boolean) {
    this.cells = cells;
    if (!tables.has(relation)) tables.set(relation, []);
    const key = 2 * size + Number(mustDiffer);
    const partners = (tables.get(relation)![key] ??= tabulate(relation, size, mustDiffer));
    [this.forward, this.backward] = partners;
  }

  narrow(marks: Marks): boolean {
    const { masks } = marks;
    const first = this.cells[0]!;
    const second = this.cells[1]!;
    return (
      marks.keep(second, partnersOf(masks[first]!, this.forward, masks[second]!)) &&
      marks.keep(first, partnersOf(masks[second]!, this.backward, masks[first]!))
    );
  }
}

/** The digits among `wanted` that are the partner of one of `digits`. */
function partnersOf(digits: number, table: Int32Array, wanted: number): number {
  let missing = wanted;
  for (let rest = digits; rest !== 0 && missing !== 0; rest &= rest - 1) {
    missing &= ~table[lowestBit(rest)]!;
  }
  return wanted ^ missing;
}

function tabulate(relation: Relation, size: number, mustDiffer: boolean): Partners {
  const forward = new Int32Array(size);
  const backward = new Int32Array(size);
  for (let a = 1; a <= size; a++) {
    for (let b = 1; b <= size; b++) {
      if (!relation(a, b) || (mustDiffer && a === b)) continue;
      forward[a - 1]! |= maskOf(b);
      backward[b - 1]! |= maskOf(a);
    }
  }
  return [forward, backward];
}
