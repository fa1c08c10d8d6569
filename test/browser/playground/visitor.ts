// What a visitor does and reads on any page of the playground.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { open } from '../browser.js';
import { cell, part } from '../element/host.js';

export const button = (page, name) => page.locator(`button:text-is("${name}"):visible`).first();
export const press = (page, name) => button(page, name).click();
export const field = (page, name) => page.locator(`#options [name="${name}"]`);
export const textOf = (page, id) => page.locator(`#${id}`).textContent();
export const expectText = (page, id, pattern) =>
  expect.poll(() => textOf(page, id)).toMatch(pattern);
export const expectStatus = (page, pattern) => expectText(page, 'status', pattern);
export const goToStep = (page, step) => page.locator('#playback input').fill(String(step));
export const skipToEnd = (page) => page.locator('#playback input:visible').press('End');
export const parameter = (page, name) => new URL(page.url()).searchParams.get(name);

/** Within the game on show, since the Tectonic page has a second one for setting clues. */
const shown = (page) => page.locator(':is(#game, #clues):not([hidden]) > :visible');
export const gridOn = (page) => shown(page).evaluate(({ game }) => game.grid.toJSON());
/** The digits on the board, with a dot for a cell that has none. */
export const digitsOn = async (page) => (await gridOn(page)).digits;
export const expectDigits = (page, { digits }) => expect.poll(() => digitsOn(page)).toBe(digits);
export const pressPart = (page, name) => part(shown(page), name).click();
/** For a move that only sets the scene. */
export const play = (page, move) => shown(page).evaluate((it, move) => it.play(move), move);

export async function pressKeyOn(page, at, key) {
  await cell(shown(page), at).press(String(key));
}

/** Opens a page of the playground, and waits for its board or for the reason that it has none. */
export async function visit(address, options) {
  const page = await open(`/playground/${address}`, options);
  await settled(page);
  return page;
}

/** Goes to another address in the same tab, which costs far less than a new visitor. */
export async function follow(page, address) {
  await page.goto(new URL(address, page.url()).href);
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function back(page) {
  await page.goBack();
  await settled(page);
}

function settled(page) {
  return page.waitForFunction(() =>
    document.querySelector('body:not(.no-board), #address-error:not(:empty)'),
  );
}

export async function type(page, name, text) {
  await field(page, name).fill(String(text));
  await page.keyboard.press('Enter');
}

export async function paste(page, text) {
  await page.locator('#pasted').fill(text);
  await page.locator('#load').press('Enter');
}

/** Presses Load, and waits until the page has drawn its code anew, as it does for any puzzle. */
export async function loadAgain(page) {
  const code = await page.locator('#code code').first().elementHandle();
  await press(page, 'Load');
  await code.waitForElementState('hidden');
}

/** The names and the contents of the files that a button gives. */
export async function downloadsBy(page, name, count) {
  const downloads = [];
  const isLast = (download) => downloads.push(download) === count;
  await Promise.all([page.waitForEvent('download', isLast), press(page, name)]);
  const read = async (it) => ({
    name: it.suggestedFilename(),
    bytes: readFileSync(await it.path()),
  });
  return Promise.all(downloads.map(read));
}

export async function downloadBy(page, name) {
  const [file] = await downloadsBy(page, name, 1);
  return { name: file.name, text: file.bytes.toString() };
}

export function openFile(page, contents, name = 'file.txt') {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(contents) };
  return page.locator('#file').setInputFiles(file);
}

/** Runs the page's last code sample against the built package, and gives one of its variables. */
export async function runCode(page, engine, variable = 'puzzle') {
  const code = (await page.locator('#code code').last().textContent()).replace(
    /^import (\{.*?\})\s+from .*?;/gms,
    'const $1 = engine;',
  );
  return new Function('engine', `${code}\nreturn ${variable};`)(engine);
}

/** Stops each search after its first slice, however fast the machine. The result lets them go on. */
export async function holdSearches(page) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = MessagePort.prototype;
    const held = [];
    let time = performance.now();
    performance.now = () => (time += 10);
    MessagePort.prototype.postMessage = function () {
      held.push(this);
    };
    return () => {
      delete performance.now;
      MessagePort.prototype.postMessage = postMessage;
      for (const port of held) port.postMessage(null);
    };
  });
  return () => release.evaluate((it) => it());
}

/** Animations then stand still, until `advance` moves the page's time on. */
export async function stopTime(page) {
  const advance = await page.evaluateHandle(() => {
    let time = performance.now();
    performance.now = () => time;
    return (ms) => {
      time += ms;
      return new Promise(requestAnimationFrame);
    };
  });
  return (ms) => advance.evaluate((it, ms) => it(ms), ms);
}
