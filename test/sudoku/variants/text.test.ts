import fc from 'fast-check';
import lzString from 'lz-string';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../../src/index.js';
import { Sudoku } from '../../../src/sudoku/index.js';
import {
  format,
  generate,
  parse,
  parseEach,
  solve,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { textLaws, valueLaws } from '../../laws/laws.js';
import { sweep } from '../../sweep.js';
import { KINDS, mixtures, variantsOf } from './arbitraries.js';
import { naiveSolutions } from './oracle.js';

const at = (...places) => places.map(([x, y]) => ({ x, y }));
const killers = [1, 2, 3].map((seed) => generate({ difficulty: 'medium', seed }).puzzle);
const [killer] = killers;

function linkOf(fields, cell = {}) {
  const grid = Array.from({ length: 4 }, (_, y) => [y === 0 ? cell : {}, {}, {}, {}]);
  const payload = lzString.compressToBase64(JSON.stringify({ size: 4, grid, ...fields }));
  return `https://f-puzzles.com/?load=${payload}`;
}

valueLaws('Variant', { type: Variant, values: mixtures.map(({ variant }) => variant), use: solve });

for (const style of ['f-puzzles', 'sudokupad', 'killer']) {
  textLaws(`a killer as ${style}`, {
    values: fc.constantFrom(...killers),
    parse,
    format: (variant) => format(variant, { style }),
    use: (variant) => solve(variant, { maxSteps: 1000 }),
  });
}

describe('a link', () => {
  it.each(
    [
      ...KINDS.slice(0, KINDS.indexOf('one-of')),
      ...KINDS.slice(KINDS.indexOf('anti-knight')),
    ].filter((kind) => kind !== 'greater'),
  )('keeps the meaning of %s', (kind) => {
    let written = 0;
    const property = fc.property(variantsOf([kind]), ({ variant }) => {
      let link;
      try {
        link = format(variant);
      } catch (error) {
        expect(error.message).toMatch(/can't hold constraints\[\d+\]/);
        return;
      }
      written++;
      expect(naiveSolutions(parse(link))).toEqual(naiveSolutions(variant));
    });
    fc.assert(property, { numRuns: kind === 'little-killer' ? 40 : sweep(6, 40) });
    expect(written).toBeGreaterThan(0);
  });

  it.each([
    [{ 'diagonal+': true }, [{ kind: 'house', cells: at([0, 3], [1, 2], [2, 1], [3, 0]) }]],
    [{ nonconsecutive: true, clone: [], antiking: false }, [{ kind: 'non-consecutive' }]],
    [
      { nonconsecutive: true, ratio: [{ cells: ['R1C1', 'R1C2'], value: '2' }] },
      [{ kind: 'all-white-dots' }, { kind: 'black-dot', cells: at([0, 0], [1, 0]) }],
    ],
    [
      { maximum: [{ cell: 'R1C1' }, { cell: 'R2C1' }] },
      [at([0, 0], [1, 0]), at([0, 1], [1, 1]), at([0, 1], [0, 2])].map((cells) => ({
        kind: 'greater',
        cells,
      })),
    ],
    [
      {
        sandwichsum: [
          { cell: 'R5C2', value: '0' },
          { cell: 'R1C0', value: '' },
        ],
      },
      [{ kind: 'sandwich', cells: at([1, 3], [1, 2], [1, 1], [1, 0]), sum: 0 }],
    ],
    [
      {
        arrow: [
          {
            cells: ['R1C2', 'R1C1'],
            lines: [
              ['R1C1', 'R2C1'],
              ['R1C2', 'R2C2'],
            ],
          },
        ],
      },
      [at([0, 1]), at([1, 1])].map((cells) => ({
        kind: 'arrow',
        circle: at([0, 0], [1, 0]),
        cells,
      })),
    ],
    [
      { whispers: [{ lines: [['R1C1', 'R1C2']] }] },
      [{ kind: 'whisper', cells: at([0, 0], [1, 0]), difference: 2 }],
    ],
  ])('reads %j', (fields, constraints) => {
    expect(parse(linkOf(fields)).constraints).toEqual(constraints);
  });

  it("reads given digits and marks, and leaves out a player's", () => {
    const corner = { x: 0, y: 0 };
    expect(parse(linkOf({}, { value: 3, given: true })).grid.digitAt(corner)).toBe(3);
    expect(parse(linkOf({}, { value: 3, centerPencilMarks: [1] })).grid).toEqual(Sudoku.empty(4));
    expect(parse(linkOf({}, { givenPencilMarks: [1, 4] })).grid.marksAt(corner)).toEqual([1, 4]);
  });

  it.each([
    ['with its plus signs as spaces', (link) => link.replaceAll('+', ' ')],
    ['broken by a mail program', (link) => link.replace(/.{72}/g, '$&\r\n')],
    ['in Markdown', (link) => `Puzzle #2: [play](${link}), and enjoy`],
    ['as its payload alone', (link) => link.split('load=')[1]],
  ])('is read %s', (_, save) => expect(parse(save(format(killer)))).toEqual(killer));

  it('carries the solution to SudokuPad', () => {
    const payload = decodeURIComponent(format(killer, { style: 'sudokupad' }).split('fpuzzles')[1]);
    const { solution } = JSON.parse(lzString.decompressFromBase64(payload));
    expect(solution.join('')).toBe(solve(killer).solution.grid.digits);
  });
});

describe('a killer on one line', () => {
  const corner = [
    { kind: 'cage', cells: at([0, 0], [1, 0]), sum: 17 },
    { kind: 'cage', cells: at([2, 0], [1, 1]), sum: 3 },
  ];

  it('is read in the short form, with its corners', () => {
    expect(parse(`H<3${'0'.repeat(7)}'${'0'.repeat(70)}`).constraints).toEqual(corner);
  });

  it('is read from SudokuWiki, where touching cells of one colour are a cage', () => {
    const colours = '111111111222222222'.repeat(5).slice(0, 81);
    const address = `https://www.sudokuwiki.org/killersudoku.aspx?bd=${colours},${'45'.padEnd(18, '0').repeat(9)}`;
    const { constraints } = parse(address);
    expect(constraints.map(({ cells, sum }) => [cells.length, cells[8].y, sum])).toEqual(
      Array.from({ length: 9 }, (_, y) => [9, y, 45]),
    );
  });

  it('is read from Solo, with its givens and diagonals', () => {
    // Twelve open edges within the rows, then twelve walls between them and a last one.
    const { grid, constraints } = parse(`2x2xk:a4n,l${'_'.repeat(12)},10c10c10c10c`);
    expect([grid.clues.slice(0, 3), grid.shape.diagonals]).toEqual(['.4.', true]);
    expect(constraints).toEqual(
      [0, 1, 2, 3].map((y) => ({
        kind: 'cage',
        cells: at([0, y], [1, y], [2, y], [3, y]),
        sum: 10,
      })),
    );
  });

  it('keeps its diagonals, and its cells in no cage', () => {
    const variant = new Variant(Sudoku.empty(9, { diagonals: true }), corner);
    expect(format(variant, { style: 'killer' })).toMatch(/^3x3:d:k:4352:4352:769:3:/);
    expect(parse(format(variant, { style: 'killer' }))).toEqual(variant);
  });
});

it.each([
  [linkOf({ clone: [{ cells: ['R1C1'] }] }), '"clone", a rule that we lack'],
  [linkOf({ difference: [{ cells: ['R1C1', 'R1C2'], value: '3' }] }), '"difference" of 3'],
  [linkOf({ negative: ['diagonal'] }), 'the negative of "diagonal"'],
  [linkOf({ killercage: [{ cells: ['R1C1'], value: '<9' }] }), '"<9"'],
  [linkOf({ killercage: [{ cells: ['R9C1'] }] }), 'constraints[0]'],
  [linkOf({}, { region: null }), 'no region'],
  [format(killer).slice(0, -30), 'cut short'],
  [`https://f-puzzles.com/?load=N4Ig${'A'.repeat(20_000)}`, '20000 characters at most'],
  ['https://sudokupad.app/abcd1234', 'a name on a server'],
  ['https://f-puzzles.com/?id=abcd1234', 'a name on a server'],
  ['https://sudokupad.app/sclN4Igzglg', '"scl" link is a picture'],
  ['3x3::k:1:2:', 'expected 81 numbers'],
  [`H<${'0'.repeat(7)}<${'0'.repeat(71)}`, 'R2C1 points out of the grid'],
  [`><${'0'.repeat(79)}`, 'lead to no sum'],
  [`killersudoku.aspx?bd=${'1'.repeat(162)},00`, 'newer form'],
  ['3x3k:zzz,a,b', 'the givens of 81 cells, found 78'],
  [`${format(killer)}\n${format(killer)}`, 'line 2, column 1: a second puzzle'],
  ['.'.repeat(81), 'read it with puzzle-engines/sudoku'],
  ['A title', 'found none'],
])('names the cause of fault %#', (text, cause) => {
  expect(() => parse(text)).toThrow(ParseError);
  expect(() => parse(text)).toThrow(cause);
});

it.each([
  ['f-puzzles', [{ kind: 'greater', cells: at([0, 0], [1, 0]) }], 'a greater-than sign'],
  [
    'sudokupad',
    [{ kind: 'little-killer', cells: at([1, 1], [2, 2]), sum: 5 }],
    'part of a diagonal',
  ],
  ['killer', [{ kind: 'anti-king' }], 'which is no cage'],
  ['killer', [{ kind: 'cage', cells: at([0, 0], [1, 0]) }], 'no sum'],
  ['killer', [killer.constraints[0], killer.constraints[0]], 'two cages on R1C1'],
])("refuses what %s can't hold", (style, constraints, cause) => {
  expect(() => format(new Variant(Sudoku.empty(9), constraints), { style })).toThrow(cause);
});

it('reads on after a fault, in any mixture of forms', () => {
  const text = [JSON.stringify(killers[0], null, 2), '3x3::k:1:', '', format(killers[1])].join(
    '\n',
  );
  const read = Array.from(parseEach(text), (item) => item.puzzle ?? item.name);
  expect(read).toEqual([killers[0], 'ParseError', killers[1]]);
});
