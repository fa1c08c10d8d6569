// Tells titles and notes from pieces of a damaged puzzle.

import type { Line } from '../../core/text/lines.js';
import { isDate, isRule } from '../../core/text/notes.js';

/** What no title has. */
const SIGNS_OF_DAMAGE = [
  // A very long word.
  /[a-z\d]{25}/i,
  // A field of zone letters.
  /[\t,;]"?(?=A)[A-Z]{0,24}([A-Z])\1/,
  // Clues, at the start or after a size.
  /(^[\s"]*|\d[x ]\d+ )[a-z]*(\d+[a-z]+){2,}\d*([\s,;"]|$)/i,
  // A name, a width and a height, as fields.
  /^[^\t,;]+([\t,;]"?\d{1,2}"?){2}([\t,;]"?[a-z\d]*"?){0,2}$/i,
  // The start of an address.
  /(puzz\.link|pzv\.jp)\/p\b/i,
];

export function isDamaged({ text }: Line): boolean {
  return SIGNS_OF_DAMAGE.some((sign) => sign.test(text));
}

/** Whether a line is surely a title or a note, wherever it stands: words, one with a capital, or a date. */
export function isProse(line: Line): boolean {
  const text = unpadded(line);
  const hasWords = text.includes(' ')
    ? /(^| )\p{L}{3}/u.test(text)
    : /^\p{Lu}\p{Ll}{2,}[.:!?]?$|^https?:|^www\./u.test(text);
  return (
    (hasWords && !/[\t;|]/.test(text) && !isDamaged(line)) || (isDate(line) && /\D/.test(text))
  );
}

/** A name such as "Suguru-12". It is a title above a puzzle, and else may be all that is left of a row. */
export function isName(line: Line): boolean {
  return /^\p{Lu}\p{Ll}{2}[^\s,;]*$/u.test(unpadded(line));
}

export function isRuler(line: Line): boolean {
  return isRule(line) || /^[*_]{3,}$/.test(unpadded(line));
}

/** Without the indentation, quotes and empty fields that a spreadsheet adds. */
function unpadded({ text }: Line): string {
  return /[^\s,;"](?:.*[^\s,;"])?/.exec(text)?.[0] ?? '';
}
