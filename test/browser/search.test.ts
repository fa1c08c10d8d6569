// The search of the site that `npm run docs` built. The site is served below /site/, not at the root.

import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { nameFinder } from '../../docs/reference/search/browser/names.js';
import { expectAccessible, isInView, open, overflowsSideways, phone } from './browser.js';
import { NAMES, QUESTIONS } from './search-queries.js';

const read = (file) => readFileSync(`site/${file}`, 'utf8');
const hitsOf = (page) => page.getByRole('dialog').getByRole('link');
const statusOf = (page) => page.getByRole('dialog').getByRole('status');
const untilAnswered = (page) =>
  page.locator('dialog [aria-busy=false]').waitFor({ state: 'attached' });

async function type(page, query) {
  await page.keyboard.type(query);
  await untilAnswered(page);
}

/** Puts each query to the dialog of one page, and gives the status and the hits of each. */
async function answersTo(queries) {
  const page = await open('/site/documents/Mazes.html#search');
  await untilAnswered(page);
  return page.getByRole('dialog').evaluate(async (dialog, all) => {
    const [input, list] = [dialog.querySelector('input'), dialog.querySelector('ol')];
    const answers = {};
    for (const query of all) {
      input.value = query;
      input.dispatchEvent(new Event('input'));
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(list, { attributes: true }),
      );
      const links = [...list.querySelectorAll('a')];
      answers[query] = {
        status: dialog.querySelector('[role=status]').textContent,
        addresses: links.map(({ href }) => href.replace(`${location.origin}/site/`, '')),
        excerpts: links.map((link) => link.querySelector('p').textContent.trim()),
      };
    }
    return answers;
  }, queries);
}

describe('a query', () => {
  const WORDLESS = [':', '*', '"', '\\', '(', '+ -', 'a', 'how do I', ''];
  const UNKNOWN = ['candlestick', '数独', '<qqq></qqq>'];
  const OTHERS = ['print maze', 'How do I print a maze?', 'take back the last move'];
  let answers;

  beforeAll(async () => {
    const expected = Object.keys({ ...NAMES, ...QUESTIONS });
    answers = await answersTo([...expected, ...WORDLESS, ...UNKNOWN, ...OTHERS]);
  });

  /** The queries that have no expected address among their first hits, each with what it found. */
  function missesOf(expected, count) {
    return Object.keys(expected)
      .map((query) => [query, answers[query].addresses.slice(0, count)])
      .filter(([query, addresses]) => !addresses.some((address) => expected[query].test(address)));
  }

  it('that is a name finds its own page first', () => {
    expect(missesOf(NAMES, 1)).toEqual([]);
  });

  it('that is a question finds its answer in the first three hits', () => {
    expect(missesOf(QUESTIONS, 3)).toEqual([]);
  });

  it('finds the function of each engine', () => {
    const engines = ['sudoku', 'tectonic', 'minesweeper', 'maze', 'sliding'];
    const pages = engines.map((engine) => `functions/puzzle-engines_${engine}.solve.html`);
    expect(answers['solve()'].addresses.slice(0, 5)).toEqual(pages);
  });

  it('is not changed by the words that any question has', () => {
    expect(answers['How do I print a maze?']).toEqual(answers['print maze']);
  });

  it('gets advice if it has nothing to look for, or nothing that the site has', () => {
    for (const query of [...WORDLESS, ...UNKNOWN]) {
      const verdict = UNKNOWN.includes(query) ? `Nothing was found for “${query}”. ` : '';
      expect(answers[query].addresses, query).toEqual([]);
      expect(answers[query].status.split('Try a name')[0]).toBe(verdict);
    }
  });

  it('gets an excerpt with each hit', () => {
    expect(answers['take back the last move'].excerpts[0]).toMatch(/takes back the last move/i);
    expect(answers['Maze.walls'].excerpts[0]).toMatch(/north/i);
    expect(answers['<sudoku-grid>'].excerpts[0]).toContain('<sudoku-grid>');
    expect(Object.keys(answers).filter((query) => answers[query].excerpts.includes(''))).toEqual(
      [],
    );
  });
});

