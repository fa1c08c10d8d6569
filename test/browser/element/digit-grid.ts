// The ways in which the tests play <sudoku-grid>, <variant-grid> and <tectonic-grid>.

import * as sudoku from '../../../dist/sudoku/index.js';
import * as variant from '../../../dist/sudoku/variants/index.js';
import * as tectonic from '../../../dist/tectonic/index.js';
import { cell, cellsOf, host, part } from './host.js';

export const ENGINES = { sudoku, tectonic, variant };

/** A small game of each, so that finishing it takes few moves. `puzzle` is the grid of `start`. */
export const SMALL = Object.entries(ENGINES).map(([name, engine]) => {
  const size = name === 'tectonic' ? { width: 4 } : { size: 4 };
  const made = engine.generate({ ...size, difficulty: 'easy', seed: 'monday' });
  const [puzzle, solution] = [made.puzzle, made.solution].map((it) => it.grid ?? it);
  const moves = cellsOf({ width: 4, height: 4 })
    .filter((at) => !puzzle.isClue(at))
    .map((at) => ({ at, digit: solution.digitAt(at) }));
  const tag = `<${name}-grid size="4" difficulty="easy" seed="monday"></${name}-grid>`;
  return { name, engine, start: made.puzzle, puzzle, solution, moves, tag };
});

export const SUDOKUS = SMALL.filter(({ name }) => name !== 'tectonic');

export async function hostGrid(body, options) {
  const page = await host(body, options);
  await part(page, 'selected').first().waitFor();
  return page;
}

export const onGrid = (page, action, argument) =>
  page.locator('sudoku-grid, variant-grid, tectonic-grid').evaluate(action, argument);
export const digitsOn = (page) => onGrid(page, ({ game }) => game?.grid.digits);
export const movesOn = (page) => onGrid(page, ({ game }) => game.moves.length);

export async function write(page, at, keys) {
  await cell(page, at).click();
  await page.keyboard.type(String(keys));
}

/** Opens a hint, and reads on to its last stage. */
export async function readHint(page) {
  const reply = part(page, 'reply-button');
  await part(page, 'hint-button').click();
  await reply.waitFor();
  while ((await reply.textContent()) !== 'Take this step') await page.keyboard.press('Enter');
  return reply;
}
