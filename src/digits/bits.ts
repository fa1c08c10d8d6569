// Small sets as bit masks. Among digits, bit 0 is the digit 1; in a house, bit 0 is its first cell.

/** The most digits that a puzzle may have. */
export const MAX_DIGIT = 25;

export function maskOf(digit: number): number {
  return 1 << (digit - 1);
}

export function maskOfAll(digits: readonly number[]): number {
  return digits.reduce((mask, digit) => mask | maskOf(digit), 0);
}

/** The digits from 1 to `size`. */
export function fullMask(size: number): number {
  return (1 << size) - 1;
}

/** True for the empty set too. */
export function hasAtMostOne(mask: number): boolean {
  return (mask & (mask - 1)) === 0;
}

/** The index of the lowest bit, from 0. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** 0 for the empty set. */
export function lowestDigit(mask: number): number {
  return 32 - Math.clz32(mask & -mask);
}

/** In rising order. */
export function digitsOf(mask: number): number[] {
  const digits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}
