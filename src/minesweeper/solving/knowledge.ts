// What a player knows so far, and which numbers are worth another look.
//
// Each local rule has a work list. A number whose neighbourhood changes joins the list of the
// weakest rule, and moves on to the next list each time a rule fails on it. Nothing is rescanned.

import type { Task } from '../../core/driver.js';
import { isOpen, type Position } from '../position.js';
import { SINGLE } from '../rules.js';
import {
  isOnFrontier,
  MINE,
  NEED_SHIFT,
  ONE_NEED,
  ONE_UNDECIDED,
  OPEN,
  PICTURE_ROW,
  SIDE_BITS,
  UNDECIDED,
  UNFINISHED,
  WAITING,
} from './cell-word.js';
import { Grid } from './grid.js';

const ROWS_PER_PAUSE = 32;

/** Hears of each deduction. Only hints and explanations pay for one. */
export interface Witness {
  /** A rule is about to decide cells because of these numbers. */
  begin(level: number, numbers: readonly number[]): void;
  record(cell: number, isMine: boolean): void;
}

export class Knowledge {
  readonly grid: Grid;
  /** See cell-word.ts. */
  readonly words: Int32Array;
  /** The numbers that wait for `single`, `pair` and `frontier`. */
  readonly workLists: readonly [number[], number[], number[]] = [[], [], []];
  /** Read only at a cell that was proved safe. Null for a position, where nothing can be opened. */
  readonly hiddenNumbers: Uint8Array | null;
  witness: Witness | null = null;
  undecided = 0;
  minesLeft = 0;
  hardestLevel = SINGLE;
  isContradictory = false;
  private readonly untouched: Int32Array;

  constructor(grid: Grid, hiddenNumbers: Uint8Array | null) {
    this.grid = grid;
    this.hiddenNumbers = hiddenNumbers;
    this.words = new Int32Array(grid.length);
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) this.undecide(grid.cellAt(x, y));
    }
    this.untouched = this.words.slice();
  }

  get safeCellsLeft(): number {
    return this.undecided - this.minesLeft;
  }

  /** Whether a board is being played and has no safe cell left to open. */
  get isCleared(): boolean {
    return this.safeCellsLeft === 0 && this.hiddenNumbers !== null;
  }

  /** Back to a fully covered board. */
  reset(mines: number): void {
    this.words.set(this.untouched);
    for (const list of this.workLists) list.length = 0;
    this.undecided = this.grid.width * this.grid.height;
    this.minesLeft = mines;
    this.hardestLevel = SINGLE;
  }

  /** Call before deciding cells by a rule. `single`, the hottest, tells the witness itself. */
  beginDeduction(level: number, numbers: readonly number[]): void {
    if (level > this.hardestLevel) this.hardestLevel = level;
    this.witness?.begin(level, numbers);
  }

  /** Settles an undecided cell. On a board, a safe cell is opened too. */
  decide(cell: number, isMine: boolean): void {
    const { words, hiddenNumbers } = this;
    const { around } = this.grid;
    const changed = this.workLists[SINGLE];
    const loss = isMine ? ONE_UNDECIDED + ONE_NEED : ONE_UNDECIDED;
    for (let side = 0; side < 8; side++) {
      // This cell lies on that side of the neighbour opposite.
      const neighbour = cell - around[side]!;
      let word = words[neighbour]! - loss - SIDE_BITS[side]!;
      if ((word & (OPEN | WAITING)) === OPEN && (word & UNFINISHED) !== 0) {
        word |= WAITING;
        changed.push(neighbour);
      }
      words[neighbour] = word;
    }
    words[cell]! ^= isMine ? UNDECIDED | MINE : UNDECIDED;
    this.undecided--;
    this.witness?.record(cell, isMine);
    if (isMine) this.minesLeft--;
    else if (hiddenNumbers) this.show(cell, hiddenNumbers[cell]!);
  }

  /** Settles the neighbours of `number` that are in `picture`. */
  decideAround(number: number, picture: number, isMine: boolean): void {
    const { stride } = this.grid;
    for (let rest = picture; rest !== 0; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      const row = (bit / PICTURE_ROW) | 0;
      this.decide(number + (row - 1) * stride + (bit - row * PICTURE_ROW - 1), isMine);
    }
  }

  /** Gives a safe cell its number. */
  show(cell: number, number: number): void {
    this.words[cell]! += OPEN + (number << NEED_SHIFT);
    if (this.words[cell]! & UNFINISHED) this.enlist(SINGLE, cell);
  }

  /** Takes back all that is known of a cell, so that the repairer may change what it hides. */
  forget(cell: number): void {
    const word = this.words[cell]!;
    if (word & UNDECIDED) return;
    if (word & OPEN) this.words[cell]! -= OPEN + (this.hiddenNumbers![cell]! << NEED_SHIFT);
    this.undecide(cell);
  }

  /** Updates the open numbers around an undecided cell that has gained (1) or lost (-1) a mine. */
  renumberAround(cell: number, change: number): void {
    for (const offset of this.grid.around) {
      if (!(this.words[cell + offset]! & OPEN)) continue;
      this.words[cell + offset]! += change * ONE_NEED;
      this.enlist(SINGLE, cell + offset);
    }
  }

  /** Puts a number on the work list of a rule, unless it is there already. */
  enlist(level: number, number: number): void {
    const flag = WAITING << level;
    if (this.words[number]! & flag) return;
    this.words[number]! |= flag;
    this.workLists[level]!.push(number);
  }

  /** Every open number with undecided neighbours, in reading order. */
  frontier(): number[] {
    const { words } = this;
    const numbers: number[] = [];
    for (let cell = 0; cell < words.length; cell++) {
      if (isOnFrontier(words[cell]!)) numbers.push(cell);
    }
    return numbers;
  }

  /** Every cell that has `flag`, in reading order. */
  cellsWith(flag: number): number[] {
    const { words } = this;
    const cells: number[] = [];
    for (let cell = 0; cell < words.length; cell++) {
      if (words[cell]! & flag) cells.push(cell);
    }
    return cells;
  }

  touchesNumber(cell: number): boolean {
    return this.grid.around.some((offset) => this.words[cell + offset]! & OPEN);
  }

  private undecide(cell: number): void {
    const { words } = this;
    const { around } = this.grid;
    const wasMine = (words[cell]! & MINE) !== 0;
    const gain = wasMine ? ONE_UNDECIDED + ONE_NEED : ONE_UNDECIDED;
    for (let side = 0; side < 8; side++) words[cell - around[side]!]! += gain + SIDE_BITS[side]!;
    words[cell] = (words[cell]! & ~MINE) | UNDECIDED;
    this.undecided++;
    if (wasMine) this.minesLeft++;
  }
}

/** What a position shows. Flags and question marks are only the player's opinion, and are ignored. */
export function* knowledgeOf({ width, height, mines, rows }: Position): Task<Knowledge> {
  const knowledge = new Knowledge(new Grid(width, height), null);
  knowledge.reset(mines);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const character = rows[y]![x]!;
      if (!isOpen(character)) continue;
      const cell = knowledge.grid.cellAt(x, y);
      knowledge.decide(cell, false);
      knowledge.show(cell, Number(character));
    }
    if (y % ROWS_PER_PAUSE === 0) yield;
  }
  // The list is a stack: the top left is to come first.
  knowledge.workLists[SINGLE].reverse();
  return knowledge;
}
