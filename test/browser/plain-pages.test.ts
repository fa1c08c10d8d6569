// The manual's HTML and the playground's code cards, each as written on a page with nothing else.

import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { expectAccessible, open } from './browser.js';
import { part } from './element/host.js';
import { visit } from './playground/visitor.js';

const TAGS = {
  'mine-sweeper': 'minesweeper',
  'sudoku-grid': 'sudoku',
  'variant-grid': 'variants',
  'tectonic-grid': 'tectonic',
};
const scriptOf = (tag, query = '') =>
  `<script type="module" src="dist/browser/${tag}.js${query}"></script>`;
const blockOf = (file) => /^```html\n(.*?)^```$/ms.exec(readFileSync(`docs/${file}`, 'utf8'))[1];

/** Also gives the paths that the page asked for. */
async function openPlain(body, { time, ...options } = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Plain</title>
    <link rel="icon" href="data:,"><main><h1>Plain</h1>${body}</main>`;
  const requests = [];
  const page = await open('/plain.html', {
    ...options,
    async prepare(blank) {
      if (time) await blank.clock.install({ time });
      blank.on('request', (request) => requests.push(new URL(request.url()).pathname));
      await blank.route('**/plain.html*', (route) =>
        route.fulfill({ contentType: 'text/html', body: html }),
      );
    },
  });
  await part(page, 'cell').first().waitFor();
  return { page, requests };
}

/** Does to the inline script what a bundler would. */
function bundled(html) {
  return html.replace(/(?<=<script type="module">).*(?=<\/script>)/s, (contents) => {
    const stdin = { contents, resolveDir: '.' };
    return buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles[0].text;
  });
}

it.each(['../README.md', 'elements.md', 'minesweeper-element.md'])(
  'runs the lines of %s',
  async (file) => {
    const { requests } = await openPlain(blockOf(file));
    expect(requests).toHaveLength(2);
  },
);

it.each(Object.entries(TAGS))('runs both code cards of <%s>', async (tag, name) => {
  const playground = await visit(`${name}.html?seed=1`);
  const [plain, forBundler] = await playground.locator('#code code').allTextContents();
  const count = await part(playground.locator(tag).first(), 'cell').count();
  const { page, requests } = await openPlain(plain);
  expect(requests).toEqual(['/plain.html', `/node_modules/puzzle-engines/dist/browser/${tag}.js`]);
  expect(await part(page, 'cell').count()).toBe(count);
  await expectAccessible(page);
  expect(await part((await openPlain(bundled(forBundler))).page, 'cell').count()).toBe(count);
});

it('lets all the files share a page, each loaded twice', async () => {
  const tags = Object.keys(TAGS);
  const { page } = await openPlain(
    tags
      .map((tag) => `${scriptOf(tag)}${scriptOf(tag, '?again')}<${tag} seed="1"></${tag}>`)
      .join(''),
  );
  for (const tag of tags) await expect.poll(() => part(page.locator(tag), 'cell').count()).toBe(81);
});

it("plays, saves and shares the manual's daily app, by the player's own date", async () => {
  // Ten seconds before midnight in Greenwich.
  const evening = { time: '2027-01-04T23:59:50Z', timezoneId: 'America/Chicago' };
  const { page } = await openPlain(blockOf('app.md'), evening);
  const [grid, mines] = [page.locator('sudoku-grid'), page.locator('mine-sweeper')];
  const read = () => grid.evaluate((it) => [it.seed, it.game.grid.digits]);
  await page.locator('#share[href]').waitFor();
  const [, clues] = await read();
  await part(mines, 'covered').first().click({ button: 'right' });
  await part(grid, 'selected').click();
  await page.keyboard.type('5');
  await page.clock.fastForward(20_000);
  await page.reload();
  const played = ['2027-01-04', clues.replace('.', '5')];
  expect(await read()).toEqual(played);
  expect(await grid.evaluate((it) => it.elapsedMs)).toBeGreaterThanOrEqual(20_000);
  expect(await part(mines, 'flagged').count()).toBe(1);
  await page.locator('#share').click();
  await page.waitForURL(/puzzle=S1-/);
  expect(await read()).toEqual(played);
});
