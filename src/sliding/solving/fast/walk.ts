// A board that is being solved in place, with the trail of its blank.

import type { Task } from '../../../core/driver.js';
import { movesAlong, neighbourTable } from '../../moves.js';
import { blankOf, type Puzzle } from '../puzzle.js';

const MOVES_PER_PAUSE = 2 ** 15;

export class Walk implements Puzzle {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint16Array;
  readonly blankHome: number;
  readonly neighbours: Int16Array;
  /** Where each tile is. */
  readonly places: Uint16Array;
  /** The blank's cells so far. A move that is taken back leaves no trace. */
  readonly trail: number[];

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

  /** The moves so far, of which there may be millions. */
  *moves(): Task<string> {
    let moves = '';
    for (let start = 0; start < this.trail.length; start += MOVES_PER_PAUSE) {
      moves += movesAlong(this.trail.slice(start, start + MOVES_PER_PAUSE + 1));
      yield;
    }
    return moves;
  }
}
