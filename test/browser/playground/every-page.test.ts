// Each page fits a phone. Whatever a visitor types, pastes or follows stays text, and bad text
// costs nothing.

import { expect, it } from 'vitest';
import * as variants from '../../../dist/sudoku/variants/index.js';
import { expectAccessible, overflowsSideways, PHONE } from '../browser.js';
import { expectText, field, follow, paste, textOf, visit } from './visitor.js';

const MARKUP = `'"></title></textarea></code><b id=made>\${x}\`\\&amp;`;

const killer = variants.format(variants.generate({ size: 4, seed: 1 }).puzzle);
const SMALL = { size: 4, difficulty: 'easy' };
const SIDES = { width: 4, height: 4 };

const PAGES = [
  { name: 'minesweeper', options: { ...SIDES, mines: 2 }, good: '4x1x1\n.1..', link: 'position' },
  { name: 'variants', options: SMALL, good: killer, link: 'puzzle' },
  { name: 'sudoku', options: SMALL, good: '1...\n..2.\n.3..\n...4', link: 'puzzle' },
  { name: 'tectonic', options: SIDES, good: '1\nAAA', link: 'puzzle' },
  { name: 'maze', options: SIDES, good: 'D7\n\n0,0\n1,0\nE' },
  { name: 'sliding', options: SIDES, good: '1 2\n0 3', link: 'board' },
];

const queryOf = (parameters) => `?${new URLSearchParams(parameters)}`;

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

async function expectSeedAsText(page, seed) {
  expect(await field(page, 'seed').inputValue()).toBe(seed);
  const code = await textOf(page, 'code');
  expect(code).toContain('</code><b id=made>');
  // A tag has its seed as an attribute.
  const [, literal] = /seed: (.*),$/m.exec(code) ?? [];
  if (!code.includes('<mine-sweeper')) expect(new Function(`return ${literal}`)()).toBe(seed);
  await expectOnlyText(page);
}

async function expectPastesToCostNothing(page, { name, good, link }) {
  await paste(page, `# ${MARKUP}\n${good}`);
  expect(await textOf(page, 'paste-error')).toBe('');
  if (link) await expect.poll(() => page.url()).toContain(`${link}=`);
  await expectOnlyText(page);
  // There, the picture or the report is about the text, and goes with it.
  if (name === 'minesweeper' || name === 'maze') await paste(page, '');

  const before = await stateOf(page);
  for (const text of [MARKUP, good.replace(/\n.|N4/, '\n<b id=made>'), '']) {
    await paste(page, text);
    expect(await textOf(page, 'paste-error')).toMatch(/^Line \d+, column \d+: \S/);
    expect(await page.locator('#pasted').inputValue()).toBe(text);
    expect(await stateOf(page)).toEqual(before);
  }
}

async function expectBrokenLinksToSayWhy(page, { good, link }) {
  const names = await page
    .locator('#options [name]')
    .evaluateAll((all) => all.map((it) => it.name));
  await follow(page, queryOf(names.map((it) => [it, MARKUP])));
  expect(await textOf(page, 'options-error')).toMatch(/^\w+: /);
  // With no puzzle yet, no button may fail.
  await page
    .locator('main button:not(#open)')
    .evaluateAll((all) => all.forEach((it) => it.click()));
  await expectOnlyText(page);
  if (!link) return;

  await follow(page, queryOf({ seed: 'kept', [link]: MARKUP }));
  expect(await textOf(page, 'paste-error')).toMatch(/^Line 1/);
  expect(await page.locator('#pasted').inputValue()).toBe(MARKUP);
  expect(await textOf(page, 'address-error')).toMatch(/^There is no puzzle to show\. Line 1/);
  await expectOnlyText(page);
  // Mending the text is enough.
  await paste(page, good);
  await expectText(page, 'address-error', /^$/);
}

it.each(PAGES)('$name is accessible on a dark phone, and takes any text as text', async (about) => {
  const seed = MARKUP + 'x'.repeat(200);
  const address = `${about.name}.html${queryOf({ ...about.options, seed })}`;
  const page = await visit(address, { ...PHONE, colorScheme: 'dark' });
  expect(await overflowsSideways(page)).toBe(false);
  await expectAccessible(page);
  await expectSeedAsText(page, seed);
  await expectPastesToCostNothing(page, about);
  await expectBrokenLinksToSayWhy(page, about);
});
