// Builds the playground's static pages. They take the library from dist/, as a user's app would.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { FORMS } from './forms.js';
import { ENGINE_PAGES, HOME, type Page } from './pages.js';

const source = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export function buildPlayground(folder: string): void {
  const pages = [HOME, ...ENGINE_PAGES];
  buildSync({
    entryPoints: [
      ...pages.map(({ name }) => ({ in: source(`${name}/main.ts`), out: name })),
      { in: source('shell/style.css'), out: 'style' },
    ],
    outdir: folder,
    bundle: true,
    minify: true,
    target: 'es2022',
    // Sets aside the paths of tsconfig.json, which lead the type checker to the sources.
    tsconfigRaw: { compilerOptions: { strict: true } },
  });
  copyFileSync(source('shell/icon.svg'), join(folder, 'icon.svg'));
  for (const page of pages) {
    writeFileSync(join(folder, `${page === HOME ? 'index' : page.name}.html`), render(page));
  }
}

function render(page: Page): string {
  const links = ENGINE_PAGES.map(
    ({ name, title }) =>
      `<a href="${name}.html"${name === page.name ? ' aria-current="page"' : ''}>${title}</a>`,
  );
  const cards = ENGINE_PAGES.map(
    ({ name, title, summary }) =>
      `<a class="card" href="${name}.html"><div class="picture" id="${name}" aria-hidden="true"></div><h2>${title}</h2><p>${summary}</p></a>`,
  );
  const slots: Partial<Record<string, string>> = {
    ...page,
    links: links.join(''),
    cards: cards.join(''),
    options: FORMS[page.name],
    viewer: readFileSync(source('shell/step-viewer.html'), 'utf8'),
    code: '<section id="code" class="card needs-board" aria-label="Code"></section>',
  };
  return readFileSync(source('shell/layout.html'), 'utf8')
    .replace('{{content}}', () => readFileSync(source(`${page.name}/page.html`), 'utf8'))
    .replace(/\{\{(\w+)\}\}/g, (slot, name: string) => slots[name] ?? slot);
}
