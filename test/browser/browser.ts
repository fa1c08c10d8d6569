// One Chromium for each process of tests, with which it ends.

import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, inject } from 'vitest';
import { findProgram } from './programs.js';

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

let browser;
let errors = [];

function launch() {
  return chromium.launch({
    executablePath: findProgram(
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
    ),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** Follows each test, and fails it if any page that it opened logged an error. */
export async function closePages() {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  const logged = errors;
  errors = [];
  expect(logged).toEqual([]);
}

/** `prepare` gets the page before it loads; the other options are those of a browser context. */
export async function open(path, { prepare, ...options } = {}) {
  browser ??= launch();
  const settings = { viewport: { width: 1280, height: 900 }, ...options };
  const context = await (await browser).newContext(settings);
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await prepare?.(page);
  await page.goto(new URL(path, inject('origin')).href);
  return page;
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    `axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))`,
  );
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  expect(found).toEqual([]);
}

export function overflowsSideways(page) {
  return page.evaluate(
    () => document.documentElement.scrollWidth > document.documentElement.clientWidth,
  );
}

/** Whether all of the element is on the screen, with nothing over its middle. */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const found = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isInside = left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
    return isInside && element.contains(found);
  });
}

export const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
