import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pictures } from '../../../docs/pictures/variants.js';
import { Sudoku } from '../../../src/sudoku/index.js';
import { describeRules, hint, toSvg, Variant } from '../../../src/sudoku/variants/index.js';
import { KINDS, variantsOf } from './arbitraries.js';

it('draws the pictures of the manual, with one for each kind', async () => {
  const drawn = pictures();
  expect(Object.keys(drawn)).toEqual(expect.arrayContaining(KINDS));
  for (const [name, svg] of Object.entries(drawn)) {
    await expect(svg).toMatchFileSnapshot(`../../../docs/pictures/variants/${name}.svg`);
  }
});

it.each(KINDS)('draws any %s, and a step on it', (kind) => {
  const property = fc.property(variantsOf([kind]), ({ variant }) => {
    const svg = toSvg(variant, { step: hint(variant).step, theme: 'print' });
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    expect(svg).toContain(variant.constraints[0].kind);
  });
  fc.assert(property, { numRuns: 5 });
});

it('prints the rules under the grid, unless told not to', () => {
  const cells = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ];
  const variant = new Variant(Sudoku.empty(9, { diagonals: true }), [
    { kind: 'white-dot', cells },
    { kind: 'zipper', cells },
  ]);
  const textOf = (options) =>
    Array.from(toSvg(variant, options).matchAll(/>([^<]+)<\/text>/g), ([, text]) => text).join(' ');
  expect(textOf({})).toBe(describeRules(variant).join(' '));
  expect(textOf({})).toContain('a missing one tells nothing');
  expect(textOf({ legend: false })).toBe('');
});

it('takes an answer key that has the constraints, whatever its title', () => {
  const [clues, full] = [new Sudoku('1.....2..3.....4'), new Sudoku('1243342143122134')];
  const constraints = [{ kind: 'odd', cells: [{ x: 0, y: 0 }] }];
  const puzzle = new Variant(clues, constraints, { title: 'Monday' });
  expect(toSvg(puzzle, { solution: new Variant(full, constraints) })).toContain('its solution');
  expect(() => toSvg(puzzle, { solution: new Variant(full, []) })).toThrow('another layout');
});
