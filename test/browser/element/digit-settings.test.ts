// What a page asks of <sudoku-grid> and <tectonic-grid>: attributes, codes and saved games.

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digitsOn, ENGINES, hostGrid, onGrid, SMALL, write } from './digit-grid.js';
import { host, nameOf, part, said } from './host.js';

const [SUDOKU, TECTONIC] = SMALL;

it.each(SMALL)('restores a $name with its clock and history', async ({ name, tag, moves }) => {
  const page = await hostGrid(tag, { prepare: (it) => it.clock.install({ time: 0 }) });
  await page.clock.pauseAt(3_600_000);
  expect(await onGrid(page, (it) => it.elapsedMs)).toBe(0);
  await write(page, moves[0].at, 12);
  await page.keyboard.press('Control+z');
  await page.clock.runFor(65_000);
  const saved = await onGrid(page, (it) => JSON.stringify(it.save()));

  await page.reload();
  await onGrid(page, (it, text) => it.restore(JSON.parse(text)), saved);
  await page.clock.runFor(1000);
  expect(await part(page, 'clock').textContent()).toBe('1:06');
  await part(page, 'redo-button').click();
  expect(await nameOf(page, moves[0].at)).toMatch(/: 2/);
  await expect(onGrid(page, (it) => it.restore({ ...it.save(), game: {} }))).rejects.toThrow();
  expect(await nameOf(page, moves[0].at)).toMatch(/: 2/);

  const first = JSON.parse(readFileSync(`test/element/fixtures/${name}-element-v1.json`, 'utf8'));
  await onGrid(page, (it, json) => it.restore(json), first);
  expect(await onGrid(page, (it) => it.save())).toEqual(first);
});

it('shares a puzzle or a game by its code, and keeps the game if a code is cut', async () => {
  const { engine, puzzle, moves } = TECTONIC;
  const played = puzzle.place(moves[0].at, 1, 'red');
  const [puzzleCode, gameCode] = [puzzle, played].map((it) => engine.format(it, { style: 'code' }));
  const page = await hostGrid(`<tectonic-grid puzzle="${gameCode}"></tectonic-grid>`);
  const codes = () => onGrid(page, (it) => [it.puzzleCode, it.gameCode]);
  expect(await codes()).toEqual([puzzleCode, gameCode]);
  await onGrid(page, (it) => (it.puzzle = it.puzzle.slice(0, -2)));
  expect(await part(page, 'notice').textContent()).toMatch(/puzzle can’t be read/);
  expect(await codes()).toEqual([puzzleCode, gameCode]);
});

it('makes the puzzle of its last attributes, and announces only that one', async () => {
  const page = await host('');
  const heard = await page.evaluate(() => {
    const element = document.createElement('sudoku-grid');
    document.querySelector('main').append(element);
    Object.assign(element, { size: 6, symmetry: 'mirror', difficulty: ' Easy', seed: 7 });
    return new Promise((resolve) => {
      element.addEventListener('sudoku-ready', ({ detail }) => resolve(detail.game.grid.digits));
    });
  });
  const options = { size: 6, symmetry: 'mirror', difficulty: 'easy', seed: 7 };
  expect(heard).toBe(ENGINES.sudoku.generate(options).puzzle.digits);
});

it('gives up an unseeded game only at a second press', async () => {
  const page = await hostGrid('<sudoku-grid></sudoku-grid>');
  await part(page, 'digit').first().click();
  const played = await digitsOn(page);
  await part(page, 'new-button').dblclick();
  expect(await digitsOn(page)).toBe(played);
  await part(page, 'new-button').press('Enter');
  await expect.poll(() => onGrid(page, ({ game }) => game.canUndo)).toBe(false);
});

it('changes language and switches in mid-game, and keeps the game', async () => {
  const page = await hostGrid(SUDOKU.tag);
  await write(page, SUDOKU.moves[0].at, SUDOKU.moves[0].digit);
  const played = await digitsOn(page);
  await page.keyboard.press('h');
  await onGrid(page, (it) => (it.lang = 'fr'));
  await expect.poll(() => said(page)).toMatch(/^Regardez/);
  await onGrid(page, (it) => Object.assign(it, { hints: false, check: false }));
  await page.keyboard.press('h');
  expect(await said(page)).toBe('Choisissez une case, puis un chiffre.');
  expect(await page.getByRole('button', { name: /Indice|Vérifier/ }).count()).toBe(0);
  expect(await part(page, 'help').textContent()).not.toMatch(/Indice|Vérifier/);
  expect(await digitsOn(page)).toBe(played);
});

it('names what is wrong with its attributes, and shows no other puzzle', async () => {
  const messages = {
    'size="7"': /size must be one of 4, 6, 8, 9/,
    'size="4" difficulty="hard"': /can’t be used: .*4×4/,
    'clues="many"': /clues must be a number, or a range/,
    'lang="fr" puzzle="123"': /^Ces réglages .* puzzle est illisible \(ligne 1/,
  };
  const tags = Object.keys(messages).map((it) => `<sudoku-grid ${it}></sudoku-grid>`);
  const page = await host(tags.join(''));
  for (const [index, message] of Object.values(messages).entries()) {
    await expect.poll(() => part(page, 'notice').nth(index).textContent()).toMatch(message);
  }
  expect(await part(page, 'cell').count()).toBe(0);
});
