import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Sudoku } from '../../../src/sudoku/index.js';
import { describeRules, Variant } from '../../../src/sudoku/variants/index.js';
import { KINDS, variantsOf } from './arbitraries.js';

const grid = Sudoku.empty(6);
const pairAt = (y) => [0, 1].map((x) => ({ x, y }));

describe('about', () => {
  const about = { title: 'Dawn', author: 'A setter', rules: 'Two\nlines' };
  const variant = new Variant(grid, [], about);

  it('stays through a move, another size and JSON', () => {
    expect(variant.withGrid(grid.place({ x: 0, y: 0 }, 1)).about).toEqual(about);
    expect(variant.withGrid(Sudoku.empty(4)).about).toEqual(about);
    expect(Variant.fromJSON(variant.toJSON())).toStrictEqual(variant);
  });

  it('tells variants apart, unless it is empty', () => {
    expect(variant.equals(new Variant(grid, []))).toBe(false);
    expect(new Variant(grid, [], { title: '' })).toStrictEqual(new Variant(grid, []));
  });

  it.each([
    [{ ruleset: 'x' }, 'one of title, author, rules'],
    [{ title: 7 }, 'about.title must be a string'],
    [{ rules: 'x'.repeat(20_001) }, 'at most 20000 characters'],
  ])('refuses mistake %#', (wrong, message) => {
    expect(() => new Variant(grid, [], wrong)).toThrow(message);
  });
});

describe('describeRules', () => {
  it.each(['en', 'fr'])('has a whole sentence of its own for each kind, in %s', (locale) => {
    const sentences = KINDS.map((kind) => {
      const [{ variant }] = fc.sample(variantsOf([kind]), { seed: 1, numRuns: 1 });
      const first = new Variant(variant.grid, variant.constraints.slice(0, 1));
      return describeRules(first, { locale }).at(-1);
    });
    for (const sentence of sentences) expect(sentence).toMatch(/^\p{Lu}[^{}@]+\.$/u);
    expect(new Set(sentences).size).toBe(KINDS.length);
  });

  it('states the diagonals, and the difference of each whisper', () => {
    const whispers = [4, 3].map((difference, y) => ({
      kind: 'whisper',
      cells: pairAt(y),
      difference,
    }));
    expect(describeRules(new Variant(Sudoku.empty(6, { diagonals: true }), whispers))).toEqual([
      'No digit repeats on either of the two long diagonals.',
      'Neighbours on a whisper line that starts in R2C1 differ by at least 3.',
      'Neighbours on a whisper line that starts in R1C1 differ by at least 4.',
    ]);
  });

  it('says whether a missing dot tells anything', () => {
    const dots = [0, 1].map((y) => ({ kind: 'white-dot', cells: pairAt(y) }));
    expect(describeRules(new Variant(grid, dots))).toEqual([
      'The digits on a white dot are consecutive, and a missing one tells nothing.',
    ]);
    expect(describeRules(new Variant(grid, [{ kind: 'all-white-dots' }, ...dots]))).toEqual([
      'The digits on a white dot are consecutive.',
      'Cells that share a side and have no dot are not consecutive.',
    ]);
  });
});
