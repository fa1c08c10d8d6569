// Sentences and pictures.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exampleOf, files, SEEDS } from '../../../docs/pictures/sudoku-rules.js';
import { rulebook } from '../../../src/sudoku/explaining/rulebook.js';
import { apply, describe, hint, parse, toSvg } from '../../../src/sudoku/index.js';
import { damagedJson } from '../../laws/damage.js';
import { sweep } from '../../sweep.js';
import { SudokuModel } from './checker.js';

const examples = Object.keys(SEEDS).map(exampleOf);
const french = (step) => describe(step, { locale: 'fr' });
const stepOf = (rule) => examples.find(({ step }) => step.rule === rule).step;

it('has a current picture and sentence of every rule in the manual', () => {
  expect(Object.keys(SEEDS)).toEqual([...new Set(rulebook().map(({ name }) => name))]);
  for (const [path, text] of files()) expect(readFileSync(path, 'utf8'), path).toBe(text);
});

it.each(examples)('tells $step.rule truly, in both languages', ({ grid, step }) => {
  expect(new SudokuModel(grid).fault(step)).toBeUndefined();
  for (const { cell } of [...step.placements, ...step.eliminations]) {
    expect(describe(step)).toContain(`R${cell.y + 1}C${cell.x + 1}`);
    expect(french(step)).toContain(`L${cell.y + 1}C${cell.x + 1}`);
  }
  for (const sentence of [describe(step), french(step)])
    expect(sentence).not.toMatch(/(row|column|box|ligne|colonne|région) \d, [RL]?\d/);
  expect(describe(step)).toMatch(/^[^:]+: .*\.$/);
  expect(french(step)).toMatch(/^[^:]+\u00a0: .*\.$/);
  expect(french(step)).not.toMatch(/undefined|\b(the|row|and|so)\b|R\dC|'| [:;]/);
});

it('speaks French', () => {
  expect(french(stepOf('x-wing')).replaceAll('\u00a0', ' ')).toBe(
    'X-Wing : dans les lignes 4 et 9, le 6 ne peut aller que dans les colonnes 2 et 6. Chacune de ces colonnes le reçoit donc à l’un des croisements : retirez le 6 de L1C2 et L5C6.',
  );
});

it('writes large digits as the grid does', () => {
  const step = { ...stepOf('naked-single'), digits: [12] };
  expect(describe(step)).toMatch(/: C is the only/);
  expect(describe(step, { symbols: 'numbers' })).toMatch(/: 12 is the only/);
});

it('shows the cell of a missing mark, and keeps its digit back', () => {
  const played = parse('1.....2..3.....4').withMarks({ x: 1, y: 0 }, [4]);
  const { step } = hint(played);
  expect(describe(step)).toBe('Mistake: the right digit is missing from the pencil marks of R1C2.');
  const texts = (svg) => svg.match(/<text.*?<\/text>/g);
  expect(texts(toSvg(played, { step }))).toEqual(texts(toSvg(played)));
  expect(toSvg(played, { step })).not.toBe(toSvg(played));
});

it('takes a damaged step, or says what is wrong with it', () => {
  const damaged = fc
    .constantFrom(...examples)
    .chain(({ grid, step }) => fc.tuple(fc.constant(grid), damagedJson(step)));
  const property = fc.property(damaged, ([grid, step]) => {
    for (const use of [
      describe,
      french,
      (it) => toSvg(grid, { step: it }),
      (it) => apply(grid, it).digits,
    ]) {
      let text = '';
      try {
        text = use(step);
      } catch (error) {
        expect([TypeError, RangeError]).toContain(error.constructor);
        expect(error.message).toMatch(/ must /);
      }
      expect(text).not.toMatch(/undefined|NaN|\[object/);
    }
  });
  fc.assert(property, { numRuns: sweep(300, 1000) });
});
