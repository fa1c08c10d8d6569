// A grid into and out of the kernel, as 81 bytes. Reading a string's characters one by one in
// JavaScript took as long as solving an easy puzzle.

import { FIELD, FIELD_BITS } from './fields.js';
import { highestDigit, readByte, readInt, writeByte, writeInt, type Int } from './machine.js';
import { COLUMN, FIRST_FRAME, FRAME_BYTES, TEXT, TOP } from './memory.js';

const CODE_OF_0 = 48;
/** From a cell to the one at the same place in the next box, the next band, and the next row. */
const NEXT_BOX = 3;
const NEXT_BAND = 27;
const NEXT_ROW = 9;

/** Starts a search on the grid in TEXT. */
export function readGrid(): void {
  for (let place = 0; place < 9; place++) {
    let cell = firstCellAt(place);
    for (let band = 0; band < 12; band += 4, cell += NEXT_BAND) {
      const left = candidatesIn(cell);
      const centre = candidatesIn(cell + NEXT_BOX) << FIELD_BITS;
      const right = candidatesIn(cell + 2 * NEXT_BOX) << (2 * FIELD_BITS);
      writeInt(FIRST_FRAME + place * COLUMN + band, left | centre | right);
    }
  }
  writeInt(TOP, FIRST_FRAME);
}

/** Writes the solution that was just found to TEXT. */
export function writeSolution(): void {
  const frame = readInt(TOP) + FRAME_BYTES;
  for (let place = 0; place < 9; place++) {
    let cell = firstCellAt(place);
    for (let band = 0; band < 12; band += 4, cell += NEXT_BAND) {
      const fields = readInt(frame + place * COLUMN + band);
      writeByte(cell, symbolOf(fields));
      writeByte(cell + NEXT_BOX, symbolOf(fields >> FIELD_BITS));
      writeByte(cell + 2 * NEXT_BOX, symbolOf(fields >> (2 * FIELD_BITS)));
    }
  }
}

/** The address of the cell that has this place in the first box. */
function firstCellAt(place: Int): Int {
  return TEXT + place + (NEXT_ROW - 3) * ((place / 3) | 0);
}

/** The low four bits of a digit's character are its number, and those of `.` are 14. */
function candidatesIn(cell: Int): Int {
  const clue = ((1 << (readByte(cell) & 15)) >> 1) & FIELD;
  // With no branch, since blanks come in no order that a processor could predict.
  return clue | (((clue - 1) >> 31) & FIELD);
}

function symbolOf(field: Int): Int {
  return CODE_OF_0 + highestDigit(field & FIELD);
}
