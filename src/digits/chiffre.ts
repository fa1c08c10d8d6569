// What is known of one cell's digit.

import { countBits } from '../core/bits.js';
import { checkArray, checkBoolean, checkInstance, checkInteger, mismatch } from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import { digitsOf, fullMask, lowestDigit, maskOf, MAX_DIGIT } from './bits.js';

const FORMAT = 'chiffre';

/**
 * What a {@link Chiffre} says of one digit: it is placed (`'confirmed'`), still a candidate (`'possible'`),
 * or struck out (`'eliminated'`).
 *
 * @group Values
 */
export type DigitStatus = 'confirmed' | 'possible' | 'eliminated';

/**
 * The digits that a cell may still hold, from 1 to `size`, and whether one of them is confirmed.
 * Immutable. One candidate left is not yet a placed digit: only {@link Chiffre.confirm} places it.
 *
 * Every method takes a constant time. It throws `RangeError` for a digit that is not from 1 to `size`,
 * and a set operation throws `TypeError` unless `other` is a Chiffre.
 *
 * @example
 * ```ts
 * import { Chiffre } from 'puzzle-engines';
 *
 * const chiffre = Chiffre.all(3).eliminate(1).eliminate(3);
 * [...chiffre]; // → [2]
 * chiffre.isConfirmed; // → false
 * chiffre.confirm(2).digit; // → 2
 * ```
 * @group Values
 */
export class Chiffre implements Iterable<number> {
  /** The largest digit. */
  readonly size: number;
  /** The candidates as bits: the lowest bit is the digit 1. */
  readonly mask: number;
  /** Whether a digit is placed. */
  readonly isConfirmed: boolean;

  private constructor(size: number, mask: number, isConfirmed = false) {
    this.size = size;
    this.mask = mask;
    this.isConfirmed = isConfirmed;
    Object.freeze(this);
  }

  /** @internal */
  static unchecked(size: number, mask: number, isConfirmed: boolean): Chiffre {
    return new Chiffre(size, mask, isConfirmed);
  }

  /**
   * Every digit from 1 to `size` is possible.
   *
   * @throws `RangeError` unless `size` is from 1 to 25.
   */
  static all(size: number): Chiffre {
    return new Chiffre(checkInteger('size', size, 1, MAX_DIGIT), fullMask(size));
  }

  /**
   * Only `digits` are possible.
   *
   * @throws `RangeError` unless `size` is from 1 to 25, and each digit from 1 to `size`.
   */
  static of(size: number, digits: Iterable<number>): Chiffre {
    checkInteger('size', size, 1, MAX_DIGIT);
    if (!(Symbol.iterator in Object(digits))) throw mismatch('digits', 'a list of digits', digits);
    let mask = 0;
    for (const digit of digits) mask |= checkedMask(digit, size);
    return new Chiffre(size, mask);
  }

  /**
   * Reads what {@link Chiffre.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Chiffre {
    const { size, candidates, isConfirmed } = openStored(json, FORMAT, 1);
    const chiffre = Chiffre.of(size as number, checkArray('candidates', candidates) as number[]);
    if (!checkBoolean('isConfirmed', isConfirmed)) return chiffre;
    checkInteger('the number of candidates of a confirmed chiffre', chiffre.count, 1, 1);
    return chiffre.confirm(lowestDigit(chiffre.mask));
  }

  /** The placed digit. Undefined until one is confirmed. */
  get digit(): number | undefined {
    return this.isConfirmed ? lowestDigit(this.mask) : undefined;
  }

  /** Whether no digit is placed yet, however few candidates are left. */
  get isUnknown(): boolean {
    return !this.isConfirmed;
  }

  /** The number of candidates. */
  get count(): number {
    return countBits(this.mask);
  }

  /** Whether `digit` is possible or confirmed. */
  has(digit: number): boolean {
    return (this.mask & checkedMask(digit, this.size)) !== 0;
  }

  /** Whether `digit` is confirmed, possible or eliminated. */
  statusOf(digit: number): DigitStatus {
    if (!this.has(digit)) return 'eliminated';
    return this.isConfirmed ? 'confirmed' : 'possible';
  }

  /** Places `digit`, even one that was eliminated, and eliminates the others. */
  confirm(digit: number): Chiffre {
    return new Chiffre(this.size, checkedMask(digit, this.size), true);
  }

  /** Strikes `digit` out. Striking the confirmed digit leaves no candidate. */
  eliminate(digit: number): Chiffre {
    return this.withMask(this.mask & ~checkedMask(digit, this.size));
  }

  /** Makes every digit possible again. */
  reset(): Chiffre {
    return new Chiffre(this.size, fullMask(this.size));
  }

  /** The candidates of either, with the larger size. A digit stays confirmed if none is added. */
  union(other: Chiffre): Chiffre {
    return this.withMask(this.mask | checkChiffre(other).mask, Math.max(this.size, other.size));
  }

  /** The candidates of both. A digit stays confirmed if it is kept. */
  intersection(other: Chiffre): Chiffre {
    return this.withMask(this.mask & checkChiffre(other).mask);
  }

  /** The candidates that `other` lacks. A digit stays confirmed if it is kept. */
  difference(other: Chiffre): Chiffre {
    return this.withMask(this.mask & ~checkChiffre(other).mask);
  }

  /** Whether `other` has all of these candidates. */
  isSubsetOf(other: Chiffre): boolean {
    return (this.mask & ~checkChiffre(other).mask) === 0;
  }

  /** The candidates, in rising order. */
  [Symbol.iterator](): Iterator<number> {
    return digitsOf(this.mask).values();
  }

  /** Whether `other` is a chiffre of the same size that says the same of every digit. */
  equals(other: unknown): boolean {
    return (
      other instanceof Chiffre &&
      other.size === this.size &&
      other.mask === this.mask &&
      other.isConfirmed === this.isConfirmed
    );
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    const { size, mask, isConfirmed } = this;
    return { format: FORMAT, version: 1, size, candidates: digitsOf(mask), isConfirmed };
  }

  /** The confirmed digit, as in `5`, or else the candidates, as in `{2,5}`. */
  toString(): string {
    const digits = digitsOf(this.mask).join();
    return this.isConfirmed ? digits : `{${digits}}`;
  }

  private withMask(mask: number, size = this.size): Chiffre {
    return new Chiffre(size, mask, this.isConfirmed && mask === this.mask);
  }
}

function checkedMask(digit: unknown, size: number): number {
  return maskOf(checkInteger('digit', digit, 1, size));
}

export function checkChiffre(value: unknown, name = 'other'): Chiffre {
  return checkInstance(name, value, Chiffre, 'a Chiffre');
}
