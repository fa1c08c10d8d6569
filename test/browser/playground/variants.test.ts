import { expect, it } from 'vitest';
import { Sudoku } from '../../../dist/sudoku/index.js';
import * as engine from '../../../dist/sudoku/variants/index.js';
import { expectAccessible } from '../browser.js';
import { cellsOf } from '../element/host.js';
import {
  digitsOn,
  follow,
  gridOn,
  paste,
  play,
  press,
  pressKeyOn,
  reload,
  runCode,
  textOf,
  visit,
} from './visitor.js';

const options = { kinds: ['cage', 'thermometer'], size: 4, difficulty: 'easy', seed: '1' };
const { puzzle } = engine.generate(options);
const ADDRESS = 'variants.html?thermometer=true&size=4&difficulty=easy&seed=1';
const empty = cellsOf({ width: 4, height: 4 }).filter((cell) => !puzzle.grid.isClue(cell));

it('keeps the game when its own link is pasted, and over a reload', async () => {
  const page = await visit(ADDRESS);
  expect(await runCode(page, engine)).toEqual(puzzle);
  await pressKeyOn(page, empty[0], 1);
  const { digits } = puzzle.grid.place(empty[0], 1);
  await paste(page, engine.format(puzzle, { style: 'code' }));
  await expect.poll(() => page.url()).toContain('puzzle=');
  expect(await digitsOn(page)).toBe(digits);
  await reload(page);
  expect(await digitsOn(page)).toBe(digits);
});

it("explains a pasted link, and plays on from a step with the player's marks", async () => {
  const page = await visit('variants.html?size=4&difficulty=easy&seed=2');
  await paste(page, engine.format(puzzle));
  await expect.poll(() => page.url()).toContain('puzzle=');
  const { steps } = engine.explain(puzzle);
  const { grid } = engine.apply(engine.apply(puzzle, steps[0]), steps[1]);
  const cell = empty.find((it) => !grid.digitAt(it));
  await play(page, { kind: 'mark', cell, digit: 3 });
  await press(page, 'Explain');
  await press(page, 'Next');
  expect(await textOf(page, 'caption')).toBe(engine.describe(steps[1]));
  await press(page, 'Play from here');
  expect(await gridOn(page)).toEqual(grid.withMarks(cell, [3]).toJSON());
});

it('says why a puzzle has no solution, and why options give no puzzle', async () => {
  const cells = [0, 1].map((x) => ({ x, y: 0 }));
  const constraints = [
    { kind: 'cage', cells, sum: 3 },
    { kind: 'odd', cells: [{ x: 3, y: 3 }] },
  ];
  const flawed = new engine.Variant(new Sudoku('..1.........4...'), constraints, {
    rules: '<i>Fog</i>',
  });
  const page = await visit(`variants.html?puzzle=${engine.format(flawed, { style: 'code' })}`);
  expect(await textOf(page, 'status')).toBe('This puzzle has no solution.');
  expect(await textOf(page, 'flaw')).toMatch(
    /only in words.*<i>Fog<\/i>.*1 clue and 1 constraint/s,
  );
  await expectAccessible(page);

  await follow(page, 'variants.html?cage=false');
  expect(await textOf(page, 'address-error')).toMatch(/at least one other rule/);
  await follow(page, 'variants.html?size=4&difficulty=extreme&seed=1');
  expect(await textOf(page, 'options-error')).toMatch(/^Difficulty: no extreme 4×4/);
});
