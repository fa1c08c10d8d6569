// Replaces typedoc's search. Pagefind indexes the text of every section and declaration, and
// a catalogue says where each name of the code is defined.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { IndexEvent, JSX, PageEvent, RendererEvent } from 'typedoc';
import { pathsOf } from '../best-sections.js';
import { manualEntries } from './manual-entries.js';
import { referenceEntries } from './reference-entries.js';
import { writeIndex } from './write-index.js';

const source = (file) => fileURLToPath(new URL(`browser/${file}`, import.meta.url));

function entriesOf(page, theme) {
  if (page.model.isDocument()) return manualEntries(page, pathsOf(page.model));
  if (page.url === 'index.html') return manualEntries(page, []);
  return page.model.isDeclaration() ? referenceEntries(page, theme.getRenderContext(page)) : [];
}

function writeAssets(assets) {
  buildSync({
    entryPoints: [source('dialog.js')],
    outfile: join(assets, 'search.js'),
    bundle: true,
    minify: true,
  });
  // typedoc has no setting that turns its search off, and its script insists on its own dialog.
  const script = join(assets, 'main.js');
  const complaint = 'throw new Error("Search controls missing")';
  writeFileSync(script, readFileSync(script, 'utf8').replace(complaint, 'return'));
}

export function load({ renderer }) {
  const dialog = readFileSync(source('dialog.html'), 'utf8');
  const entries = [];

  renderer.on(IndexEvent.PREPARE_INDEX, (event) => (event.searchResults = []));
  renderer.hooks.on('head.end', (context) =>
    JSX.createElement('link', {
      rel: 'stylesheet',
      href: context.relativeURL('assets/search.css'),
    }),
  );
  renderer.on(PageEvent.END, (page) => {
    entries.push(...entriesOf(page, renderer.theme));
    page.contents = page.contents
      .replace(/<button id="tsd-search-trigger".*?<\/dialog>/s, dialog)
      .replace(/<script async( src="[^"]*") id="tsd-search-script">/, '<script defer$1>');
  });
  renderer.on(RendererEvent.BEGIN, ({ outputDirectory }) => {
    renderer.postRenderAsyncJobs.push(() => writeIndex(entries, join(outputDirectory, 'search')));
  });
  // After typedoc has copied its own assets.
  renderer.on(
    RendererEvent.END,
    ({ outputDirectory }) => writeAssets(join(outputDirectory, 'assets')),
    -1,
  );
}
