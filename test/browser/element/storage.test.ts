// Games that an element keeps by itself, under `storage-key`.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { digitsOn, hostGrid, onGrid, SMALL, write } from './digit-grid.js';
import { cell, host, part, withStillClock } from './host.js';

const [SUDOKU] = SMALL;
const START = { x: 8, y: 8 };
const keyed = (tag) => tag.replace(' ', ' storage-key="daily" ');
const storedGames = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((item) => item.includes(':game:')).length);

describe.each(SMALL)('$name', ({ tag, puzzle, moves }) => {
  it('keeps the moves, the hints and the time spent thinking over a reload', async () => {
    const page = await withStillClock(hostGrid, keyed(tag));
    expect(await storedGames(page)).toBe(0);
    await write(page, moves[0].at, moves[0].digit);
    const played = await digitsOn(page);
    expect(played).not.toBe(puzzle.digits);
    await page.keyboard.press('h');
    await part(page, 'reply-button').waitFor();
    await page.clock.runFor(20_000);
    await page.reload();
    expect(await digitsOn(page)).toBe(played);
    expect(await onGrid(page, (it) => it.save())).toMatchObject({ elapsedMs: 20_000, hints: 1 });
  });
});

it.each(['square', 'hex'])(
  'keeps a game of Minesweeper on the tiling %s that has no seed',
  async (tiling) => {
    const tag = `<mine-sweeper storage-key="daily" level="intermediate" tiling="${tiling}"></mine-sweeper>`;
    const page = await withStillClock(host, tag);
    await cell(page, START).click();
    await page.keyboard.press('h');
    await page.clock.runFor(20_000);
    const save = () => page.locator('mine-sweeper').evaluate((it) => it.save());
    const saved = await save();
    await page.reload();
    expect(await save()).toEqual({ ...saved, elapsedMs: 20_000, hints: 1 });

    await page.locator('mine-sweeper').evaluate((it) => it.newGame());
    await page.reload();
    expect([(await save()).game.moves, await storedGames(page)]).toEqual([[], 1]);
  },
);

it('starts again after a win, and stays so over a reload', async () => {
  const page = await hostGrid(keyed(SUDOKU.tag));
  for (const { at, digit } of SUDOKU.moves) await write(page, at, digit);
  await page.reload();
  expect(await onGrid(page, (it) => it.status)).toBe('won');
  await part(page, 'new-button').click();
  await page.reload();
  expect(await digitsOn(page)).toBe(SUDOKU.puzzle.digits);
});

it('keeps a game for each tag, key and puzzle, and finds it by seed or by code', async () => {
  const page = await hostGrid(keyed(SUDOKU.tag));
  await write(page, SUDOKU.moves[0].at, 1);
  const code = await onGrid(page, (it) => it.puzzleCode);
  const movesWith = (properties, tag = 'sudoku-grid') =>
    page.evaluate(
      ([name, given]) => {
        const element = document.createElement(name);
        Object.assign(element, { storageKey: 'daily', size: 4, difficulty: 'easy' }, given);
        document.body.append(element);
        return new Promise((resolve) => {
          element.addEventListener(name.replace('grid', 'ready'), ({ detail }) => {
            resolve(detail.game.moves.length);
          });
        });
      },
      [tag, properties],
    );
  expect(await movesWith({ seed: 'monday' })).toBe(1);
  expect(await movesWith({ puzzle: code })).toBe(1);
  expect(await movesWith({ seed: 'tuesday' })).toBe(0);
  expect(await movesWith({ seed: 'monday', storageKey: 'other' })).toBe(0);
  expect(await movesWith({ seed: 'monday' }, 'tectonic-grid')).toBe(0);
});

it('opens a kept game with its own puzzle, though the seed gives another', async () => {
  const page = await hostGrid(keyed(SUDOKU.tag));
  const game = SUDOKU.engine.newGame(SUDOKU.engine.generate({ size: 6, seed: 1 }).puzzle);
  await onGrid(page, (it, json) => it.restore({ ...it.save(), game: json }), game.toJSON());
  await page.reload();
  expect(await digitsOn(page)).toBe(game.grid.digits);
});

