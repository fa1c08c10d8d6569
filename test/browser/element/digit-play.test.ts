// Playing <sudoku-grid>, <variant-grid> and <tectonic-grid>.

import { describe, expect, it } from 'vitest';
import { expectAccessible, isInView, overflowsSideways, phone, PHONE } from '../browser.js';
import {
  digitsOn,
  ENGINES,
  hostGrid,
  movesOn,
  onGrid,
  readHint,
  SMALL,
  SUDOKUS,
  write,
} from './digit-grid.js';
import { cell, focused, nameOf, part, said } from './host.js';

const [, TECTONIC] = SMALL;

describe.each(SMALL)('$name', ({ name, engine, tag, start, puzzle, solution, moves }) => {
  it('is finished by keyboard alone, and tells the page', async () => {
    const page = await hostGrid(tag, { colorScheme: 'dark' });
    expect(await digitsOn(page)).toBe(puzzle.digits);
    await page.evaluate((engineName) => {
      window.heard = [];
      for (const type of ['move', 'win']) {
        document.addEventListener(`${engineName}-${type}`, ({ detail }) => {
          window.heard.push([type, detail.move.digit, detail.game.status]);
        });
      }
    }, name);
    for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press('Tab');
    expect(await focused(page)).toMatch(
      `Row ${moves[0].at.y + 1}, column ${moves[0].at.x + 1}: empty`,
    );
    let here = moves[0].at;
    for (const { at, digit } of moves) {
      const keys = [
        ...Array(at.y - here.y).fill('ArrowDown'),
        ...Array(Math.abs(at.x - here.x)).fill(at.x > here.x ? 'ArrowRight' : 'ArrowLeft'),
      ];
      for (const key of [...keys, String(digit)]) await page.keyboard.press(key);
      here = at;
    }
    expect(await said(page)).toMatch(/^Solved in 0:\d\d!$/);
    const heard = await page.evaluate(() => window.heard);
    expect(heard.map(([, digit]) => digit).slice(0, -1)).toEqual(moves.map(({ digit }) => digit));
    expect(heard.at(-1)).toEqual(['win', moves.at(-1).digit, 'won']);
    await page.keyboard.press('Delete');
    expect(await digitsOn(page)).toBe(solution.digits);
    await expectAccessible(page);
  });

  it('is finished by touch alone, with marks, a check and a hint on the way', async () => {
    const page = await hostGrid(tag, PHONE);
    const key = (digit) => part(page, 'digit').nth(digit - 1);
    const [{ at, digit }] = moves;
    await part(page, 'pencil-button').tap();
    await key(1).tap();
    await key(2).tap();
    expect(await nameOf(page, at)).toMatch(/marks 1 2/);
    await part(page, 'pencil-button').tap();
    await key(digit === 1 ? 2 : 1).tap();
    await part(page, 'check-button').tap();
    await expect.poll(() => said(page)).toBe(`1 wrong digit: R${at.y + 1}C${at.x + 1}.`);
    await part(page, 'marks-button').tap();
    await part(page, 'hint-button').tap();
    await expect.poll(() => said(page)).toMatch(/^Mistake/);
    await expectAccessible(page);
    await part(page, 'reply-button').tap();
    expect(await digitsOn(page)).toBe(puzzle.digits);
    for (const move of moves) {
      await cell(page, move.at).tap();
      await key(move.digit).tap();
    }
    expect(await onGrid(page, (it) => [it.status, it.save().hints])).toEqual(['won', 1]);
  });

  it('gives every candidate back after a wrong digit, and undoes by key', async () => {
    const page = await hostGrid(tag);
    const marks = () => onGrid(page, ({ game }) => game.grid.marks);
    const [{ at, digit }] = moves;
    await write(page, at, digit === 1 ? 2 : 1);
    await part(page, 'marks-button').click();
    await page.keyboard.press('Delete');
    const partial = await marks();
    await part(page, 'marks-button').click();
    expect(await marks()).toEqual(puzzle.withCandidates().marks);
    await page.keyboard.press('Control+z');
    expect(await marks()).toEqual(partial);
    await page.keyboard.press('Control+Shift+Z');
    const { placement } = engine.nextDigit(start);
    await (await readHint(page)).click();
    expect(await digitsOn(page)).toBe(puzzle.place(placement.cell, placement.digit).digits);
  });
});

it.each(SUDOKUS)(
  'tells a $name hint in stages, gives no digit away early, and closes on Escape',
  async ({ engine, tag, start }) => {
    const page = await hostGrid(tag);
    const { steps } = engine.nextDigit(start);
    await part(page, 'selected').focus();
    for (const detail of ['where', 'rule', 'full']) {
      await page.keyboard.press('h');
      await expect.poll(() => said(page)).toContain(engine.describe(steps[0], { detail }));
      expect(await part(page, 'area').count()).toBeGreaterThan(0);
      expect(await part(page, 'hint').count()).toBe(
        detail === 'full' && steps.length === 1 ? 1 : 0,
      );
    }
    await page.keyboard.press('Escape');
    expect(await part(page, 'area').count()).toBe(0);
    expect(await focused(page)).toMatch(/^Row \d, column \d: empty/);
    expect(await movesOn(page)).toBe(0);
  },
);

