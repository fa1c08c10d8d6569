// Where the kernel keeps things, as byte addresses, and how it answers.
//
// A frame is a whole grid in 27 words. A word holds the cells that stand at the same place in the
// three boxes of a band: three fields of nine candidate bits, each under a guard bit that is clear.
// A cell's word is at frame + its row in the box × ROW + its column in the box × COLUMN + 4 × band.
//
// The literals are spelt out so that a bundler can see that they are constants.

export const COLUMN = 16;
export const ROW = 48;
export const FRAME_BYTES = 144;

/** Scratch: three words, one for each column of a box. */
export const COLUMNS = 0;
/** Scratch: for each band, the digits placed in its boxes. */
export const PLACED = 48;
/** Scratch: a frame. */
export const SPARE = 64;
/** Scratch: for each band, its best cell to guess in. */
export const BEST = 208;
/** The address of the frame being worked on. From here up to that frame is a search's whole state. */
export const TOP = 224;
export const FIRST_FRAME = 240;
/** Room for a guess in every cell. */
export const MEMORY_BYTES = 16384;

// The low two bits of what `advance` returns.
export const PAUSED = 0;
export const FOUND = 1;
export const FINISHED = 2;
