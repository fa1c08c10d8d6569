// The 9×9 kernel: a depth-first search over a stack of frames. This file and those that it imports
// are both TypeScript and AssemblyScript, so they keep to functions, integers and plain loops.

import { deduce, SOLVED, STUCK } from './deduce.js';
import { FIELD, FIELD_BITS } from './fields.js';
import { guess } from './guess.js';
import { lowestBit, readByte, readInt, writeByte, writeInt, type Int } from './machine.js';
import {
  COLUMN,
  FINISHED,
  FIRST_FRAME,
  FOUND,
  FRAME_BYTES,
  PAUSED,
  ROW,
  TEXT,
  TOP,
} from './memory.js';

const CODE_OF_1 = 49;

/** Begins on the clues in TEXT: the numbers 1 to 9 or their characters, and 0 or `.` for a blank. */
export function start(): void {
  for (let y = 0; y < 9; y++) {
    const row = rowAt(FIRST_FRAME, y);
    const text = TEXT + 9 * y;
    writeInt(row, readCells(text));
    writeInt(row + COLUMN, readCells(text + 1));
    writeInt(row + 2 * COLUMN, readCells(text + 2));
  }
  writeInt(TOP, FIRST_FRAME);
}

/** Right after `start`, strikes the digits of a mask from a cell. */
export function strikeDigits(cell: Int, mask: Int): void {
  const x = cell % 9;
  const address = rowAt(FIRST_FRAME, (cell / 9) | 0) + (x % 3) * COLUMN;
  writeInt(address, readInt(address) & ~((mask & FIELD) << (((x / 3) | 0) * FIELD_BITS)));
}

/** Visits up to `allowance` frames. Returns how many it did, times 4, plus what stopped it. */
export function advance(allowance: Int): Int {
  let frame = readInt(TOP);
  let visits = 0;
  let event = PAUSED;
  while (event === PAUSED && visits < allowance && frame >= FIRST_FRAME) {
    visits++;
    const outcome = deduce(frame);
    if (outcome === STUCK) guess(frame);
    if (outcome === SOLVED) event = FOUND;
    frame += outcome === STUCK ? FRAME_BYTES : -FRAME_BYTES;
  }
  writeInt(TOP, frame);
  return 4 * visits + (event === PAUSED && frame < FIRST_FRAME ? FINISHED : event);
}

/** Right after FOUND, writes the solution to TEXT, as characters. */
export function writeSolution(): void {
  const frame = readInt(TOP) + FRAME_BYTES;
  for (let y = 0; y < 9; y++) {
    const row = rowAt(frame, y);
    const text = TEXT + 9 * y;
    writeCells(text, readInt(row));
    writeCells(text + 1, readInt(row + COLUMN));
    writeCells(text + 2, readInt(row + 2 * COLUMN));
  }
}

function rowAt(frame: Int, y: Int): Int {
  return frame + (y % 3) * ROW + 4 * ((y / 3) | 0);
}

function readCells(text: Int): Int {
  return (
    readCell(text) | (readCell(text + 3) << FIELD_BITS) | (readCell(text + 6) << (2 * FIELD_BITS))
  );
}

/** The low four bits of a digit's character are its number, and those of `.` are 14. */
function readCell(text: Int): Int {
  const clue = ((1 << (readByte(text) & 15)) >> 1) & FIELD;
  return clue | (((clue - 1) >> 31) & FIELD);
}

function writeCells(text: Int, cells: Int): void {
  writeByte(text, CODE_OF_1 + lowestBit(cells));
  writeByte(text + 3, CODE_OF_1 + lowestBit(cells >> FIELD_BITS));
  writeByte(text + 6, CODE_OF_1 + lowestBit(cells >> (2 * FIELD_BITS)));
}
