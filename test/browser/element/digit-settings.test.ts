// What a page asks of the digit grids: attributes, codes and saved games.

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digitsOn, ENGINES, hostGrid, onGrid, SMALL, SUDOKUS, write } from './digit-grid.js';
import { host, nameOf, part, said } from './host.js';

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

it.each(SMALL)(
  'shares a $name or its game by a code, and keeps the game if a code is cut',
  async ({ name, engine, start, moves }) => {
    const game = engine.play(engine.newGame(start), { kind: 'place', cell: moves[0].at, digit: 1 });
    const [puzzleCode, gameCode] = [start, game.variant ?? game.grid].map((it) =>
      engine.format(it, { style: 'code' }),
    );
    const page = await hostGrid(`<${name}-grid puzzle="${gameCode}"></${name}-grid>`);
    const codes = () => onGrid(page, (it) => [it.puzzleCode, it.gameCode]);
    expect(await codes()).toEqual([puzzleCode, gameCode]);
    await onGrid(page, (it) => (it.puzzle = it.puzzle.slice(0, -2)));
    expect(await part(page, 'notice').textContent()).toMatch(/puzzle can’t be read/);
    expect(await codes()).toEqual([puzzleCode, gameCode]);
  },
);

it.each([
  ['sudoku', { symmetry: 'mirror' }, { symmetry: 'mirror' }],
  [
    'variant',
    { kinds: 'Arrow, cage', symmetry: 'mirror' },
    { kinds: ['cage', 'arrow'], symmetry: 'mirror' },
  ],
])(
  'makes the %s of its last attributes, and announces only that one',
  async (name, properties, options) => {
    const page = await host('');
    const heard = await page.evaluate(
      ([engine, own]) => {
        const element = document.createElement(`${engine}-grid`);
        document.querySelector('main').append(element);
        Object.assign(element, { size: 6, difficulty: ' Easy', seed: 7 }, own);
        return new Promise((resolve) => {
          element.addEventListener(`${engine}-ready`, ({ detail }) =>
            resolve(detail.game.start.toJSON()),
          );
        });
      },
      [name, properties],
    );
    const { puzzle } = ENGINES[name].generate({ size: 6, difficulty: 'easy', seed: 7, ...options });
    expect(heard).toEqual(puzzle.toJSON());
  },
);

it.each(SUDOKUS)('gives up an unseeded $name only at a second press', async ({ name }) => {
  const page = await hostGrid(`<${name}-grid size="6"></${name}-grid>`);
  await part(page, 'digit').first().click();
  const played = await digitsOn(page);
  await part(page, 'new-button').dblclick();
  expect(await digitsOn(page)).toBe(played);
  await part(page, 'new-button').press('Enter');
  await expect.poll(() => onGrid(page, ({ game }) => game.canUndo)).toBe(false);
});

it.each(SUDOKUS)(
  'changes language and switches in a $name, and keeps the game',
  async ({ tag, moves }) => {
    const page = await hostGrid(tag);
    await write(page, moves[0].at, moves[0].digit);
    const played = await digitsOn(page);
    await page.keyboard.press('h');
    await onGrid(page, (it) => (it.lang = 'fr'));
    await expect.poll(() => said(page)).toMatch(/^Regardez/);
    await onGrid(page, (it) => Object.assign(it, { hints: false, check: false }));
    await page.keyboard.press('h');
    expect(await said(page)).toMatch(/^Choisissez une case, puis un chiffre/);
    expect(await page.getByRole('button', { name: /Indice|Vérifier/ }).count()).toBe(0);
    expect(await part(page, 'help').textContent()).not.toMatch(/Indice|Vérifier/);
    expect(await digitsOn(page)).toBe(played);
  },
);

it('names what is wrong with its attributes, and shows no other puzzle', async () => {
  const messages = {
    'sudoku-grid size="7"': /size must be one of 4, 6, 8, 9/,
    'sudoku-grid size="4" difficulty="hard"': /can’t be used: .*4×4/,
    'sudoku-grid clues="many"': /clues must be a number, or a range/,
    'sudoku-grid lang="fr" puzzle="123"': /^Ces réglages .* puzzle est illisible \(ligne 1/,
    'variant-grid kinds="cage,killer"': /kinds must be one of cage, .*"killer"/,
    'variant-grid kinds="x" size="4"': /there is no 4×4 puzzle with x/,
    'variant-grid clues="30"': /takes no clues/,
    'variant-grid puzzle="https://sudokupad.app/abcd1234"': /puzzle can’t be read/,
  };
  const tags = Object.keys(messages).map((it) => `<${it}></${it.split(' ')[0]}>`);
  const page = await host(tags.join(''));
  for (const [index, message] of Object.values(messages).entries()) {
    await expect.poll(() => part(page, 'notice').nth(index).textContent()).toMatch(message);
  }
  expect(await part(page, 'cell').count()).toBe(0);
});