it.each([
  ['tectonic', 'size="7" difficulty="hard" seed="job5"'],
  ['variant', 'size="6" difficulty="medium" kinds="cage thermometer" seed="1"'],
])(
  'places a digit with every hint of a %s, and draws what each step strikes',
  async (name, attributes) => {
    const page = await hostGrid(`<${name}-grid ${attributes}>`);
    const puzzle = await digitsOn(page);
    const undrawn = await onGrid(page, async (element) => {
      const find = (name) => element.shadowRoot.querySelector(`[part~=${name}]`);
      const removals = [];
      for (let presses = 0; element.status !== 'won' && presses < 1000; presses++) {
        find(find('reply-button').offsetWidth ? 'reply-button' : 'hint-button').click();
        await new Promise((resolve) => setTimeout(resolve));
        if (/remove /.test(find('message').textContent)) removals.push(find('struck') === null);
      }
      return removals;
    });
    expect(new Set(undrawn)).toEqual(new Set([false]));
    expect(await onGrid(page, (it) => it.status)).toBe('won');
    expect(await movesOn(page)).toBe(puzzle.split('.').length - 1);
  },
);

it.each([
  ['sudoku', 553],
  ['sudoku', 740],
  ['variant', 553],
])('takes one %s step at a double tap, on a phone %i high', async (name, height) => {
  const page = await hostGrid(`<${name}-grid difficulty="easy" seed="1">`, phone(375, height));
  const { x, y, width } = await (await readHint(page)).boundingBox();
  expect(await isInView(part(page, 'message'))).toBe(true);
  expect(await isInView(part(page, 'hint'))).toBe(true);
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + 3);
  expect(await movesOn(page)).toBe(1);
  expect(await part(page, 'pencil-button').getAttribute('aria-pressed')).toBe('false');
});

it('still types after a click on Undo or on an ink, and pencils in black', async () => {
  const page = await hostGrid(TECTONIC.tag);
  const [{ at }] = TECTONIC.moves;
  await write(page, at, 1);
  await part(page, 'undo-button').click();
  await page.keyboard.press('2');
  expect(await nameOf(page, at)).toMatch(/: 2, .*blue, zone \d of \d cells?$/);
  await page.getByLabel('Write in red').click();
  await page.keyboard.press('3');
  expect(await nameOf(page, at)).toMatch(/: 3, .*red/);
  await page.getByLabel('Write in black').press('Space');
  await page.keyboard.press('1');
  await page.keyboard.press('ArrowDown');
  expect(await nameOf(page, at)).toMatch(/: marks 1, black/);
  expect(await focused(page)).toMatch(`Row ${at.y + 2}, column ${at.x + 1}`);
  expect(await page.getByLabel('Write in black').getAttribute('aria-pressed')).toBe('true');
});

it.each(SUDOKUS)(
  'says so when a full $name is wrong, and can undo a restart',
  async ({ tag, moves, puzzle }) => {
    const page = await hostGrid(tag);
    for (const { at } of moves) await write(page, at, 1);
    expect(await said(page)).toMatch(/^The grid is full, but a rule is broken in \d+ cells\.$/);
    const full = await digitsOn(page);
    await part(page, 'new-button').click();
    expect(await digitsOn(page)).toBe(puzzle.digits);
    await page.keyboard.press('Control+z');
    expect(await digitsOn(page)).toBe(full);
  },
);

it.each(SUDOKUS)(
  'scrolls a 16×16 $name on a phone, with a sign, legible marks and letters for digits',
  async ({ name, engine }) => {
    const empty = ENGINES.sudoku.Sudoku.empty(16);
    const code = engine.format(name === 'variant' ? new engine.Variant(empty, []) : empty, {
      style: 'code',
    });
    const page = await hostGrid(`<${name}-grid puzzle="${code}">`, PHONE);
    await part(page, 'marks-button').tap();
    const fontSize = await part(page, 'mark')
      .first()
      .evaluate((mark) => parseFloat(getComputedStyle(mark).fontSize));
    expect(fontSize).toBeGreaterThan(9);
    expect(await part(page, 'more-right').isVisible()).toBe(true);
    expect(await overflowsSideways(page)).toBe(false);
    await page.keyboard.press('g');
    expect(await said(page)).toMatch(/: G/);
    await page.setViewportSize({ width: 740, height: 360 });
    expect(await isInView(part(page, 'digit').last())).toBe(true);
  },
);
