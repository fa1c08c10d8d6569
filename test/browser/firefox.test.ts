// The elements' main paths in Firefox, which Playwright can't drive as Debian builds it.

import axe from 'axe-core';
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import * as sudoku from '../../dist/sudoku/index.js';
import * as variants from '../../dist/sudoku/variants/index.js';
import * as tectonic from '../../dist/tectonic/index.js';
import { findProgram } from './programs.js';

let browser;
beforeAll(async () => {
  const executablePath = findProgram('firefox-esr', 'firefox');
  browser = await launch({ browser: 'firefox', executablePath });
});
afterAll(() => browser?.close());

async function host(tag, attributes) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.setViewport({ width: 1000, height: 900 });
  const body = encodeURIComponent(`<${tag} ${attributes}></${tag}>`);
  await page.goto(`${inject('origin')}/host.html?body=${body}`);
  await page.waitForSelector(`${tag} >>> [part~=cell]`);
  const partOf = (name) => page.$(`${tag} >>> [part~=${name}]`);
  return {
    page,
    cells: await page.$$(`${tag} >>> [part~=cell]`),
    press: async (name) => (await partOf(name)).click(),
    said: async () => (await partOf('message')).evaluate((it) => it.textContent),
    status: () => page.$eval(tag, (it) => it.status),
    /** Saves the game, starts again, and takes the save back. */
    async restoreAfterRestart() {
      await page.$eval(tag, (it) => {
        const saved = JSON.stringify(it.save());
        it.newGame();
        it.restore(JSON.parse(saved));
      });
    },
    async expectSound() {
      await page.evaluate(axe.source);
      const found = await page.evaluate(
        'axe.run({ preload: false }).then((it) => it.violations.map(({ id }) => id))',
      );
      expect([...errors, ...found]).toEqual([]);
    },
  };
}

it.each(['square', 'hex'])(
  'plays <mine-sweeper tiling="%s"> by mouse and by keyboard',
  async (tiling) => {
    const game = await host('mine-sweeper', `tiling="${tiling}" seed="fox"`);
    await game.cells[40].click();
    await expect.poll(game.status).toBe('playing');
    const { board } = await game.page.$eval('mine-sweeper', (it) => it.save().game);
    const mine = game.cells[tiling === 'hex' ? board[0] : board.join('').indexOf('*')];
    await mine.click({ button: 'right' });
    expect(await game.page.$$('mine-sweeper >>> [part~=flagged]')).toHaveLength(1);
    await game.expectSound();
    for (let turn = 0; turn < 81 && (await game.status()) === 'playing'; turn++) {
      await game.page.keyboard.type('hhh');
      await game.page.keyboard.press('Enter');
    }
    await game.restoreAfterRestart();
    expect(await game.status()).toBe('won');
  },
);

describe.each([
  ['sudoku-grid', sudoku, { size: 4 }],
  ['variant-grid', variants, { size: 4 }],
  ['tectonic-grid', tectonic, { width: 4 }],
])('<%s>', (tag, engine, size) => {
  it('gives a hint, and is finished by mouse and keyboard', async () => {
    const { solution } = engine.generate({ ...size, difficulty: 'easy', seed: 'fox' });
    const game = await host(tag, 'size="4" difficulty="easy" seed="fox"');
    await game.press('hint-button');
    await expect.poll(game.said).toMatch(/^Look at/);
    await game.expectSound();
    await game.page.keyboard.press('Escape');
    for (const [index, cell] of game.cells.entries()) {
      await cell.click();
      await game.page.keyboard.type((solution.grid ?? solution).digits[index]);
    }
    expect(await game.status()).toBe('won');
    await game.restoreAfterRestart();
    await game.press('undo-button');
    expect(await game.status()).toBe('playing');
  });
});
