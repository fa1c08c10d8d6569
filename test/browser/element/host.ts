// A bare page with the element on it, and the ways in which the tests look at it.

import { open } from '../browser.js';

export const host = (body, options) => open(`/host.html?body=${encodeURIComponent(body)}`, options);

/** The page's time moves only by `page.clock`, however busy the machine is. */
export async function withStillClock(openHost, body, options) {
  const page = await openHost(body, { ...options, prepare: (it) => it.clock.install({ time: 0 }) });
  await page.clock.pauseAt(3_600_000);
  return page;
}

export const part = (scope, name) => scope.locator(`[part~="${name}"]`);
export const cell = (scope, { x, y }) =>
  scope.locator('[role=row]').nth(y).locator('button').nth(x);
export const nameOf = (scope, at) => cell(scope, at).getAttribute('aria-label');
export const said = (scope) => part(scope, 'message').textContent();

export const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.getAttribute('aria-label') ?? element.textContent;
  });

export const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