it('finds every export by its path and its name, and every member by its class', () => {
  const findName = nameFinder(JSON.parse(read('search/catalogue.json')).entries);
  const pages = ['functions', 'classes', 'variables', 'interfaces', 'types'].flatMap((kind) =>
    readdirSync(`site/${kind}`).map((file) => `${kind}/${file}`),
  );
  const expected = pages.flatMap((page) => {
    const [, path, name] = /\/(.*)\.(.*)\.html/.exec(page);
    const exported = `${path.replaceAll('_', '/')}.${name}`;
    const members = read(page).matchAll(
      /<h3 class="tsd-anchor-link" id="([^"]+)".*?<span(?: class="")?>(.*?)<\/span>/g,
    );
    const written = [...members].map(([, id, html]) => [html.replace(/<.*?>/g, ''), id]);
    const named = written.filter(([member]) => /^\w+$/.test(member));
    return [
      [exported, page],
      ...named.map(([member, id]) => [`${exported}.${member}`, `${page}#${id}`]),
    ];
  });
  expect(expected.length).toBeGreaterThan(pages.length + 500);
  expect(expected.filter(([query, url]) => findName(query, [])[0]?.entry.url !== url)).toEqual([]);
});

it('leads only to places that exist', () => {
  const { entries } = JSON.parse(read('search/catalogue.json'));
  const pages = new Map();
  const lost = entries.filter(({ url }) => {
    const [file, anchor] = url.split('#');
    if (!pages.has(file)) pages.set(file, read(file));
    return anchor && !pages.get(file).includes(`id="${anchor}"`);
  });
  expect(lost).toEqual([]);
});

describe('the dialog', () => {
  it('is worked by keyboard, and leads to the section', async () => {
    const page = await open('/site/documents/Playing.html');
    const dialog = page.getByRole('dialog');
    await page.keyboard.press('/');
    await type(page, 'maze/tilings');
    expect(await dialog.getByRole('searchbox').inputValue()).toBe('maze/tilings');
    await page.keyboard.press('Escape');
    expect(await dialog.count()).toBe(0);

    await page.keyboard.press('Control+k');
    await type(page, 'share a puzzle by a lin');
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
    expect(
      await hitsOf(page)
        .first()
        .evaluate((link) => link.matches(':focus')),
    ).toBe(true);
    // Typing goes on in the field, wherever the focus is.
    await type(page, 'k');
    expect(await dialog.getByRole('searchbox').inputValue()).toBe('share a puzzle by a link');
    await page.keyboard.press('Enter');
    await page.waitForURL(/Playing.html#share/);
    expect(await dialog.count()).toBe(0);
    await expect
      .poll(() => isInView(page.getByRole('heading', { name: /^Share a puzzle/ })))
      .toBe(true);

    await page.keyboard.press('/');
    await page.keyboard.type('sliding.solve\n');
    await page.waitForURL(/site\/functions\/puzzle-engines_sliding.solve.html/);
  });

  it.each(['light', 'dark'])('fits a phone and is accessible, in %s', async (colorScheme) => {
    const page = await open('/site/index.html', { ...phone(390, 740), colorScheme });
    await page.getByRole('button', { name: 'Search' }).tap();
    await type(page, 'parse sudoku string');
    await expectAccessible(page);
    expect(await overflowsSideways(page)).toBe(false);
    expect(await isInView(hitsOf(page).nth(2))).toBe(true);
    expect(
      await page.locator('dialog ol').evaluate((list) => list.scrollWidth - list.clientWidth),
    ).toBe(0);
    await page.getByRole('button', { name: 'Close' }).tap();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it('fetches nothing until it opens', async () => {
    const fetched = [];
    const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
    const page = await open('/site/index.html', { prepare });
    expect(fetched.filter((url) => url.includes('/search/'))).toEqual([]);
    expect(await page.evaluate(() => window.searchData)).toBeUndefined();
  });

  it('says what to do if the site is opened as a file', async () => {
    // typedoc's icons complain there too.
    const prepare = (page) => page.removeAllListeners('console');
    const page = await open(`${pathToFileURL('site/index.html')}#search`, { prepare });
    await untilAnswered(page);
    expect(await statusOf(page).textContent()).toContain('Serve its folder');
  });
});
