// All that the solver knows of a cell, in one 32-bit word, so that deciding a cell updates each
// neighbour with a single subtraction.
//
//   bits 0-12   which neighbours are undecided, as a 3×3 picture with rows five bits apart
//   bits 13-16  how many they are
//   bits 17-22  the flags below
//   bits 24-31  signed: the mines that an open number still needs among them
//
// A tiling has no such picture, and keeps the count in the picture's bits.

/** Wide enough that a picture shifted by two columns can't wrap onto another's cells. */
export const PICTURE_ROW = 5;
export const PICTURE = 0x1fff;

const UNDECIDED_SHIFT = 13;
export const ONE_UNDECIDED = 1 << UNDECIDED_SHIFT;

export const UNDECIDED = 1 << 17;
export const MINE = 1 << 18;
export const OPEN = 1 << 19;
/** Shifted left by a rule's level: the number is on that rule's work list. */
export const WAITING = 1 << 20;

export const NEED_SHIFT = 24;
export const ONE_NEED = 1 << NEED_SHIFT;

/** A number with none of these bits is satisfied, and has nothing more to tell. */
export const UNFINISHED = 0xff001fff | 0;

/** The bit of each neighbour in a picture, in the order of `SquareGrid.around`. */
export const SIDE_BITS: readonly number[] = [1, 2, 4, 32, 128, 1024, 2048, 4096];

export function needOf(word: number): number {
  return word >> NEED_SHIFT;
}

export function undecidedAround(word: number): number {
  return (word >> UNDECIDED_SHIFT) & 15;
}

/** Whether the cell is an open number with undecided neighbours. */
export function isOnFrontier(word: number): boolean {
  return (word & OPEN) !== 0 && (word & PICTURE) !== 0;
}
