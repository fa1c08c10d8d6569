// Remakes the screenshot of the front page that `npm run docs` built. The argument is the path
// of Chromium.

import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const MARGIN = 16;
const WIDTH = 1280;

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
} finally {
  await browser.close();
}
