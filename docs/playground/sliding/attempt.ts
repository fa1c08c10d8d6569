// A game in which the player's moves are told from those that a solver made.

import type { Stored } from 'puzzle-engines';
import { Game, play, redo, undo } from 'puzzle-engines/sliding';
import { counted } from '../shared/dom.js';

export class Attempt {
  /** `movers` has `P` for each move of the player and `S` for each of a solver, undone ones too. */
  constructor(
    readonly game: Game,
    private readonly movers = '',
  ) {}

  static fromJSON(saved: Stored): Attempt {
    const game = Game.fromJSON(saved);
    const movers = typeof saved.movers === 'string' ? saved.movers : '';
    return new Attempt(game, movers.padEnd(game.moves.length + game.undone.length, 'P'));
  }

  get isBegun(): boolean {
    return this.movers !== '';
  }

  get solverMoves(): number {
    return this.movers.slice(0, this.game.moves.length).replaceAll('P', '').length;
  }

  /** "4 moves", or "4 moves by you, 22 by the solver". */
  get tally(): string {
    const { solverMoves } = this;
    const own = counted(this.game.moves.length - solverMoves, 'move');
    return solverMoves > 0
      ? `${own} by you, ${solverMoves.toLocaleString('en')} by the solver`
      : own;
  }

  /** The same attempt if that tile can't move. */
  slide(tile: number): Attempt {
    const game = play(this.game, { kind: 'slide', tile });
    return game === this.game ? this : this.continuedTo(game, 'P');
  }

  /** `game` is this one after more moves, which are all the player's or all a solver's. */
  continuedTo(game: Game, mover: 'P' | 'S'): Attempt {
    const earlier = this.movers.slice(0, this.game.moves.length);
    return new Attempt(game, earlier.padEnd(game.moves.length + game.undone.length, mover));
  }

  undo(): Attempt {
    return new Attempt(undo(this.game), this.movers);
  }

  redo(): Attempt {
    return new Attempt(redo(this.game), this.movers);
  }

  toJSON(): Stored {
    return { ...this.game.toJSON(), movers: this.movers };
  }
}
