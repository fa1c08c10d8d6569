// What was found in positions that were seen before. Boards that differ by a mine pass through
// mostly the same positions: on expert boards, three lookups in four succeed.

import { isOnFrontier, needOf, UNDECIDED } from './cell-word.js';
import type { SolverGrid } from './grid.js';
import type { Knowledge } from './knowledge.js';

const MAX_CELLS_KEPT = 2 ** 21;

interface CachedPosition<Value> {
  /** For each cell: 1 if it is undecided, one more than its need if it is on the frontier, else 0. */
  readonly position: Uint8Array;
  value?: Value;
}

export class PositionCache<Value> {
  private readonly entries = new Map<number, CachedPosition<Value>>();
  private readonly position: Uint8Array;

  constructor({ length }: SolverGrid) {
    this.position = new Uint8Array(length);
  }

  /** The entry of the present position. A new one has no value, and the caller gives it one. */
  entry(knowledge: Knowledge): CachedPosition<Value> {
    const { entries, position } = this;
    const hash = encode(knowledge, position);
    const known = entries.get(hash);
    if (known?.position.every((code, cell) => code === position[cell])) return known;
    if (entries.size * position.length > MAX_CELLS_KEPT) entries.clear();
    const entry = { position: position.slice() };
    entries.set(hash, entry);
    return entry;
  }
}

/** Fills in `position`, and returns its hash. With another count of mines left, the hash differs. */
function encode({ words, minesLeft }: Knowledge, position: Uint8Array): number {
  let hash = 0;
  for (let cell = 0; cell < words.length; cell++) {
    const word = words[cell]!;
    const code = isOnFrontier(word) ? 1 + needOf(word) : Number((word & UNDECIDED) !== 0);
    position[cell] = code;
    hash = (Math.imul(hash, 0x01000193) + code) | 0;
  }
  return (hash >> 2) ^ minesLeft;
}
