import { expect, it } from 'vitest';
import { Sudoku } from '../../../dist/sudoku/index.js';
import * as engine from '../../../dist/sudoku/variants/index.js';
import { expectAccessible, PHONE } from '../browser.js';
import { part, said } from '../element/host.js';
import { paste, press, puzzleOfCode, skipToEnd, textOf, visit } from './visitor.js';

const recipe = { kinds: ['cage', 'thermometer'], size: 4, difficulty: 'easy', seed: '1' };
const { puzzle, solution } = engine.generate(recipe);
const ADDRESS = 'variants.html?thermometer=true&size=4&difficulty=easy&seed=1';
const cellAt = (page, index) => part(page, 'cell').nth(index);

it('is played by key and by touch, and keeps the game over a reload', async () => {
  const page = await visit(ADDRESS, PHONE);
  expect(await puzzleOfCode(page, engine)).toEqual(puzzle);
  const { digits } = solution.grid;
  await cellAt(page, 0).focus();
  for (const digit of digits.slice(0, 4)) {
    await page.keyboard.press(digit);
    await page.keyboard.press('ArrowRight');
  }
  await page.reload();
  for (let index = 4; index < 16; index++) {
    await cellAt(page, index).tap();
    await page.getByRole('button', { name: digits[index], exact: true }).tap();
  }
  expect(await said(page)).toMatch(/^Solved/);
});

it('steps through the explanation of a pasted link', async () => {
  const page = await visit('variants.html?size=4&difficulty=easy&seed=2');
  await paste(page, engine.format(puzzle));
  await expect.poll(() => page.url()).toContain('puzzle=');
  await page.reload();
  await press(page, 'Explain');
  await press(page, 'Next');
  expect(await textOf(page, 'caption')).toBe(engine.describe(engine.explain(puzzle).steps[1]));
  await expectAccessible(page);
  await skipToEnd(page);
  await press(page, 'Play from here');
  expect(await said(page)).toMatch(/^Solved/);
});

it('shows what leaves a puzzle with no solution, and the rules that are only in words', async () => {
  const cells = [0, 1].map((x) => ({ x, y: 0 }));
  const constraints = [
    { kind: 'cage', cells, sum: 3 },
    { kind: 'odd', cells: [{ x: 3, y: 3 }] },
  ];
  const draft = new engine.Variant(new Sudoku('..1.........4...'), constraints, {
    rules: '<i>Fog</i>',
  });
  const page = await visit(`variants.html?puzzle=${engine.format(draft, { style: 'code' })}`);
  expect(await textOf(page, 'status')).toBe('This puzzle has no solution.');
  expect(await textOf(page, 'flaw')).toMatch(
    /only in words.*<i>Fog<\/i>.*1 clue and 1 constraint/s,
  );
  await expectAccessible(page);
});

it('asks for at least one rule', async () => {
  const page = await visit('variants.html?cage=false');
  expect(await textOf(page, 'address-error')).toMatch(/at least one other rule/);
});
