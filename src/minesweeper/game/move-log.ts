// A game's moves as a linked list. The next game shares all the earlier links, so adding a move
// costs the same however long the log is.

import type { Move } from './move.js';

interface Link {
  readonly move: Move;
  readonly earlier: Link | null;
}

export class MoveLog {
  private readonly last: Link | null;
  /** Kept here and not on a link, where every later game would keep it alive. */
  private array: readonly Move[] | undefined;

  constructor(last: Link | null = null) {
    this.last = last;
  }

  static of(moves: readonly Move[]): MoveLog {
    return moves.reduce((log, move) => log.with(move), new MoveLog());
  }

  with(move: Move): MoveLog {
    return new MoveLog({ move, earlier: this.last });
  }

  /** The moves in order. Every call gives the same frozen array. */
  toArray(): readonly Move[] {
    if (this.array) return this.array;
    const moves: Move[] = [];
    for (let link = this.last; link; link = link.earlier) moves.push(link.move);
    this.array = Object.freeze(moves.reverse());
    return this.array;
  }
}
