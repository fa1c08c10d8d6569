// A full grid, with zones and digits laid together: almost no large layout that is drawn first can
// be filled. A whole numbered zone goes at the most constrained free cell, as large as will fit. Where
// none fits, the zones nearby are erased, in a radius that widens while the grid gains nothing.
//
// Every seeded puzzle rests on each choice made here: none may ever change.

import { countBits } from '../../core/bits.js';
import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { fullMask, lowestDigit, maskOf } from '../../digits/bits.js';
import { drawDigit } from '../../digits/generation/random-fill.js';
import { zonesOfLabels, type Zoning } from '../zones.js';

export interface FilledZones {
  readonly zoning: Zoning;
  readonly digits: Uint8Array;
}

const FREE = 0;
const OUTSIDE = -1;
/** The next zone starts within this many rows of the first free cell, so that the grid fills evenly. */
const ROWS_IN_VIEW = 2;
/** With 3 or fewer, small zones come too readily, their quota runs out, and large grids stall. */
const SHAPES_TRIED = 7;
/** One zone in this many may be short of the full size, and one in that many a single cell. */
const ZONES_PER_SMALL = 5;
const ZONES_PER_SINGLE = 20;
/** The quotas grow with the cells covered, and this many more. */
const QUOTA_LEAD = 25;
/** Each radius of erasure is this many times rarer than the one below. Wide ones undo much work. */
const RADIUS_RARITY = 32;

/** Null if the budget runs out. */
export function* buildFullGrid(
  width: number,
  height: number,
  maxZone: number,
  random: Random,
  budget: Budget,
): Task<FilledZones | null> {
  const builder = new ZoneBuilder(width, height, Math.min(maxZone, width * height), random);
  while (builder.covered < width * height) {
    if (!budget.spend(builder.advance())) continue;
    yield;
    if (budget.isExhausted) return null;
  }
  return builder.result();
}

/** The grid has a margin of one cell all round, so that no loop tests for an edge. */
class ZoneBuilder {
  covered = 0;

