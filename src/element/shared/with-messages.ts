// Puts a page's own texts in place of an element's.

import { AttributeError } from './attributes.js';

const KINDS = {
  string: { en: 'a string', fr: 'une chaîne' },
  function: { en: 'a function', fr: 'une fonction' },
  array: { en: 'an array', fr: 'un tableau' },
  object: { en: 'an object', fr: 'un objet' },
};

/**
 * `own`, with each text that `given` has in its place. Tables are merged entry by entry.
 *
 * @throws `AttributeError` for a text that the element lacks, or one of another kind.
 */
export function withMessages<Own>(own: Own, given: unknown, path = 'messages'): Own {
  if (given === undefined || given === null) return own;
  const kind = kindOf(own) as keyof typeof KINDS;
  if (kindOf(given) !== kind) {
    const { en, fr } = KINDS[kind];
    throw new AttributeError({ en: `${path} must be ${en}`, fr: `${path} doit être ${fr}` });
  }
  if (kind !== 'object') return given as Own;
  const merged = { ...own } as Record<string, unknown>;
  for (const [name, text] of Object.entries(given)) {
    if (!Object.hasOwn(merged, name)) {
      throw new AttributeError({
        en: `${path} has no text named "${name}"`,
        fr: `${path} n’a pas de texte nommé «\u00a0${name}\u00a0»`,
      });
    }
    merged[name] = withMessages(merged[name], text, `${path}.${name}`);
  }
  return merged as Own;
}

function kindOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value;
}
