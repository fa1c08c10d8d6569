// Seeded random numbers: Chris Doty-Humphrey's small fast chaotic generator (sfc32), in 32-bit
// integer arithmetic so that every runtime agrees. Every seeded puzzle rests on this stream:
// nothing here may ever change what it returns.

import { mismatch } from './check.js';

/**
 * A string or a safe integer. The same seed and options give the same puzzle in every runtime and
 * every later release. `42` and `'42'` are the same seed, so a seed survives a URL or a form.
 *
 * @group Generating
 */
export type Seed = string | number;

const GOLDEN_RATIO = 0x9e3779b9;
const WARM_UP_ROUNDS = 15;

function checkSeed(seed: unknown): Seed {
  if (typeof seed === 'string') return seed;
  if (Number.isSafeInteger(seed)) return (seed as number) + 0;
  throw mismatch('seed', 'a string or a safe integer', seed, typeof seed === 'number');
}

/** The caller's seed, or a fresh one if there is none. */
export function resolveSeed(seed: unknown): Seed {
  return seed === undefined ? Math.floor(Math.random() * 2 ** 48) : checkSeed(seed);
}

/** A mutable stream of random numbers, private to one run of a generator. */
export class Random {
  private a = GOLDEN_RATIO | 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  constructor(seed: Seed) {
    const text = String(seed);
    for (let i = 0; i < text.length; i++) {
      // Stirring three times keeps a character from cancelling the one before it.
      this.a ^= Math.imul(text.charCodeAt(i) + 1, GOLDEN_RATIO);
      this.skip(3);
    }
    this.skip(WARM_UP_ROUNDS);
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { a, b, c, counter } = this;
    const result = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }

  /** An integer from 0 to `bound - 1`, each equally likely. `bound` is from 1 to 2³¹ - 1. */
  below(bound: number): number {
    for (;;) {
      const bits = this.next() >>> 1;
      const value = bits % bound;
      // The last, incomplete run of `bound` numbers would favour the small values.
      if (bits - value - 1 <= 0x7fffffff - bound) return value;
    }
  }

  /** Puts `items` in a uniformly random order, in place (Fisher and Yates). */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  private skip(rounds: number): void {
    for (let round = 0; round < rounds; round++) this.next();
  }
}
