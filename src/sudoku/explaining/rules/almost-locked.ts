// ALS-XZ. An almost locked set is n cells of a house with n + 1 digits between them: if it loses one,
// it holds all the others. When every x of one such set sees every x of another, one of the two loses
// x, and so holds any z that they share. A cell that sees every z of both can't be z.

import { countBits } from '../../../core/bits.js';
import { digitsOf, lowestBit } from '../../../digits/bits.js';
import { markOf, type Candidates } from '../../../digits/explaining/candidates.js';
import type { Finder, Finding } from '../../../digits/explaining/rule.js';
import { sizeOf } from './lines.js';

/**
 * Above 9×9, a larger set that lost a digit would be a subset beyond the quads, which no rule finds,
 * and a difficulty would depend on the order of work.
 */
const LARGEST_IN_LARGE_GRIDS = 4;

interface AlmostLocked {
  readonly house: number;
  readonly cells: readonly number[];
  readonly digits: number;
}

/** `maxCells` bounds the two sets together. */
export function alsXz(maxCells = Infinity): Finder {
  return function* (state, budget, wantsAll, wanted) {
    const size = sizeOf(state);
    const largest = Math.min(maxCells - 1, size > 9 ? LARGEST_IN_LARGE_GRIDS : size);
    const sets: AlmostLocked[] = [];
    for (let house = 0; house < state.layout.houses.length; house++) {
      if (budget.spend(collectSets(state, house, largest, sets))) yield;
    }
    sets.sort((a, b) => a.cells.length - b.cells.length);
    const index = new SetIndex(state, sets);
    let limit = maxCells;
    let smallest: Finding | undefined;
    for (let b = 0; b < sets.length; b++) {
      index.add(b, sets[b]!);
      for (let a = 0; a < b && sets[a]!.cells.length + sets[b]!.cells.length <= limit; a++) {
        const shared = sets[a]!.digits & sets[b]!.digits;
        if ((shared & (shared - 1)) === 0) continue;
        const finding = index.combine(a, b, shared);
        if (!finding || (wanted !== undefined && !finding.eliminations!.includes(wanted))) continue;
        if (wantsAll) yield finding;
        else [smallest, limit] = [finding, finding.cells!.length - 1];
      }
      if (budget.spend(size + (b >> 2))) yield;
    }
    if (smallest) yield smallest;
  };
}

/** Adds the sets of one house, and gives the work done. A lone cell is listed for its row alone. */
function collectSets(
  { layout, masks }: Candidates,
  house: number,
  largest: number,
  sets: AlmostLocked[],
): number {
  const open = layout.houses[house]!.filter((cell) => masks[cell] !== 0);
  const mostDigits = Math.min(largest + 1, open.length);
  const cells: number[] = [];
  let work = 0;
  const extend = (from: number, union: number): void => {
    for (let i = from; i < open.length; i++) {
      const digits = union | masks[open[i]!]!;
      work++;
      if (countBits(digits) > mostDigits) continue;
      cells.push(open[i]!);
      const isNew = cells.length > 1 || layout.housesOf[open[i]!]![0] === house;
      if (isNew && countBits(digits) === cells.length + 1) {
        sets.push({ house, cells: [...cells], digits });
      }
      if (cells.length < largest) extend(i + 1, digits);
      cells.pop();
    }
  };
  extend(0, 0);
  return work;
}

/** For each set and each of its digits, two bit sets of cells: its holders, and what sees them all. */
class SetIndex {
  private readonly size: number;
  private readonly words: number;
  private readonly holders: Int32Array;
  private readonly commonPeers: Int32Array;
  /** By cell. */
  private readonly peers: Int32Array;
  /** By digit: the cells that have it as a candidate. */
  private readonly places: Int32Array;

  constructor(
    private readonly state: Candidates,
    private readonly sets: readonly AlmostLocked[],
  ) {
    const { masks, layout } = state;
    const words = Math.ceil(masks.length / 32);
    this.size = sizeOf(state);
    this.words = words;
    this.holders = new Int32Array(sets.length * this.size * words);
    this.commonPeers = new Int32Array(this.holders.length);
    this.peers = new Int32Array(masks.length * words);
    this.places = new Int32Array(this.size * words);
    masks.forEach((mask, cell) => {
      if (mask === 0) return;
      for (const peer of layout.peers[cell]!) include(this.peers, cell * words, peer);
      for (const digit of digitsOf(mask)) include(this.places, (digit - 1) * words, cell);
    });
  }

  add(set: number, { cells, digits }: AlmostLocked): void {
    const { words, commonPeers, peers, places } = this;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      const start = this.startOf(set, index);
      for (let word = 0; word < words; word++) {
        commonPeers[start + word] = places[index * words + word]!;
      }
      for (const cell of cells) {
        if ((this.state.masks[cell]! & (1 << index)) === 0) continue;
        include(this.holders, start, cell);
        for (let word = 0; word < words; word++) {
          commonPeers[start + word]! &= peers[cell * words + word]!;
        }
      }
    }
  }

  /** What two sets prove, given the digits that they share. */
  combine(a: number, b: number, shared: number): Finding | undefined {
    let restricted = 0;
    for (let rest = shared; rest !== 0; rest &= rest - 1) {
      if (this.isRestricted(a, b, lowestBit(rest))) restricted |= rest & -rest;
    }
    if (restricted === 0) return undefined;
    const { words, commonPeers } = this;
    const eliminations = [];
    // Each of two restricted digits serves as the x of the other.
    const struck = countBits(restricted) > 1 ? shared : shared ^ restricted;
    for (let rest = struck; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      const [inA, inB] = [this.startOf(a, index), this.startOf(b, index)];
      for (let word = 0; word < words; word++) {
        const seeingBoth = commonPeers[inA + word]! & commonPeers[inB + word]!;
        for (let bits = seeingBoth; bits !== 0; bits &= bits - 1) {
          eliminations.push(markOf(32 * word + lowestBit(bits), index + 1));
        }
      }
    }
    if (eliminations.length === 0) return undefined;
    const [one, other] = [this.sets[a]!, this.sets[b]!];
    const cells = [...one.cells, ...other.cells];
    return {
      eliminations,
      houses: [one.house, other.house],
      cells,
      digits: restricted,
      marks: this.state.marksIn(cells),
      groups: [one.cells, other.cells],
    };
  }

  private isRestricted(a: number, b: number, index: number): boolean {
    const inA = this.startOf(a, index);
    const inB = this.startOf(b, index);
    for (let word = 0; word < this.words; word++) {
      if (this.holders[inB + word]! & ~this.commonPeers[inA + word]!) return false;
    }
    return true;
  }

  private startOf(set: number, index: number): number {
    return (set * this.size + index) * this.words;
  }
}

function include(bits: Int32Array, start: number, cell: number): void {
  bits[start + (cell >> 5)]! |= 1 << (cell & 31);
}
