// A page's own texts.

import { expect, it } from 'vitest';
import { hostGrid, onGrid, SMALL } from './digit-grid.js';
import { cell, host, part, said } from './host.js';

it.each(SMALL)('replaces the texts of a $name, and words its steps', async ({ tag }) => {
  const page = await hostGrid(`<div lang="de">${tag}</div>`);
  await onGrid(page, (it) => {
    it.messages = {
      hint: 'Tipp',
      check: undefined,
      tools: { undo: 'Zurück' },
      at: ({ x, y }, what) => `Zeile ${y + 1}, Spalte ${x + 1}: ${what}`,
      step: ({ cells }, detail) => (detail === 'where' ? `Schau auf ${typeof cells}` : undefined),
    };
  });
  expect(await part(page, 'tool').allTextContents()).toEqual([
    'Zurück',
    'Redo',
    'Erase',
    'Pencil',
    'All marks',
  ]);
  expect(await part(page, 'cell').first().getAttribute('aria-label')).toMatch(/^Zeile 1, Spalte 1/);
  expect(await part(page, 'frame').getAttribute('lang')).toBe('de');
  await page.getByRole('button', { name: 'Tipp' }).click();
  await expect.poll(() => said(page)).toBe('Schau auf object');
  await onGrid(page, (it) => (it.messages = null));
  expect(await said(page)).toMatch(/^Look at/);
  expect(await part(page, 'frame').getAttribute('lang')).toBe('en');
});

it('words a Minesweeper step, and names a text that it can’t use', async () => {
  const page = await host('<mine-sweeper level="intermediate" seed="7"></mine-sweeper>');
  const element = page.locator('mine-sweeper');
  await element.evaluate(
    (it) => (it.messages = { step: (step, detail) => `${step.rule} ${detail}` }),
  );
  await cell(page, { x: 8, y: 8 }).click();
  await page.keyboard.press('h');
  expect(await said(page)).toBe('single where');
  for (const [messages, notice] of [
    [{ hnit: 'Tipp' }, /messages has no text named "hnit"/],
    [{ won: 'Gewonnen' }, /messages.won must be a function/],
    [{ faces: { mine: 7 } }, /messages.faces.mine must be a string/],
    ['de', /messages must be an object/],
  ]) {
    await element.evaluate((it, given) => (it.messages = given), messages);
    expect(await part(page, 'notice').textContent()).toMatch(notice);
  }
  expect(await element.evaluate((it) => it.status)).toBe('playing');
});
