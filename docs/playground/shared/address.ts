// Reading and writing the page's address.

import { Values } from './values.js';

/** Servers refuse a much longer query, so such a value goes after the `#`, which they never see. */
const LONGEST_IN_QUERY = 4000;
/** Browsers refuse an address that is much longer. */
const LONGEST_IN_FRAGMENT = 1_500_000;

export function readAddress(): Values {
  const fragment = location.hash.includes('=') ? location.hash.slice(1) : '';
  const entries = [...new URLSearchParams(location.search), ...new URLSearchParams(fragment)];
  return new Values(entries.map(([name, text]) => [name.toLowerCase(), text]));
}

export function addressOf(values: Values): string {
  const pairs = values.entries.map((entry) => new URLSearchParams([entry]).toString());
  const query = pairs.filter(({ length }) => length <= LONGEST_IN_QUERY);
  const fragment = pairs.filter(
    ({ length }) => length > LONGEST_IN_QUERY && length <= LONGEST_IN_FRAGMENT,
  );
  const address = `?${query.join('&')}${fragment.length > 0 ? '#' : ''}${fragment.join('&')}`;
  // Chat apps take punctuation at the end of a link for the end of the sentence, and cut it off.
  return address.replace(/[-._*+]$/, (mark) =>
    mark === '+' ? '%20' : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export function isAt(address: string): boolean {
  return new URL(address, location.href).href === location.href;
}
