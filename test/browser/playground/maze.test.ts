import { expect, it } from 'vitest';
import * as engine from '../../../dist/maze/index.js';
import * as onTilings from '../../../dist/maze/tilings/index.js';
import * as tilings from '../../../dist/tilings/index.js';
import { expectAccessible, open } from '../browser.js';
import {
  downloadBy,
  expectStatus,
  openFile,
  paste,
  press,
  puzzleOfCode,
  skipToEnd,
  textOf,
  visit,
} from './visitor.js';

it('makes the maze of its options and of its code, and downloads it', async () => {
  const page = await open('/playground/maze.html?seed=3&width=15&height=11');
  await page.getByLabel('Algorithm').selectOption('wilson');
  await page.getByLabel('Braiding').fill('0.5');
  await expectStatus(page, /and [1-9]\d* loops/);
  const pattern = engine.Pattern42.forSize(15, 11);
  const { puzzle } = engine.generate({ seed: 3, algorithm: 'wilson', braid: 0.5, pattern });
  expect(await downloadBy(page, 'Download hex')).toBe(engine.format(puzzle));
  expect(await downloadBy(page, 'Download SVG')).toBe(engine.toSvg(puzzle));
  expect(await puzzleOfCode(page, engine)).toEqual(puzzle);
});

it('shows the maze carved wall by wall, and then solved', async () => {
  const page = await open('/playground/maze.html?seed=3&width=5&height=4');
  await expectStatus(page, /The 42 needs a grid of 9×7/);
  const finished = await page.locator('#maze').innerHTML();
  await press(page, 'Watch it carved');
  await expectStatus(page, /^19 walls changed/);
  expect(await page.locator('#maze').innerHTML()).toBe(finished);
  await press(page, 'Back');
  expect(await page.locator('#maze').innerHTML()).not.toBe(finished);

  await press(page, 'Watch it solved');
  await skipToEnd(page);
  const { path } = engine.solve(engine.generate({ seed: 3, width: 5, height: 4 }).puzzle);
  await expectStatus(page, `The shortest path has ${path.length} moves.`);
  await expectAccessible(page);
});

it('audits a file, and keeps one that it cannot read', async () => {
  const page = await open('/playground/maze.html?seed=3');
  await press(page, 'Use this maze');
  expect(await textOf(page, 'report')).toMatch(/^Valid\. This 25×15 grid is a perfect maze/);

  const file = await page.locator('#pasted').inputValue();
  const gap = (parseInt(file[0], 16) - 1).toString(16) + file.slice(1);
  await openFile(page, 'Open a file', Buffer.from(gap));
  await expect.poll(() => textOf(page, 'report')).toMatch(/^1 problem\./);
  expect(await page.locator('#report li').textContent()).toBe(
    engine.audit(gap).problems[0].message,
  );
  await expectAccessible(page);

  await paste(page, '93\nC6F', 'Audit');
  expect(await textOf(page, 'paste-error')).toMatch(/^Line \d/);
  expect(await page.locator('#pasted').inputValue()).toBe('93\nC6F');
});

it('finds its own braided maze sound, and drops the report when the text changes', async () => {
  const page = await visit('maze.html?seed=3&braid=0.3&pattern=false');
  expect(await page.locator('label:visible .figure').textContent()).toBe('30%');
  await press(page, 'Use this maze');
  expect(await textOf(page, 'report')).toMatch(/^A sound maze\./);
  await page.locator('#pasted').press('F');
  expect(await textOf(page, 'report')).toBe('');
});

it.each(['width=999', 'algorithm=foo', 'rooms=900', 'cells=rings&algorithm=eller'])(
  'has no maze to download for %s',
  async (query) => {
    const page = await visit(`maze.html?${query}`);
    expect(await textOf(page, 'address-error')).toMatch(/show\. (Width|Algorithm|Rooms): /);
    expect(await page.locator('#save-svg').isVisible()).toBe(false);
  },
);

it('offers shapes, ends, rooms and print', async () => {
  const query =
    'shape=oval&outline=true&doors=true&ends=border&least=60&rooms=2&print=true&mm=180&corridor=2';
  const page = await visit(`maze.html?seed=3&${query}`);
  const puzzle = await puzzleOfCode(page, engine);
  const look = { theme: 'print', width: '180mm', outline: true, doors: true };
  expect(engine.solve(puzzle).path.length).toBeGreaterThanOrEqual(60);
  expect(await downloadBy(page, 'Download SVG')).toBe(engine.toSvg(puzzle, look));
  expect(JSON.parse(await downloadBy(page, 'Download Tiled')).width).toBe(25 * 3 + 1);
  await expectAccessible(page);
});

it.each(['hexagons', 'triangles', 'rings', 'bridges'])('makes a maze of %s', async (cells) => {
  const page = await visit(`maze.html?seed=3&cells=${cells}`);
  const puzzle = await puzzleOfCode(page, { ...onTilings, ...tilings });
  expect(await downloadBy(page, 'Download SVG')).toBe(onTilings.toSvg(puzzle));
});
