// The site that `npm run docs` built.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { importPaths } from '../import-paths.js';
import { sweep } from '../sweep.js';
import { open, overflowsSideways, phone } from './browser.js';

const pages = readdirSync('site', { recursive: true }).filter(
  (file) => file.endsWith('.html') && !file.startsWith('playground'),
);
const read = (page) => readFileSync(join('site', page), 'utf8');
const addressOf = (page) => `${inject('origin')}/site/${page}`;
const pageOf = (kind, name) => `${kind}/${name.replaceAll('/', '_')}.html`;

/** The pages and files that a page links to, as paths within the site. */
const linksIn = (page, html = read(page)) =>
  [...html.matchAll(/(?:href|src)="(?!\w+:)([^"#?]+)/g)].map(([, link]) =>
    join(dirname(page), decodeURI(link)),
  );

it('has no link that is dead or that opens raw Markdown', () => {
  const targets = [...new Set(pages.flatMap((page) => linksIn(page)))];
  expect(targets.length).toBeGreaterThan(100);
  expect(targets.filter((file) => file.endsWith('.md') || !existsSync(join('site', file)))).toEqual(
    [],
  );
});

it('links each function to the manual, which links back', () => {
  for (const page of pages.filter((file) => file.startsWith('functions'))) {
    const [manual] = /<div class="tsd-tag-manual">.*?<\/div>/s.exec(read(page));
    const chapters = linksIn(page, manual).filter((link) => link.startsWith('documents'));
    expect(chapters, page).not.toEqual([]);
    for (const chapter of chapters) expect(linksIn(chapter), chapter).toContain(page);
  }
});

it('gives each import path an overview with a picture', () => {
  const overviews = importPaths.slice(1).map((path) => pageOf('modules', path));
  expect(overviews.filter((page) => !read(page).includes('<img'))).toEqual([]);
});

it.each([
  ['sudoku.generate', ['difficulty?: "easy" | "medium"', 'maxSteps?: number', 'puzzle: Sudoku']],
  ['tectonic.hintAsync', ['signal?: AbortSignal', 'status: "solved"', 'step: Step']],
])('shows the options and the results of %s in place', async (name, fields) => {
  const page = await open(addressOf(pageOf('functions', `puzzle-engines/${name}`)));
  const shown = (await page.locator('.fields dt').allTextContents()).join('\n');
  for (const field of fields) expect(shown.replaceAll('\u00a0', ' ')).toContain(field);
});

describe('search', () => {
  async function searcher() {
    const page = await open(addressOf('index.html'));
    await page.waitForFunction(() => window.searchData);
    await page.locator('#tsd-search-trigger').click();
    return async (words) => {
      const hits = page.locator('#tsd-search-results li');
      await page.locator('#tsd-search-input').fill('');
      await expect.poll(() => hits.count()).toBe(0);
      await page.locator('#tsd-search-input').fill(words);
      await hits.first().waitFor();
      return (await hits.allTextContents()).map((hit) => hit.replace(/\s+/g, ' ').trim());
    };
  }

  it('gives a useful first hit', async () => {
    const search = await searcher();
    for (const [words, hit] of Object.entries({
      'no-guess': /^Minesweeper$/,
      'unique solution': /\.countSolutions$/,
      seed: /\.Seed$/,
      killer: /^Killer and other variants$/,
      hexagon: /^Tilings$/,
      daily: /^A daily puzzle in your app$/,
      React: /^A daily puzzle in your app$/,
    })) {
      expect((await search(words))[0], words).toMatch(hit);
    }
  });

  it('tells the functions of one name apart', async () => {
    const solvers = (await (await searcher())('solve')).filter((hit) => hit.endsWith('.solve'));
    for (const engine of ['sudoku', 'tectonic', 'minesweeper', 'maze', 'sliding']) {
      expect(solvers).toContain(`puzzle-engines/${engine}.solve`);
    }
  });
});

it('fits a phone', async () => {
  const longestOf = (kind) =>
    pages
      .filter((page) => page.startsWith(kind))
      .sort((a, b) => read(b).length - read(a).length)
      .slice(0, 2);
  const sample = [
    'index.html',
    ...pages.filter((page) => page.startsWith('documents')),
    ...['modules', 'functions', 'classes', 'interfaces', 'types'].flatMap(longestOf),
  ];
  const page = await open(addressOf('index.html'), phone(390, 740));
  for (const file of sweep(sample, pages)) {
    await page.goto(addressOf(file));
    expect(await overflowsSideways(page), file).toBe(false);
  }
});
