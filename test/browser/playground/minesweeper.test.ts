import { expect, it } from 'vitest';
import * as engine from '../../../dist/minesweeper/index.js';
import { expectAccessible } from '../browser.js';
import { cell, cellsOf, part } from '../element/host.js';
import {
  back,
  expectText,
  field,
  follow,
  parameter,
  paste,
  press,
  reload,
  textOf,
  visit,
} from './visitor.js';

const START = { x: 1, y: 1 };
const { puzzle } = engine.generate({ width: 7, height: 5, mines: 8, seed: '1', start: START });
const ADDRESS = 'minesweeper.html?width=7&height=5&mines=8&seed=1';
const mines = cellsOf(puzzle).filter((it) => puzzle.isMine(it));

const chances = (page) => page.locator('#odds text').allTextContents();
const expectVerdict = (page, pattern) => expectText(page, 'odds-status', pattern);
const gameOn = (page) => page.locator('mine-sweeper').evaluate((it) => it.save().game);
const boxOn = (page) => page.locator('#pasted').inputValue();

it('follows the game with its probabilities, from before the first click to a loss', async () => {
  const page = await visit(ADDRESS);
  await page.locator('#follow').check();
  await expectVerdict(page, /no risk yet/);
  await cell(page, START).click();
  await expectVerdict(page, /with a 0% chance/);
  await expectAccessible(page);

  const before = await chances(page);
  await field(page, 'level').selectOption('beginner');
  await expectVerdict(page, /no risk yet/);
  expect(new URL(page.url()).search).toBe('?level=beginner&lang=en&seed=1&follow=true');
  await back(page);
  await expect.poll(() => chances(page)).toEqual(before);

  await cell(page, mines[0]).click();
  await expectVerdict(page, 'The game is over.');
  expect(await chances(page)).toEqual([]);
});

it('has one game in both languages, and leaves it one Back away from a restart', async () => {
  const page = await visit(ADDRESS);
  await cell(page, START).click();
  await field(page, 'lang').selectOption('fr');
  await cell(page, mines[0]).press('f');
  const game = await gameOn(page);
  expect(game.moves).toHaveLength(2);
  await back(page);
  await expectText(page, 'code', 'lang="en"');
  expect(await gameOn(page)).toEqual(game);

  for (let presses = 0; presses < 2; presses++) await part(page, 'new-button').press('Enter');
  expect((await gameOn(page)).moves).toEqual([]);
  await back(page);
  await expect.poll(() => gameOn(page)).toEqual(game);
});

it('keeps a pasted position in the address, and what is typed in its box through a new board', async () => {
  const page = await visit(ADDRESS);
  await paste(page, '4x1x1\n.1..');
  await reload(page);
  await expect.poll(() => chances(page)).toEqual(['50', '1', '50', '0']);
  const row = page.getByRole('row', { name: 'Row 1 50% open 50% 0%' });
  expect(await row.getByRole('rowheader').count()).toBe(1);

  await page.locator('#pasted').fill('4x2x1\n.1');
  expect(await chances(page)).toEqual([]);
  await press(page, 'New board');
  await expect.poll(() => parameter(page, 'seed')).not.toBe('1');
  expect(await boxOn(page)).toBe('4x2x1\n.1');

  await paste(page, '2x1x0\n00');
  await expectVerdict(page, 'Every cell is open.');
});

it('reads an address in any letter case, and says why one gives no board', async () => {
  const page = await visit('minesweeper.html?Level=Beginner&seed=Friday');
  expect(await part(page, 'cell').count()).toBe(81);
  expect(await field(page, 'seed').inputValue()).toBe('Friday');
  for (const [query, reason] of [
    ['lang=de', /Language: choose English or French, not “de”/],
    ['width=5000', /Width: .*100/],
    ['width=5&height=5&mines=20', /Mines: give at most 16/],
    ['width=5&height=5&mines=0&difficulty=extreme', /Difficulty: /],
    ['seed=%20', /Seed: give a word/],
  ]) {
    await follow(page, `?${query}`);
    expect(await textOf(page, 'address-error')).toMatch(reason);
    expect(await part(page, 'cell').count()).toBe(0);
  }
});

it('keeps a game on hexagons over a reload', async () => {
  const page = await visit(
    'minesweeper.html?cells=hexagons&level=beginner&difficulty=medium&seed=1',
  );
  await cell(page, { x: 4, y: 4 }).click();
  await part(page, 'open').first().waitFor();
  await part(page, 'covered').first().press('f');
  await reload(page);
  expect(await page.locator('[role=grid]').getAttribute('aria-label')).toMatch(
    /on hexagons, 9 rows/,
  );
  expect(await part(page, 'mines-left').textContent()).toBe('9');
  expect(await textOf(page, 'code')).toMatch(/difficulty="medium".*tiling="hex"/s);
});
