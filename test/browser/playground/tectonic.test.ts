import { expect, it } from 'vitest';
import * as engine from '../../../dist/tectonic/index.js';
import { expectAccessible, PHONE } from '../browser.js';
import { cellsOf, said } from '../element/host.js';
import {
  back,
  digitsOn,
  downloadBy,
  expectDigits,
  expectStatus,
  field,
  follow,
  gridOn,
  loadAgain,
  openFile,
  parameter,
  play,
  press,
  pressKeyOn,
  pressPart,
  reload,
  runCode,
  textOf,
  type,
  visit,
} from './visitor.js';

const options = { width: 5, height: 4, difficulty: 'medium', seed: 'drawn' };
const { puzzle, solution } = engine.generate(options);
const ADDRESS = 'tectonic.html?width=5&height=4&seed=drawn';
const cells = cellsOf(puzzle);
const clues = cells.filter((cell) => puzzle.isClue(cell));
const empty = cells.filter((cell) => !puzzle.isClue(cell));
const begun = puzzle.place(empty[0], solution.digitAt(empty[0]));
const labels = engine
  .colorZones(puzzle)
  .flat()
  .map((color) => 'ABCD'[color])
  .join('');

const codeOf = (grid) => engine.format(grid, { style: 'code' });
const zoneCells = (page) => page.locator('#zones button');
const labelsOn = async (page) =>
  (await zoneCells(page).allTextContents()).map((it) => it || '_').join('');
const modeOn = (page) => page.locator('.modes [aria-pressed=true]').textContent();
const begin = (page) => pressKeyOn(page, empty[0], solution.digitAt(empty[0]));

it('starts a drawing with no clues, and plays the puzzle that it becomes', async () => {
  const page = await visit('tectonic.html?width=4&height=4&seed=1');
  await press(page, 'Draw my own zones');
  await type(page, 'width', 5);
  await expect.poll(() => zoneCells(page).count()).toBe(20);
  // The first cell is painted, and the rest is typed.
  await page.locator(`[name=brush][value=${labels[0]}]`).check();
  await zoneCells(page).first().click();
  await press(page, 'Set the clues');
  expect(await textOf(page, 'board-error')).toMatch(/^19 cells .* row 1, column 2/);
  await zoneCells(page).nth(1).focus();
  await page.keyboard.type(labels.slice(1).toLowerCase());
  expect(await textOf(page, 'board-error')).toBe('');
  expect(await runCode(page, engine)).toEqual(puzzle.blank());
  await expectAccessible(page);

  await press(page, 'Set the clues');
  expect(await gridOn(page)).toEqual(puzzle.blank().toJSON());
  for (const cell of clues) await play(page, { kind: 'place', cell, digit: puzzle.digitAt(cell) });
  await reload(page);
  expect(await runCode(page, engine)).toEqual(puzzle);
  await press(page, 'Play');
  await expect.poll(() => gridOn(page)).toEqual(puzzle.toJSON());
});

it('keeps half a drawing and the game, through Play and a reload', async () => {
  const page = await visit(ADDRESS);
  await begin(page);
  await press(page, 'Draw my own zones');
  await page.keyboard.type('aab');
  await press(page, 'Play');
  await reload(page);
  await expectStatus(page, 'still under Zones');
  expect(await digitsOn(page)).toBe(begun.digits);
  expect(await labelsOn(page)).toMatch(/^AAB_+$/);
  await back(page);
  expect([await modeOn(page), await labelsOn(page)]).toEqual(['Zones', 'AAB'.padEnd(20, '_')]);
});

it('leaves what it clears one Back away, and one Undo', async () => {
  const page = await visit(`${ADDRESS}&mode=zones`);
  await press(page, 'Clear the zones');
  expect(await labelsOn(page)).toMatch(/^_+$/);
  await press(page, 'Undo');
  expect(await labelsOn(page)).toBe(labels);
  await press(page, 'Clues');
  expect(await digitsOn(page)).toBe(puzzle.clues);
  await pressPart(page, 'new-button');
  expect(await digitsOn(page)).toBe(puzzle.blank().clues);
  await back(page);
  await expectDigits(page, puzzle);

  await press(page, 'Draw my own zones');
  await page.keyboard.type('aab');
  await press(page, 'Draw my own zones');
  await back(page);
  await expect.poll(() => labelsOn(page)).toMatch(/^AAB_+$/);
});

