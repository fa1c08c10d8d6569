import { describe, expect, it } from 'vitest';
import { ENGINE_PAGES } from '../../../docs/playground/shell/pages.js';
import { expectAccessible, open, overflowsSideways, PHONE } from '../browser.js';
import { parameter, textOf, type, visit } from './visitor.js';

it('leads from the front page to each engine, which draws its own card', async () => {
  const page = await open('/playground/');
  expect(await page.locator('.gallery svg').count()).toBe(ENGINE_PAGES.length);
  for (const { title } of ENGINE_PAGES) {
    await page.getByRole('main').getByRole('link', { name: title }).click();
    await page.getByRole('heading', { level: 1, name: title }).waitFor();
    await page.goBack();
  }
});

it.each([
  ['wide and light', { colorScheme: 'light' }],
  ['on a dark phone', { ...PHONE, colorScheme: 'dark' }],
])('has an accessible front page, %s', async (_, options) => {
  const page = await open('/playground/', options);
  expect(await overflowsSideways(page)).toBe(false);
  await expectAccessible(page);
});

describe.each(ENGINE_PAGES)('the $name page', ({ name }) => {
  const codeOf = async (page) => {
    await page.locator('#code span').first().waitFor();
    return page.locator('#code').textContent();
  };

  it.each([
    ['wide and light', { colorScheme: 'light' }],
    ['on a dark phone', { ...PHONE, colorScheme: 'dark' }],
  ])('is accessible and fits, %s', async (_, options) => {
    const page = await open(`/playground/${name}.html?seed=1`, options);
    await codeOf(page);
    expect(await overflowsSideways(page)).toBe(false);
    await expectAccessible(page);
  });

  it('keeps its seed in the URL, and takes a seed as text', async () => {
    const page = await open(`/playground/${name}.html`);
    const code = await codeOf(page);
    expect(code).toContain(new URL(page.url()).searchParams.get('seed'));
    await page.reload();
    expect(await codeOf(page)).toBe(code);

    await page.getByLabel('Seed').fill('<img src=x>');
    await page.keyboard.press('Enter');
    await expect.poll(() => codeOf(page)).toContain('<img src=x>');
    expect(parameter(page, 'seed')).toBe('<img src=x>');

    await page.getByLabel('Seed').fill('typed');
    await page.locator('#new').click();
    await expect.poll(() => codeOf(page)).toContain('typed');
    await page.locator('#new').click();
    await expect.poll(() => parameter(page, 'seed')).not.toBe('typed');
  });
});

it('keeps an error for as long as its value, whatever other field changes', async () => {
  const page = await visit('maze.html?seed=1');
  const address = page.url();
  await type(page, 'Width', 0);
  await type(page, 'Height', 9);
  expect(await textOf(page, 'options-error')).toBe('Width: give a whole number from 1 to 200.');
  expect(page.url()).toBe(address);
  await type(page, 'Width', 9);
  await expect.poll(() => page.url()).toContain('width=9&height=9');
  expect(await textOf(page, 'options-error')).toBe('');
});
