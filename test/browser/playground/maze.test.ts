import { expect, it } from 'vitest';
import * as engine from '../../../dist/maze/index.js';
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
