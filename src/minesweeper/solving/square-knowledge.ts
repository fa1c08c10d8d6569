// Knowledge on the square grid, where each cell keeps a picture of its undecided neighbours. Two
// numbers are then compared by shifting one picture onto the other.

import { countBits } from '../../core/bits.js';
import { PAIR, SINGLE } from '../rules.js';
import {
  needOf,
  ONE_NEED,
  ONE_UNDECIDED,
  OPEN,
  PICTURE,
  PICTURE_ROW,
  SIDE_BITS,
  undecidedAround,
  UNFINISHED,
  WAITING,
} from './cell-word.js';
import { Knowledge } from './knowledge.js';
import type { SquareGrid } from './square-grid.js';

/** A cell's neighbours, as a picture. */
const RING = 0b111_00101_00111;

export class SquareKnowledge extends Knowledge<SquareGrid> {
  countUndecidedAround(cell: number): number {
    return undecidedAround(this.words[cell]!);
  }

  listUndecidedAround(cell: number): number[] {
    return listPicture(cell, this.words[cell]! & PICTURE, this.grid.stride, []);
  }

  decideAround(number: number, isMine: boolean): void {
    this.decidePicture(number, this.words[number]! & PICTURE, isMine);
  }

  applyPair(number: number, postponed?: number[]): boolean {
    const { words } = this;
    const { stride } = this.grid;
    const word = words[number]!;
    const picture = word & PICTURE;
    for (let rest = touchingTwo(picture); rest !== 0; rest &= rest - 1) {
      // The larger picture starts a row and a column earlier.
      const partner = number + firstOffsetIn(rest, stride) - stride - 1;
      const partnerWord = words[partner]!;
      if (!(partnerWord & OPEN)) continue;
      const distance = lowestBitOf(rest) - 2 * PICTURE_ROW - 2;
      const shared = picture & shift(partnerWord & PICTURE, distance);
      const own = picture & ~shared;
      const partnersOwn = partnerWord & PICTURE & ~shift(shared, -distance);
      if ((own | partnersOwn) === 0) continue;

      const surplus = needOf(word) - needOf(partnerWord);
      const ownAreMines = surplus === countBits(own);
      if (!ownAreMines && -surplus !== countBits(partnersOwn)) continue;
      if (postponed) {
        listPicture(number, own, stride, postponed);
        listPicture(partner, partnersOwn, stride, postponed);
        continue;
      }
      this.beginDeduction(PAIR, ownAreMines ? [number, partner] : [partner, number]);
      this.decidePicture(number, own, ownAreMines);
      this.decidePicture(partner, partnersOwn, !ownAreMines);
      return true;
    }
    return false;
  }

  protected subtractFromNeighbours(cell: number, isMine: boolean): void {
    const { words } = this;
    const { stride } = this.grid;
    const changed = this.workLists[SINGLE];
    const loss = isMine ? ONE_UNDECIDED + ONE_NEED : ONE_UNDECIDED;
    // Each neighbour has this cell on the opposite side. Written out, it is a tenth faster.
    subtract(words, cell + stride + 1, loss + 1, changed);
    subtract(words, cell + stride, loss + 2, changed);
    subtract(words, cell + stride - 1, loss + 4, changed);
    subtract(words, cell + 1, loss + 32, changed);
    subtract(words, cell - 1, loss + 128, changed);
    subtract(words, cell - stride + 1, loss + 1024, changed);
    subtract(words, cell - stride, loss + 2048, changed);
    subtract(words, cell - stride - 1, loss + 4096, changed);
  }

  protected addToNeighbours(cell: number, wasMine: boolean): void {
    const { words } = this;
    const { around } = this.grid;
    const gain = wasMine ? ONE_UNDECIDED + ONE_NEED : ONE_UNDECIDED;
    for (let side = 0; side < 8; side++) words[cell - around[side]!]! += gain + SIDE_BITS[side]!;
  }

  /** Settles the neighbours of `number` that are in `picture`. */
  private decidePicture(number: number, picture: number, isMine: boolean): void {
    for (let rest = picture; rest !== 0; rest &= rest - 1) {
      this.decide(number + firstOffsetIn(rest, this.grid.stride), isMine);
    }
  }
}

/** Adds to `cells` the neighbours of `number` that are in `picture`. */
function listPicture(number: number, picture: number, stride: number, cells: number[]): number[] {
  for (let rest = picture; rest !== 0; rest &= rest - 1)
    cells.push(number + firstOffsetIn(rest, stride));
  return cells;
}

/** The distance from the centre of a picture to its first cell. */
function firstOffsetIn(picture: number, stride: number): number {
  const bit = lowestBitOf(picture);
  const row = (bit / PICTURE_ROW) | 0;
  return (row - 1) * stride + (bit - row * PICTURE_ROW - 1);
}

function subtract(words: Int32Array, cell: number, loss: number, changed: number[]): void {
  const word = (words[cell]! -= loss);
  if ((word & (OPEN | WAITING)) !== OPEN || (word & UNFINISHED) === 0) return;
  words[cell] = word | WAITING;
  changed.push(cell);
}

/** The cells that touch two or more of those in a picture, as a 5×5 picture with the same centre. */
function touchingTwo(picture: number): number {
  let once = 0;
  let twice = 0;
  for (let rest = picture; rest !== 0; rest &= rest - 1) {
    const ring = RING << lowestBitOf(rest);
    twice |= once & ring;
    once |= ring;
  }
  return twice;
}

function lowestBitOf(picture: number): number {
  return 31 - Math.clz32(picture & -picture);
}

function shift(picture: number, distance: number): number {
  return distance >= 0 ? picture << distance : picture >> -distance;
}