it('leaves the game one Back away when clues are generated and played', async () => {
  const page = await visit(ADDRESS);
  await begin(page);
  await press(page, 'Clues');
  await field(page, 'difficulty').selectOption('easy');
  await expect.poll(() => parameter(page, 'difficulty')).toBe('easy');
  expect(parameter(page, 'puzzle')).toBe(codeOf(puzzle));
  await press(page, 'Generate clues');
  await expectStatus(page, 'These new clues make the puzzle easy. Undo brings back');
  const generated = await digitsOn(page);
  await pressPart(page, 'undo-button');
  expect(await digitsOn(page)).toBe(puzzle.clues);
  await pressPart(page, 'redo-button');
  await expectAccessible(page);

  await press(page, 'Play');
  await expectStatus(page, /clues, easy/);
  expect(await digitsOn(page)).toBe(generated);
  await back(page);
  await expectDigits(page, begun);
  expect(await modeOn(page)).toBe('Play');
});

it('drops the verdict on the clues when one is deleted', async () => {
  const page = await visit(`${ADDRESS}&mode=clues`);
  await press(page, 'Check the clues');
  await expectStatus(page, /clues, medium/);
  await pressKeyOn(page, clues[0], 'Delete');
  expect((await textOf(page, 'status')).trim()).toBe('');
});

it('keeps the clues when a zone changes, and those that no longer fit one Back away', async () => {
  const page = await visit(
    `tectonic.html?mode=zones&puzzle=${codeOf(engine.fromLabels(['AAAAB'], ['1.4..']))}`,
  );
  await zoneCells(page).nth(3).press('b');
  await press(page, 'Clues');
  expect(await digitsOn(page)).toBe('1....');
  await expectStatus(page, 'no room for 1 clue');
  await back(page);
  await zoneCells(page).nth(3).press('a');
  await press(page, 'Clues');
  expect(await digitsOn(page)).toBe('1.4..');
});

it('takes a grid full of clues for no win, and leaves it one Back away from Restart', async () => {
  const full = engine.fromLabels(['AAA'], ['123']);
  const page = await visit(`tectonic.html?mode=clues&puzzle=${codeOf(full)}`);
  expect(await said(page.locator('#clues'))).toMatch(/^Every cell has a clue/);
  await pressPart(page, 'new-button');
  await expect.poll(() => parameter(page, 'draft')).toBe(codeOf(full.blank()));
  await back(page);
  await expectDigits(page, full);
});

it('erases a clue from a full grid, by key and by button', async () => {
  const full = engine.fromLabels(['AA', 'AA'], ['12', '34']);
  const page = await visit(`tectonic.html?mode=clues&puzzle=${codeOf(full)}`);
  await pressKeyOn(page, { x: 0, y: 1 }, 'Delete');
  expect(await digitsOn(page)).toBe('12.4');
  await pressPart(page, 'undo-button');
  await pressKeyOn(page, { x: 1, y: 1 }, 'ArrowUp');
  await pressPart(page, 'erase-button');
  expect(await digitsOn(page)).toBe('1.34');
  expect(await runCode(page, engine)).toEqual(engine.fromLabels(['AA', 'AA'], ['1.', '34']));
});

it('saves a game, and opens it with the puzzle alone in the address', async () => {
  const page = await visit(ADDRESS);
  await begin(page);
  const file = await downloadBy(page, 'Save TXT');
  expect(file.name).toMatch(/^tectonic-5x4-\w+\.txt$/);
  expect(engine.parseGame(file.text)).toEqual(begun);

  await follow(page, 'tectonic.html?width=4&height=4');
  const fromWindows = Buffer.from(`# Sauvegardé\n${file.text}`.replaceAll('\n', '\r\n'), 'latin1');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open TXT')]);
  await chooser.setFiles({ name: file.name, mimeType: 'text/plain', buffer: fromWindows });
  await expect.poll(() => gridOn(page)).toEqual(begun.toJSON());
  expect(parameter(page, 'puzzle')).toBe(codeOf(puzzle));
  await reload(page);
  expect(await gridOn(page)).toEqual(begun.toJSON());

  // Its text, loaded again, leaves the game alone. The file, opened again, goes back to the save.
  await pressKeyOn(page, empty[1], 1);
  await page.locator('#pasted').fill(file.text);
  await loadAgain(page);
  expect(await digitsOn(page)).toBe(begun.place(empty[1], 1).digits);
  await openFile(page, file.text);
  await expectDigits(page, begun);
  await back(page);
  await expectDigits(page, begun.place(empty[1], 1));
});

it('paints every cell that a fast finger crosses, with the brush that a phone starts with', async () => {
  const page = await visit(`${ADDRESS}&mode=zones&zones=_____`, PHONE);
  await zoneCells(page).first().scrollIntoViewIfNeeded();
  const device = await page.context().newCDPSession(page);
  for (const [kind, index] of [
    ['touchStart', 0],
    ['touchMove', 4],
  ]) {
    const { x, y } = await zoneCells(page).nth(index).boundingBox();
    const touchPoints = [{ x: x + 20, y: y + 20 }];
    await device.send('Input.dispatchTouchEvent', { type: kind, touchPoints });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => labelsOn(page)).toBe('AAAAA');
});
