// The moves of any game, with undo and redo. An engine says only what a move does.
//
// Keeping the state before every move would fill the memory in a long game on a large board. So the
// moves go in runs, and only the first of each run keeps the state before it. The states of the last
// run are kept too, and undoing into an earlier run replays that run once.

import { append, itemsOf, type Log } from './log.js';

const MOVES_PER_RUN = 32;

/** What a game's moves do. The functions are pure, since a move may be played several times. */
export interface PlayRules<State, Move> {
  /** Null if the move changes nothing. */
  afterMove(state: State, move: Move): State | null;
  /** The move that takes this one back, for a game that always has one. No run is then kept. */
  inverseOf?(state: State, move: Move): Move;
}

interface PlayedMove<State, Move> {
  readonly move: Move;
  /** The state before the move, if the move starts a run. */
  readonly snapshot?: State | undefined;
  readonly inverse?: Move;
}

/** Immutable. A call that has nothing to do returns the same history. */
export class History<State, Move> {
  private constructor(
    private readonly rules: PlayRules<State, Move>,
    readonly start: State,
    readonly state: State,
    private readonly played: Log<PlayedMove<State, Move>>,
    /** The last is the next to redo. */
    private readonly unplayed: Log<Move>,
    /** The state before each move of the last run. Null if undoing has just entered that run. */
    private readonly recent: Log<State>,
  ) {
    Object.freeze(this);
  }

  static of<State, Move>(rules: PlayRules<State, Move>, start: State): History<State, Move> {
    return new History<State, Move>(rules, start, start, null, null, null);
  }

  /** The move that {@link undo} would take back. */
  get lastMove(): Move | undefined {
    return this.played?.last.move;
  }

  /** The move that {@link redo} would play. */
  get nextMove(): Move | undefined {
    return this.unplayed?.last;
  }

  /** The moves from `start` to `state`. */
  moves(): Move[] {
    return itemsOf(this.played).map(({ move }) => move);
  }

  /** The moves that were undone, in the order in which {@link redo} would play them. */
  undone(): Move[] {
    return itemsOf(this.unplayed).reverse();
  }

  /** Plays a move, and forgets those that were undone. Give `next` if `afterMove` has been worked out. */
  play(move: Move, next?: State | null): History<State, Move> {
    return this.advance(move, null, next);
  }

  undo(): History<State, Move> {
    return this.played ? this.retreat(this.played) : this;
  }

  redo(): History<State, Move> {
    return this.unplayed ? this.advance(this.unplayed.last, this.unplayed.earlier) : this;
  }

  /**
   * Plays `moves` and leaves `undone` to redo, as a stored game has them. The undone moves are tried
   * too, so that {@link redo} can't fail later.
   *
   * @throws `RangeError` for a move that changes nothing, which no game records.
   */
  restore(moves: readonly Move[], undone: readonly Move[]): History<State, Move> {
    const playNext = (history: History<State, Move>, move: Move): History<State, Move> => {
      const next = history.play(move);
      if (next !== history) return next;
      const number = (history.played?.length ?? 0) + 1;
      throw new RangeError(`move ${number} changes nothing, so it can't be played on this board`);
    };
    const history = moves.reduce(playNext, this);
    undone.reduce(playNext, history);
    const { rules, start, state, played, recent } = history;
    const unplayed = undone.reduceRight<Log<Move>>(append, null);
    return new History(rules, start, state, played, unplayed, recent);
  }

  private advance(
    move: Move,
    unplayed: Log<Move>,
    next = this.rules.afterMove(this.state, move),
  ): History<State, Move> {
    const { rules, start, state } = this;
    if (next === null) return this;
    if (rules.inverseOf) {
      const played = append(this.played, { move, inverse: rules.inverseOf(state, move) });
      return new History(rules, start, next, played, unplayed, null);
    }
    const startsRun = (this.played?.length ?? 0) % MOVES_PER_RUN === 0;
    const played = append(this.played, { move, snapshot: startsRun ? state : undefined });
    const recent = append(startsRun ? null : this.recent, state);
    return new History(rules, start, next, played, unplayed, recent);
  }

  private retreat(played: NonNullable<typeof this.played>): History<State, Move> {
    const { rules, start } = this;
    const { move, inverse } = played.last;
    const unplayed = append(this.unplayed, move);
    const { last: state, earlier: recent } =
      inverse === undefined
        ? this.recentStates()!
        : { last: rules.afterMove(this.state, inverse)!, earlier: null };
    return new History(rules, start, state, played.earlier, unplayed, recent);
  }

  private recentStates(): Log<State> {
    const statesBefore = ({ last, earlier }: NonNullable<typeof this.played>): Log<State> => {
      if (last.snapshot !== undefined) return append(null, last.snapshot);
      const states = statesBefore(earlier!)!;
      return append(states, this.rules.afterMove(states.last, earlier!.last.move)!);
    };
    return this.recent ?? (this.played && statesBefore(this.played));
  }
}
