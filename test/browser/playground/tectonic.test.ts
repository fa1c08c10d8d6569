import { expect, it } from 'vitest';
import * as engine from '../../../dist/tectonic/index.js';
import { expectAccessible, PHONE } from '../browser.js';
import {
  digitsOn,
  downloadBy,
  expectStatus,
  gridCell,
  gridOn,
  openFile,
  paste,
  press,
  pressPart,
  puzzleOfCode,
  textOf,
  type,
  visit,
} from './visitor.js';

const { puzzle, solution } = engine.generate({
  width: 5,
  height: 4,
  difficulty: 'medium',
  seed: 'drawn',
});
const ADDRESS = 'tectonic.html?width=5&height=4&seed=drawn';
const cells = puzzle.zones.map((_, i) => ({ x: i % 5, y: Math.floor(i / 5) }));
const empty = cells.filter((cell) => !puzzle.isClue(cell));
const begun = puzzle.place(empty[0], solution.digitAt(empty[0]));
const labels = engine
  .colorZones(puzzle)
  .flat()
  .map((color) => 'ABCD'[color]);

const sketchCells = (page) => page.locator('#sketch button');
const sketchOn = async (page) =>
  (await sketchCells(page).allTextContents()).map((it) => it || '_').join('');

async function write(page, cell, digit) {
  await gridCell(page, cell).click();
  await page.keyboard.type(String(digit));
}

async function startDrawing(rows, columns, options) {
  const page = await visit('tectonic.html?seed=1', options);
  await press(page, 'Draw my own zones');
  await type(page, 'Rows', rows);
  await type(page, 'Columns', columns);
  await expect.poll(() => sketchCells(page).count()).toBe(rows * columns);
  return page;
}

it('draws, saves, reopens and finishes a Tectonic', async () => {
  const page = await startDrawing(4, 5);
  // The first row is painted, and the rest is typed.
  for (let x = 0; x < 5; x++) {
    await page.locator(`[name=brush][value=${labels[x]}]`).check();
    await sketchCells(page).nth(x).click();
  }
  await press(page, 'Set the clues');
  expect(await textOf(page, 'game-error')).toMatch(/^15 cells .* row 2, column 1/);
  await sketchCells(page).nth(5).focus();
  await page.keyboard.type(labels.slice(5).join('').toLowerCase());
  await expectAccessible(page);
  await page.reload();
  await expect.poll(() => sketchOn(page)).toBe(labels.join(''));

  await press(page, 'Set the clues');
  for (const cell of cells) {
    await gridCell(page, cell).click();
    await page.keyboard.press(puzzle.isClue(cell) ? String(puzzle.digitAt(cell)) : 'Delete');
  }
  await press(page, 'Check the clues');
  await expectStatus(page, /clues, medium/);
  await press(page, 'Play');
  await expect.poll(() => puzzleOfCode(page, engine)).toEqual(puzzle);

  await write(page, empty[0], solution.digitAt(empty[0]));
  const file = await downloadBy(page, 'Save TXT');
  expect(engine.parseGame(file)).toEqual(begun);

  const later = await visit('tectonic.html');
  const fromWindows = Buffer.from(`# Sauvegardé\n${file}`.replaceAll('\n', '\r\n'), 'latin1');
  await openFile(later, 'Open TXT', fromWindows);
  await expect.poll(() => gridOn(later)).toEqual(begun.toJSON());
  for (const cell of empty) await write(later, cell, solution.digitAt(cell));
  expect(await digitsOn(later)).toBe(solution.digits);
});

it('goes back from a drawing to the game, and can undo the wiping of a sketch', async () => {
  const page = await visit(ADDRESS);
  await write(page, empty[0], solution.digitAt(empty[0]));
  await press(page, 'Draw my own zones');
  await page.keyboard.type('aab');
  for (const wiper of ['Draw my own zones', 'Clear the zones']) {
    await press(page, wiper);
    expect(await sketchOn(page)).toMatch(/^_+$/);
    await press(page, 'Undo');
    expect(await sketchOn(page)).toMatch(/^AAB_+$/);
  }
  await press(page, 'Play');
  expect(await digitsOn(page)).toBe(begun.digits);
});

it('keeps the clues when a zone changes, and says when it replaces them', async () => {
  const page = await visit(
    `tectonic.html?puzzle=${engine.format(engine.fromLabels(['AAAAB'], ['1.4..']), { style: 'code' })}`,
  );
  await press(page, 'Zones');
  await sketchCells(page).nth(3).press('b');
  await press(page, 'Clues');
  expect(await digitsOn(page)).toBe('1....');
  await expectStatus(page, 'no room for 1 clue');

  await paste(page, engine.format(engine.generate({ seed: 1 }).puzzle));
  await expectStatus(page, /clues, /);
  await press(page, 'Clues');
  const seen = [await digitsOn(page)];
  for (let round = 0; round < 2; round++) {
    await press(page, 'Generate clues');
    await expect.poll(async () => seen.includes(await digitsOn(page))).toBe(false);
    seen.push(await digitsOn(page));
  }
  await expectStatus(page, 'Undo brings back');
  await pressPart(page, 'undo-button');
  expect(await digitsOn(page)).toBe(seen[1]);
});

it('keeps this puzzle in the address when the difficulty changes under Clues', async () => {
  const page = await visit(ADDRESS);
  await press(page, 'Clues');
  await page.getByLabel('Difficulty').selectOption('easy');
  await expect.poll(() => page.url()).toContain('difficulty=easy');
  await expectAccessible(page);
  const linked = await visit(page.url().split('/').at(-1));
  expect(await digitsOn(linked)).toBe(puzzle.clues);
  await press(linked, 'Play');
  expect(await gridOn(linked)).toEqual(puzzle.toJSON());
});

it('paints every cell that a fast finger crosses, with the brush that a phone starts with', async () => {
  const page = await startDrawing(1, 5, PHONE);
  await sketchCells(page).first().scrollIntoViewIfNeeded();
  const device = await page.context().newCDPSession(page);
  for (const [kind, index] of [
    ['touchStart', 0],
    ['touchMove', 4],
  ]) {
    const { x, y } = await sketchCells(page).nth(index).boundingBox();
    const touchPoints = [{ x: x + 20, y: y + 20 }];
    await device.send('Input.dispatchTouchEvent', { type: kind, touchPoints });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => sketchOn(page)).toBe('AAAAA');
});
