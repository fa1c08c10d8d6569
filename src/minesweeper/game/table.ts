// The rules of play, on a mutable copy of what the player sees. Only the rows that a move touches are
// unpacked, so a move on a huge board shares all the others with the game before it.

import { Cell } from '../../core/cell.js';
import type { Board } from '../board.js';
import { COVERED, FLAGGED, isOpen, QUESTIONED } from '../position.js';
import { countAround, forEachNeighbour } from '../rows.js';
import type { Move } from './move.js';

/** What play changes, besides the log. */
export interface TableState {
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly safeCellsLeft: number;
  readonly exploded: readonly Cell[];
}

export class Table {
  /** The cells that the last move changed, each cascade spreading outwards. */
  changed: Cell[] = [];
  private readonly rows: readonly string[];
  private readonly edited = new Map<number, string[]>();
  private readonly exploded: Cell[];
  private minesLeft: number;
  private safeCellsLeft: number;

  constructor(state: TableState) {
    this.rows = state.rows;
    this.minesLeft = state.minesLeft;
    this.safeCellsLeft = state.safeCellsLeft;
    this.exploded = [...state.exploded];
  }

  /** Plays a move, and returns whether it changed anything. Only marking needs no board. */
  play({ kind, x, y }: Move, board: Board | null, hasQuestionMarks: boolean): boolean {
    this.changed = [];
    if (this.exploded.length > 0 || this.safeCellsLeft === 0) return false;
    if (kind === 'flag') this.cycleMark(x, y, hasQuestionMarks);
    else if (board && kind === 'reveal') this.reveal(board, x, y);
    else if (board) this.chord(board, x, y);
    return this.changed.length > 0;
  }

  toState(): TableState {
    const { minesLeft, safeCellsLeft, exploded } = this;
    const rows = this.rows.map((row, y) => this.edited.get(y)?.join('') ?? row);
    return { rows, minesLeft, safeCellsLeft, exploded };
  }

  private cycleMark(x: number, y: number, hasQuestionMarks: boolean): void {
    const mark = this.at(x, y);
    if (mark === COVERED) {
      this.set(x, y, FLAGGED);
      this.minesLeft--;
    } else if (mark === FLAGGED) {
      this.set(x, y, hasQuestionMarks ? QUESTIONED : COVERED);
      this.minesLeft++;
    } else if (mark === QUESTIONED) {
      this.set(x, y, COVERED);
    }
  }

  private chord(board: Board, x: number, y: number): void {
    let flags = 0;
    forEachNeighbour(this.rows, x, y, (nearX, nearY) => {
      if (this.at(nearX, nearY) === FLAGGED) flags++;
    });
    if (this.at(x, y) !== String(flags)) return;
    forEachNeighbour(this.rows, x, y, (nearX, nearY) => {
      this.reveal(board, nearX, nearY);
    });
  }

  private reveal(board: Board, x: number, y: number): void {
    const open = (cellX: number, cellY: number): void => {
      const character = this.at(cellX, cellY);
      if (character === FLAGGED || isOpen(character)) return;
      if (board.rows[cellY]![cellX] === '*') {
        const mine = new Cell(cellX, cellY);
        this.exploded.push(mine);
        this.changed.push(mine);
      } else {
        this.set(cellX, cellY, String(countAround(board.rows, cellX, cellY, '*')));
        this.safeCellsLeft--;
      }
    };
    // The list of changes is also the cascade's work list, so that nothing recurses.
    let next = this.changed.length;
    open(x, y);
    for (; next < this.changed.length; next++) {
      const cell = this.changed[next]!;
      if (this.at(cell.x, cell.y) === '0') forEachNeighbour(this.rows, cell.x, cell.y, open);
    }
  }

  private at(x: number, y: number): string {
    return (this.edited.get(y) ?? this.rows[y]!)[x]!;
  }

  private set(x: number, y: number, character: string): void {
    let row = this.edited.get(y);
    if (!row) this.edited.set(y, (row = this.rows[y]!.split('')));
    row[x] = character;
    this.changed.push(new Cell(x, y));
  }
}
