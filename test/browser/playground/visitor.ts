// What a visitor does and reads on any page of the playground.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { open } from '../browser.js';
import { cell, part } from '../element/host.js';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textOf = (page, id) => page.locator(`#${id}`).textContent();
export const expectStatus = (page, pattern) =>
  expect.poll(() => textOf(page, 'status')).toMatch(pattern);
export const skipToEnd = (page) => page.getByRole('slider', { name: 'Step' }).press('End');

/** Within the game on show, since the Tectonic page has a second one for setting clues. */
const shown = (page) =>
  page.locator('sudoku-grid:visible, variant-grid:visible, tectonic-grid:visible');
export const gridCell = (page, at) => cell(shown(page), at);
export const gridOn = (page) => shown(page).evaluate(({ game }) => game.grid.toJSON());
/** The digits on the board, with a dot for a cell that has none. */
export const digitsOn = async (page) => (await gridOn(page)).digits;
export const pressPart = (page, name) => part(shown(page), name).click();
export const parameter = (page, name) => new URL(page.url()).searchParams.get(name);

/** Opens a page of the playground, and waits for its board or for the reason that it has none. */
export async function visit(address, options) {
  const page = await open(`/playground/${address}`, options);
  await settled(page);
  return page;
}

export function settled(page) {
  return page.locator('#code span, #address-error:not(:empty)').first().waitFor();
}

export async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(String(text));
  await page.keyboard.press('Enter');
}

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
    /^import (\{.*?\})\s+from .*?;/gms,
    'const $1 = engine;',
  );
  return new Function('engine', `${code}\nreturn puzzle;`)(engine);
}
