// The screenshots of the elements, each with a hint shown. To take them again:
// npm run build && npx tsx docs/pictures/elements.ts "$(command -v chromium)"

import { chromium, type Page } from 'playwright-core';

const GRIDS = {
  'sudoku-grid': 'seed="manual" difficulty="easy"',
  'variant-grid': 'seed="manual" difficulty="easy" kinds="cage,thermometer"',
  'tectonic-grid': 'seed="manual" difficulty="easy"',
};
const PRESSES_OF_A_HINT = 3;

const executablePath = process.argv[2];
if (!executablePath) throw new Error('give the path of Chromium as the argument');
const browser = await chromium.launch({ executablePath });

async function open(tag: string, attributes: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 900 } });
  await page.setContent(`<body style="font-family: sans-serif"><${tag} ${attributes}></${tag}>`);
  await page.addScriptTag({ path: `dist/browser/${tag}.js`, type: 'module' });
  return page;
}

async function showHintAndCapture(page: Page, tag: string): Promise<void> {
  for (let press = 0; press < PRESSES_OF_A_HINT; press++) {
    await page.locator('[part~=hint-button]').click();
    await page.waitForTimeout(500);
  }
  await page.mouse.move(0, 0);
  await page.locator(tag).screenshot({ path: `docs/pictures/${tag}.png` });
}

try {
  for (const [tag, attributes] of Object.entries(GRIDS)) {
    const page = await open(tag, attributes);
    await page.locator('[part~=cell]').first().waitFor();
    await showHintAndCapture(page, tag);
  }
  const page = await open('mine-sweeper', 'seed="manual" start="center"');
  await page.locator('[part~=open]').first().waitFor();
  await showHintAndCapture(page, 'mine-sweeper');
} finally {
  await browser.close();
}
