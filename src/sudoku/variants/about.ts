// What a variant says besides its grid and its constraints. No solver reads any of it.

import { checkFields, checkObject, checkString } from '../../core/check.js';

/**
 * The words that go with a published puzzle. An empty text counts as none, and each has at most
 * 20,000 characters.
 *
 * @group Values
 */
export interface About {
  /** The puzzle's name. */
  readonly title?: string | undefined;
  /** Its setter. */
  readonly author?: string | undefined;
  /** Its rules in the setter's own words, which nothing checks. */
  readonly rules?: string | undefined;
}

export type Decorations = Readonly<Record<string, unknown>>;

const FIELDS = ['title', 'author', 'rules'];
const LONGEST_TEXT = 20_000;

/** A frozen copy, with its fields in a fixed order. */
export function checkAbout(value: unknown): About {
  const given = checkFields('about', value, FIELDS);
  const about: Record<string, string> = {};
  for (const field of FIELDS) {
    const text = checkString(`about.${field}`, given[field] ?? '');
    if (text.length > LONGEST_TEXT) {
      throw new RangeError(
        `about.${field} must have at most ${LONGEST_TEXT} characters, received ${text.length}`,
      );
    }
    if (text !== '') about[field] = text;
  }
  return Object.freeze(about);
}

/** A copy in plain JSON, frozen all the way down. */
export function checkDecorations(value: unknown): Decorations {
  const json = JSON.stringify(checkObject('decorations', value));
  return JSON.parse(json, (_, part: unknown) => Object.freeze(part)) as Decorations;
}
