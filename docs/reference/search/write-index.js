// Writes the files that the search reads in the browser.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as pagefind from 'pagefind';
import { catalogueOf, hasText, subjectOf } from './catalogue.js';

/** An example's words often only set the scene: "daily" is the seed of dozens. */
const WEIGHT_OF_EXAMPLES = 0.4;
const WEIGHT_OF_TITLE = 2;
/** The texts come in a few files, so that a search needs only a few requests. */
const TEXT_FILES = 32;
const UNUSED_FILES = /-ui\.|-highlight\.|wasm\.unknown/;

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function pageOf({ title, subject, prose, examples }, number) {
  return `<html lang="en"><body data-pagefind-sort="entry:${number}">
    <p data-pagefind-weight="${WEIGHT_OF_TITLE}">${escape(title)}</p>
    <p>${subject}</p>
    ${prose}
    <div data-pagefind-weight="${WEIGHT_OF_EXAMPLES}">${examples}</div>
  </body></html>`;
}

function succeeded({ errors, ...result }) {
  if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
  return result;
}

async function pagefindFiles(entries) {
  try {
    const { index } = succeeded(await pagefind.createIndex({ maxFragments: TEXT_FILES }));
    const added = entries.map(
      (entry, i) =>
        hasText(entry) &&
        index.addHTMLFile({ url: `/${i}`, content: pageOf(entry, i) }).then(succeeded),
    );
    await Promise.all(added);
    return succeeded(await index.getFiles()).files.filter(({ path }) => !UNUSED_FILES.test(path));
  } finally {
    await pagefind.close();
  }
}

export async function writeIndex(found, folder) {
  const entries = found.map((entry) => ({ ...entry, subject: subjectOf(entry, found) }));
  const catalogue = { path: 'catalogue.json', content: JSON.stringify(catalogueOf(entries)) };
  for (const { path, content } of [catalogue, ...(await pagefindFiles(entries))]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
