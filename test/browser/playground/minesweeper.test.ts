import { expect, it } from 'vitest';
import * as engine from '../../../dist/minesweeper/index.js';
import { expectAccessible } from '../browser.js';
import { cell, cellsOf, part } from '../element/host.js';
import { paste, settled, textOf, visit } from './visitor.js';

const odds = (page) => page.locator('#odds text').allTextContents();
const weigh = (page, text) => paste(page, text, 'Show probabilities');
const expectVerdict = (page, pattern) =>
  expect.poll(() => textOf(page, 'odds-status')).toMatch(pattern);

it('follows the game with its probabilities, from before the first click to a loss', async () => {
  const start = { x: 4, y: 2 };
  const { puzzle } = engine.generate({ width: 10, height: 5, mines: 10, seed: '1', start });
  const page = await visit('minesweeper.html?width=10&height=5&mines=10&seed=1');
  await page.getByLabel('Follow my game').check();
  await expectVerdict(page, /no risk yet/);
  await cell(page, start).click();
  await expectVerdict(page, /with a 0% chance/);
  await expectAccessible(page);

  const before = await odds(page);
  await page.getByLabel('Level').selectOption('expert');
  await expect.poll(() => page.getByRole('gridcell').count()).toBe(480);
  expect(new URL(page.url()).search).toBe('?level=expert&lang=en&seed=1&follow=true');
  await page.goBack();
  await expect.poll(() => odds(page)).toEqual(before);

  await cell(
    page,
    cellsOf(puzzle).find((it) => puzzle.isMine(it)),
  ).click();
  await expectVerdict(page, 'The game is over.');
  expect(await odds(page)).toEqual([]);
});

it('weighs a pasted position, keeps it in the address, and shows an error alone', async () => {
  const page = await visit('minesweeper.html');
  await weigh(page, '4x1x1\n.1..');
  await page.reload();
  await expect.poll(() => odds(page)).toEqual(['50', '1', '50', '0']);
  const row = page.getByRole('row', { name: 'Row 1 50% open 50% 0%' });
  expect(await row.getByRole('rowheader').count()).toBe(1);

  await weigh(page, '4x2x1\n.1..\n..!.');
  expect(await textOf(page, 'paste-error')).toMatch(/^Line 3, column 3: /);
  expect(await page.getByLabel('A position').inputValue()).toBe('4x2x1\n.1..\n..!.');
  expect(await odds(page)).toEqual([]);

  await weigh(page, '2x1x0\n00');
  await expectVerdict(page, 'Every cell is open.');
});

it('reads an address in any letter case', async () => {
  const page = await visit('minesweeper.html?level=Expert&seed=friday');
  expect(await page.getByRole('gridcell').count()).toBe(480);
  expect(await page.getByLabel('Seed').inputValue()).toBe('friday');
});

it.each([
  ['lang=de', /Language: choose English or French, not “de”/],
  ['width=5000', /Width: .*100/],
  ['width=5&height=5&mines=20', /Mines: give at most 16/],
  ['width=5&height=5&mines=0&difficulty=extreme', /Difficulty: /],
  ['seed=%20', /Seed: give a word/],
])('says why %s gives no board', async (query, reason) => {
  const page = await visit(`minesweeper.html?${query}`);
  expect(await textOf(page, 'address-error')).toMatch(reason);
  expect(await page.getByRole('gridcell').count()).toBe(0);
});

it('is played on hexagons', async () => {
  const page = await visit(
    'minesweeper.html?cells=hexagons&level=beginner&difficulty=medium&seed=1',
  );
  await cell(page, { x: 4, y: 4 }).click();
  await part(page, 'open').first().waitFor();
  await part(page, 'covered').first().click({ button: 'right' });
  await expectAccessible(page);
  await page.reload();
  await settled(page);
  expect(await page.getByRole('grid').getAttribute('aria-label')).toMatch(/on hexagons, 9 rows/);
  expect(await part(page, 'mines-left').textContent()).toBe('9');
  expect(await textOf(page, 'code')).toMatch(/difficulty="medium".*tiling="hex"/s);
});
