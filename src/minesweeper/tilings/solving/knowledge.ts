// Knowledge on a tiling. Cells have no fixed ring of neighbours here, so a cell's word only counts
// its undecided ones, and two numbers are compared by counting the cells that they share.

import { PAIR, SINGLE } from '../../rules.js';
import {
  needOf,
  ONE_NEED,
  OPEN,
  PICTURE,
  UNDECIDED,
  UNFINISHED,
  WAITING,
} from '../../solving/cell-word.js';
import { Knowledge } from '../../solving/knowledge.js';
import type { TilingGrid } from './grid.js';

export class TilingKnowledge extends Knowledge<TilingGrid> {
  /** While `applyPair` runs, the undecided cells that each number shares with its own. Otherwise 0. */
  private readonly sharedCells = new Uint8Array(this.grid.length);
  /** Those numbers, and after them whatever an earlier call left. */
  private readonly partners: number[] = [];

  countUndecidedAround(cell: number): number {
    return this.words[cell]! & PICTURE;
  }

  listUndecidedAround(cell: number): number[] {
    const { words } = this;
    const { starts, offsets } = this.grid;
    const cells: number[] = [];
    const first = starts[cell]!;
    const end = first + offsets[first - 1]!;
    for (let i = first; i < end; i++) {
      const neighbour = cell + offsets[i]!;
      if (words[neighbour]! & UNDECIDED) cells.push(neighbour);
    }
    return cells;
  }

  decideAround(number: number, isMine: boolean): void {
    for (const offset of this.grid.offsetsAt(number)) {
      if (this.words[number + offset]! & UNDECIDED) this.decide(number + offset, isMine);
    }
  }

  applyPair(number: number, postponed?: number[]): boolean {
    const { words, sharedCells } = this;
    const partners = this.countSharedCells(number);
    let hasApplied = false;
    for (let i = 0; i < partners; i++) {
      const partner = this.partners[i]!;
      const shared = sharedCells[partner]!;
      sharedCells[partner] = 0;
      if (hasApplied || shared < 2) continue;
      const own = this.countUndecidedAround(number) - shared;
      const partnersOwn = this.countUndecidedAround(partner) - shared;
      if (own + partnersOwn === 0) continue;

      const surplus = needOf(words[number]!) - needOf(words[partner]!);
      if (surplus !== own && -surplus !== partnersOwn) continue;
      const [needier, other] = surplus === own ? [number, partner] : [partner, number];
      const mines = this.listOwnCells(needier, other);
      const safe = this.listOwnCells(other, needier);
      if (postponed) {
        postponed.push(...mines, ...safe);
        continue;
      }
      this.beginDeduction(PAIR, [needier, other]);
      for (const cell of mines) this.decide(cell, true);
      for (const cell of safe) this.decide(cell, false);
      hasApplied = true;
    }
    return hasApplied;
  }

  protected subtractFromNeighbours(cell: number, isMine: boolean): void {
    const { words } = this;
    const { starts, offsets } = this.grid;
    const changed = this.workLists[SINGLE];
    const loss = isMine ? 1 + ONE_NEED : 1;
    const first = starts[cell]!;
    const end = first + offsets[first - 1]!;
    for (let i = first; i < end; i++) {
      const neighbour = cell + offsets[i]!;
      let word = words[neighbour]! - loss;
      if ((word & (OPEN | WAITING)) === OPEN && (word & UNFINISHED) !== 0) {
        word |= WAITING;
        changed.push(neighbour);
      }
      words[neighbour] = word;
    }
  }

  protected addToNeighbours(cell: number, wasMine: boolean): void {
    const { words } = this;
    const { starts, offsets } = this.grid;
    const gain = wasMine ? 1 + ONE_NEED : 1;
    const first = starts[cell]!;
    const end = first + offsets[first - 1]!;
    for (let i = first; i < end; i++) words[cell + offsets[i]!]! += gain;
  }

  /** Fills in `sharedCells` and `partners`, and returns how many partners there are. */
  private countSharedCells(number: number): number {
    const { words, sharedCells, partners, grid } = this;
    let count = 0;
    for (const toCell of grid.offsetsAt(number)) {
      const cell = number + toCell;
      if (!(words[cell]! & UNDECIDED)) continue;
      for (const offset of grid.offsetsAt(cell)) {
        const partner = cell + offset;
        if (words[partner]! & OPEN && sharedCells[partner]!++ === 0) partners[count++] = partner;
      }
    }
    return count;
  }

  /** The undecided cells that `number` touches and `other` does not. */
  private listOwnCells(number: number, other: number): number[] {
    const aroundOther = this.listUndecidedAround(other);
    return this.listUndecidedAround(number).filter((cell) => !aroundOther.includes(cell));
  }
}
