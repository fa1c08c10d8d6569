// One round of IDA* (Korf, 1985): a depth-first search that turns back wherever the moves made and
// the estimate of those left pass a bound. It keeps its own stack, so that it can pause.

export type RoundState = 'found' | 'paused' | 'none';

export interface BoundedSearch {
  /** The estimate at the start. It has the parity of every solution. */
  readonly estimate: number;
  /** The states generated, and those whose successors were, in the last call of `advance`. */
  readonly visited: number;
  readonly expanded: number;
  /** Starts a round. The one before must have ended in `'none'`. */
  begin(bound: number): void;
  /** Goes on for at most `quota` states. */
  advance(quota: number): RoundState;
  /** After `'found'`, the blank's cells from the start to the goal. */
  solution(): ArrayLike<number>;
}
