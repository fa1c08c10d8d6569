import { expect, it } from 'vitest';
import * as engine from '../../../dist/sudoku/index.js';
import { expectAccessible, isInView, PHONE } from '../browser.js';
import { part } from '../element/host.js';
import {
  digitsOn,
  expectStatus,
  gridCell,
  parameter,
  paste,
  press,
  pressPart,
  puzzleOfCode,
  skipToEnd,
  textOf,
  visit,
} from './visitor.js';

const { puzzle, solution } = engine.generate({ seed: 1, difficulty: 'expert' });
const ADDRESS = 'sudoku.html?seed=1&difficulty=expert&symmetry=none';
const blank = puzzle.clues.lastIndexOf('.');
const EMPTY = { x: blank % 9, y: Math.floor(blank / 9) };
const begun = puzzle.place(EMPTY, solution.digitAt(EMPTY));

async function begin(page) {
  await gridCell(page, EMPTY).click();
  await page.keyboard.type(String(solution.digitAt(EMPTY)));
}

it('solves a pasted Sudoku under a policy that forbids WebAssembly, and links to it by its code', async () => {
  const page = await visit('sudoku.html');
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
  expect(parameter(page, 'puzzle')).toBe(engine.format(puzzle, { style: 'code' }));
  expect(page.url()).toMatch(/[a-z\d]$/i);
  expect(await puzzleOfCode(page, engine)).toEqual(puzzle);
  await press(page, 'Solve');
  await expect.poll(() => digitsOn(page)).toBe(solution.digits);
});

it('names the hardest rule as players do', async () => {
  const lesson = engine.generate({ seed: 0, rule: 'xy-wing' }).puzzle;
  const page = await visit(`sudoku.html?puzzle=${lesson.clues}`);
  await expectStatus(page, 'Its hardest rule is XY-Wing.');
});

it('loses a game to neither a bad paste, a reload nor a new puzzle', async () => {
  const page = await visit(ADDRESS);
  expect(await puzzleOfCode(page, engine)).toEqual(puzzle);
  await begin(page);
  await paste(page, puzzle.clues.slice(1));
  expect(await textOf(page, 'paste-error')).toMatch(/^Line 1, .*80/);
  await page.reload();
  expect(await digitsOn(page)).toBe(begun.digits);
  await page.getByLabel('Difficulty').selectOption('easy');
  await expectStatus(page, /clues, easy/);
  await page.goBack();
  await expectStatus(page, /clues, expert/);
  expect(await digitsOn(page)).toBe(begun.digits);
});

it('keeps the address of the board when no puzzle comes, or the visitor cancels', async () => {
  const page = await visit('sudoku.html?seed=1&difficulty=medium&size=6');
  const [address, digits] = [page.url(), await digitsOn(page)];
  await page.getByLabel('Size').selectOption('4');
  await expect.poll(() => textOf(page, 'options-error')).toMatch(/^Difficulty: there is no medium/);
  expect([page.url(), await digitsOn(page)]).toEqual([address, digits]);

  const slow = await visit('sudoku.html?seed=1&difficulty=easy&size=16');
  const before = slow.url();
  // However fast the machine, the search is still at work when Cancel is pressed.
  await (
    await slow.context().newCDPSession(slow)
  ).send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await slow.getByLabel('Difficulty').selectOption('extreme');
  await press(slow, 'Cancel');
  await expect.poll(() => slow.getByLabel('Difficulty').inputValue()).toBe('easy');
  expect(slow.url()).toBe(before);
});

it.each([
  ['a laptop', { viewport: { width: 1280, height: 800 } }],
  ['a phone', PHONE],
])('answers Check and Hint in view on %s', async (_, options) => {
  const page = await visit(ADDRESS, options);
  for (const button of ['check-button', 'hint-button']) {
    await pressPart(page, button);
    expect(await isInView(part(page, 'message'))).toBe(true);
  }
});

it('steps through the explanation', async () => {
  const page = await visit(ADDRESS);
  const { steps } = engine.explain(puzzle);
  await press(page, 'Explain');
  await press(page, 'Next');
  expect(await textOf(page, 'caption')).toBe(engine.describe(steps[1]));
  await expectAccessible(page);
  await skipToEnd(page);
  await press(page, 'Play from here');
  expect(await digitsOn(page)).toBe(solution.digits);
});

it('steps through the hypotheses, and restores the grid after a contradiction', async () => {
  const page = await visit(ADDRESS);
  const { trace } = engine.solveByHypothesis(puzzle);
  const restore = trace.findIndex(({ kind }) => kind === 'restore');
  const suppose = trace.findLastIndex(({ kind }, i) => kind === 'suppose' && i < restore);
  const digitsAt = async (count) => {
    await press(page, 'Hypotheses');
    await page.getByRole('slider').fill(String(count));
    const caption = await textOf(page, 'caption');
    await press(page, 'Play from here');
    const digits = await digitsOn(page);
    await pressPart(page, 'undo-button');
    return { caption, digits };
  };
  const saved = await digitsAt(suppose);
  expect((await digitsAt(restore)).caption).toMatch(/^Contradiction/);
  expect((await digitsAt(restore + 1)).digits).toBe(saved.digits);
  expect((await digitsAt(trace.length)).digits).toBe(solution.digits);
});

it("keeps the player's digits through the hypotheses, and tells of other solutions", async () => {
  const page = await visit(ADDRESS);
  await begin(page);
  await press(page, 'Hypotheses');
  await press(page, 'Play from here');
  expect(await digitsOn(page)).toBe(begun.digits);

  await paste(page, '1...\n....\n....\n....');
  await expectStatus(page, 'several solutions');
  await press(page, 'Hypotheses');
  await skipToEnd(page);
  expect(await textOf(page, 'caption')).toMatch(/there are others\.$/);
});
