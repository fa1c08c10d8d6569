import { expect, it } from 'vitest';
import { expectAccessible } from '../../browser.js';
import { cell, cellsOf, focused, nameOf, part, said } from '../host.js';
import {
  board,
  cellOf,
  engine,
  host,
  isHex,
  placeOf,
  positionOn,
  read,
  recordEvents,
  SEEDED,
  setAttribute,
  START,
  touches,
} from './host.js';

const mines = cellsOf(board).filter((at) => board.isMine(at));

it('is won by keyboard and hints alone', async () => {
  const page = await host('<mine-sweeper seed="keys"></mine-sweeper>');
  const events = await recordEvents(page);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await said(page)).toMatch(/^First click rule/);
  await page.keyboard.press('Enter');
  let moves = 1;
  for (; (await read(page, 'status')) === 'playing' && moves < 81; moves++) {
    await page.keyboard.type('hhh');
    expect(await focused(page)).toMatch(/covered, safe by the hint$/);
    await page.keyboard.press(moves % 2 ? 'Space' : 'Enter');
  }
  expect(await said(page)).toMatch(/^You won in \d+ seconds?!$/);
  const heard = await events();
  expect(heard.map(({ type }) => type)).toEqual(['start', ...Array(moves).fill('move'), 'win']);
  expect(heard.at(-1)).toMatchObject({ seed: 'keys', hints: moves, noGuess: true, status: 'won' });
  expect(await part(page, 'flagged').count()).toBe(10);
  await expectAccessible(page);
});

it('is one tab stop, in which the keys move and stop at the edges', async () => {
  const page = await host(`${SEEDED}<a href="#">after</a>`);
  await part(page, 'help-button').focus();
  for (const [key, row, column] of [
    ['Tab', 1, 1],
    ['ArrowUp', 1, 1],
    ['ArrowRight', 1, 2],
    ['ArrowDown', 2, 2],
    ['End', 2, 16],
    ['ArrowRight', 2, 16],
    ['ArrowLeft', 2, 15],
    ['Home', 2, 1],
    ['Control+End', 16, 16],
    ['PageUp', 11, 16],
    ['Control+Home', 1, 1],
    ['PageDown', 6, 1],
  ]) {
    await page.keyboard.press(key);
    expect(await focused(page), key).toBe(`Row ${row}, column ${column}: covered`);
  }
  await page.keyboard.press('F');
  expect(await said(page)).toBe('Row 6, column 1: flagged. 39 mines left.');
  await page.keyboard.press('Enter');
  expect(await said(page)).toBe('Row 6, column 1: flagged. Remove the flag to open it.');
  await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('after');
  await page.keyboard.press('Shift+Tab');
  expect(await focused(page)).toBe('Row 6, column 1: flagged');
  expect(await page.getByRole('grid').getByRole('gridcell').getByRole('button').count()).toBe(256);
});

it('opens an area at the first click, even in a corner', async () => {
  const page = await host('<mine-sweeper level="expert"></mine-sweeper>');
  await cell(page, { x: 29, y: 0 }).click();
  expect(await nameOf(page, { x: 29, y: 0 })).toBe('Row 1, column 30: empty');
  expect(await said(page)).toBe(`Opened ${await part(page, 'open').count()} cells.`);
  expect(await part(page, 'notice').textContent()).toBe('');
});

it('chords a number once it has its flags, and says why not before', async () => {
  const page = await host();
  await cell(page, START).click();
  const position = await positionOn(page);
  const safeAround = (at) =>
    cellsOf(board).filter(
      (it) => touches(at, it) && position.viewAt(placeOf(it)) === 'covered' && !board.isMine(it),
    );
  const number = cellsOf(board).find(
    (at) => position.viewAt(placeOf(at)) === 1 && safeAround(at).length > 0,
  );
  await cell(page, number).press('Enter');
  expect(await said(page)).toMatch(/needs exactly 1 flag around it\.$/);
  await cell(
    page,
    mines.find((at) => touches(at, number)),
  ).press('f');
  await cell(page, number).press('Space');
  const after = await positionOn(page);
  for (const at of safeAround(number)) expect(after.viewAt(placeOf(at))).toBe(board.numberAt(at));
});

it('tells a hint in three stages, is not misled by a flag, and keeps the marks until a cell opens', async () => {
  const page = await host();
  await cell(page, START).click();
  const { step } = engine.hint(await positionOn(page));
  await cell(page, cellOf(step.cell)).click({ button: 'right' });
  for (const detail of ['where', 'rule']) {
    await part(page, 'hint-button').click();
    expect(await said(page)).toBe(engine.describe(step, { detail }));
    expect(await part(page, 'hint').or(part(page, 'deduced')).count()).toBe(0);
  }
  await part(page, 'hint-button').click();
  expect(await said(page)).toBe(`${engine.describe(step)} Remove its flag first.`);
  expect(await focused(page)).toBe(await nameOf(page, cellOf(step.cell)));
  expect(await part(page, 'proof').count()).toBe(step.numbers.length);
  for (const at of step.numbers.map((it) => cellOf(it.cell ?? it)))
    expect(await nameOf(page, at)).toMatch(/proves the hint$/);
  await expectAccessible(page);
  await page.keyboard.press('f');
  expect(await focused(page)).toMatch(/covered, safe by the hint$/);
  await page.keyboard.press('Enter');
  expect(await part(page, 'proof').or(part(page, 'hint')).count()).toBe(0);
});

