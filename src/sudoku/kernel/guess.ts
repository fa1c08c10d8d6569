// The kernel's guess: a cell with two candidates, and among those, the one with the most open peers.
// That takes over a third fewer guesses than the first such cell. Failing that, the same among cells
// with three.

import {
  decrement,
  FIELD,
  FIELD_BITS,
  fromNextBox,
  fromPreviousBox,
  GUARDS,
  oneIfAny,
  ONES,
  plus3,
  underGuards,
  withoutLowest,
} from './fields.js';
import {
  and,
  inBand,
  larger,
  nextPass,
  plus,
  read,
  readAbove,
  readBelow,
  readInt,
  shiftDown,
  shiftUp,
  without,
  word,
  write,
  type Int,
  type Word,
} from './machine.js';
import { BEST, COLUMN, COLUMNS, FRAME_BYTES, ROW, SPARE } from './memory.js';

// A choice is, from the top: a cell's score, which ends in its place in its box; its box; its band.
const PLACE_BITS = 4;
const BOX_BITS = 2;
const BAND_BITS = 2;
/** A field with its guard bit. */
const SCORE = 0x3ff;

/** Copies the frame to the next one, tries a digit there, and strikes that digit here. */
export function guess(frame: Int): void {
  const choice = choose(frame);
  const band = 4 * (choice & 3);
  const box = (choice >> BAND_BITS) & 3;
  const place = frame + COLUMN * (((choice >> (BOX_BITS + BAND_BITS)) & 15) - 1);
  const candidates = readInt(place + band) & (FIELD << (box * FIELD_BITS));
  const tried = candidates & -candidates;
  const others = candidates ^ tried;
  const lastOther = (others & (others - 1)) === 0 ? others : 0;
  let pass = 0;
  do {
    // Striking a placed digit from its box now saves most of a sweep in each of the two frames.
    const own = read(place + pass);
    const placedHere = inBand(lastOther, band, pass);
    const placedThere = inBand(tried, band, pass);
    for (let cell = frame + pass; cell < frame + FRAME_BYTES; cell += COLUMN) {
      const before = read(cell);
      write(cell, without(before, placedHere));
      write(cell + FRAME_BYTES, without(before, placedThere));
    }
    write(place + pass, without(own, placedThere));
    write(place + pass + FRAME_BYTES, without(own, inBand(others, band, pass)));
  } while ((pass = nextPass(pass)) !== 0);
}

function choose(frame: Int): Int {
  let pass = 0;
  do countOpenCells(frame, pass);
  while ((pass = nextPass(pass)) !== 0);
  do write(BEST + pass, chooseInBand(frame, pass));
  while ((pass = nextPass(pass)) !== 0);
  const top = readInt(BEST) << BAND_BITS;
  const middle = (readInt(BEST + 4) << BAND_BITS) | 1;
  const bottom = (readInt(BEST + 8) << BAND_BITS) | 2;
  const lower = middle > bottom ? middle : bottom;
  return top > lower ? top : lower;
}

/** Writes 1 for each open cell to SPARE, and their sums by column to COLUMNS. */
function countOpenCells(frame: Int, pass: Int): void {
  for (let column = pass; column < ROW; column += COLUMN) {
    const upper = plus(noteOpen(frame, column), noteOpen(frame, column + ROW));
    write(COLUMNS + column, plus(upper, noteOpen(frame, column + 2 * ROW)));
  }
}

function noteOpen(frame: Int, cell: Int): Word {
  const isOpen = oneIfAny(withoutLowest(read(frame + cell)));
  write(SPARE + cell, isOpen);
  return isOpen;
}

function sumOfRow(row: Int): Word {
  return plus3(read(row), read(row + COLUMN), read(row + 2 * COLUMN));
}

/** The best choice of a band, less the band's own bits. */
function chooseInBand(frame: Int, pass: Int): Word {
  const inBox = sumOfRow(COLUMNS + pass);
  let first = word(0);
  let second = word(0);
  let third = word(0);
  let place = word(0);
  for (let row = pass; row < FRAME_BYTES; row += ROW) {
    const inRow = sumOfRow(SPARE + row);
    const alongRow = plus3(inBox, fromNextBox(inRow), fromPreviousBox(inRow));
    for (let column = 0; column < ROW; column += COLUMN) {
      const inColumn = COLUMNS + pass + column;
      place = plus(place, word(ONES));
      const scores = score(
        read(frame + row + column),
        plus3(alongRow, readAbove(inColumn), readBelow(inColumn)),
        place,
      );
      first = larger(first, and(scores, word(SCORE)));
      second = larger(second, and(scores, word(SCORE << FIELD_BITS)));
      third = larger(third, scores);
    }
  }
  return larger(larger(withBox(first, 0), withBox(second, 1)), withBox(third, 2));
}

/**
 * From the top: the guard bit for two candidates, the open peers for two or three, and the place, from
 * 1, for any open cell.
 */
function score(cells: Word, openPeers: Word, place: Word): Word {
  const afterOne = withoutLowest(cells);
  const afterTwo = withoutLowest(afterOne);
  const hasFour = underGuards(decrement(withoutLowest(afterTwo)));
  const rank = plus(without(shiftUp(openPeers, PLACE_BITS), hasFour), place);
  const isPair = without(and(decrement(afterOne), word(GUARDS)), decrement(afterTwo));
  return plus(isPair, and(underGuards(decrement(afterOne)), rank));
}

function withBox(scores: Word, box: Int): Word {
  return plus(shiftUp(shiftDown(scores, box * FIELD_BITS), BOX_BITS), word(box));
}
