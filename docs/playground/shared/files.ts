// Saving a text file.

import { create } from './dom.js';

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  create('a', { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
