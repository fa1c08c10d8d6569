// The site that `npm run docs` built.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { importPaths } from '../import-paths.js';
import { sweep } from '../sweep.js';
import { open, overflowsSideways, phone } from './browser.js';

const pages = readdirSync('site', { recursive: true }).filter(
  (file) => file.endsWith('.html') && !file.startsWith('playground'),
);
const functions = pages.filter((page) => page.startsWith('functions'));
/** typedoc's script hides a page for a moment, and a hidden page fits anything. */
const PLAIN_PHONE = { ...phone(390, 740), javaScriptEnabled: false };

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

const manualOf = (page) => /<div class="tsd-tag-manual">.*?<\/div>/s.exec(read(page))[0];

it('links each function to the manual, which links back', () => {
  const chapters = pages.filter((page) => page.startsWith('documents'));
  const linksOfChapter = new Map(chapters.map((chapter) => [chapter, new Set(linksIn(chapter))]));
  for (const page of functions) {
    const linked = linksIn(page, manualOf(page)).filter((link) => link.endsWith('.html'));
    expect(linked, page).not.toEqual([]);
    expect(
      linked.filter((chapter) => !linksOfChapter.get(chapter).has(page)),
      page,
    ).toEqual([]);
  }
});

it.each([
  ['sliding.solve', 'Sliding_puzzle.html#solving'],
  ['sliding.hint', 'Sliding_puzzle.html#get-a-hint'],
  ['maze.generate', 'Mazes.html#generate-a-maze', 'Mazes.html#algorithms'],
  ['minesweeper.generate', 'Minesweeper.html#generate-a-no-guess-board'],
  ['tectonic.undo', 'Playing.html#undo-a-move'],
])('links %s first to the section about it', (name, ...sections) => {
  const links = manualOf(pageOf('functions', `puzzle-engines/${name}`)).match(/documents\/[^"]*/g);
  sections.forEach((section, i) => expect(links[i]).toContain(section));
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

const fieldsOf = (page, name) =>
  page.locator('.fields > dt').filter({ has: page.getByText(name, { exact: true }) });

it.each([
  ['sliding.solve', 'strategy'],
  ['minesweeper.generate', 'method'],
  ['minesweeper.newGame', 'firstClick'],
  ['maze.generate', 'algorithm'],
])('says on the page of %s what each %s means', async (name, option) => {
  const page = await open(addressOf(pageOf('functions', `puzzle-engines/${name}`)));
  const field = fieldsOf(page, option).first();
  const type = await field.textContent();
  expect(type).not.toMatch(/\|\s*\|/);
  const values = [...type.matchAll(/"(.*?)"/g)].map(([, value]) => `'${value}'`);
  expect(values.length).toBeGreaterThan(1);
  const explained = await field.locator('+ dd code').allTextContents();
  expect(values.filter((value) => !explained.includes(value))).toEqual([]);
});

/** The names in the first list of fields on a function's page, which are those of its options. */
function optionsOf(page) {
  const [, html = ''] =
    /tsd-kind-parameter">options<\/span>: (.*?)tsd-returns-title/s.exec(read(page)) ?? [];
  let depth = 0;
  return [...html.matchAll(/<dl|<\/dl|<dt><b>(\w+)/g)].flatMap(([tag, name]) => {
    depth += { '<dl': 1, '</dl': -1 }[tag] ?? 0;
    return name && depth === 1 ? name : [];
  });
}

it('lists the usual options first, and the budget last', () => {
  const budgeted = functions.filter((page) => optionsOf(page).includes('maxSteps'));
  expect(budgeted.length).toBeGreaterThan(50);
  for (const page of budgeted)
    expect(optionsOf(page).slice(-2), page).toEqual(['maxSteps', 'timeoutMs']);
  for (const [name, usual] of Object.entries({
    'sudoku.generate': ['difficulty', 'seed'],
    'tectonic.generate': ['width', 'height', 'difficulty'],
    'minesweeper.generate': ['preset', 'width', 'height', 'mines', 'start'],
    'maze.generate': ['width', 'height', 'seed'],
  })) {
    const first = optionsOf(pageOf('functions', `puzzle-engines/${name}`)).slice(
      0,
      usual.length + 2,
    );
    expect(first, name).toEqual(expect.arrayContaining(usual));
  }
});

it('keeps the pictures of the maze algorithms large on a phone, with their texts beside them', async () => {
  const page = await open(addressOf('documents/Mazes.html'), PLAIN_PHONE);
  const rows = await page.locator('tr:has(img)').evaluateAll((all) =>
    all.map((row) => ({
      picture: row.querySelector('img').getBoundingClientRect().width,
      right: row.getBoundingClientRect().right,
    })),
  );
  expect(rows.length).toBeGreaterThan(10);
  expect(rows.filter(({ picture, right }) => picture < 120 || right > 390)).toEqual([]);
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
  const page = await open(addressOf('index.html'), PLAIN_PHONE);
  for (const file of sweep(sample, pages)) {
    await page.goto(addressOf(file));
    expect(await overflowsSideways(page), file).toBe(false);
  }
});
