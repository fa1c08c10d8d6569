// Whatever a visitor types, pastes, opens or follows stays text, and bad text costs nothing.

import { describe, expect, it } from 'vitest';
import * as sudoku from '../../../dist/sudoku/index.js';
import * as variants from '../../../dist/sudoku/variants/index.js';
import { overflowsSideways, PHONE } from '../browser.js';
import { gridOn, puzzleOfCode, textOf, visit as visitAddress } from './visitor.js';

const MARKUP = `'"></title></textarea></code><b id=made>\${x}\`\\&amp;`;

const killer = variants.format(variants.generate({ size: 4, seed: 1 }).puzzle);

const PAGES = [
  { name: 'minesweeper', good: '4x1x1\n.1..', link: 'position' },
  { name: 'variants', good: killer, link: 'puzzle' },
  { name: 'sudoku', good: '1...\n..2.\n.3..\n...4', link: 'puzzle' },
  { name: 'tectonic', good: '1\nAAA', link: 'puzzle' },
  { name: 'maze', good: 'D7\n\n0,0\n1,0\nE' },
  { name: 'sliding', good: '1 2\n0 3', link: 'board' },
];

const visit = (name, parameters, options) =>
  visitAddress(`${name}.html?${new URLSearchParams(parameters)}`, options);

async function submit(page, text) {
  await page.locator('#pasted').fill(text);
  await page.locator('#load').click();
}

async function expectOnlyText(page) {
  expect(await page.locator('#made').count()).toBe(0);
}

/** All that the page shows and holds, but for the box and its complaint. */
const stateOf = (page) =>
  page.evaluate(() => {
    const main = document.querySelector('main').cloneNode(true);
    main.querySelector('#paste-error').remove();
    const fields = [...document.querySelectorAll('input, select')];
    return [location.href, main.innerHTML, fields.map((it) => [it.value, it.checked])];
  });

describe.each(PAGES)('the $name page', ({ name, good, link }) => {
  it('keeps the seed and every other parameter of a link as text', async () => {
    const seed = MARKUP + 'x'.repeat(200);
    const page = await visit(name, { seed }, PHONE);
    expect(await page.getByLabel('Seed').inputValue()).toBe(seed);
    expect(await textOf(page, 'code')).toContain('</code><b id=made>');
    expect(await overflowsSideways(page)).toBe(false);
    await expectOnlyText(page);
    if (name !== 'minesweeper') {
      const seedOfCode = /seed: (.*),$/m.exec(await textOf(page, 'code'))[1];
      expect(new Function(`return ${seedOfCode}`)()).toBe(seed);
    }

    const names = await page
      .locator('#options [name]')
      .evaluateAll((all) => all.map((it) => it.name));
    const broken = await visit(
      name,
      names.map((it) => [it, MARKUP]),
    );
    expect(await textOf(broken, 'options-error')).toMatch(/^\w+: /);
    // With no puzzle yet, no button may fail.
    await broken
      .locator('main button:not(#open)')
      .evaluateAll((all) => all.forEach((it) => it.click()));
    await expectOnlyText(broken);
  });

  it('passes over a title, and loses nothing to text that it cannot read', async () => {
    const page = await visit(name, { seed: 1 });
    await submit(page, `# ${MARKUP}\n${good}`);
    expect(await textOf(page, 'paste-error')).toBe('');
    await expectOnlyText(page);
    if (link) await expect.poll(() => page.url()).toContain(`${link}=`);
    // There, an error takes the place of the last picture or report.
    if (name === 'minesweeper' || name === 'maze') await submit(page, '');

    const before = await stateOf(page);
    for (const text of [MARKUP, good.replace(/\n.|N4/, '\n<b id=made>'), '']) {
      await submit(page, text);
      expect(await textOf(page, 'paste-error')).toMatch(/^Line \d+, column \d+: \S/);
      expect(await page.locator('#pasted').inputValue()).toBe(text);
      expect(await stateOf(page)).toEqual(before);
    }
  });
});

it.each(PAGES.filter(({ link }) => link))(
  '$name says why the puzzle of a link is unreadable',
  async ({ name, link }) => {
    const page = await visit(name, { seed: 'kept', [link]: MARKUP });
    expect(await textOf(page, 'paste-error')).toMatch(/^Line 1/);
    expect(await page.locator('#pasted').inputValue()).toBe(MARKUP);
    expect(await textOf(page, 'address-error')).toMatch(/^There is no puzzle to show\. Line 1/);
    await expectOnlyText(page);
  },
);

it.each(['tectonic', 'maze'])('%s names a file that is too large, as text', async (name) => {
  const page = await visit(name, { seed: 1 });
  await page.locator('#pasted').fill('typed');
  const file = {
    name: '<b id=made>.txt',
    mimeType: 'text/plain',
    buffer: Buffer.alloc(3e6, 'F'),
  };
  await page.locator('#file').setInputFiles(file);
  await expect.poll(() => textOf(page, 'paste-error')).toMatch(/^<b id=made>\.txt: .* 2 MB/);
  expect(await page.locator('#pasted').inputValue()).toBe('typed');
  await expectOnlyText(page);
});

it('keeps the marks and the digits of a pasted Sudoku in its link and its code', async () => {
  const { puzzle, solution } = sudoku.generate({ seed: 1 });
  const [a, b] = [...Array(9).keys()].map((x) => ({ x, y: 0 })).filter((it) => !puzzle.isClue(it));
  const game = puzzle.place(a, solution.digitAt(a)).toggleMark(b, 1).toggleMark(b, 2);
  const page = await visit('sudoku', { seed: 2 });
  await submit(page, sudoku.format(game, { style: 'sdx' }));
  await expect.poll(() => puzzleOfCode(page, sudoku)).toEqual(game);
  expect(await gridOn(await visitAddress(page.url().split('/').at(-1)))).toEqual(game.toJSON());
});
