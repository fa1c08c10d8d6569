// The machine that the kernel is written for, in AssemblyScript. It takes the place of ../machine.ts,
// which explains it. A word is a 128-bit vector with a lane for each band; the fourth lane stays 0.

export type Int = i32;
export type Word = v128;

/** A constant, so that the compiler takes the loops over passes away. */
export function nextPass(pass: Int): Int {
  return pass & 0;
}

export function readInt(address: Int): Int {
  return load<i32>(address);
}

export function writeInt(address: Int, value: Int): void {
  store<i32>(address, value);
}

export function read(address: Int): Word {
  return v128.load(address);
}

export function write(address: Int, value: Word): void {
  v128.store(address, value);
}

export function readBelow(address: Int): Word {
  const bands = v128.load(address);
  return v128.shuffle<i32>(bands, bands, 1, 2, 0, 3);
}

export function readAbove(address: Int): Word {
  const bands = v128.load(address);
  return v128.shuffle<i32>(bands, bands, 2, 0, 1, 3);
}

export function word(value: Int): Word {
  return i32x4.replace_lane(i32x4.splat(value), 3, 0);
}

export function inBand(value: Int, band: Int, pass: Int): Word {
  return v128.and(i32x4.splat(value), i32x4.eq(i32x4.splat(band - pass), i32x4(0, 4, 8, 12)));
}

export function and(a: Word, b: Word): Word {
  return v128.and(a, b);
}

export function or(a: Word, b: Word): Word {
  return v128.or(a, b);
}

export function xor(a: Word, b: Word): Word {
  return v128.xor(a, b);
}

export function without(a: Word, b: Word): Word {
  return v128.andnot(a, b);
}

export function plus(a: Word, b: Word): Word {
  return i32x4.add(a, b);
}

export function minus(a: Word, b: Word): Word {
  return i32x4.sub(a, b);
}

export function larger(a: Word, b: Word): Word {
  return i32x4.max_s(a, b);
}

export function shiftUp(a: Word, bits: Int): Word {
  return i32x4.shl(a, bits);
}

export function shiftDown(a: Word, bits: Int): Word {
  return i32x4.shr_u(a, bits);
}

export function isAnySet(a: Word): boolean {
  return v128.any_true(a);
}
