// The kernel's guess: a cell with two candidates, and among those, the one with the most open peers.
// That takes over a third fewer guesses than the first such cell.

import {
  decrement,
  FIELD,
  FIELD_BITS,
  fromNextBox,
  fromPreviousBox,
  oneIfAny,
  ONES,
  plus3,
  underGuards,
  withoutLowest,
} from './fields.js';
import {
  and,
  countBits,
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
import { COLUMN, COLUMNS, BEST, FRAME_BYTES, ROW, SPARE } from './memory.js';

// A choice is, from the top: the open peers, the cell's place in its box, its box in the band, its band.
const PLACE_BITS = 4;
const BOX_BITS = 2;
const BAND_BITS = 2;

/** Copies the frame to the next one, tries a digit there, and strikes that digit here. */
export function guess(frame: Int): void {
  let choice = bestPair(frame);
  if (choice === 0) choice = narrowestCell(frame);
  const address = addressOf(frame, choice);
  const candidates = readInt(address) & (FIELD << shiftOf(choice));
  const tried = candidates & -candidates;
  const others = candidates ^ tried;
  const lastOther = (others & (others - 1)) === 0 ? others : 0;
  const band = address & 15;
  let pass = 0;
  do {
    // Striking a placed digit from its box now saves most of a sweep in each of the two frames.
    const own = address - band + pass;
    const cells = read(own);
    const placedHere = inBand(lastOther, band, pass);
    const placedThere = inBand(tried, band, pass);
    forkRow(frame + pass, placedHere, placedThere);
    forkRow(frame + pass + ROW, placedHere, placedThere);
    forkRow(frame + pass + 2 * ROW, placedHere, placedThere);
    write(own, without(cells, placedThere));
    write(own + FRAME_BYTES, without(cells, inBand(others, band, pass)));
  } while ((pass = nextPass(pass)) !== 0);
}

function forkRow(row: Int, placedHere: Word, placedThere: Word): void {
  fork(row, placedHere, placedThere);
  fork(row + COLUMN, placedHere, placedThere);
  fork(row + 2 * COLUMN, placedHere, placedThere);
}

function fork(cell: Int, placedHere: Word, placedThere: Word): void {
  const candidates = read(cell);
  write(cell, without(candidates, placedHere));
  write(cell + FRAME_BYTES, without(candidates, placedThere));
}

function addressOf(frame: Int, choice: Int): Int {
  return frame + ((choice >> (BOX_BITS + BAND_BITS)) & 15) * COLUMN + 4 * (choice & 3);
}

function shiftOf(choice: Int): Int {
  return ((choice >> BAND_BITS) & 3) * FIELD_BITS;
}

/** 0 if no cell has two candidates. */
function bestPair(frame: Int): Int {
  let pass = 0;
  do {
    countOpenInColumn(frame + pass, pass);
    countOpenInColumn(frame + pass + COLUMN, pass + COLUMN);
    countOpenInColumn(frame + pass + 2 * COLUMN, pass + 2 * COLUMN);
  } while ((pass = nextPass(pass)) !== 0);
  do write(BEST + pass, bestPairInBand(frame + pass, pass));
  while ((pass = nextPass(pass)) !== 0);

  const top = readInt(BEST) << BAND_BITS;
  const middle = (readInt(BEST + 4) << BAND_BITS) | 1;
  const bottom = (readInt(BEST + 8) << BAND_BITS) | 2;
  const lower = middle > bottom ? middle : bottom;
  const best = top > lower ? top : lower;
  return best >> (PLACE_BITS + BOX_BITS + BAND_BITS) === 0 ? 0 : best;
}

function countOpenInColumn(column: Int, offset: Int): void {
  const open = SPARE + offset;
  write(
    COLUMNS + offset,
    plus3(
      noteOpen(column, open),
      noteOpen(column + ROW, open + ROW),
      noteOpen(column + 2 * ROW, open + 2 * ROW),
    ),
  );
}

function noteOpen(cell: Int, open: Int): Word {
  const candidates = read(cell);
  const isOpen = oneIfAny(withoutLowest(candidates));
  write(open, isOpen);
  return isOpen;
}

/** The best choice of a band, less the band's own bits. */
function bestPairInBand(cells: Int, pass: Int): Word {
  const columns = COLUMNS + pass;
  const inBox = plus3(read(columns), read(columns + COLUMN), read(columns + 2 * COLUMN));
  const left = plus3(inBox, readAbove(columns), readBelow(columns));
  const centre = plus3(inBox, readAbove(columns + COLUMN), readBelow(columns + COLUMN));
  const right = plus3(inBox, readAbove(columns + 2 * COLUMN), readBelow(columns + 2 * COLUMN));
  let first = word(0);
  let second = word(0);
  let third = word(0);
  let place = word(0);
  for (let row = 0; row < FRAME_BYTES; row += ROW) {
    const open = SPARE + pass + row;
    const inRow = plus3(read(open), read(open + COLUMN), read(open + 2 * COLUMN));
    const beside = plus(fromNextBox(inRow), fromPreviousBox(inRow));
    const a = scorePairs(cells + row, plus(beside, left), place);
    const b = scorePairs(cells + row + COLUMN, plus(beside, centre), plus(place, word(ONES)));
    const c = scorePairs(
      cells + row + 2 * COLUMN,
      plus(beside, right),
      plus(place, word(2 * ONES)),
    );
    first = larger(first, largestIn(FIELD, a, b, c));
    second = larger(second, largestIn(FIELD << FIELD_BITS, a, b, c));
    third = larger(third, larger(larger(a, b), c));
    place = plus(place, word(3 * ONES));
  }
  return larger(larger(withBox(first, 0), withBox(second, 1)), withBox(third, 2));
}

/** For each cell with two candidates, its open peers above its place. 0 for any other. */
function scorePairs(cell: Int, openPeers: Word, place: Word): Word {
  const afterOne = withoutLowest(read(cell));
  const isPair = underGuards(without(decrement(afterOne), decrement(withoutLowest(afterOne))));
  return and(isPair, plus(shiftUp(openPeers, PLACE_BITS), place));
}

function largestIn(field: Int, a: Word, b: Word, c: Word): Word {
  return larger(larger(and(a, word(field)), and(b, word(field))), and(c, word(field)));
}

function withBox(scores: Word, box: Int): Word {
  return plus(shiftUp(shiftDown(scores, box * FIELD_BITS), BOX_BITS), word(box));
}

/** For a grid so open that no cell is down to two candidates. */
function narrowestCell(frame: Int): Int {
  let narrowest = 0;
  let fewest = 10;
  for (let choice = 0; choice < 9 << (BOX_BITS + BAND_BITS) && fewest > 3; choice++) {
    if ((choice & 3) === 3 || shiftOf(choice) > 2 * FIELD_BITS) continue;
    const count = countBits((readInt(addressOf(frame, choice)) >> shiftOf(choice)) & FIELD);
    if (count > 1 && count < fewest) {
      narrowest = choice;
      fewest = count;
    }
  }
  return narrowest;
}
