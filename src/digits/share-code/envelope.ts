// A share code, such as S1-0nW3xk…, is an engine's letter, a version, a dash, a number and a checksum.
// The number is a series of choices, each a digit in a base of its own, so that no bit is wasted.
// It is written in letters and digits alone, because chat apps read `_` as italics.

import type { Line } from '../../core/text/lines.js';
import { faultAt, tokensOf, type Token } from '../../core/text/token.js';

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = 62n;
const VERSION = 1;
const CHECKSUM_LENGTH = 4;
/** The largest prime that four characters can hold. With a prime, any one wrong character is caught. */
const MODULUS = 14776331;
/** Above the code of any game on a 100×100 Tectonic. */
const MAX_LENGTH = 30_000;

const ENGINES = { S: 'Sudoku', T: 'Tectonic', V: 'Sudoku variant' };
/** Finds the start of a code, even with a typing error in it. */
export const CODE_START = /(?<![a-z\d-])(?:[STV]\d[\w-]|[STV]\w-|\w\d-)(?=[\w-]{5})/i;
/** A shorter word with a wrong checksum may be a title, such as "S1-Easy". */
const DAMAGED_CODE = /^[STV]\d-(?=.{15})[a-z\d]*[_-]?[a-z\d]*$/i;
/** Unlike a word, it has small letters and a capital or a figure further on. */
const CUT_CODE = /^[STV]\d-(?=\w*[a-z])(?![A-Z]?[a-z]+\d*$)\w{4,}$/;
/** Alone on its line, any start of a code is one, unless it goes on as a word. */
const LONE_START = /^[\s"]*[STV]\d-(?!(?:[A-Z]?[a-z]{3,}|[A-Z]{4,})\d*\b)[A-Za-z\d]*[\s,;"]*$/;

/**
 * Carries one choice among `count`. When writing, it records `value` and returns it. When reading, there
 * is no `value`, and it returns the one that was recorded. So one function both writes and reads a part
 * of a grid, and the two can't disagree.
 */
export type Choose = (count: number, value: number | undefined) => number;

export function chooseFlag(choose: Choose, value: boolean | undefined): boolean {
  return choose(2, Number(value)) === 1;
}

export function chooseAmong<Item>(choose: Choose, items: ArrayLike<Item>, item?: Item): Item {
  return items[choose(items.length, Array.from(items).indexOf(item!))]!;
}

export function writeCode(letter: keyof typeof ENGINES, write: (choose: Choose) => void): string {
  const choices: [count: number, value: number][] = [];
  let length = `${letter}${VERSION}-1`.length + CHECKSUM_LENGTH;
  write((count, value) => {
    length += Math.log(count) / Math.log(ALPHABET.length);
    // The number takes quadratic time to build, so one that is too long is refused first.
    if (length > MAX_LENGTH) throw tooLong();
    choices.push([count, value!]);
    return value!;
  });
  // The leading 1 tells the reader that it has used the whole number, and no more.
  const number = choices.reduceRight(
    (rest, [count, value]) => rest * BigInt(count) + BigInt(value),
    1n,
  );
  const text = `${letter}${VERSION}-${spell(number)}`;
  return text + checksumOf(text);
}

/** The share codes on a line, whole or damaged. */
export function findCodes(line: Line): Token[] {
  if (LONE_START.test(line.text)) return tokensOf(line, /[\w-]+/g);
  if (!CODE_START.test(line.text)) return [];
  const isCode = ({ text }: Token): boolean =>
    DAMAGED_CODE.test(text) ||
    CUT_CODE.test(text) ||
    Object.keys(ENGINES).some((letter) => hasRightChecksum(`${letter}${VERSION}-${text.slice(3)}`));
  return tokensOf(line, /[a-z\d][\w-]*[a-z\d]/gi).filter(isCode);
}

/** Reads what {@link findCodes} found on one line. A link may show its code twice. */
export function readCode<Grid>(
  letter: keyof typeof ENGINES,
  found: readonly Token[],
  read: (choose: Choose) => Grid,
): Grid {
  const code = found[0]!;
  const second = found.find(({ text }) => text !== code.text);
  if (second) throw faultAt(second, 'a second puzzle starts here: give each a line');
  try {
    return decode(letter, code.text, read);
  } catch (error) {
    throw error instanceof RangeError ? faultAt(code, error.message) : error;
  }
}

function decode<Grid>(
  letter: keyof typeof ENGINES,
  code: string,
  read: (choose: Choose) => Grid,
): Grid {
  const damaged = new RangeError('this share code was cut short or mistyped');
  if (code.length > MAX_LENGTH) throw tooLong();
  if (Number(code[1]) > VERSION) {
    throw new RangeError(
      `this share code has version ${code[1]!}, and this release reads version ${VERSION}`,
    );
  }
  if (!/^[STV]\d-[A-Za-z\d]+$/.test(code) || !hasRightChecksum(code)) throw damaged;
  if (!code.startsWith(letter)) {
    const engine = ENGINES[code[0] as keyof typeof ENGINES];
    const path = engine.toLowerCase().replace(' variant', '/variants');
    throw new RangeError(
      `this is the share code of a ${engine}, not of a ${ENGINES[letter]}: read it with puzzle-engines/${path}`,
    );
  }

  let number = 0n;
  for (const symbol of code.slice(3, -CHECKSUM_LENGTH)) {
    number = number * BASE + BigInt(ALPHABET.indexOf(symbol));
  }
  const grid = read((count) => {
    if (count === 0 || number < count) throw damaged;
    const value = Number(number % BigInt(count));
    number /= BigInt(count);
    return value;
  });
  if (number !== 1n) throw damaged;
  return grid;
}

function tooLong(): RangeError {
  return new RangeError(`a share code has at most ${MAX_LENGTH} characters`);
}

function spell(number: bigint): string {
  let text = '';
  for (let rest = number; rest > 0n; rest /= BASE) text = ALPHABET[Number(rest % BASE)]! + text;
  return text;
}

function checksumOf(text: string): string {
  let sum = 0;
  for (const symbol of text) sum = (sum * 131 + symbol.charCodeAt(0)) % MODULUS;
  return spell(BigInt(sum)).padStart(CHECKSUM_LENGTH, '0');
}

function hasRightChecksum(code: string): boolean {
  return code.endsWith(checksumOf(code.slice(0, -CHECKSUM_LENGTH)));
}
