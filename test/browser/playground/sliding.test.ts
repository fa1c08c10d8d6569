import { expect, it } from 'vitest';
import * as engine from '../../../dist/sliding/index.js';
import { expectAccessible } from '../browser.js';
import {
  back,
  expectStatus,
  expectText,
  field,
  follow,
  goToStep,
  holdSearches,
  loadAgain,
  paste,
  press,
  reload,
  runCode,
  skipToEnd,
  stopTime,
  textOf,
  visit,
} from './visitor.js';

const tile = (page, number) => page.locator('#tiles button').nth(number - 1);
const replayButton = (page, strategy) =>
  page.locator(`[aria-label="Replay the ${strategy} solution"]`);

it('is played by click, by key and by hint, and keeps the game when it is loaded again', async () => {
  const page = await visit('sliding.html');
  await paste(page, '1 2 3/0 5 6/4 7 8');
  await press(page, 'Hint');
  await expect.poll(() => page.locator('.hinted').allTextContents()).toEqual(['4']);
  await page.keyboard.press('ArrowUp');
  await expectStatus(page, 'Slid 4 up.');
  await loadAgain(page);
  await tile(page, 8).click();
  await expectStatus(page, 'Solved in 2 moves!');
  await press(page, 'Undo');
  await reload(page);
  expect(await tile(page, 7).getAttribute('aria-label')).toBe('7, row 3, column 2');
  await press(page, 'Restart');
  expect(await textOf(page, 'moves')).toBe('0 moves');
  await back(page);
  await press(page, 'Redo');
  await expectStatus(page, 'Solved in 2 moves!');
});

it("tells the player's moves from the solver's, and leaves their game one Back away", async () => {
  const page = await visit('sliding.html?board=5 4 0/6 1 8/7 3 2');
  for (const key of ['Right', 'Left', 'Right', 'Left']) {
    await page.locator('#tiles').press(`Arrow${key}`);
  }
  await stopTime(page);
  await press(page, 'Solve');
  await skipToEnd(page);
  expect(await textOf(page, 'moves')).toBe('4 moves by you, 22 by the solver');
  expect(await textOf(page, 'status')).toBe(
    'The solver takes 22 moves from where you stopped. No solution from there is shorter.',
  );
  await press(page, 'Back to my game');
  await expectText(page, 'moves', /^4 moves$/);

  // The player takes over for the last move.
  await press(page, 'Solve');
  await goToStep(page, 21);
  await page.locator('#tiles button:not(.placed)').click();
  await reload(page);
  expect(await textOf(page, 'status')).toBe('Finished after 5 moves by you, 21 by the solver.');
  await back(page);
  await expectText(page, 'moves', /^4 moves$/);
});

it("compares the three searches, and replays the stack's solution at a chosen speed", async () => {
  const page = await visit('sliding.html?board=5 4 0/6 1 8/7 3 2');
  await press(page, 'Compare');
  await replayButton(page, 'optimal').waitFor();
  expect(await page.locator('#results td').allTextContents()).toEqual([
    ...['22', '110,184', 'Replay'],
    ...['46,324', '172,561', 'Replay'],
    ...['22', expect.any(String), 'Replay'],
  ]);
  const advance = await stopTime(page);
  await replayButton(page, 'stack').click();
  await advance(1010);
  expect(await textOf(page, 'moves')).toBe('0 moves by you, 10 by the solver');
  await page.getByLabel('Speed').selectOption('2 a second');
  await advance(1010);
  expect(await textOf(page, 'moves')).toBe('0 moves by you, 12 by the solver');
  expect(await textOf(page, 'status')).toMatch('There may be a shorter solution.');
  await expectAccessible(page);

  await press(page, 'Back to my game');
  await expectText(page, 'moves', /^0 moves$/);
  expect(await page.locator('#results button').count()).toBe(3);
  await tile(page, 4).click();
  expect(await page.locator('#results button').count()).toBe(0);
});

it('shows the progress of a search, which ends when it is cancelled or the board changes', async () => {
  const page = await visit('sliding.html?board=5 4 0/6 1 8/7 3 2');
  const bar = page.locator('.work');
  for (const interrupt of [() => press(page, 'Cancel'), () => tile(page, 4).click()]) {
    const release = await holdSearches(page);
    await press(page, 'Compare');
    expect(await bar.textContent()).toMatch(/[\d,]+ steps/);
    await interrupt();
    await release();
    await bar.waitFor({ state: 'detached' });
    expect(await textOf(page, 'board-error')).toBe('');
    expect(await textOf(page, 'results')).toBe('Queue––Stack––Optimal––');
  }
});

it('shows the board of its code, and keeps a pasted one for another goal', async () => {
  const page = await visit('sliding.html?width=4&goal=snail&seed=2');
  const puzzle = await runCode(page, engine);
  const names = await page
    .locator('#tiles button')
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect(names).toHaveLength(11);
  for (const [index, name] of names.entries()) {
    const { x, y } = puzzle.cellOf(index + 1);
    expect(name).toContain(`row ${y + 1}, column ${x + 1}`);
  }

  await paste(page, '1 2 3\n0 4 5');
  await expect.poll(() => field(page, 'height').inputValue()).toBe('2');
  await field(page, 'goal').selectOption('blank-last');
  await expect.poll(() => page.url()).toContain('goal=blank-last');
  expect(await runCode(page, engine)).toEqual(engine.parse('1 2 3\n0 4 5'));

  await follow(page, '?board=2 1/3 0');
  await expectStatus(page, /^No moves lead/);
});