it('tells no mine from a safe cell until the game is lost', async () => {
  const page = await host();
  const events = await recordEvents(page);
  await cell(page, START).click();
  const looks = await part(page, 'covered').evaluateAll((buttons) =>
    buttons.map((button) => button.parentNode.outerHTML.replace(/Row \d+, column \d+/, '')),
  );
  expect(new Set(looks).size).toBe(1);
  expect(JSON.stringify(await events())).not.toMatch(/board|seed|\*/);
  expect(await page.locator('mine-sweeper').evaluate((it) => Object.keys(it))).toEqual([]);

  const position = await positionOn(page);
  const safe = cellsOf(board).find(
    (at) => position.viewAt(placeOf(at)) === 'covered' && !board.isMine(at),
  );
  await cell(page, safe).click({ button: 'right' });
  await cell(page, mines[0]).click();
  const certain = cellOf(engine.hint(position).step.cell);
  expect(await said(page)).toContain(
    `You lost. No guess was needed: R${certain.y + 1}C${certain.x + 1} was safe.`,
  );
  expect(await cell(page, certain).getAttribute('part')).toMatch(/ safe$/);
  expect(await nameOf(page, mines[0])).toMatch(/exploded mine$/);
  expect(await nameOf(page, safe)).toMatch(/wrong flag/);
  expect(await part(page, 'mine').count()).toBe(39);
  await cell(page, mines[1]).click();
  expect((await events()).at(-1)).toMatchObject({ type: 'loss', board: board.json });
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Restart' }).click();
  expect(await part(page, 'covered').count()).toBe(256);
  expect((await events()).at(-1).type).toBe('reset');
});

it('touches only the cells that a move changed', async () => {
  const page = await host();
  await page.getByRole('grid').evaluate((grid) => {
    window.touched = new Set();
    new MutationObserver((records) => {
      for (const { target, attributeName } of records) {
        if (attributeName !== 'tabindex') window.touched.add(target);
      }
    }).observe(grid, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await cell(page, START).click();
  const opened = await part(page, 'open').count();
  expect(await page.evaluate(() => window.touched.size)).toBe(opened);
  await page.evaluate(() => window.touched.clear());
  await cell(page, mines[0]).click({ button: 'right' });
  expect(await page.evaluate(() => window.touched.size)).toBe(1);
});

it('goes on with an ordinary board when the budget runs out, and says so', async () => {
  // From the middle of three cells, the mine's side is always a coin flip.
  const page = await host(
    '<mine-sweeper width="3" height="1" mines="1" first-click="safe"></mine-sweeper>',
  );
  await cell(page, { x: 1, y: 0 }).click();
  await expect.poll(() => page.getByRole('alert').textContent()).toMatch(/may need a guess/);
  expect(await read(page, 'status')).toBe('playing');
  await page.keyboard.press('h');
  expect(await said(page)).toBe(engine.describe(engine.bestGuess(await positionOn(page))));
  await expectAccessible(page);
  const { board: mine } = await page.locator('mine-sweeper').evaluate((it) => it.save().game);
  await cell(page, { x: isHex ? mine[0] : mine[0].indexOf('*'), y: 0 }).click();
  expect(await said(page)).toMatch(/You lost\. No cell was certain/);
  await part(page, 'new-button').click();
  expect(await part(page, 'notice').textContent()).toBe('');
});

it('keeps the game at a double click on Restart, and while Enter is held on it', async () => {
  const page = await host();
  const restart = part(page, 'new-button');
  await cell(page, START).click();
  await restart.dblclick();
  expect([await read(page, 'status'), await restart.textContent()]).toEqual(['playing', 'Sure?']);
  await restart.blur();
  await restart.focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect([await read(page, 'status'), await restart.textContent()]).toEqual(['playing', 'Sure?']);
  await page.keyboard.press('Enter');
  expect(await read(page, 'status')).toBe('ready');
});

it('speaks French, by inheritance too, and changes language in mid-game', async () => {
  const page = await host(`<div lang="fr-CA">${SEEDED}</div>`);
  await cell(page, START).click();
  expect(await said(page)).toMatch(/^\d+ cases ouvertes\.$/);
  await page.getByRole('button', { name: 'Indice', exact: true }).click();
  expect(await said(page)).toMatch(/^Regardez .* en L\d+C\d+/);
  await setAttribute(page, 'lang', 'en');
  expect(await said(page)).toMatch(/^Look at .* at R\d+C\d+/);
  expect(await nameOf(page, START)).toBe('Row 9, column 9: empty');
});

it('follows its attributes, and keeps the game when one is wrong', async () => {
  const page = await host();
  await cell(page, START).click();
  await setAttribute(page, 'level', '<b>hard</b>');
  expect(await part(page, 'notice').textContent()).toMatch(/level must be .* "<b>hard<\/b>"/);
  await setAttribute(page, 'level', 'Intermediate');
  expect(await part(page, 'notice').textContent()).toBe('');
  expect(await read(page, 'status')).toBe('playing');
  await setAttribute(page, 'width', '20');
  expect(await page.getByRole('grid').getAttribute('aria-label')).toMatch(
    /16 rows, 20 columns, 40 mines$/,
  );
  expect(await part(page, 'covered').count()).toBe(320);
});

it('draws each cell beside those that it counts, and takes a click up to its edge', async () => {
  const page = await host();
  const middleOf = async (at) => {
    const { x, y, width, height } = await cell(page, at).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const from = await middleOf(START);
  const around = cellsOf(board).filter((at) => touches(at, START));
  expect(around).toHaveLength(isHex ? 6 : 8);
  for (const at of around) {
    const to = await middleOf(at);
    const [x, y] = [from.x + 0.6 * (to.x - from.x), from.y + 0.6 * (to.y - from.y)];
    await page.mouse.click(x, y, { button: 'right' });
    expect(await nameOf(page, at)).toMatch(/flagged$/);
  }
});
