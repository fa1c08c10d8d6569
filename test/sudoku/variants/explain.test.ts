/** @module-tag long */

import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  apply,
  describe,
  explain,
  generate,
  grade,
  hint,
  isSolved,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { sweep } from '../../sweep.js';
import { KINDS, mixtures, variantsOf } from './arbitraries.js';
import { madeUnique } from './unique.js';

function expectSoundSteps({ puzzle, solution }) {
  const { status, steps } = explain(puzzle);
  expect(status).toBe('solved');
  for (const step of steps) {
    for (const { cell, digit } of step.placements) expect(solution.digitAt(cell)).toBe(digit);
    for (const { cell, digit } of step.eliminations) expect(solution.digitAt(cell)).not.toBe(digit);
    for (const index of step.constraints) expect(puzzle.constraints[index]).toBeDefined();
    const [english, french] = ['en', 'fr'].map((locale) => describe(step, { locale }));
    expect(english + french).not.toMatch(/undefined|NaN|null/);
    expect(french).not.toBe(english);
  }
  expect(isSolved(steps.reduce(apply, puzzle))).toBe(true);
}

it.each([...KINDS.map((kind) => [kind, variantsOf([kind])]), ['a mixture', mixtures]])(
  'explains %s by sound steps alone',
  (_, variants) => {
    const property = fc.property(variants, ({ variant }) => {
      const unique = madeUnique(variant);
      if (unique) expectSoundSteps(unique);
      else expect(explain(variant.withGrid(variant.grid.restart())).status).toBe('unsolvable');
    });
    fc.assert(property, { numRuns: sweep(3, 40) });
  },
);

it.each(sweep(['medium', 'hard'], ['medium', 'hard', 'expert', 'extreme']))(
  'explains a %s killer by sound steps alone',
  (difficulty) => {
    const { puzzle, solution } = generate({ difficulty, seed: 1 });
    expectSoundSteps({ puzzle, solution: solution.grid });
  },
);

it('gives the reason in its sentence, and names the cage', () => {
  const { puzzle } = generate({ difficulty: 'medium', seed: 'manual' });
  const { step } = hint(puzzle);
  expect(describe(step)).toContain(`add up to ${puzzle.constraints[step.constraints[0]].sum}`);
});

it('points at a wrong digit first', () => {
  const { puzzle, solution } = generate({ difficulty: 'medium', seed: 2 });
  const cell = { x: 4, y: 4 };
  const wrong = puzzle.grid.place(cell, (solution.grid.digitAt(cell) % 9) + 1);
  expect(hint(puzzle.withGrid(wrong)).step).toMatchObject({ rule: 'wrong-digit', cells: [cell] });
});

it('gives a grade that depends on no order of the constraints', () => {
  for (let seed = 0; seed < sweep(3, 40); seed++) {
    const { puzzle } = generate({ kinds: ['cage', 'arrow'], seed });
    const reversed = new Variant(puzzle.grid, [...puzzle.constraints].reverse());
    expect(grade(reversed)).toEqual(grade(puzzle));
  }
});
