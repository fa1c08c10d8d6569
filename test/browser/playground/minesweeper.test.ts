import { expect, it } from 'vitest';
import { expectAccessible, open } from '../browser.js';

const odds = (page) => page.locator('#odds text').allTextContents();

it('plays the options of the URL, and follows the game with its probabilities', async () => {
  const page = await open(
    '/playground/minesweeper.html?level=custom&width=10&height=5&mines=10&seed=1',
  );
  await page.getByLabel('Follow my game').check();
  await expect.poll(() => odds(page)).toEqual(Array(50).fill('20'));
  await page.getByRole('button', { name: 'Row 3, column 5:' }).click();
  await expect.poll(() => page.locator('#odds-status').textContent()).toMatch(/with a 0% chance/);
  await expectAccessible(page);

  await page.getByLabel('Level').selectOption('expert');
  expect(await page.getByRole('gridcell').count()).toBe(480);
  expect(new URL(page.url()).search).toBe('?level=expert&lang=en&seed=1');
});

it('weighs a pasted position, and keeps one that it cannot read', async () => {
  const page = await open('/playground/minesweeper.html');
  const paste = async (text) => {
    await page.getByLabel('A position').fill(text);
    await page.getByRole('button', { name: 'Show probabilities' }).click();
  };
  await paste('4x1x1\n.1..');
  await expect.poll(() => odds(page)).toEqual(['50', '1', '50', '0']);
  await paste('4x2x1\n.1..\n..!.');
  expect(await page.locator('#paste-error').textContent()).toMatch(/^Line 3, column 3: /);
  expect(await page.getByLabel('A position').inputValue()).toBe('4x2x1\n.1..\n..!.');
  expect(await odds(page)).toHaveLength(4);
});

it('names an option of the URL that it cannot use', async () => {
  const page = await open('/playground/minesweeper.html?level=custom&width=5000');
  expect(await page.locator('#options-error').textContent()).toMatch(/^Width: .*100/);
});
