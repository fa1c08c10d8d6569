// A grid into a frame of the kernel, and out of one. It goes by way of character codes: to build a
// string a character at a time costs as much as solving an easy puzzle.

import { FIELD, FIELD_BITS } from './fields.js';
import { COLUMN, ROW } from './memory.js';

// V8 compiles a file's own constants in, but reads an import each time: a tenth of an easy puzzle.
const DIGITS = FIELD;
const NEXT_FIELD = FIELD_BITS;
const NEXT_COLUMN = COLUMN;
const NEXT_ROW = ROW;
const CODE_OF_0 = 48;

/** A plain array, which is spread into arguments twice as fast as a typed one. */
const text = /* @__PURE__ */ Array.from({ length: 81 }, () => 0);

/** The index, among the 32-bit integers of memory, of the word of `frame` that holds a cell. */
export function wordOf(frame: number, x: number, y: number): number {
  return ((frame + (y % 3) * NEXT_ROW + (x % 3) * NEXT_COLUMN) >> 2) + ((y / 3) | 0);
}

/** `digits` is a grid's string, or numbers with 0 for a blank. */
export function writeFrame(ints: Int32Array, frame: number, digits: string | Uint8Array): void {
  if (typeof digits === 'string') {
    for (let cell = 0; cell < 81; cell++) text[cell] = digits.charCodeAt(cell);
  } else {
    for (let cell = 0; cell < 81; cell++) text[cell] = digits[cell]!;
  }
  for (let y = 0; y < 9; y++) {
    let word = wordOf(frame, 0, y);
    for (let cell = 9 * y; cell < 9 * y + 3; cell++, word += NEXT_COLUMN >> 2) {
      ints[word] =
        candidatesIn(cell) |
        (candidatesIn(cell + 3) << NEXT_FIELD) |
        (candidatesIn(cell + 6) << (2 * NEXT_FIELD));
    }
  }
}

/** The frame must be solved. */
export function readFrame(ints: Int32Array, frame: number): string {
  for (let y = 0; y < 9; y++) {
    let word = wordOf(frame, 0, y);
    for (let cell = 9 * y; cell < 9 * y + 3; cell++, word += NEXT_COLUMN >> 2) {
      const fields = ints[word]!;
      text[cell] = symbolOf(fields);
      text[cell + 3] = symbolOf(fields >> NEXT_FIELD);
      text[cell + 6] = symbolOf(fields >> (2 * NEXT_FIELD));
    }
  }
  return String.fromCharCode(...text);
}

/** The low four bits of a digit's character are its number, and those of `.` are 14. */
function candidatesIn(cell: number): number {
  const clue = ((1 << (text[cell]! & 15)) >> 1) & DIGITS;
  // With no branch, since blanks come in no order that a processor could predict.
  return clue | (((clue - 1) >> 31) & DIGITS);
}

function symbolOf(field: number): number {
  return CODE_OF_0 + 32 - Math.clz32(field & DIGITS);
}
