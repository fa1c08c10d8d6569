// Saving a file.

import { create } from './dom.js';

const LONGEST_TITLE = 60;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  create('a', { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** The name ends in a checksum of the text, so that files which differ have different names. */
export function downloadText(title: string, extension: string, type: string, text: string): void {
  const words = title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, LONGEST_TITLE);
  const name = `${words.replace(/-$/, '')}-${checksumOf(text)}.${extension}`;
  download(name, new Blob([text], { type }));
}

/** FNV-1a. The browser's own digests are missing from a page that is served over plain HTTP. */
function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
