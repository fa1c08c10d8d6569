// Reading attributes. Letter case and spaces are forgiven, and an empty attribute counts as absent,
// because templates often write one for "no value".

import type { Dictionary } from './words.js';

const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert', 'extreme'] as const;

export type Attributes = Pick<Element, 'getAttribute'>;

/** Attributes that can't be used. The cause is shown on the page, so it comes in each language. */
export class AttributeError extends RangeError {
  constructor(readonly causes: Dictionary<string>) {
    super(causes.en);
  }
}

export function mustBe(name: string, expected: Dictionary<string>, value: string): AttributeError {
  return new AttributeError({
    en: `${name} must be ${expected.en}, received "${value}"`,
    fr: `${name} doit être ${expected.fr}, et non «\u00a0${value}\u00a0»`,
  });
}

/** JSX's `firstClick` reaches the page as `firstclick` when it is rendered on a server. */
export function spellingsOf(name: string): string[] {
  return [...new Set([name, name.replaceAll('-', '')])];
}

export function readText(element: Attributes, name: string): string | undefined {
  const values = spellingsOf(name).map((spelling) => element.getAttribute(spelling));
  const value = values.find((it) => it !== null) ?? '';
  return value.trim() === '' ? undefined : value;
}

export function readCount(
  element: Attributes,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const value = readText(element, name)?.trim();
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  const expected = {
    en: `a whole number from ${min} to ${max}`,
    fr: `un nombre entier de ${min} à ${max}`,
  };
  throw mustBe(name, expected, value);
}

export function readChoice<Choice extends string>(
  element: Attributes,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = readText(element, name);
  return text === undefined ? undefined : checkChoice(name, text, choices);
}

export function checkChoice<Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const value = text.trim().toLowerCase();
  if (choices.includes(value as Choice)) return value as Choice;
  const list = choices.join(', ');
  throw mustBe(name, { en: `one of ${list}`, fr: `l’une des valeurs ${list}` }, value);
}

export function readDifficulty(element: Attributes): (typeof DIFFICULTIES)[number] | undefined {
  return readChoice(element, 'difficulty', DIFFICULTIES);
}

/** A switch is on by default. `false` is what a framework writes when it is given a boolean. */
export function isOn(element: Attributes, name: string): boolean {
  return !/^\s*(off|false)\s*$/i.test(element.getAttribute(name) ?? '');
}

/** Refuses a switch that is neither on nor off, so that `hints="none"` does not pass for on. */
export function checkSwitch(element: Attributes, name: string): void {
  readChoice(element, name, ['on', 'off', 'true', 'false']);
}
