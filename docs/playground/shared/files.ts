// Saving and opening text files.

import { create, find, onClick } from './dom.js';

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  create('a', { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** Makes the button `#open` ask for a file, through the hidden input `#file`. */
export function onOpen(read: (text: string) => void): void {
  const input = find('file', HTMLInputElement);
  onClick('open', () => {
    input.click();
  });
  input.addEventListener('change', () => {
    void input.files?.[0]?.text().then(read);
    // Or else opening the same file again would be no change.
    input.value = '';
  });
}
