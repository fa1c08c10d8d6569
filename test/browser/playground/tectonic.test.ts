import { expect, it } from 'vitest';
import * as engine from '../../../dist/tectonic/index.js';
import { expectAccessible, open, PHONE } from '../browser.js';
import {
  cellNames,
  digitsOn,
  downloadBy,
  expectStatus,
  gridCell,
  openFile,
  paste,
  press,
  puzzleOfCode,
  textOf,
} from './visitor.js';

const { puzzle, solution } = engine.generate({ width: 5, height: 4, seed: 'drawn' });
const cells = puzzle.zones.map((_, i) => ({ x: i % 5, y: Math.floor(i / 5) }));
const empty = cells.filter((cell) => !puzzle.isClue(cell));
const labels = engine
  .colorZones(puzzle)
  .flat()
  .map((color) => 'abcd'[color]);

async function startDrawing(rows, columns, options) {
  const page = await open('/playground/tectonic.html?seed=1', options);
  await press(page, 'Draw my own zones');
  await page.getByLabel('Rows').fill(String(rows));
  await page.getByLabel('Columns').fill(String(columns));
  await page.keyboard.press('Enter');
  return page;
}

it('draws, saves, reopens and finishes a Tectonic', async () => {
  const page = await startDrawing(4, 5);
  // The first row is painted, and the rest is typed.
  for (const cell of cells.slice(0, 5)) {
    await page.locator(`[name=brush][value=${labels[cell.x].toUpperCase()}]`).check();
    await gridCell(page, cell).click();
  }
  await press(page, 'Make a blank grid');
  expect(await textOf(page, 'game-error')).toMatch(/^15 cells .* row 2, column 1/);
  await page.getByLabel('Type', { exact: true }).check();
  await gridCell(page, cells[5]).click();
  await page.keyboard.type(labels.slice(5).join(''));
  await expectAccessible(page);
  await press(page, 'Make a blank grid');

  for (const cell of cells.filter((it) => puzzle.isClue(it))) {
    await gridCell(page, cell).press(String(puzzle.digitAt(cell)));
  }
  await press(page, 'Check');
  await expectStatus(page, /^One solution/);
  expect(await puzzleOfCode(page, engine)).toEqual(puzzle);

  await press(page, 'Play');
  let game = puzzle.place(empty[4], solution.digitAt(empty[4]));
  await gridCell(page, empty[4]).press(String(solution.digitAt(empty[4])));
  await press(page, 'Pencil');
  for (const [i, ink] of ['black', 'blue', 'red', 'green'].entries()) {
    await page.getByRole('radio', { name: ink }).check();
    await gridCell(page, empty[i]).click();
    await page.keyboard.type(i === 0 ? '1' : '12');
    game = game.withMarks(empty[i], i === 0 ? [1] : [1, 2], ink);
  }
  await expectAccessible(page);
  const file = await downloadBy(page, 'Save TXT');
  expect(engine.parseGame(file)).toEqual(game);

  const later = await open('/playground/tectonic.html');
  const fromWindows = Buffer.from(`# Sauvegardé\n${file}`.replaceAll('\n', '\r\n'), 'latin1');
  await openFile(later, 'Open TXT', fromWindows);
  await expect.poll(() => cellNames(later)).toEqual(await cellNames(page));
  for (const cell of empty) await gridCell(later, cell).press(String(solution.digitAt(cell)));
  await expectStatus(later, 'Solved!');
});

it('is painted by dragging a finger, and gets clues for those zones', async () => {
  const page = await startDrawing(1, 5, PHONE);
  await page.getByLabel('Mint').check();
  await gridCell(page, cells[0]).scrollIntoViewIfNeeded();
  const device = await page.context().newCDPSession(page);
  for (const cell of cells.slice(0, 5)) {
    const { x, y } = await gridCell(page, cell).boundingBox();
    const type = cell.x === 0 ? 'touchStart' : 'touchMove';
    await device.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => cellNames(page)).toEqual(Array(5).fill('zone C'));
  await press(page, 'Make a blank grid');
  await page.getByLabel('Difficulty').selectOption('easy');
  await press(page, 'Generate clues');
  await expectStatus(page, '1 zone and 4 clues.');
  const { clues } = await puzzleOfCode(page, engine);
  await page.reload();
  expect(await digitsOn(page)).toBe(clues);
});

it('checks the grid, gives a hint, and keeps the game when a paste is wrong', async () => {
  const page = await open('/playground/tectonic.html?seed=1&width=6&height=5&difficulty=hard');
  await expectStatus(page, /zones and/);
  const generated = engine.generate({ seed: 1, width: 6, height: 5, difficulty: 'hard' }).puzzle;
  expect(await digitsOn(page)).toBe(generated.clues);
  expect(await puzzleOfCode(page, engine)).toEqual(generated);
  await press(page, 'Hint');
  await expectStatus(page, engine.describe(engine.hint(generated).step));

  await paste(page, '1\nAAA');
  for (const x of [0, 2]) await gridCell(page, { x, y: 0 }).press('1');
  await press(page, 'Check');
  await expectStatus(page, 'The 1 is repeated in its zone: R1C1, R1C3.');
  expect(await page.locator('.clash').count()).toBe(2);

  await paste(page, '2\nAAB\nAB');
  expect(await textOf(page, 'paste-error')).toMatch(/^Line 3/);
  expect(await page.locator('#pasted').inputValue()).toBe('2\nAAB\nAB');
  expect(await digitsOn(page)).toBe('1.1');
});
