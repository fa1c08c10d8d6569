// Each rule of the variants on a small fixed puzzle that needs it, with what its first step proves.

import { expect, it } from 'vitest';
import { ownSentences } from '../../../src/sudoku/variants/explaining/sentences.js';
import { describe, explain, Variant } from '../../../src/sudoku/variants/index.js';
import cases from './fixtures/rules.json' with { type: 'json' };
import { naiveSolutions } from './oracle.js';

const written = ({ cell, digit }, sign) => `r${cell.y + 1}c${cell.x + 1}${sign}${digit}`;

it('has a case for every rule that only variants have', () => {
  expect(Object.keys(cases)).toEqual(expect.arrayContaining(Object.keys(ownSentences())));
});

it.each(Object.entries(cases))('uses %s soundly, and can say why', (rule, { puzzle, effect }) => {
  const variant = Variant.fromJSON(puzzle);
  const step = explain(variant).steps.find((it) => it.rule === rule);
  const { placements, eliminations } = step;
  const effects = [
    ...placements.map((it) => written(it, '=')),
    ...eliminations.map((it) => written(it, '-')),
  ];
  expect(effects.join(' ')).toBe(effect);

  const [solution] = naiveSolutions(variant);
  const isRight = ({ cell, digit }) => solution[cell.y * variant.grid.size + cell.x] === `${digit}`;
  expect([placements.every(isRight), eliminations.some(isRight)]).toEqual([true, false]);

  const [english, french] = ['en', 'fr'].map((locale) => describe(step, { locale }));
  expect(english + french).not.toMatch(/undefined|NaN|null/);
  expect(french).not.toBe(english);
});
