// A bare page with the element on it, and the ways in which the tests look at it.

import { generate } from '../../../dist/minesweeper/index.js';
import { open } from '../browser.js';

export const SEEDED = '<mine-sweeper level="intermediate" seed="7"></mine-sweeper>';
export const START = { x: 8, y: 8 };
/** The mines that SEEDED lays for a first click on START. */
export const board = generate({ preset: 'intermediate', seed: 7, start: START }).puzzle;

export const host = (body = SEEDED, options = {}) =>
  open(`/host.html?body=${encodeURIComponent(body)}`, options);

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
export const read = (page, property) =>
  page.locator('mine-sweeper').evaluate((element, name) => element[name], property);
export const setAttribute = (page, name, value) =>
  page
    .locator('mine-sweeper')
    .evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

export const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.getAttribute('aria-label') ?? element.textContent;
  });

export const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

/** Returns a function that gives the element's events so far, as the document hears them. */
export async function recordEvents(page) {
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['start', 'move', 'win', 'loss', 'reset']) {
      document.addEventListener(`minesweeper-${type}`, ({ detail }) => {
        window.heard.push({ type, ...JSON.parse(JSON.stringify(detail)) });
      });
    }
  });
  return () => page.evaluate(() => window.heard);
}
