// The machine that the kernel is written for, in JavaScript. assembly/machine.ts is its twin in
// WebAssembly, and the only source that differs between the two forms.
//
// Memory is rows of 16 bytes, each with a 32-bit word for each of the three bands. Here a `Word` is
// one band's, so a pass over the grid is made three times. There it is all three at once.

export type Int = number;
export type Word = number;

let ints: Int32Array;

/** Must be called before anything else. */
export function useMemory(memory: Int32Array): Int32Array {
  return (ints = memory);
}

/** A pass is named by what it adds to addresses. The first is 0, which also follows the last. */
export function nextPass(pass: Int): Int {
  return pass === 8 ? 0 : pass + 4;
}

export function readInt(address: Int): Int {
  return ints[address >> 2]!;
}

export function writeInt(address: Int, value: Int): void {
  ints[address >> 2] = value;
}

export { readInt as read, writeInt as write };

/** The word of the next band down, the top one coming after the bottom one. */
export function readBelow(address: Int): Word {
  return readInt((address & 8) === 0 ? address + 4 : address - 8);
}

export function readAbove(address: Int): Word {
  return readInt((address & 12) === 0 ? address + 8 : address - 4);
}

/** The same constant in every band. */
export function word(value: Int): Word {
  return value;
}

/** `value` in one band, and 0 in the others. Both `band` and `pass` are 0, 4 or 8. */
export function inBand(value: Int, band: Int, pass: Int): Word {
  return band === pass ? value : 0;
}

export function and(a: Word, b: Word): Word {
  return a & b;
}

export function or(a: Word, b: Word): Word {
  return a | b;
}

export function xor(a: Word, b: Word): Word {
  return a ^ b;
}

export function without(a: Word, b: Word): Word {
  return a & ~b;
}

export function plus(a: Word, b: Word): Word {
  return (a + b) | 0;
}

export function minus(a: Word, b: Word): Word {
  return (a - b) | 0;
}

/** Neither may have its top bit set. */
export function larger(a: Word, b: Word): Word {
  return a > b ? a : b;
}

export function shiftUp(a: Word, bits: Int): Word {
  return a << bits;
}

/** The top bit must be clear. */
export function shiftDown(a: Word, bits: Int): Word {
  return a >> bits;
}

export function isAnySet(a: Word): boolean {
  return a !== 0;
}
