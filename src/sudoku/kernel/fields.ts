// Arithmetic on the three fields of a word at once. Adding 511 to a field carries into its guard bit
// unless the field is empty, and leaves the field less one.

import { and, minus, or, plus, shiftDown, shiftUp, without, word, type Word } from './machine.js';

export const FIELD_BITS = 10;
export const FIELD = 0x1ff;
/** The lowest bit of each field. */
export const ONES = 0x00100401;
export const ALL_DIGITS = 0x1ff7fdff;
export const GUARDS = 0x20080200;

/** Each field less one, with its guard bit set unless it was empty. */
export function decrement(fields: Word): Word {
  return plus(fields, word(ALL_DIGITS));
}

export function withoutLowest(fields: Word): Word {
  return and(fields, decrement(fields));
}

/** All nine bits in the fields whose guard bit is set. */
export function underGuards(fields: Word): Word {
  const guards = and(fields, word(GUARDS));
  return minus(guards, shiftDown(guards, 9));
}

/** The fields that have one bit. */
export function keepSingles(fields: Word): Word {
  return without(fields, underGuards(decrement(withoutLowest(fields))));
}

/** 1 in the fields that are not empty. */
export function oneIfAny(fields: Word): Word {
  return and(shiftDown(decrement(fields), 9), word(ONES));
}

/** Each box gets the field of the next one to its right, in a ring. The top two bits are rubbish. */
export function fromNextBox(fields: Word): Word {
  return or(shiftDown(fields, FIELD_BITS), shiftUp(fields, 2 * FIELD_BITS));
}

export function fromPreviousBox(fields: Word): Word {
  return or(shiftDown(fields, 2 * FIELD_BITS), shiftUp(fields, FIELD_BITS));
}

export function and3(a: Word, b: Word, c: Word): Word {
  return and(and(a, b), c);
}

export function or3(a: Word, b: Word, c: Word): Word {
  return or(or(a, b), c);
}

export function plus3(a: Word, b: Word, c: Word): Word {
  return plus(plus(a, b), c);
}

/** The bits that two or more of the three have. */
export function inSeveral(a: Word, b: Word, c: Word): Word {
  return or(and(a, b), and(c, or(a, b)));
}
