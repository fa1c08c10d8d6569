// Work that is done in pieces, between which its caller can look at the budget.

/** It yields the steps that each piece took. */
export type WorkInPieces<Result = void> = Generator<number, Result, undefined>;

/** About the most steps of one piece. */
export const PIECE = 2000;
