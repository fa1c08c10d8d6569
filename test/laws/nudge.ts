// The smallest changes to stored JSON. Those that still load give a value that differs from the
// original in one mark, one digit or one flag.

import fc from 'fast-check';

const COMMON_SYMBOLS = '.12*F';

const swapped = (items, i) => items.toSpliced(i, 2, ...items.slice(i, i + 2).reverse());

function nudgedText(text) {
  const place = fc.nat(Math.max(0, text.length - 1));
  const symbol = fc.constantFrom(...new Set(text + COMMON_SYMBOLS));
  return fc.tuple(place, symbol).map(([i, it]) => text.slice(0, i) + it + text.slice(i + 1));
}

/** An arbitrary of copies of `json` with one small change, at any depth. */
export function nudgedJson(json) {
  if (typeof json === 'boolean') return fc.constant(!json);
  if (typeof json === 'number') return fc.constantFrom(json + 1, json - 1, json ^ 2, json ^ 4);
  if (typeof json === 'string') return nudgedText(json);
  const keys = Object.keys(json ?? {}).filter((key) => key !== 'format' && key !== 'version');
  if (keys.length === 0) return fc.constant(json);

  const inside = fc
    .constantFrom(...keys)
    .chain((key) =>
      nudgedJson(json[key]).map((part) => Object.assign(structuredClone(json), { [key]: part })),
    );
  if (!Array.isArray(json)) return inside;
  const place = fc.nat(json.length - 1);
  const reordered = place.map((i) => swapped(json, i));
  const shortened = place.map((i) => json.toSpliced(i, 1));
  return fc.oneof(inside, inside, reordered, shortened);
}
