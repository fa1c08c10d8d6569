// What happens to files: harmless habits of editors and people, and real damage.

import fc from 'fast-check';

/** None of these may change what a text means. */
export const SAVED_AS = {
  'CRLF line ends': (text) => text.replaceAll('\n', '\r\n'),
  'CR line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'no last newline': (text) => text.replace(/\n$/, ''),
  'trailing spaces': (text) => text.replace(/$/gm, ' \t'),
  'tabs for spaces': (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'empty lines around': (text) => `\n \n${text}\n\n\n`,
  'a comment above': (text) => `# Saved for the weekend\n${text}`,
  'a title above': (text) => `My puzzle for Monday\n\n${text}`,
};

/** `text` with a few characters added, lost or changed. */
export function damagedText(text) {
  const inserted = fc.oneof(
    fc.constantFrom('', '\n', ' ', ...new Set(text)),
    fc.string({ maxLength: 2 }),
  );
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), inserted);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((so, [at, cut, add]) => so.slice(0, at) + add + so.slice(at + cut), text),
    );
}

/** `json` with one part, at any depth, lost or changed. */
export function damagedJson(json) {
  const replaced = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 40 }));
  if (typeof json === 'string') return fc.oneof(replaced, damagedText(json));
  const keys = typeof json === 'object' && json !== null ? Object.keys(json) : [];
  if (keys.length === 0) return replaced;
  return fc.constantFrom(...keys).chain((key) =>
    fc
      .option(fc.oneof(replaced, damagedJson(json[key]), damagedJson(json[key])), {
        nil: undefined,
      })
      .map((part) => {
        const copy = structuredClone(json);
        copy[key] = part;
        return JSON.parse(JSON.stringify(copy));
      }),
  );
}
