// The pinned seeds in Chromium, where a page's policy refuses WebAssembly and where it allows it.

import { expect, it } from 'vitest';
import { pinned } from '../promises/seeds/pinned.js';
import { open } from './browser.js';

it.each([
  ['refused', false, pinned],
  ['allowed', true, { sudoku: pinned.sudoku }],
])('gives the pinned puzzle for each seed, with WebAssembly %s', async (_, bypassCSP, cases) => {
  const page = await open('/host.html?body=', { bypassCSP });
  await page.route('**/seeds.js', (route) =>
    route.fulfill({ path: 'test/promises/seeds/check.js' }),
  );
  const report = await page.evaluate(`import('/seeds.js').then(({ checkSeeds }) =>
    checkSeeds(${JSON.stringify(cases)}, (engine) => import('/dist/' + engine + '/index.js')))`);
  expect(report).toEqual({ checked: Object.values(cases).flat().length, moved: [] });
});
