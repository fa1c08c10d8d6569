// What a player knows so far, and which numbers are worth another look.
//
// Each local rule has a work list. A number whose neighbourhood changes joins the list of the
// weakest rule, and moves on to the next list each time a rule fails on it. Nothing is rescanned.

import type { Task } from '../../core/driver.js';
import { SINGLE } from '../rules.js';
import { inBatches } from './budget.js';
import {
  isOnFrontier,
  MINE,
  NEED_SHIFT,
  ONE_NEED,
  OPEN,
  PICTURE,
  UNDECIDED,
  UNFINISHED,
  WAITING,
} from './cell-word.js';
import type { SolverGrid } from './grid.js';

const CELLS_SCANNED_PER_PAUSE = 65_536;

/** Is told of each deduction. Only hints and explanations have one. */
export interface DeductionListener {
  /** A rule is about to decide cells because of these numbers. */
  begin(level: number, numbers: readonly number[]): void;
  record(cell: number, isMine: boolean): void;
}

/** The square grid and a tiling each add the few loops over neighbours that a game spends its time in. */
export abstract class Knowledge<Grid extends SolverGrid = SolverGrid> {
  /** See cell-word.ts. */
  readonly words: Int32Array;
  /** The numbers that wait for `single`, `pair` and `frontier`. */
  readonly workLists: readonly [number[], number[], number[]] = [[], [], []];
  /** Read only at a cell that was proved safe. Null for a position, where nothing can be opened. */
  hiddenNumbers: Uint8Array | null = null;
  listener: DeductionListener | null = null;
  undecided = 0;
  minesLeft = 0;
  hardestLevel = SINGLE;
  isContradictory = false;
  /** What `cover` left, for `reset` to go back to. */
  private covered!: Pick<Knowledge, 'words' | 'undecided'>;

  /** Call `cover` before anything else. */
  constructor(readonly grid: Grid) {
    this.words = new Int32Array(grid.length);
  }

  abstract countUndecidedAround(cell: number): number;

  /** In reading order. */
  abstract listUndecidedAround(cell: number): number[];

  /** Settles all the undecided neighbours of a number. */
  abstract decideAround(number: number, isMine: boolean): void;

  /**
   * The `pair` rule. If one number needs more mines than another by exactly the cells that it alone
   * touches, those are all mines, and the cells that the other alone touches are all safe. Returns
   * whether `number` had such a partner. With `postponed`, it decides nothing, and adds to that
   * list the cells that every such partner settles.
   *
   * Call when `single` has nothing left. Two numbers that share just one cell then prove nothing.
   */
  abstract applyPair(number: number, postponed?: number[]): boolean;

  /** Takes a cell out of its neighbours' words, and puts the open ones on the list of `single`. */
  protected abstract subtractFromNeighbours(cell: number, isMine: boolean): void;

  /** Puts a cell into its neighbours' words. */
  protected abstract addToNeighbours(cell: number, wasMine: boolean): void;

  get safeCellsLeft(): number {
    return this.undecided - this.minesLeft;
  }

  /** Whether a board is being played and has no safe cell left to open. */
  get isCleared(): boolean {
    return this.safeCellsLeft === 0 && this.hiddenNumbers !== null;
  }

  /** Makes the covered cells undecided: by default, all. The others are safe, with no number yet. */
  *cover(mines: number, isCovered?: (rank: number) => boolean): Task<this> {
    const { grid } = this;
    yield* inBatches(grid.cellCount, (rank) => {
      if (!isCovered || isCovered(rank)) this.undecide(grid.cellOfRank(rank));
    });
    this.minesLeft = mines;
    this.covered = { words: this.words.slice(), undecided: this.undecided };
    return this;
  }

  /** Forgets every number and deduction since `cover`. */
  reset(mines: number): void {
    this.words.set(this.covered.words);
    this.listener = null;
    for (const list of this.workLists) list.length = 0;
    this.undecided = this.covered.undecided;
    this.minesLeft = mines;
    this.hardestLevel = SINGLE;
  }

  /** Starts a board afresh, with its first click. */
  begin(hiddenNumbers: Uint8Array, mines: number, start: number): void {
    this.hiddenNumbers = hiddenNumbers;
    this.reset(mines);
    this.decide(start, false);
  }

  /** Call before deciding cells by a rule. `single`, the hottest, tells the listener itself. */
  beginDeduction(level: number, numbers: readonly number[]): void {
    if (level > this.hardestLevel) this.hardestLevel = level;
    this.listener?.begin(level, numbers);
  }

  /** Settles an undecided cell. On a board, a safe cell is opened too. */
  decide(cell: number, isMine: boolean): void {
    const { words, hiddenNumbers } = this;
    this.subtractFromNeighbours(cell, isMine);
    words[cell]! ^= isMine ? UNDECIDED | MINE : UNDECIDED;
    this.undecided--;
    this.listener?.record(cell, isMine);
    if (isMine) this.minesLeft--;
    else if (hiddenNumbers) this.show(cell, hiddenNumbers[cell]!);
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
    for (const offset of this.grid.offsetsAt(cell)) {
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

  /** Takes the next number with undecided neighbours off the work list of a rule. */
  takeNumber(level: number): number | undefined {
    const { words } = this;
    const list = this.workLists[level]!;
    const flag = WAITING << level;
    while (list.length > 0) {
      const number = list.pop()!;
      const word = words[number]!;
      words[number] = word & ~flag;
      if (word & flag && isOnFrontier(word)) return number;
    }
    return undefined;
  }

  /** Every open number with undecided neighbours, in reading order. */
  frontier(): Task<number[]> {
    return this.cellsWith(OPEN, PICTURE);
  }

  /** Every cell that has `flag`, and one of `otherBits`, in reading order. */
  *cellsWith(flag: number, otherBits = flag): Task<number[]> {
    const cells: number[] = [];
    for (let first = 0; first < this.words.length; first += CELLS_SCANNED_PER_PAUSE) {
      if (first > 0) yield;
      scan(this.words, first, flag, otherBits, cells);
    }
    return cells;
  }

  touchesNumber(cell: number): boolean {
    return this.grid.offsetsAt(cell).some((offset) => this.words[cell + offset]! & OPEN);
  }

  private undecide(cell: number): void {
    const { words } = this;
    const wasMine = (words[cell]! & MINE) !== 0;
    this.addToNeighbours(cell, wasMine);
    words[cell] = (words[cell]! & ~MINE) | UNDECIDED;
    this.undecided++;
    if (wasMine) this.minesLeft++;
  }
}

function scan(
  words: Int32Array,
  first: number,
  flag: number,
  otherBits: number,
  cells: number[],
): void {
  const end = Math.min(words.length, first + CELLS_SCANNED_PER_PAUSE);
  for (let cell = first; cell < end; cell++) {
    if (words[cell]! & flag && words[cell]! & otherBits) cells.push(cell);
  }
}
