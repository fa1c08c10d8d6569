// The front page, and what `PageState` does alike on all the others.

import { expect, it } from 'vitest';
import { ENGINE_PAGES } from '../../../docs/playground/shell/pages.js';
import { expectAccessible, open, overflowsSideways, PHONE } from '../browser.js';
import {
  back,
  button,
  digitsOn,
  expectText,
  field,
  follow,
  holdSearches,
  parameter,
  paste,
  play,
  press,
  reload,
  textOf,
  type,
  visit,
} from './visitor.js';

const SMALL_SUDOKU = 'sudoku.html?seed=1&size=4&difficulty=easy';

/** As the first release wrote them, each with a piece of its code sample. */
const OLD_ADDRESSES = [
  ['minesweeper.html?level=beginner&cells=hexagons&seed=1&position=4x1x1%0A.1.%2E', 'tiling="hex"'],
  [
    'sudoku.html?difficulty=easy&size=4&symmetry=rotational&seed=1&puzzle=S1-GRLNiqQmub',
    'S1-GRLNiqQmub',
  ],
  ['variants.html?difficulty=easy&size=4&seed=1&thermometer=true', "'cage', 'thermometer'"],
  [
    'tectonic.html?height=4&width=4&difficulty=medium&seed=1&puzzle=T1-KG7stp0pJHzVlu&mode=clues&draft=T1-KG7stp0pJHzVlu',
    'T1-KG7stp0pJHzVlu',
  ],
  [
    'tectonic.html?height=1&width=3&difficulty=medium&seed=1&puzzle=T1-1LrrF1WTJf7',
    'T1-1LrrF1WTJf7',
  ],
  [
    'maze.html?algorithm=backtracker&width=9&height=7&seed=1&pattern=false&path=true&rooms=1&smallest=3&largest=5',
    'count: 1, min: 3, max: 5',
  ],
  ['sliding.html?width=2&height=2&goal=blank-last&seed=1&board=1+2%2F0+3', '1 2\n0 3'],
];

/** Writes a digit in the first empty cell, and gives the digits. */
async function begin(page) {
  const index = (await digitsOn(page)).indexOf('.');
  await play(page, { kind: 'place', cell: { x: index % 4, y: index >> 2 }, digit: 1 });
  return digitsOn(page);
}

it('has an accessible front page, on which each engine draws the link to its own', async () => {
  const page = await open('/playground/');
  const links = await page
    .locator('.gallery a:has(svg)')
    .evaluateAll((all) => all.map((it) => it.getAttribute('href')));
  expect(links).toEqual(ENGINE_PAGES.map(({ name }) => `${name}.html`));
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await overflowsSideways(page)).toBe(false);
  await expectAccessible(page);
});

it('keeps a random seed in the address, and uses a typed one once', async () => {
  const page = await visit('sliding.html');
  const code = await textOf(page, 'code');
  expect(code).toContain(`'${parameter(page, 'seed')}'`);
  await reload(page);
  expect(await textOf(page, 'code')).toBe(code);

  await field(page, 'seed').fill('typed');
  await press(page, 'Shuffle');
  await expectText(page, 'code', 'typed');
  await press(page, 'Shuffle');
  await expect.poll(() => parameter(page, 'seed')).not.toBe('typed');
});

it('keeps an error for as long as its value, whatever other field changes', async () => {
  const page = await visit('sliding.html?seed=1');
  const address = page.url();
  await type(page, 'width', 0);
  await type(page, 'height', 5);
  expect(await textOf(page, 'options-error')).toBe('Columns: give a whole number from 2 to 20.');
  expect(page.url()).toBe(address);
  await type(page, 'width', 4);
  await expect.poll(() => page.url()).toContain('width=4&height=5');
  expect(await textOf(page, 'options-error')).toBe('');
});

it('keeps the address and the board when no puzzle comes, or the visitor cancels', async () => {
  const page = await visit(SMALL_SUDOKU);
  const before = [page.url(), await digitsOn(page)];
  await field(page, 'difficulty').selectOption('extreme');
  await expectText(page, 'options-error', /^Difficulty: there is no extreme/);
  const release = await holdSearches(page);
  await field(page, 'size').selectOption('16');
  await press(page, 'Cancel');
  await release();
  await expect.poll(() => field(page, 'difficulty').inputValue()).toBe('easy');
  expect([page.url(), await digitsOn(page)]).toEqual(before);
});

it('leaves a game one Back away, however many fields it takes to replace it', async () => {
  const page = await visit(SMALL_SUDOKU);
  const digits = await begin(page);
  await field(page, 'symmetry').selectOption('none');
  await expectText(page, 'code', "'none'");
  await field(page, 'clues').fill('9');
  await press(page, 'New puzzle');
  await expect.poll(() => parameter(page, 'seed')).not.toBe('1');
  await back(page);
  expect(await digitsOn(page)).toBe(digits);

  // The same options give the same game again.
  await type(page, 'seed', 2);
  await expectText(page, 'code', "'2'");
  await type(page, 'seed', 1);
  await expect.poll(() => digitsOn(page)).toBe(digits);
});

it('leaves a game one Back away with the storage turned off', async () => {
  const refuseStorage = () =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new Error('turned off');
      },
    });
  const page = await visit(SMALL_SUDOKU, { prepare: (it) => it.addInitScript(refuseStorage) });
  const digits = await begin(page);
  await type(page, 'seed', 2);
  await expectText(page, 'code', "'2'");
  await back(page);
  expect(await digitsOn(page)).toBe(digits);
});

it('keeps typed text over a reload, and when the page puts its own in the box', async () => {
  const page = await visit('maze.html?seed=1&width=3&height=3');
  const box = page.locator('#pasted');
  await paste(page, 'half typed');
  await reload(page);
  expect(await box.inputValue()).toBe('half typed');
  await press(page, 'Use this maze');
  expect(await textOf(page, 'report')).toMatch('3×3');
  await press(page, 'Bring back my text');
  expect([await box.inputValue(), await textOf(page, 'report')]).toEqual(['half typed', '']);
  expect(await button(page, 'Bring back my text').count()).toBe(0);
});

it('opens the addresses of the first release', async () => {
  const page = await visit(SMALL_SUDOKU);
  // A game in a form that the page no longer stores.
  await page.evaluate(() => {
    sessionStorage.setItem('old', '{"format":"other"}');
    history.replaceState('old', '');
  });
  await reload(page);
  expect(await digitsOn(page)).toHaveLength(16);

  for (const [address, sample] of OLD_ADDRESSES) {
    await follow(page, address);
    expect(await textOf(page, 'address-error'), address).toBe('');
    expect(await textOf(page, 'code'), address).toMatch(sample);
  }
});
