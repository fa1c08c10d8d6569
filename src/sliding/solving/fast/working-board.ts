// A board that is being solved in place, with the trail of its blank.

import { movesAlong, neighbourTable } from '../../moves.js';
import { blankOf, type Puzzle } from '../puzzle.js';

/** The trail keeps at least this many of the latest moves, which may still be taken back. */
const RECENT_MOVES = 8192;

export class WorkingBoard implements Puzzle {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint16Array;
  readonly blankHome: number;
  readonly neighbours: Int16Array;
  /** Where each tile is. */
  readonly places: Uint16Array;
  /** The blank's cells since `earlierMoves`. A move that is taken back leaves no trace. */
  readonly trail: number[];
  private earlierMoves = '';

  constructor(puzzle: Puzzle) {
    this.width = puzzle.width;
    this.height = puzzle.height;
    this.cells = puzzle.cells.slice();
    this.blankHome = puzzle.blankHome;
    this.neighbours = neighbourTable(this.width, this.height);
    this.places = new Uint16Array(this.cells.length);
    this.cells.forEach((tile, cell) => (this.places[tile] = cell));
    this.trail = [blankOf(puzzle)];
  }

  get blank(): number {
    return this.places[this.blankHome]!;
  }

  /** Moves the blank to the cell beside it. */
  step(to: number): void {
    const { cells, places, trail, blank, blankHome } = this;
    const tile = cells[to]!;
    cells[blank] = tile;
    places[tile] = blank;
    cells[to] = blankHome;
    places[blankHome] = to;
    if (trail.length > 1 && trail[trail.length - 2] === to) trail.pop();
    else trail.push(to);
  }

  /** Turns the start of a long trail into letters. An array of millions could not grow in a short slice. */
  shortenTrail(): void {
    if (this.trail.length < 2 * RECENT_MOVES) return;
    this.earlierMoves += movesAlong(this.trail.slice(0, RECENT_MOVES + 1));
    this.trail.splice(0, RECENT_MOVES);
  }

  get moves(): string {
    return this.earlierMoves + movesAlong(this.trail);
  }
}