  private readonly stride: number;
  private readonly sides: readonly number[];
  private readonly around: readonly number[];
  /** By cell: `FREE`, `OUTSIDE`, or the cell from which its zone grew. */
  private readonly owners: Int32Array;
  /** By cell: its digit as a mask, or 0. */
  private readonly bits: Int32Array;
  private readonly zones = new Map<number, readonly number[]>();
  private readonly countBySize: Int32Array;
  private firstFree = 0;
  private mostCovered = 0;
  /** Erasures since `mostCovered` last rose. */
  private setbacks = 0;
  private work = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly maxZone: number,
    private readonly random: Random,
  ) {
    const stride = width + 2;
    this.stride = stride;
    this.sides = [-stride, -1, 1, stride];
    this.around = [...this.sides, -stride - 1, -stride + 1, stride - 1, stride + 1];
    this.owners = new Int32Array(stride * (height + 2)).fill(OUTSIDE);
    for (let y = 1; y <= height; y++) this.owners.fill(FREE, y * stride + 1, (y + 1) * stride - 1);
    this.bits = new Int32Array(this.owners.length);
    this.countBySize = new Int32Array(maxZone + 1);
  }

  /** Places a zone or erases some. Returns the steps taken. */
  advance(): number {
    this.work = 0;
    const start = this.mostConstrainedCell();
    let size = this.maxZone;
    while (size > 0 && !(this.isWithinQuota(size) && this.placeZone(start, size))) size--;
    if (size === 0) this.eraseAround(start);
    if (this.covered > this.mostCovered) {
      this.mostCovered = this.covered;
      this.setbacks = 0;
    }
    return this.work;
  }

  result(): FilledZones {
    const isInside = (_: number, cell: number): boolean => this.owners[cell] !== OUTSIDE;
    return {
      zoning: zonesOfLabels(this.width, this.owners.filter(isInside)),
      digits: new Uint8Array(this.bits.filter(isInside).map(lowestDigit)),
    };
  }

  /** The digits that the cell may take without touching an equal one. */
  private optionsAt(cell: number): number {
    const { bits, stride } = this;
    const above = bits[cell - stride - 1]! | bits[cell - stride]! | bits[cell - stride + 1]!;
    const below = bits[cell + stride - 1]! | bits[cell + stride]! | bits[cell + stride + 1]!;
    this.work++;
    return fullMask(this.maxZone) & ~(above | bits[cell - 1]! | bits[cell + 1]! | below);
  }

  private countOptions(cell: number): number {
    return countBits(this.optionsAt(cell));
  }

  /** Low for a cell with few free sides and few digits. */
  private tightnessOf(cell: number): number {
    let freeSides = 0;
    for (const side of this.sides) if (this.owners[cell + side] === FREE) freeSides++;
    return 2 * freeSides + this.countOptions(cell);
  }

  private mostConstrainedCell(): number {
    const { owners } = this;
    const first = (this.firstFree = owners.indexOf(FREE, this.firstFree));
    const end = Math.min(owners.length, first + ROWS_IN_VIEW * this.stride);
    let best = first;
    let least = Infinity;
    for (let cell = first; cell < end; cell++) {
      const tightness = owners[cell] === FREE ? this.tightnessOf(cell) : Infinity;
      if (tightness < least) [best, least] = [cell, tightness];
    }
    return best;
  }

  /** Whether one more zone of this size keeps the shares that published puzzles have. */
  private isWithinQuota(size: number): boolean {
    const { maxZone, countBySize, covered } = this;
    if (size === maxZone) return true;
    const cellCount = this.width * this.height;
    // A tiny grid may have no way to keep the shares.
    const leeway = Math.floor(this.setbacks / cellCount ** 2);
    const quota = (cells: number, zonesPerOne: number, atLeast: number): number =>
      Math.max(atLeast, Math.floor(cells / (maxZone * zonesPerOne))) + leeway;
    const small = this.zones.size - countBySize[maxZone]! + 1;
    const singles = countBySize[1]! + (size === 1 ? 1 : 0);
    // The cells that full zones would leave over need a small zone too, or two in place of a single.
    const leftOver = (cellCount - covered - size) % maxZone;
    const needsTwo = leftOver === 1 && singles >= quota(cellCount, ZONES_PER_SINGLE, 1);
    const stillNeeded = needsTwo ? 2 : Math.min(leftOver, 1);
    const inView = Math.min(cellCount, covered + QUOTA_LEAD);
    return (
      small + stillNeeded <= quota(cellCount, ZONES_PER_SMALL, 2) &&
      small <= quota(inView, ZONES_PER_SMALL, 2) &&
      (size > 1 || singles <= quota(inView, ZONES_PER_SINGLE, 1))
    );
  }

  private placeZone(start: number, size: number): boolean {
    for (let tries = 0; tries < SHAPES_TRIED; tries++) {
      const cells = this.growShape(start, size);
      // Random growth favours blocks, which would be half of all zones and twice too many.
      const isFirstBlock = tries === 0 && this.hasSquare(cells);
      if (cells.length === size && !isFirstBlock && this.fillZone(cells, 0, fullMask(size))) {
        this.zones.set(start, cells);
        this.countBySize[size]!++;
        this.covered += size;
        return true;
      }
      for (const cell of cells) this.owners[cell] = FREE;
      if (cells.length < size || size === 1) break;
    }
    return false;
  }

  private hasSquare(cells: readonly number[]): boolean {
    const corners = [1, this.stride, this.stride + 1];
    return cells.some((cell) => corners.every((step) => cells.includes(cell + step)));
  }

  /**
   * Grows a zone by drawing two free cells beside it, and taking the one with fewer digits. The zone
   * comes out smaller if the free cells run out.
   */
  private growShape(start: number, size: number): number[] {
    const { owners, random } = this;
    const cells: number[] = [];
    const edge = [start];
    while (cells.length < size && edge.length > 0) {
      const one = random.below(edge.length);
      const other = random.below(edge.length);
      const isTighter = this.countOptions(edge[other]!) < this.countOptions(edge[one]!);
      const pick = isTighter ? other : one;
      const cell = edge[pick]!;
      edge[pick] = edge.at(-1)!;
      edge.pop();
      cells.push(cell);
      owners[cell] = start;
      for (const side of this.sides) {
        if (owners[cell + side] === FREE && !edge.includes(cell + side)) edge.push(cell + side);
      }
    }
    return cells;
  }

  /** Deals the `unused` digits to the cells from `next` on, leaving each free neighbour an option. */
  private fillZone(cells: readonly number[], next: number, unused: number): boolean {
    if (unused === 0) return true;
    let placeable = 0;
    for (let i = next; i < cells.length; i++) placeable |= this.optionsAt(cells[i]!);
    if ((unused & ~placeable) !== 0) return false;

    const cell = cells[next]!;
    let options = this.optionsAt(cell) & unused;
    while (options !== 0) {
      const bit = maskOf(drawDigit(options, this.random));
      this.bits[cell] = bit;
      if (!this.blocksNeighbour(cell) && this.fillZone(cells, next + 1, unused ^ bit)) return true;
      options ^= bit;
    }
    this.bits[cell] = 0;
    return false;
  }

  private blocksNeighbour(cell: number): boolean {
    for (const step of this.around) {
      if (this.owners[cell + step] === FREE && this.optionsAt(cell + step) === 0) return true;
    }
    return false;
  }

  private eraseAround(centre: number): void {
    const { stride, width, height } = this;
    let radius = 0;
    this.setbacks++;
    while (this.setbacks % RADIUS_RARITY ** (radius + 1) === 0) radius++;
    if (radius === 0) {
      for (let draw = 0; draw < 2; draw++) {
        this.eraseZoneAt(centre + this.around[this.random.below(this.around.length)]!);
      }
      return;
    }
    const column = centre % stride;
    const row = (centre - column) / stride;
    for (let y = Math.max(1, row - radius); y <= Math.min(height, row + radius); y++) {
      for (let x = Math.max(1, column - radius); x <= Math.min(width, column + radius); x++) {
        this.eraseZoneAt(y * stride + x);
      }
    }
  }

  private eraseZoneAt(member: number): void {
    const owner = this.owners[member]!;
    const cells = this.zones.get(owner);
    if (!cells) return;
    this.zones.delete(owner);
    this.countBySize[cells.length]!--;
    this.covered -= cells.length;
    for (const cell of cells) {
      this.owners[cell] = FREE;
      this.bits[cell] = 0;
      this.firstFree = Math.min(this.firstFree, cell);
    }
  }
}
