// The kernel's logic, for all 81 cells and nine digits at once, with no table and no branch.
//
// In a band, a digit takes each row once and each box once. So it may stay in a row of a box only if
// the two other rows can take it in the two other boxes. That is pointing and claiming together, and
// the same holds for the columns of a stack. With singles inside each box, it implies all other singles.

import {
  ALL_DIGITS,
  and3,
  decrement,
  fromNextBox,
  GUARDS,
  inSeveral,
  keepSingles,
  or3,
  underGuards,
} from './fields.js';
import {
  and,
  isAnySet,
  nextPass,
  or,
  read,
  readAbove,
  readBelow,
  without,
  word,
  write,
  xor,
  type Int,
  type Word,
} from './machine.js';
import { COLUMN, COLUMNS, PLACED, ROW, SPARE } from './memory.js';

export const BROKEN = 0;
export const STUCK = 1;
export const SOLVED = 2;

/**
 * Sweeps the frame until a sweep places no digit. A few candidates may still be left to strike, but
 * guessing at once measured a tenth faster than looking for them.
 */
export function deduce(frame: Int): Int {
  let pass = 0;
  do write(PLACED + pass, word(GUARDS));
  while ((pass = nextPass(pass)) !== 0);

  let newlyPlaced: Word;
  let unplaced: Word;
  do {
    newlyPlaced = unplaced = word(0);
    do applyRows(frame + pass, COLUMNS + pass);
    while ((pass = nextPass(pass)) !== 0);
    do {
      const before = read(PLACED + pass);
      if (isAnySet(applyColumnsAndBoxes(frame + pass, pass))) return BROKEN;
      const placed = read(PLACED + pass);
      newlyPlaced = or(newlyPlaced, xor(placed, before));
      unplaced = or(unplaced, xor(placed, word(ALL_DIGITS)));
    } while ((pass = nextPass(pass)) !== 0);
  } while (isAnySet(newlyPlaced));
  return isAnySet(unplaced) ? STUCK : SOLVED;
}

/** Also notes the digits that are left in each column of each box. */
function applyRows(cells: Int, columns: Int): void {
  const top = digitsInRow(cells);
  const middle = digitsInRow(cells + ROW);
  const bottom = digitsInRow(cells + 2 * ROW);
  const inTop = allowedByRows(middle, bottom);
  const inMiddle = allowedByRows(top, bottom);
  const inBottom = allowedByRows(top, middle);
  write(columns, narrowColumn(cells, inTop, inMiddle, inBottom));
  write(columns + COLUMN, narrowColumn(cells + COLUMN, inTop, inMiddle, inBottom));
  write(columns + 2 * COLUMN, narrowColumn(cells + 2 * COLUMN, inTop, inMiddle, inBottom));
}

function digitsInRow(row: Int): Word {
  return or3(read(row), read(row + COLUMN), read(row + 2 * COLUMN));
}

/** For each box, the digits that two rows can take in the two other boxes, one in each. */
function allowedByRows(a: Word, b: Word): Word {
  return fromNextBox(or(and(a, fromNextBox(b)), and(b, fromNextBox(a))));
}

/** For each box, the digits that two columns can take in the two other bands, one in each. */
function allowedByColumns(a: Int, b: Int): Word {
  return or(and(readAbove(a), readBelow(b)), and(readBelow(a), readAbove(b)));
}

function narrowColumn(column: Int, inTop: Word, inMiddle: Word, inBottom: Word): Word {
  return or3(
    narrow(column, inTop),
    narrow(column + ROW, inMiddle),
    narrow(column + 2 * ROW, inBottom),
  );
}

function narrowRow(row: Int, inLeft: Word, inCentre: Word, inRight: Word): Word {
  return or3(
    narrow(row, inLeft),
    narrow(row + COLUMN, inCentre),
    narrow(row + 2 * COLUMN, inRight),
  );
}

function narrow(cell: Int, allowed: Word): Word {
  const left = and(read(cell), allowed);
  write(cell, left);
  return left;
}

/** Returns bits that are set if the grid is broken. */
function applyColumnsAndBoxes(cells: Int, pass: Int): Word {
  const left = COLUMNS + pass;
  const centre = left + COLUMN;
  const right = centre + COLUMN;
  const inLeft = and(read(left), allowedByColumns(centre, right));
  const inCentre = and(read(centre), allowedByColumns(left, right));
  const inRight = and(read(right), allowedByColumns(left, centre));
  const inTop = narrowRow(cells, inLeft, inCentre, inRight);
  const inMiddle = narrowRow(cells + ROW, inLeft, inCentre, inRight);
  const inBottom = narrowRow(cells + 2 * ROW, inLeft, inCentre, inRight);
  const placeless = without(word(ALL_DIGITS), or3(inLeft, inCentre, inRight));
  // A digit in one row and one column of a box has one place there.
  const withSeveralPlaces = or(
    inSeveral(inTop, inMiddle, inBottom),
    inSeveral(inLeft, inCentre, inRight),
  );
  // The last sweep struck what it placed from the rest of its box, so several places mean a repeat.
  const twice = and(read(PLACED + pass), withSeveralPlaces);

  // A loop over the rows makes V8 spill its vectors, and `without` makes it copy them: together they
  // would slow the search by an eighth.
  const singles = SPARE + pass;
  const withOnePlace = xor(withSeveralPlaces, word(ALL_DIGITS));
  const placed = or3(
    findSinglesInRow(cells, singles, withOnePlace),
    findSinglesInRow(cells + ROW, singles + ROW, withOnePlace),
    findSinglesInRow(cells + 2 * ROW, singles + 2 * ROW, withOnePlace),
  );
  write(PLACED + pass, placed);
  const unplaced = xor(placed, word(ALL_DIGITS));
  const filled = and3(
    strikeFromRow(cells, singles, unplaced),
    strikeFromRow(cells + ROW, singles + ROW, unplaced),
    strikeFromRow(cells + 2 * ROW, singles + 2 * ROW, unplaced),
  );
  return or3(placeless, twice, without(word(GUARDS), filled));
}

function findSinglesInRow(row: Int, singles: Int, withOnePlace: Word): Word {
  return or3(
    findSingle(row, singles, withOnePlace),
    findSingle(row + COLUMN, singles + COLUMN, withOnePlace),
    findSingle(row + 2 * COLUMN, singles + 2 * COLUMN, withOnePlace),
  );
}

/**
 * The cell's last candidate, or else those with no other place in its box. Such a cell is emptied, and
 * `strike` puts them back. If they are several, the box runs out of digits for another cell.
 */
function findSingle(cell: Int, single: Int, withOnePlace: Word): Word {
  const candidates = read(cell);
  const hidden = and(candidates, withOnePlace);
  const digit = or(keepSingles(candidates), hidden);
  write(cell, without(candidates, underGuards(decrement(hidden))));
  write(single, digit);
  return digit;
}

/** Returns guard bits that are set unless a cell is left empty. */
function strikeFromRow(row: Int, singles: Int, unplaced: Word): Word {
  return and3(
    strike(row, singles, unplaced),
    strike(row + COLUMN, singles + COLUMN, unplaced),
    strike(row + 2 * COLUMN, singles + 2 * COLUMN, unplaced),
  );
}

function strike(cell: Int, single: Int, unplaced: Word): Word {
  const left = or(and(read(cell), unplaced), read(single));
  write(cell, left);
  return decrement(left);
}
