// What a visitor does and reads on any page of the playground.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textOf = (page, id) => page.locator(`#${id}`).textContent();
export const expectStatus = (page, pattern) =>
  expect.poll(() => textOf(page, 'status')).toMatch(pattern);
export const skipToEnd = (page) => page.getByRole('slider', { name: 'Step' }).press('End');

export const gridCell = (page, { x, y }) =>
  page.getByRole('gridcell', { name: `Row ${y + 1}, column ${x + 1}:` });
export const cellNames = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((it) => it.ariaLabel.split(': ')[1]));
/** The digits on the board, with a dot for a cell that has none. */
export const digitsOn = async (page) =>
  (await cellNames(page)).map((name) => name.match(/^\d/) ?? '.').join('');

export async function paste(page, text, button = 'Load') {
  await page.locator('#pasted').fill(text);
  await press(page, button);
}

export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

export async function openFile(page, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, name)]);
  await chooser.setFiles({ name: 'file.txt', mimeType: 'text/plain', buffer });
}

/** Runs the page's last code sample against the built package, and gives its `puzzle`. */
export async function puzzleOfCode(page, engine) {
  const code = (await page.locator('#code code').last().textContent()).replace(
    /^import (\{.*?\})\s+from .*?;/s,
    'const $1 = engine;',
  );
  return new Function('engine', `${code}\nreturn puzzle;`)(engine);
}
