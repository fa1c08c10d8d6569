// The element as a guest on a page: its dialog, its clock, its neighbours and its looks.

import { expect, it } from 'vitest';
import { expectAccessible } from '../../browser.js';
import { cell, focused, part, withStillClock } from '../host.js';
import { host, isHex, read, SEEDED, START } from './host.js';

const setVisibility = (page, state) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);

it('holds the focus in the help dialog, and gives it back', async () => {
  const page = await host();
  const dialog = page.getByRole('dialog', { name: 'How to play' });
  for (const closingKey of ['Escape', 'Enter']) {
    await page.getByRole('button', { name: 'Help' }).click();
    expect(await dialog.evaluate((it) => it.matches(':modal'))).toBe(true);
    for (const key of ['Tab', 'Tab', 'Shift+Tab']) {
      await page.keyboard.press(key);
      expect(await focused(page)).toBe('Close');
    }
    await expectAccessible(page);
    await page.keyboard.press(closingKey);
    expect(await dialog.isVisible()).toBe(false);
    expect(await focused(page)).toBe('Help');
  }
});

it('shows the help under the grid, and no button, without showModal', async () => {
  const page = await host(SEEDED, {
    prepare: (it) => it.addInitScript(() => delete HTMLDialogElement.prototype.showModal),
  });
  expect(await part(page, 'help-button').isVisible()).toBe(false);
  expect(await part(page, 'help').innerText()).toMatch(/^How to play/);
  const grid = await part(page, 'grid').boundingBox();
  expect((await part(page, 'help').boundingBox()).y).toBeGreaterThan(grid.y + grid.height);
  await expectAccessible(page);
});

it('times from the first click, whatever ticks are missed, and not while the page is hidden', async () => {
  const page = await withStillClock(host, SEEDED);
  await page.clock.runFor(5000);
  await cell(page, START).click();
  await page.clock.runFor(2500);
  expect(await part(page, 'clock').textContent()).toBe('0:02');
  // A jump fires a timer once, as a throttled page does.
  await page.clock.fastForward(60_000);
  expect(await part(page, 'clock').textContent()).toBe('1:02');
  await setVisibility(page, 'hidden');
  await page.clock.runFor(30_000);
  await setVisibility(page, 'visible');
  await page.clock.runFor(500);
  expect(await read(page, 'elapsedMs')).toBe(63_000);
  expect(await part(page, 'clock').textContent()).toBe('1:03');
});

it('keeps two elements apart', async () => {
  const page = await host(`${SEEDED}<mine-sweeper lang="fr"></mine-sweeper>`);
  const [first, second] = await page.locator('mine-sweeper').all();
  await part(second, 'flag-button').click();
  await cell(first, START).click();
  await cell(second, START).click();
  expect(await first.evaluate((it) => it.status)).toBe('playing');
  expect(await second.evaluate((it) => [it.status, it.elapsedMs])).toEqual(['ready', 0]);
  expect(await part(first, 'mines-left').textContent()).toBe('40');
  expect(await part(second, 'mines-left').textContent()).toBe('9');
  await expectAccessible(page);
});

it('leaves no timer or listener once removed, and plays on when put back', async () => {
  const page = await host('');
  const devtools = await page.context().newCDPSession(page);
  const listeners = async (expression) => {
    const { result } = await devtools.send('Runtime.evaluate', { expression });
    const found = await devtools.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId,
      depth: -1,
      pierce: true,
    });
    return found.listeners.length;
  };
  const timers = () => page.evaluate(() => window.timers.size);
  await page.evaluate((markup) => {
    const { setTimeout, clearTimeout } = window;
    window.timers = new Set();
    window.setTimeout = (callback, ms, ...rest) => {
      const id = setTimeout(() => window.timers.delete(id) && callback(...rest), ms);
      window.timers.add(id);
      return id;
    };
    window.clearTimeout = (id) => window.timers.delete(id) && clearTimeout(id);
    document.querySelector('main').insertAdjacentHTML('beforeend', markup);
    window.game = document.querySelector('mine-sweeper');
  }, SEEDED);
  await cell(page, START).click();
  expect(await timers()).toBe(1);
  expect(await listeners('document')).toBeGreaterThan(0);

  await part(page, 'covered')
    .first()
    .evaluate((button) => {
      button.dispatchEvent(
        new PointerEvent('pointerdown', { pointerType: 'touch', isPrimary: true, bubbles: true }),
      );
      window.game.remove();
    });
  expect([await timers(), await listeners('document'), await listeners('game')]).toEqual([0, 0, 0]);

  await page.evaluate(() => document.querySelector('main').append(window.game));
  await part(page, 'covered').first().click({ button: 'right' });
  expect(await part(page, 'flagged').count()).toBe(1);
  expect(await timers()).toBe(1);
});

it('is themed by custom properties and parts', async () => {
  const page = await host();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`main { --mine-sweeper-cell-size: 40px; --mine-sweeper-covered: rgb(1, 2, 3) }
      mine-sweeper::part(covered) { border-radius: 7px }`);
    document.adoptedStyleSheets = [sheet];
  });
  const look = await cell(page, START).evaluate((it) => {
    const { width, backgroundColor, borderRadius } = getComputedStyle(it);
    return [width, backgroundColor, borderRadius];
  });
  expect(look).toEqual(['40px', 'rgb(1, 2, 3)', '7px']);
});

const BEVEL = isHex ? 'backgroundImage' : 'boxShadow';

it.each([
  [{ colorScheme: 'light' }, BEVEL, 'rgb(255, 255, 255)'],
  [{ colorScheme: 'dark' }, BEVEL, 'rgb(26, 31, 39)'],
  [{ forcedColors: 'active' }, isHex ? 'backgroundColor' : 'borderStyle', 'rgb(255, 255, 255)'],
])('tells covered from open by more than colour with %o', async (options, property, background) => {
  const page = await host(SEEDED, options);
  await cell(page, START).click();
  const style = (name, key) =>
    part(page, name)
      .first()
      .evaluate((it, k) => getComputedStyle(it)[k], key);
  expect(await style('covered', property)).not.toBe(await style('number-0', property));
  expect(await style('frame', 'backgroundColor')).toBe(background);
  await expectAccessible(page);
});
