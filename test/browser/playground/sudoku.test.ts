import { expect, it } from 'vitest';
import * as engine from '../../../dist/sudoku/index.js';
import { expectAccessible, open } from '../browser.js';
import {
  cellNames,
  digitsOn,
  expectStatus,
  gridCell,
  paste,
  press,
  puzzleOfCode,
  skipToEnd,
  textOf,
} from './visitor.js';

const { puzzle, solution } = engine.generate({ seed: 1, difficulty: 'expert' });
const blank = puzzle.clues.indexOf('.');
const EMPTY = { x: blank % 9, y: Math.floor(blank / 9) };

async function openPuzzle() {
  const page = await open('/playground/sudoku.html?seed=1&difficulty=expert&symmetry=none');
  await expectStatus(page, /clues, expert/);
  return page;
}

it('solves a pasted Sudoku under a policy that forbids WebAssembly', async () => {
  const page = await open('/playground/sudoku.html');
  await page.route('**/probe.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'try { new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)) } catch (error) { window.refusal = error.message }',
    }),
  );
  await page.addScriptTag({ url: 'probe.js' });
  expect(await page.evaluate(() => window.refusal)).toMatch(/Content Security/i);

  await paste(page, engine.format(puzzle, { style: 'boxed' }));
  await expectStatus(page, /clues, expert/);
  await press(page, 'Solve');
  await expectStatus(page, 'Solved!');
  expect(await digitsOn(page)).toBe(solution.digits);
  await page.reload();
  expect(await digitsOn(page)).toBe(puzzle.clues);
  expect(await puzzleOfCode(page, engine)).toEqual(puzzle);
});

it('takes digits and pencil marks, and loses them to neither a bad paste nor a new puzzle', async () => {
  const page = await openPuzzle();
  expect(await puzzleOfCode(page, engine)).toEqual(puzzle);
  await gridCell(page, EMPTY).click();
  for (const key of ['Space', '2', '7']) await page.keyboard.press(key);
  await press(page, '9');
  expect((await cellNames(page))[blank]).toBe('marks 2 7 9');
  await expectAccessible(page);

  await paste(page, puzzle.clues.slice(1));
  expect(await textOf(page, 'paste-error')).toMatch(/^Line 1, .*80/);
  expect(await page.locator('#pasted').inputValue()).toBe(puzzle.clues.slice(1));
  await page.getByLabel('Difficulty').selectOption('easy');
  await expectStatus(page, /clues, easy/);
  await press(page, 'Undo');
  expect((await cellNames(page))[blank]).toBe('marks 2 7 9');
  expect(page.url()).toContain('difficulty=expert');

  await press(page, 'Pencil');
  await gridCell(page, EMPTY).press(puzzle.clues.slice(9 * EMPTY.y).match(/\d/)[0]);
  expect((await cellNames(page))[blank]).toMatch(/^\d, clash$/);
  await expectAccessible(page);
});

it('draws a hint, and takes its step', async () => {
  const page = await openPuzzle();
  const { step } = engine.hint(puzzle);
  await press(page, 'Hint');
  await expectStatus(page, engine.describe(step));
  expect(await page.locator('#drawing svg').isVisible()).toBe(true);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  expect(await digitsOn(page)).toBe(engine.apply(puzzle, step).digits);
});

it('steps through the explanation', async () => {
  const page = await openPuzzle();
  const { steps } = engine.explain(puzzle);
  await press(page, 'Explain');
  await press(page, 'Next');
  await expectStatus(page, engine.describe(steps[1]));
  await skipToEnd(page);
  await press(page, 'Play from here');
  expect(await digitsOn(page)).toBe(solution.digits);
});

it('steps through the hypotheses, and restores the grid after a contradiction', async () => {
  const page = await openPuzzle();
  const { trace } = engine.solveByHypothesis(puzzle);
  const restore = trace.findIndex(({ kind }) => kind === 'restore');
  const suppose = trace.findLastIndex(({ kind }, i) => kind === 'suppose' && i < restore);
  const seek = (count) => page.getByRole('slider').fill(String(count));
  await press(page, 'Hypotheses');
  await seek(suppose);
  const saved = await digitsOn(page);
  await seek(restore);
  await expectStatus(page, /^Contradiction/);
  expect(await digitsOn(page)).not.toBe(saved);
  await expectAccessible(page);
  await press(page, 'Next');
  expect(await digitsOn(page)).toBe(saved);
  await skipToEnd(page);
  expect(await digitsOn(page)).toBe(solution.digits);
  await press(page, 'Back to my grid');
  expect(await digitsOn(page)).toBe(puzzle.clues);
});
