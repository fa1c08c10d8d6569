import { expect, it } from 'vitest';
import * as engine from '../../../dist/maze/index.js';
import * as onTilings from '../../../dist/maze/tilings/index.js';
import * as tilings from '../../../dist/tilings/index.js';
import { expectAccessible } from '../browser.js';
import {
  downloadBy,
  downloadsBy,
  expectStatus,
  expectText,
  field,
  follow,
  goToStep,
  openFile,
  paste,
  press,
  runCode,
  skipToEnd,
  stopTime,
  textOf,
  type,
  visit,
} from './visitor.js';

const SMALL = { seed: 3, width: 5, height: 4 };
const ADDRESS = 'maze.html?seed=3&width=5&height=4';
const { puzzle } = engine.generate(SMALL);
const { path } = engine.solve(puzzle);

/** Downloads the SVG, which must be the picture on the screen and the one that the code makes. */
async function pictureOf(page, library = engine) {
  const file = await downloadBy(page, 'Download SVG');
  const isOnScreen = await page.locator('#maze svg').evaluate((shown, svg) => {
    return shown.isEqualNode(new DOMParser().parseFromString(svg, 'image/svg+xml').firstChild);
  }, file.text);
  expect(isOnScreen).toBe(true);
  expect(await runCode(page, library, 'svg')).toBe(file.text);
  return file;
}

it('makes the maze of its options, and names each download apart', async () => {
  const page = await visit('maze.html?seed=3&width=11&height=9&algorithm=wilson');
  const names = [(await pictureOf(page)).name];
  await field(page, 'braid').fill('0.5');
  await expectStatus(page, /and [1-9]\d* loops/);
  expect(await page.locator('label:visible .figure').textContent()).toBe('50%');
  const pattern = engine.Pattern42.forSize(11, 9);
  const braided = engine.generate({ seed: 3, algorithm: 'wilson', braid: 0.5, pattern }).puzzle;
  const picture = await pictureOf(page);
  expect(picture.text).toBe(engine.toSvg(braided));
  expect((await downloadBy(page, 'Download hex')).text).toBe(engine.format(braided));
  await type(page, 'seed', '../é: 4');
  await expectText(page, 'code', 'é: 4');
  names.push(picture.name, (await pictureOf(page)).name);

  expect(new Set(names).size).toBe(3);
  for (const name of names) expect(name).toMatch(/^maze-11x9-squares-wilson-(3|é-4)-\w+\.svg$/);
});

it('downloads what is on the screen, as the maze is carved and solved', async () => {
  const page = await visit(`${ADDRESS}&print=true`);
  await expectStatus(page, /The 42 needs a grid of 9×7/);
  const advance = await stopTime(page);
  await press(page, 'Watch it carved');
  await advance(750);
  expect(await page.locator('#maze canvas').count()).toBe(1);
  const { start, steps } = engine.traceGenerate(SMALL);
  const begun = start.withWalls([...steps].slice(0, 7));
  expect((await pictureOf(page)).text).toBe(engine.toSvg(begun, { theme: 'print' }));
  await skipToEnd(page);
  expect(await textOf(page, 'status')).toBe('19 walls changed.');
  expect(await runCode(page, engine)).toEqual(puzzle);

  await press(page, 'Watch it solved');
  await goToStep(page, 3);
  expect((await pictureOf(page)).text).not.toMatch('with a path');
  await skipToEnd(page);
  await expectStatus(page, `The shortest path has ${path.length} moves.`);
  expect((await pictureOf(page)).text).toMatch(`with a path of length ${path.length}`);
  await press(page, 'Stop watching');
  expect(await runCode(page, engine, 'svg')).toBe(engine.toSvg(puzzle, { theme: 'print' }));
});

