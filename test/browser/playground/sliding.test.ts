import { expect, it } from 'vitest';
import * as engine from '../../../dist/sliding/index.js';
import { expectAccessible, open } from '../browser.js';
import { expectStatus, paste, press, puzzleOfCode, skipToEnd, textOf, visit } from './visitor.js';

const tile = (page, number) => page.getByRole('button', { name: new RegExp(`^${number}, row`) });

it('is played by click, by key and by hint', async () => {
  const page = await open('/playground/sliding.html');
  await paste(page, '1 2 3/0 5 6/4 7 8');
  await page.reload();
  await press(page, 'Hint');
  await expect.poll(() => page.locator('.hinted').allTextContents()).toEqual(['4']);
  await page.keyboard.press('ArrowUp');
  await expectStatus(page, 'Slid 4 up.');
  await tile(page, 8).click();
  await expectStatus(page, 'Solved in 2 moves!');
  await press(page, 'Undo');
  await page.reload();
  expect(await tile(page, 7).getAttribute('aria-label')).toBe('7, row 3, column 2');
  await press(page, 'Redo');
  await expectStatus(page, 'Solved in 2 moves!');
});

it('compares the three searches, and replays a solution', async () => {
  const page = await open('/playground/sliding.html');
  await paste(page, '5 4 0\n6 1 8\n7 3 2');
  await press(page, 'Compare');
  await page.getByRole('button', { name: 'Replay the optimal solution' }).waitFor();
  const row = (index) => page.locator('#results tr').nth(index).locator('td').allTextContents();
  expect(await row(0)).toEqual(['22', '110,184', 'Replay']);
  expect(await row(1)).toEqual(['46,324', '172,561', 'Replay']);
  expect((await row(2))[0]).toBe('22');
  await press(page, 'Replay the stack solution');
  await skipToEnd(page);
  await expectStatus(page, 'Solved in 46,324 moves!');
  await press(page, 'Replay the optimal solution');
  await expectStatus(page, 'Solved in 22 moves!');
  await expectAccessible(page);
});

it('shows the progress of a long search, and cancels it', async () => {
  const page = await open('/playground/sliding.html?width=5&height=5&seed=1');
  await press(page, 'Compare');
  await expect.poll(() => page.locator('.work').textContent()).toMatch(/[\d,]+ steps/);
  await press(page, 'Cancel');
  await page.locator('.work').waitFor({ state: 'detached' });
  expect(await textOf(page, 'search-error')).toBe('');
  expect(await page.locator('#results tr').last().textContent()).toBe('Optimal––');
});

it('shows the board of its code, and keeps it when a paste is wrong', async () => {
  const page = await open('/playground/sliding.html?width=4&goal=snail&seed=2');
  await paste(page, '1 2 3\n4 4 6\n7 8 0');
  expect(await textOf(page, 'paste-error')).toMatch(/^Line 2, .*4/);
  expect(await page.locator('#pasted').inputValue()).toBe('1 2 3\n4 4 6\n7 8 0');
  const puzzle = await puzzleOfCode(page, engine);
  for (let number = 1; number < 12; number++) {
    const { x, y } = puzzle.cellOf(number);
    expect(await tile(page, number).getAttribute('aria-label')).toContain(
      `row ${y + 1}, column ${x + 1}`,
    );
  }
});

it('says that a board has no solution', async () => {
  const page = await open('/playground/sliding.html?board=2 1/3 0');
  await expectStatus(page, /^No moves lead/);
});

it('keeps a pasted board for another goal, and leaves no field or comparison stale', async () => {
  const page = await visit('sliding.html?seed=1');
  await paste(page, '1 2 3\n0 4 5');
  await expect.poll(() => page.getByLabel('Rows', { exact: true }).inputValue()).toBe('2');
  await press(page, 'Compare');
  await page.getByRole('button', { name: 'Replay the optimal solution' }).waitFor();
  await tile(page, 4).click();
  expect(await page.locator('#results button').count()).toBe(0);
  await page.getByLabel('Goal').selectOption('snail');
  await expect.poll(() => page.url()).toContain('goal=snail');
  expect(await puzzleOfCode(page, engine)).toEqual(engine.parse('1 2 3\n0 4 5'));
});

it('says when a solution may not be the shortest', async () => {
  const page = await visit('sliding.html?width=6&height=6&seed=1');
  await press(page, 'Solve');
  await expectStatus(page, 'There may be a shorter solution.');
});
