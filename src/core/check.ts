// Argument checks. Each error says what was expected and what came: a TypeError for the wrong kind
// of thing, a RangeError for the right kind with the wrong value.

import { describeWrongStep, describeWrongValue } from './mix-up.js';

/** An object whose fields have yet to be checked. */
export type Fields = Readonly<Record<string, unknown>>;

const LONGEST_QUOTE = 40;

/** A short, printable account of any value, for an error message. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const isLong = value.length > LONGEST_QUOTE;
    return JSON.stringify(isLong ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for an argument that is not as expected; `isRightType` makes it a RangeError. */
export function mismatch(
  name: string,
  expected: string,
  value: unknown,
  isRightType = false,
): Error {
  const Kind = isRightType ? RangeError : TypeError;
  return new Kind(`${name} must be ${expected}, received ${show(value)}`);
}

export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  const isNumber = typeof value === 'number';
  // Adding 0 turns -0 into 0, which a deep comparison would otherwise tell apart.
  if (isNumber && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  // The limit of JavaScript's integers is named only to someone who has passed it.
  const namesMax = max < Number.MAX_SAFE_INTEGER || (isNumber && Math.abs(value) > max);
  const lowest = min > -max ? `, ${min} or more` : '';
  throw mismatch(
    name,
    `an integer${namesMax ? ` from ${min} to ${max}` : lowest}`,
    value,
    isNumber,
  );
}

/** Both bounds are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** An option `{ min, max }` of counts. A bound that is left out is 0 or `Infinity`. */
export function checkRange(name: string, value: unknown = {}): Range {
  const { min: least = 0, max: most = Infinity } = checkFields(name, value, ['min', 'max']);
  const min = checkInteger(`${name}.min`, least, 0);
  const max = most === Infinity ? most : checkInteger(`${name}.max`, most, 0);
  if (min <= max) return { min, max };
  throw mismatch(`${name}.max`, `at least ${name}.min (${min})`, max, true);
}

export function checkChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  throw mismatch(name, `one of ${choices.join(', ')}`, value, typeof value === 'string');
}

export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw mismatch(name, 'true or false', value);
}

export function checkString(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw mismatch(name, 'a string', value);
}

export function checkArray(name: string, value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw mismatch(name, 'an array', value);
}

export function checkObject(name: string, value: unknown): Fields {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
    return value as Record<string, unknown>;
  }
  throw mismatch(name, 'an object', value);
}

/** An object with no other keys than `fields`, so that a misspelt one is not ignored. */
export function checkFields(name: string, value: unknown, fields: readonly string[]): Fields {
  const object = checkObject(name, value);
  const unknown = Object.keys(object).find((key) => !fields.includes(key));
  if (unknown === undefined) return object;
  throw mismatch(`a key of ${name}`, `one of ${fields.join(', ')}`, unknown);
}

/**
 * `expected` names the class, since a minifier renames it. `reader` names the function that makes one
 * from text, if there is one.
 */
export function checkInstance<T>(
  name: string,
  value: unknown,
  type: { readonly prototype: T; [Symbol.hasInstance](value: unknown): boolean },
  expected: string,
  reader?: string,
): T {
  if (value instanceof type) return value as T;
  throw wrongValue(name, expected, value, (held) => held instanceof type, reader);
}

/** The error for something that is not the value wanted. It says what came, and what to do. */
export function wrongValue(
  name: string,
  expected: string,
  value: unknown,
  isWanted: (held: unknown) => boolean,
  reader?: string,
): TypeError {
  let received = show(value);
  if (typeof value === 'string' && reader) {
    received = `the string ${received}: call ${reader} first`;
  } else if (typeof value === 'object' && value !== null) {
    received = describeWrongValue(name, value, isWanted) ?? received;
  }
  return new TypeError(`${name} must be ${expected}, received ${received}`);
}

/** The fields of a step, for the caller to check. A result that holds the step is named as such. */
export function checkStepObject(step: unknown): Fields {
  const fields = checkObject('step', step);
  const received = fields.rule === undefined ? describeWrongStep(fields) : undefined;
  if (received) throw new TypeError(`step must be a step, received ${received}`);
  return fields;
}
