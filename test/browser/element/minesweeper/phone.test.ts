// <mine-sweeper> on a small screen.

import { expect, it } from 'vitest';
import { expectAccessible, isInView, overflowsSideways, phone, PHONE } from '../../browser.js';
import { cell, cellsOf, part, said, withStillClock } from '../host.js';
import { board, host, read, SEEDED, START } from './host.js';

it('fits expert, with cells for a finger and a sign on each side that has more', async () => {
  const page = await host('<mine-sweeper level="expert"></mine-sweeper>', PHONE);
  const signs = async () => [
    await part(page, 'more-left').isVisible(),
    await part(page, 'more-right').isVisible(),
  ];
  expect(await overflowsSideways(page)).toBe(false);
  expect((await cell(page, START).boundingBox()).width).toBeGreaterThanOrEqual(32);
  await expect.poll(signs).toEqual([false, true]);
  await part(page, 'hint-button').tap();
  expect(await isInView(part(page, 'hint'))).toBe(true);
  await expect.poll(signs).toEqual([true, true]);
  await page.keyboard.press('End');
  await expect.poll(signs).toEqual([true, false]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(signs).toEqual([false, false]);
});

it('keeps the message of a hint and of a loss in view', async () => {
  const page = await host(SEEDED, phone(390, 720));
  await cell(page, START).tap();
  await part(page, 'hint-button').tap();
  expect(await isInView(part(page, 'proof').first())).toBe(true);
  for (let stage = 1; stage < 3; stage++) await part(page, 'hint-button').tap();
  expect(await isInView(part(page, 'message'))).toBe(true);
  expect(await isInView(part(page, 'hint'))).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await cell(
    page,
    cellsOf(board).find((at) => board.isMine(at)),
  ).tap();
  expect(await said(page)).toMatch(/You lost/);
  expect(await isInView(part(page, 'message'))).toBe(true);
});

it('keeps the Flag button in reach of the last row, and the focus clear of both bars', async () => {
  const page = await host(SEEDED, phone(375, 553));
  await cell(page, { x: 0, y: 0 }).press('Control+End');
  expect(await isInView(cell(page, { x: 15, y: 15 }))).toBe(true);
  expect(await isInView(part(page, 'flag-button'))).toBe(true);
  await page.keyboard.press('Control+Home');
  expect(await isInView(cell(page, { x: 0, y: 0 }))).toBe(true);
});

it('gives up a game only at a second tap, and not at a double tap', async () => {
  const page = await withStillClock(host, SEEDED, PHONE);
  const restart = part(page, 'new-button');
  await cell(page, START).tap();
  await restart.tap();
  expect(await said(page)).toMatch(/^Press again/);
  await part(page, 'hint-button').tap();
  expect(await restart.textContent()).toBe('Restart');
  await restart.tap();
  await restart.tap();
  // As Safari sends it.
  await restart.dispatchEvent('click', { detail: 1 });
  expect([await read(page, 'status'), await restart.textContent()]).toEqual(['playing', 'Sure?']);
  await page.clock.resume();
  await expectAccessible(page);
  await page.waitForTimeout(600);
  await restart.tap();
  expect(await read(page, 'status')).toBe('ready');
});

it('shows the open area of a wide game that starts, or is restored, out of sight', async () => {
  const at = { x: 27, y: 2 };
  const page = await host(
    `<p hidden><mine-sweeper level="expert" seed="1" start="27,2"></mine-sweeper></p>`,
    PHONE,
  );
  await expect.poll(() => read(page, 'status')).toBe('playing');
  await page.evaluate(() => (document.querySelector('p').hidden = false));
  await expect.poll(() => isInView(cell(page, at))).toBe(true);
  await page.locator('mine-sweeper').evaluate((first) => {
    const second = document.createElement('mine-sweeper');
    second.restore(first.save());
    first.replaceWith(second);
  });
  await expect.poll(() => isInView(cell(page, at))).toBe(true);
});
