// What a page asks of <mine-sweeper>: attributes, properties and saved games.

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cell, part, said } from '../host.js';
import {
  engine,
  host,
  isHex,
  optionsOf,
  placeOf,
  read,
  recordEvents,
  SEEDED,
  START,
} from './host.js';

const on = (page, action, argument) => page.locator('mine-sweeper').evaluate(action, argument);
const EXPERT = { width: 30, height: 16, mines: 99 };
const shownOn = (page) => on(page, (it) => it.position.toJSON());
const opened = (options, start) =>
  engine
    .reveal(engine.newGame(optionsOf(options)), placeOf(start, options.width))
    .position.toJSON();

it('opens the start cell, again at a restart, and times from the player’s first move', async () => {
  const page = await host(
    '<mine-sweeper level="expert" seed="monday" start="3,12"></mine-sweeper>',
  );
  const expected = opened({ ...EXPERT, seed: 'monday' }, { x: 3, y: 12 });
  await expect.poll(() => shownOn(page)).toEqual(expected);
  expect(await read(page, 'elapsedMs')).toBe(0);
  const events = await recordEvents(page);
  await part(page, 'covered').first().click({ button: 'right' });
  await expect.poll(() => read(page, 'elapsedMs')).toBeGreaterThan(0);
  for (let presses = 0; presses < 2; presses++) await part(page, 'new-button').press('Enter');
  await expect.poll(() => shownOn(page)).toEqual(expected);
  expect((await events()).map(({ type }) => type)).toEqual(['move', 'reset', 'start']);
});

it('plays the classic game, with no warning and no promise of logic', async () => {
  const page = await host(
    '<mine-sweeper level="expert" seed="3" method="ordinary" first-click="safe"></mine-sweeper>',
  );
  await cell(page, START).click();
  const options = { ...EXPERT, seed: 3, method: 'ordinary', firstClick: 'safe' };
  expect(await shownOn(page)).toEqual(opened(options, START));
  expect(await part(page, 'notice').textContent()).toBe('');
  expect(await part(page, 'help').textContent()).toMatch(/may have to guess/);
});

it('lets the page run while a slow device makes the same seeded board', async () => {
  // Boards of hexagons come at once, unless they have a difficulty.
  const size = { ...EXPERT, mines: 120, difficulty: isHex ? 'easy' : undefined };
  const page = await host(
    `<mine-sweeper level="expert" mines="120" difficulty="${size.difficulty ?? ''}" seed="1"></mine-sweeper>`,
  );
  const whileWorking = await cell(page, START).evaluate((button) => {
    let now = 0;
    performance.now = () => (now += 100);
    button.click();
    const root = button.getRootNode();
    return [root.host.status, root.querySelector('[part~=message]').textContent];
  });
  expect(whileWorking).toEqual(['ready', 'Laying the mines…']);
  await expect.poll(() => shownOn(page)).toEqual(opened({ ...size, seed: 1 }, START));
});

it('lays a board of its difficulty, or says that there is none', async () => {
  const page = await host('<mine-sweeper level="intermediate" difficulty="Hard"></mine-sweeper>');
  await cell(page, START).click();
  await expect.poll(() => read(page, 'status')).toBe('playing');
  const { board } = engine.Game.fromJSON(await on(page, (it) => it.save().game));
  expect(engine.grade(board, placeOf(START)).difficulty).toBe('hard');
  await on(page, (it) => (it.mines = 0));
  expect(await part(page, 'notice').textContent()).toMatch(/^These settings can’t be used: .*hard/);
  expect(await read(page, 'status')).toBe('playing');
});

it('restores a saved game with its clock after a reload, and refuses a damaged one', async () => {
  const page = await host(SEEDED, { prepare: (it) => it.clock.install({ time: 0 }) });
  await page.clock.pauseAt(3_600_000);
  await cell(page, START).click();
  await part(page, 'covered').first().click({ button: 'right' });
  await page.clock.runFor(65_000);
  const shown = await shownOn(page);
  await on(page, (it) => localStorage.setItem('game', JSON.stringify(it.save())));

  await page.reload();
  await on(page, (it) => it.restore(JSON.parse(localStorage.getItem('nothing'))));
  await on(page, (it) => it.restore(JSON.parse(localStorage.getItem('game'))));
  await page.clock.runFor(1000);
  expect(await part(page, 'clock').textContent()).toBe('1:06');
  await expect(on(page, (it) => it.restore({ ...it.save(), elapsedMs: -1 }))).rejects.toThrow(
    /elapsedMs must be/,
  );
  expect(await shownOn(page)).toEqual(shown);
});

it('opens the first version of its save', async () => {
  const saved = JSON.parse(
    readFileSync('test/element/fixtures/minesweeper-element-v1.json', 'utf8'),
  );
  const page = await host();
  await on(page, (it, json) => it.restore(json), saved);
  expect(await read(page, 'position')).toMatchObject({ width: 9, mines: 10 });
  expect(await part(page, 'flagged').count()).toBe(1);
  const { board, moves } = saved.game;
  expect(await on(page, (it) => it.save())).toMatchObject({ game: { board, moves }, hints: 2 });
  expect(await read(page, 'elapsedMs')).toBeGreaterThanOrEqual(12_345);
});

it('mirrors its attributes in properties, even those set before the tag was defined', async () => {
  const page = await host('');
  const seen = await page.evaluate(() => {
    // A tag in a template's document is not brought to life until it joins the page.
    const game = document.implementation.createHTMLDocument().createElement('mine-sweeper');
    Object.assign(game, { level: 'expert', width: 20, seed: 7, firstClick: 'safe' });
    document.querySelector('main').append(game);
    const first = [game.position.width, game.getAttribute('first-click'), game.seed, game.hints];
    game.width = null;
    game.setAttribute('mines', '50');
    return [...first, game.hasAttribute('width'), game.position.width, game.mines, game.height];
  });
  expect(seen).toEqual([20, 'safe', '7', true, false, 30, 50, null]);
});

it('drops the hint’s button, key and help while hints are off, and keeps the game', async () => {
  const page = await host();
  await cell(page, START).click();
  const before = await said(page);
  await on(page, (it) => (it.hints = false));
  await page.keyboard.press('h');
  expect(await said(page)).toBe(before);
  expect(await part(page, 'hint-button').isVisible()).toBe(false);
  expect(await part(page, 'help').textContent()).not.toMatch(/Hint/);
  await on(page, (it) => (it.hints = true));
  await page.keyboard.press('h');
  expect(await said(page)).toMatch(/^Look at/);
});

it.each([
  [
    'lang="fr" width="5" height="5" mines="19"',
    /^Ces réglages .* mines doit être au plus 1[68] .* et non/,
  ],
  ['height="5" mines="5"', /width is missing/],
])('names what is wrong with %s', async (attributes, message) => {
  const page = await host(`<mine-sweeper ${attributes}></mine-sweeper>`);
  expect(await part(page, 'notice').textContent()).toMatch(message);
});