it('has the path in the code when it is shown, on every tiling', async () => {
  const page = await visit(ADDRESS);
  await page.locator('summary', { hasText: 'For print' }).click();
  await field(page, 'path').check();
  await expectText(page, 'code', 'solve');
  expect((await pictureOf(page)).text).toBe(engine.toSvg(puzzle, { path }));

  const library = { ...onTilings, ...tilings };
  for (const [cells, sample] of Object.entries({
    hexagons: 'hexTiling',
    triangles: 'triangleTiling',
    rings: 'polarTiling',
    bridges: 'squareTiling',
  })) {
    await field(page, 'cells').selectOption(cells);
    await expectText(page, 'code', sample);
    const maze = await runCode(page, library);
    const solved = onTilings.toSvg(maze, { path: onTilings.solve(maze).path });
    expect((await pictureOf(page, library)).text).toBe(solved);
  }
});

it('offers shapes, ends, rooms and print, and gives a Tiled map with its picture', async () => {
  const query =
    'shape=oval&outline=true&doors=true&ends=border&least=30&rooms=1&print=true&mm=180&corridor=2';
  const page = await visit(`maze.html?seed=3&width=14&height=12&${query}`);
  const oval = await runCode(page, engine);
  const drawOptions = { theme: 'print', width: '180mm', outline: true, doors: true };
  expect(engine.solve(oval).path.length).toBeGreaterThanOrEqual(30);
  expect((await pictureOf(page)).text).toBe(engine.toSvg(oval, drawOptions));

  const [map, picture] = await downloadsBy(page, 'Download Tiled', 2);
  expect(map.bytes.toString()).toBe(await runCode(page, engine, 'map'));
  const { width, tilesets } = JSON.parse(map.bytes);
  expect([map.name, width]).toEqual([expect.stringMatching(/^maze-14x12-.*\.tmj$/), 14 * 3 + 1]);
  expect(picture.bytes.toString('latin1', 1, 4)).toBe('PNG');
  expect(tilesets[0]).toMatchObject({
    image: picture.name,
    imagewidth: picture.bytes.readUInt32BE(16),
    imageheight: picture.bytes.readUInt32BE(20),
  });
});

it('audits a file, and drops the report when the text changes or a file is refused', async () => {
  const page = await visit('maze.html?seed=3&width=9&height=7');
  await press(page, 'Use this maze');
  expect(await textOf(page, 'report')).toMatch(/^Valid\. This 9×7 grid is a perfect maze/);
  const file = await page.locator('#pasted').inputValue();
  const gap = (parseInt(file[0], 16) - 1).toString(16) + file.slice(1);
  await openFile(page, gap);
  await expectText(page, 'report', /^1 problem\./);
  expect(await page.locator('#report li').textContent()).toBe(
    engine.audit(gap).problems[0].message,
  );
  await expectAccessible(page);

  await openFile(page, Buffer.alloc(2e6 + 1, 'F'), '<b>.txt');
  await expectText(page, 'paste-error', /^<b>\.txt: .* 2 MB/);
  expect(await textOf(page, 'report')).toBe('');
  expect(await page.locator('#pasted').inputValue()).toBe(gap);

  const braided = engine.format(engine.generate({ seed: 3, braid: 0.3 }).puzzle);
  for (const change of [
    () => page.locator('#pasted').press('F'),
    () => openFile(page, '93\nC6F'),
  ]) {
    await paste(page, braided);
    expect(await textOf(page, 'report')).toMatch(/^A sound maze\./);
    await change();
    await expectText(page, 'report', /^$/);
  }
  await expectText(page, 'paste-error', /^Line \d/);
});

it('says in plain words why options give no maze', async () => {
  const page = await visit('maze.html?least=500');
  await type(page, 'most', 10);
  await expectText(page, 'options-error', /^Most moves: 10 is less than the minimum .* 500\.$/);
  for (const [query, reason] of [
    ['width=999', 'Width: '],
    ['algorithm=foo', 'Algorithm: '],
    ['least=5&most=10', 'Most moves: '],
    ['rooms=900', 'Rooms: '],
    ['rooms=1&smallest=9', 'Largest side: 5 is less than the minimum'],
    ['cells=rings&algorithm=eller', 'Algorithm: '],
  ]) {
    await follow(page, `?${query}`);
    expect(await textOf(page, 'address-error')).toMatch(`show. ${reason}`);
    expect(await page.locator('#save-svg').isVisible()).toBe(false);
  }
});
