// Weights by number of mines, kept as natural logarithms: a 60×60 board can have 10^770 layouts,
// far past the largest double. A weight of zero is -Infinity, so impossible stays exactly impossible.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';

/** Entry i is for i mines more than the fewest possible. */
export type LogWeights = Float64Array;

/** A term this far below the largest is under 10^-21 of it. */
const NEGLIGIBLE = 50;
const TERMS_PER_STEP = 16;

export function noWeights(length: number): LogWeights {
  return new Float64Array(length).fill(-Infinity);
}

export function addLogs(a: number, b: number): number {
  const larger = Math.max(a, b);
  return larger === -Infinity ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** The sum over i of `a[i]` times `b[i + shift]`, wherever both exist. */
export function dot(a: LogWeights, b: LogWeights, shift: number): number {
  const first = Math.max(0, -shift);
  const end = Math.min(a.length, b.length - shift);
  let largest = -Infinity;
  for (let i = first; i < end; i++) {
    const term = a[i]! + b[i + shift]!;
    if (term > largest) largest = term;
  }
  let sum = 0;
  for (let i = first; i < end; i++) {
    const gap = a[i]! + b[i + shift]! - largest;
    if (gap > -NEGLIGIBLE) sum += Math.exp(gap);
  }
  return largest + Math.log(sum);
}

/** The weights of two independent parts taken together. */
export function convolve(a: LogWeights, b: LogWeights, budget: Budget): Task<LogWeights> {
  return slide(a.slice().reverse(), b, 1 - a.length, a.length + b.length - 1, budget);
}

/** `worth` weighs each total of two parts, one of which is `known`. This weighs each total of the other. */
export function sumOut(known: LogWeights, worth: LogWeights, budget: Budget): Task<LogWeights> {
  return slide(known, worth, 0, worth.length - known.length + 1, budget);
}

function* slide(
  a: LogWeights,
  b: LogWeights,
  firstShift: number,
  length: number,
  budget: Budget,
): Task<LogWeights> {
  const result = new Float64Array(length);
  const steps = Math.ceil(Math.min(a.length, b.length) / TERMS_PER_STEP);
  for (let i = 0; i < length; i++) {
    result[i] = dot(a, b, firstShift + i);
    if (budget.spend(steps)) yield;
  }
  // Only ratios matter, and small logarithms keep more of their digits.
  const largest = result.reduce((x, y) => Math.max(x, y));
  return largest === -Infinity ? result : result.map((weight) => weight - largest);
}
