// Every board that a search has met, numbered in order of arrival, with a hash table to recognise
// them. They lie end to end in one typed array, so a state costs no object.

import { hasRunOut } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { neighbourTable, OFF_BOARD } from '../moves.js';
import type { SearchBudget } from './search-budget.js';
import { blankOf, type Puzzle } from './puzzle.js';

const FIRST_CAPACITY = 64;
/** Few, since each state that is copied may be the first write to a page of the new hash table. */
const TILES_PER_COPY = 2 ** 12;
/** The fields that each state has in `records`. */
const HASH = 0;
const PARENT = 1;
const BLANK = 2;
const FIELDS = 3;

/** A board's hash is the exclusive or of this over its moved tiles, so a move updates it at once. */
export function hashOf(tile: number, cell: number): number {
  let bits = Math.imul((tile << 14) + cell + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return bits ^ (bits >>> 13);
}

export class StateSet {
  size = 1;
  private readonly length: number;
  private readonly neighbours: Int16Array;
  private boards: Uint16Array;
  private records = new Int32Array(FIELDS * FIRST_CAPACITY);
  /** Open addressing, at most half full. A slot holds a state's number plus one, or 0. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  /** The start is state 0. */
  constructor(start: Puzzle) {
    this.length = start.cells.length;
    this.neighbours = neighbourTable(start.width, start.height);
    this.boards = new Uint16Array(this.length * FIRST_CAPACITY);
    this.boards.set(start.cells);
    this.records[BLANK] = blankOf(start);
    this.slots[0] = 1;
  }

  /** Whether it must `grow` before the four successors of another state can be added. */
  get isFull(): boolean {
    return 2 * (this.size + 4) > this.slots.length;
  }

  private blank(state: number): number {
    return this.records[FIELDS * state + BLANK]!;
  }

  board(state: number): Uint16Array {
    return this.boards.subarray(state * this.length, (state + 1) * this.length);
  }

  isGoal(state: number): boolean {
    const { boards, length } = this;
    let cell = 0;
    while (cell < length && boards[state * length + cell] === cell) cell++;
    return cell === length;
  }

  /** The blank's cells from the start to a state. */
  trailTo(state: number): number[] {
    const trail = [this.blank(state)];
    let at = state;
    while (at !== 0) {
      at = this.records[FIELDS * at + PARENT]!;
      trail.push(this.blank(at));
    }
    return trail.reverse();
  }

  /** Adds the boards that are one move from a state, and returns how many of them are new. */
  addSuccessors(state: number): number {
    const before = this.size;
    for (let direction = 0; direction < 4; direction++) {
      const to = this.neighbours[4 * this.blank(state) + direction]!;
      if (to !== OFF_BOARD) this.addSuccessor(state, to);
    }
    return this.size - before;
  }

  /** Adds the board that `parent` becomes when its blank goes to `to`, unless it is there already. */
  private addSuccessor(parent: number, to: number): void {
    const { boards, records, slots, length, size: state } = this;
    const from = this.blank(parent);
    const base = state * length;
    const parentBase = parent * length;
    for (let cell = 0; cell < length; cell++) boards[base + cell] = boards[parentBase + cell]!;
    const tile = boards[base + to]!;
    boards[base + to] = boards[base + from]!;
    boards[base + from] = tile;

    const hash = records[FIELDS * parent + HASH]! ^ hashOf(tile, from) ^ hashOf(tile, to);
    const mask = slots.length - 1;
    let slot = hash & mask;
    while (slots[slot] !== 0) {
      const other = slots[slot]! - 1;
      if (records[FIELDS * other + HASH] === hash && this.isSame(state, other)) return;
      slot = (slot + 1) & mask;
    }
    slots[slot] = ++this.size;
    records[FIELDS * state + HASH] = hash;
    records[FIELDS * state + PARENT] = parent;
    records[FIELDS * state + BLANK] = to;
  }

  private isSame(a: number, b: number): boolean {
    const { boards, length } = this;
    let cell = 0;
    while (cell < length && boards[a * length + cell] === boards[b * length + cell]) cell++;
    return cell === length;
  }

  /** Doubles the room, with pauses. If the budget runs out meanwhile, the set stays as it was. */
  *grow(budget: SearchBudget): Task<void> {
    const { length, size } = this;
    const boards = new Uint16Array(2 * this.boards.length);
    const records = new Int32Array(2 * this.records.length);
    const slots = new Int32Array(2 * this.slots.length);
    const statesPerPause = Math.ceil(TILES_PER_COPY / length);
    for (let start = 0; start < size; start += statesPerPause) {
      if (start > 0) yield;
      if (hasRunOut(budget)) return;
      const end = Math.min(size, start + statesPerPause);
      boards.set(this.boards.subarray(length * start, length * end), length * start);
      records.set(this.records.subarray(FIELDS * start, FIELDS * end), FIELDS * start);
      rehash(records, slots, start, end);
    }
    this.boards = boards;
    this.records = records;
    this.slots = slots;
  }
}

function rehash(records: Int32Array, slots: Int32Array, start: number, end: number): void {
  const mask = slots.length - 1;
  for (let state = start; state < end; state++) {
    let slot = records[FIELDS * state + HASH]! & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = state + 1;
  }
}
