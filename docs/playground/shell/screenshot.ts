// Remakes the manual's screenshots from the playground that `npm run docs` built. The argument is the
// path of Chromium.

import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const MARGIN = 16;
const WIDTH = 1280;

const GAMES = {
  'sudoku-grid': 'sudoku.html?seed=manual&difficulty=easy&clues=36',
  'variant-grid': 'variants.html?seed=manual&thermometer=true',
  'tectonic-grid': 'tectonic.html?seed=manual',
  'mine-sweeper': 'minesweeper.html?seed=manual&level=beginner',
};
const playground = pathToFileURL('site/playground/');

const executablePath = process.argv[2];
if (!executablePath) throw new Error('give the path of Chromium as the argument');

const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 } });
  await page.goto(new URL('index.html', playground).href);
  const gallery = (await page.locator('.gallery').boundingBox())!;
  const clip = { x: 0, y: 0, width: WIDTH, height: gallery.y + gallery.height + MARGIN };
  await page.screenshot({ path: 'docs/playground.png', clip });

  await page.setViewportSize({ width: 390, height: 900 });
  for (const [tag, address] of Object.entries(GAMES)) {
    await page.goto(new URL(address, playground).href);
    await page.locator('[part~=cell]').nth(24).click();
    await page
      .locator(tag)
      .first()
      .screenshot({ path: `docs/pictures/${tag}.png` });
  }
} finally {
  await browser.close();
}
