import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../../src/index.js';
import * as sudoku from '../../../src/sudoku/index.js';
import { format, generate, parse, solve, Variant } from '../../../src/sudoku/variants/index.js';
import { textLaws } from '../../laws/laws.js';
import { KINDS, mixtures, variantsOf } from './arbitraries.js';

const { Sudoku } = sudoku;
const codeOf = (variant) => format(variant, { style: 'code' });
const killer = generate({ difficulty: 'medium', seed: 1 }).puzzle;
const cells = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
];

textLaws("a variant's share code", {
  values: mixtures.map(({ variant }) => variant),
  parse,
  format: codeOf,
  use: (variant) => solve(variant, { maxSteps: 1000 }),
});

describe("a variant's share code", () => {
  it.each(KINDS)('holds %s', (kind) => {
    const property = fc.property(variantsOf([kind]), ({ variant }) => {
      expect(parse(codeOf(variant))).toStrictEqual(variant);
    });
    fc.assert(property, { numRuns: 3 });
  });

  it('holds any words', () => {
    const text = fc.string({ unit: 'binary' });
    const property = fc.property(fc.record({ title: text, rules: fc.string() }), (about) => {
      const variant = new Variant(Sudoku.empty(4), [], about);
      expect(parse(codeOf(variant))).toStrictEqual(variant);
    });
    fc.assert(property);
  });

  it("keeps a player's digits and marks", () => {
    const played = killer.withGrid(killer.grid.place(cells[0], 4).withMarks(cells[1], [2, 7]));
    expect(parse(`https://example.org/play#${codeOf(played)}`)).toStrictEqual(played);
  });

  it('is far shorter than a link', () => {
    expect(3 * codeOf(killer).length).toBeLessThan(format(killer).length);
  });

  it('opens as it was released', () => {
    const constraints = [
      { kind: 'cage', cells, sum: 7 },
      { kind: 'greater', cells },
      { kind: 'quadruple', cells: [...cells, { x: 0, y: 1 }, { x: 3, y: 3 }], digits: [1, 2] },
      { kind: 'anti-king' },
    ];
    const variant = new Variant(new Sudoku('4...............'), constraints, { title: 'Été' });
    const code =
      'V1-3Sk5wuvmvV9cnm9oVXANMHqbX3TgrWApygfCO4cjD0wq5ol8d7pCq023y3w3bviF7jwCMkhiqRzTTP1eZlFc8oAJ1pdMAzpyKhHU7BFvNO8OVROWGpsWR610uR';
    expect(codeOf(variant)).toBe(code);
    expect(parse(code)).toStrictEqual(variant);
  });

  it('is named by the other engines, and refused when cut', () => {
    expect(() => sudoku.parse(codeOf(killer))).toThrow('share code of a Sudoku variant');
    expect(() => parse(codeOf(killer).slice(0, -1))).toThrow(ParseError);
  });

  it('is refused past its limit', () => {
    const long = new Variant(Sudoku.empty(4), [], { rules: 'é'.repeat(20_000) });
    expect(() => codeOf(long)).toThrow('at most 30000 characters');
  });
});