it('opens the first version of its storage', async () => {
  const saved = readFileSync('test/element/fixtures/sudoku-element-v1.json', 'utf8');
  const source = '{"difficulty":"easy","seed":"monday","size":4}';
  const items = {
    'puzzle-engines:games': JSON.stringify([
      { owner: 'sudoku-grid:daily', puzzle: 'S1-', sources: [source] },
    ]),
    'puzzle-engines:game:sudoku-grid:daily:S1-': saved,
  };
  const prepare = (it) => it.addInitScript((kept) => Object.assign(localStorage, kept), items);
  const page = await hostGrid(keyed(SUDOKU.tag), { prepare });
  expect(await digitsOn(page)).toBe('132.....1......4');
});

it('keeps the 32 games that were played last, and nothing of the page’s own is touched', async () => {
  const page = await host('<mine-sweeper></mine-sweeper>');
  const flags = await page.locator('mine-sweeper').evaluate((element) => {
    localStorage.setItem('own', 'kept');
    const days = Array.from({ length: 40 }, (_, day) => `day ${day}`);
    const first = () => element.shadowRoot.querySelector('[part~=cell]');
    for (const day of days) {
      element.storageKey = day;
      first().dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }));
    }
    return days.map((day) => {
      element.storageKey = day;
      return first().part.contains('flagged');
    });
  });
  expect(flags).toEqual([...Array(8).fill(false), ...Array(32).fill(true)]);
  expect(await storedGames(page)).toBe(32);
  expect(await page.evaluate(() => localStorage.getItem('own'))).toBe('kept');
});

it('follows the same game in another tab, and so never writes an older one over it', async () => {
  const [first, second] = SUDOKU.moves;
  const page = await hostGrid(keyed(SUDOKU.tag));
  await write(page, first.at, first.digit);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await write(other, second.at, second.digit);
  const played = await digitsOn(other);
  await other.close();
  await expect.poll(() => digitsOn(page)).toBe(played);
  await page.reload();
  expect(await digitsOn(page)).toBe(played);
});

it.each([
  ['turned off', () => Object.defineProperty(window, 'localStorage', { get: () => null.refused })],
  ['full', () => (Storage.prototype.setItem = () => null.refused)],
])('says that the game is not saved, and plays on, if the storage is %s', async (_, refuse) => {
  const page = await hostGrid(keyed(SUDOKU.tag), { prepare: (it) => it.addInitScript(refuse) });
  for (const { at, digit } of SUDOKU.moves) await write(page, at, digit);
  expect(await onGrid(page, (it) => it.status)).toBe('won');
  expect(await part(page, 'notice').textContent()).toMatch(/can’t save your game/);
});

it('gives up no game for one that a full storage refuses, and saves again once there is room', async () => {
  const page = await host('<mine-sweeper storage-key="day 0"></mine-sweeper>');
  const seen = await page.locator('mine-sweeper').evaluate((element) => {
    const find = (name) => element.shadowRoot.querySelector(`[part~=${name}]`);
    const flagOn = (day) => {
      element.storageKey = `day ${day}`;
      find('covered').dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }));
      return [find('notice').textContent !== '', Object.keys(localStorage).length];
    };
    for (let day = 0; day < 32; day++) flagOn(day);
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => null.refused;
    const whenFull = flagOn(32);
    Storage.prototype.setItem = setItem;
    return [whenFull, flagOn(32)];
  });
  expect(seen).toEqual([
    [true, 33],
    [false, 33],
  ]);
});

it('starts afresh from damaged storage, and keeps the next game', async () => {
  const page = await hostGrid(keyed(SUDOKU.tag));
  const [{ at, digit }] = SUDOKU.moves;
  await write(page, at, digit);
  const played = await digitsOn(page);
  await page.evaluate(() => Object.keys(localStorage).forEach((it) => (localStorage[it] = '[{')));
  await page.reload();
  await expect.poll(() => digitsOn(page)).toBe(SUDOKU.puzzle.digits);
  await write(page, at, digit);
  await page.reload();
  expect(await digitsOn(page)).toBe(played);
});
