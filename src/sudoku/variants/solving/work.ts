// Work that a search does between its guesses, in pieces that let it look at its budget.

/** It yields the steps that each piece took. */
export type Work<Result = void> = Generator<number, Result, undefined>;

/** The most steps of propagation in one piece. */
export const PIECE = 2000;
