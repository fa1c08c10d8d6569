// What <variant-grid> adds to the digit grid: the constraints.

import { expect, it } from 'vitest';
import { Sudoku } from '../../../dist/sudoku/index.js';
import { describeRules, format, generate, Variant } from '../../../dist/sudoku/variants/index.js';
import { expectAccessible, overflowsSideways, phone } from '../browser.js';
import { hostGrid, onGrid, readHint, write } from './digit-grid.js';
import { cell, nameOf, part } from './host.js';

const cells = (...places) => places.map(([x, y]) => ({ x, y }));
const row = (y) => cells(...Array.from({ length: 9 }, (_, x) => [x, y]));
const MIXED = new Variant(
  Sudoku.empty(9),
  [
    { kind: 'cage', cells: cells([2, 0], [3, 0], [3, 1]), sum: 17 },
    { kind: 'thermometer', cells: cells([3, 1], [4, 1]) },
    { kind: 'whisper', cells: cells([0, 4], [1, 4]), difference: 5 },
    { kind: 'white-dot', cells: cells([5, 5], [6, 5]) },
    { kind: 'sandwich', cells: row(8), sum: 12 },
    { kind: 'anti-king' },
  ],
  { title: '<b>Mixed</b>' },
);
const hostOf = (variant, style, options) =>
  hostGrid(`<variant-grid puzzle="${format(variant, { style })}"></variant-grid>`, options);

it('reads a link, names each cell’s constraints, and states the rules, in both languages', async () => {
  const page = await hostOf(MIXED, undefined, { colorScheme: 'dark' });
  expect(await nameOf(page, { x: 3, y: 1 })).toBe(
    'Row 2, column 4: empty, cage of 17 (R1C3 + R1C4 + R2C4), thermometer (R2C4 < R2C5)',
  );
  expect(await nameOf(page, { x: 4, y: 8 })).toMatch(/sandwich of 12 \(from R9C1 to R9C9\)$/);
  await part(page, 'help-button').click();
  const rules = () => part(page, 'rules').getByRole('listitem').allTextContents();
  expect((await rules()).sort()).toEqual(describeRules(MIXED).sort());
  expect(await part(page, 'help').innerText()).toContain('<b>Mixed</b>');
  await expectAccessible(page);
  await onGrid(page, (it) => (it.lang = 'fr'));
  expect((await rules()).sort()).toEqual(describeRules(MIXED, { locale: 'fr' }).sort());
  expect(await nameOf(page, { x: 5, y: 5 })).toMatch(/point blanc \(L6C6 L6C7\)$/);
});

it('lays its cells on the picture, and lets a cage clear marks and be broken', async () => {
  const page = await hostOf(MIXED, 'code');
  const boxOf = (text) => part(page, 'constraints').getByText(text).boundingBox();
  const [sum, first] = [await boxOf('17'), await cell(page, { x: 2, y: 0 }).boundingBox()];
  for (const gap of [sum.x - first.x, sum.y - first.y]) expect(Math.abs(gap)).toBeLessThan(5);
  expect((await boxOf('12')).x).toBeLessThan((await cell(page, { x: 0, y: 8 }).boundingBox()).x);

  await part(page, 'marks-button').click();
  await write(page, { x: 2, y: 0 }, 1);
  expect(await cell(page, { x: 3, y: 1 }).getAttribute('part')).toContain('peer');
  expect(await nameOf(page, { x: 3, y: 1 })).toMatch(/marks 2 3/);
  await write(page, { x: 3, y: 0 }, 2);
  expect(await part(page, 'clash').count()).toBe(2);
});

it.each(['light', 'dark'])(
  'shows a killer’s marks and sums in full %s ink on a phone, and a hint keeps the marks',
  async (colorScheme) => {
    const { puzzle } = generate({ difficulty: 'easy', seed: 1 });
    const page = await hostOf(puzzle, 'code', { ...phone(390, 740), colorScheme });
    await part(page, 'marks-button').tap();
    const [ink, mark, sum] = await onGrid(page, ({ shadowRoot }) => {
      const lookOf = (selector, property) => {
        const element = shadowRoot.querySelector(selector);
        const style = getComputedStyle(element);
        const scale = element.getScreenCTM?.().a ?? 1;
        return { color: style[property], pixels: parseFloat(style.fontSize) * scale };
      };
      return [
        lookOf('[part~=frame]', 'color'),
        lookOf('[part~=mark]', 'color'),
        lookOf('text', 'fill'),
      ];
    });
    for (const { color, pixels } of [mark, sum]) {
      expect(color).toBe(ink.color);
      expect(pixels).toBeGreaterThanOrEqual(9);
    }
    expect(await overflowsSideways(page)).toBe(false);
    expect(await part(page, 'more-right').isVisible()).toBe(false);

    const marked = await part(page, 'marks').count();
    await (await readHint(page)).tap();
    expect(await part(page, 'marks').count()).toBe(marked - 1);
  },
);
