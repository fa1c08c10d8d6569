import fc from 'fast-check';
import lzString from 'lz-string';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../../src/index.js';
import { Sudoku } from '../../../src/sudoku/index.js';
import {
  customConstraint,
  describeRules,
  format,
  generate,
  parse,
  solve,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { sweep } from '../../sweep.js';
import { KINDS, mixtures, variantsOf } from './arbitraries.js';
import { naiveSolutions } from './oracle.js';

const names = (text) => text.split(' ').map(([row, column]) => `R${row}C${column}`);
/** Cells by row and column, from 1: `'11 12'`. */
const at = (text) => text.split(' ').map(([row, column]) => ({ x: column - 1, y: row - 1 }));
const cellsNamed = (text) => names(text).map((cell) => ({ cell }));
const variantWith = (...constraints) => new Variant(Sudoku.empty(4), constraints);

function linkOf(fields, cell = {}) {
  const grid = Array.from({ length: 4 }, (_, y) => [y === 0 ? cell : {}, {}, {}, {}]);
  const payload = lzString.compressToBase64(JSON.stringify({ size: 4, grid, ...fields }));
  return `https://f-puzzles.com/?load=${payload}`;
}

function jsonOf(link) {
  const payload = decodeURIComponent(link.split(/load=|fpuzzles/)[1]);
  return JSON.parse(lzString.decompressFromBase64(payload));
}

const writtenAgain = (fields) => jsonOf(format(parse(linkOf(fields))));

describe('a link has the same solutions and words, or is refused', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 8 });
  const abouts = fc.record({ title: text, author: text, rules: text }, { requiredKeys: [] });

  function countWritten(variants, numRuns) {
    let written = 0;
    const property = fc.property(variants, abouts, ({ variant: { grid, constraints } }, about) => {
      const variant = new Variant(grid, constraints, about);
      let link;
      try {
        link = format(variant);
      } catch (error) {
        expect(error.message).toMatch(/can't hold constraints\[\d+\]/);
        return;
      }
      written++;
      const read = parse(link);
      const unmarked = new Sudoku(grid.clues, grid.shape);
      expect(naiveSolutions(read)).toEqual(naiveSolutions(variant.withGrid(unmarked)));
      expect([read.about, read.decorations]).toEqual([variant.about, {}]);
    });
    fc.assert(property, { numRuns });
    return written;
  }

  const oftenRefused = ['little-killer', 'arrow', 'clone'];
  it.each(KINDS.filter((kind) => !['greater', 'quadruple', 'custom'].includes(kind)))(
    'with %s',
    (kind) => {
      // One constraint at a time, as a single one that can't be drawn refuses the whole.
      const variants = variantsOf([kind]).map(({ variant: { grid, constraints } }) => ({
        variant: new Variant(
          grid,
          oftenRefused.includes(kind) ? constraints.slice(0, 1) : constraints,
        ),
      }));
      expect(
        countWritten(variants, oftenRefused.includes(kind) ? 30 : sweep(8, 40)),
      ).toBeGreaterThan(0);
    },
  );

  it('with quadruple', () => {
    const variants = variantsOf(['quadruple']).map(({ variant: { grid, constraints } }) => ({
      variant: new Variant(grid, [{ ...constraints[0], cells: at('22 23 32 33') }]),
    }));
    expect(countWritten(variants, 8)).toBe(8);
  });

  it('with mixed kinds', () => {
    expect(countWritten(mixtures, sweep(30, 300))).toBeGreaterThan(0);
  });
});

describe('writing a link', () => {
  it('states the rules that are not drawn', () => {
    const variant = variantWith(
      { kind: 'anti-knight' },
      { kind: 'whisper', cells: at('11 12'), difference: 3 },
    );
    const { ruleset } = jsonOf(format(variant));
    expect(ruleset).toMatch(/differ by at least 3[^]*knight[^]*Whispers: green/);
    for (const sentence of describeRules(variant)) expect(ruleset).toContain(sentence);
  });

  it("keeps a setter's words, even if they are our sentences", () => {
    const words = { title: 'Dawn', author: 'A setter', ruleset: 'Knights\nonly' };
    expect(parse(linkOf(words)).about).toEqual({
      title: 'Dawn',
      author: 'A setter',
      rules: 'Knights\nonly',
    });
    expect(writtenAgain(words)).toMatchObject(words);
    const { grid, constraints } = variantWith({ kind: 'anti-king' });
    const about = { rules: describeRules(new Variant(grid, constraints)).join('\n\n') };
    expect(parse(format(new Variant(grid, constraints, about))).about).toEqual(about);
  });

  it.each(['f-puzzles', 'sudokupad', 'killer'])(
    'writes a played puzzle as its clues, in %s',
    (style) => {
      const { puzzle, solution } = generate({ difficulty: 'medium', seed: 1 });
      const [first, second] = at('11 12');
      const wrong = (solution.grid.digitAt(first) % 9) + 1;
      const played = puzzle.withGrid(puzzle.grid.place(first, wrong).withMarks(second, [1, 2]));
      expect(format(played, { style })).toBe(format(puzzle, { style }));
    },
  );

  it('carries the solution to SudokuPad', () => {
    const { puzzle } = generate({ difficulty: 'medium', seed: 1 });
    const { solution } = jsonOf(format(puzzle, { style: 'sudokupad' }));
    expect(solution.join('')).toBe(solve(puzzle).solution.grid.digits);
  });

  it.each([
    [{ maximum: cellsNamed('22') }],
    [{ minimum: cellsNamed('33 11 32') }],
    [{ maximum: cellsNamed('12 21') }],
    [{ minimum: cellsNamed('22'), maximum: cellsNamed('23 44') }],
    [{ maximum: cellsNamed('12 21'), minimum: cellsNamed('11') }],
  ])('writes %j back', (fields) => {
    const { minimum, maximum } = writtenAgain(fields);
    expect({ minimum, maximum }).toEqual(fields);
  });

  it('keeps the meaning of any minimum and maximum cells', () => {
    const marks = fc.subarray(cellsNamed('11 12 13 14 21 22 23 24 31 32 33 34 41 42 43 44'));
    const signsOf = ({ constraints }) => new Set(constraints.map((it) => JSON.stringify(it)));
    const property = fc.property(marks, marks, (maximum, others) => {
      const read = parse(
        linkOf({ maximum, minimum: others.filter((it) => !maximum.includes(it)) }),
      );
      expect(signsOf(parse(format(read)))).toEqual(signsOf(read));
    });
    fc.assert(property);
  });

  it.each([
    [
      'renban',
      { cells: at('11 12') },
      { line: [{ fromConstraint: 'Renban', outlineC: '#C060C0' }] },
    ],
    [
      'slow-thermometer',
      { cells: at('21 12') },
      { line: [{ width: 0.3 }], circle: [{ cells: ['R2C1'] }] },
    ],
    [
      'x-sum',
      { cells: at('11 12 13 14'), sum: 6 },
      { text: [{ value: '◯' }, { cells: ['R1C0'], value: '6' }] },
    ],
    [
      'skyscraper',
      { cells: at('41 31 21 11'), count: 2 },
      { skyscraper: [{ cell: 'R5C1', value: '2' }] },
    ],
    ['column-index', { cells: at('11') }, { cage: [{ fromConstraint: 'Column Indexer' }] }],
  ])('draws a twin of %s', (kind, fields, expected) => {
    expect(jsonOf(format(variantWith({ kind, ...fields })))).toMatchObject(expected);
  });

  it('writes drawings and settings back as they came, also from JSON and a code', () => {
    const lines = [names('11 12')];
    const kept = {
      line: [{ lines, outlineC: '#123456', width: 0.2, isNewConstraint: true }],
      text: [{ cells: ['R3C3'], value: 'Hello' }],
      successMessage: 'Well done',
      metadata: { source: 'a book' },
      fogofwar: ['R1C1'],
      foglight: ['R2C2'],
    };
    const read = parse(linkOf({ renban: [{ lines }], ...kept }));
    for (const variant of [
      read,
      Variant.fromJSON(read.toJSON()),
      parse(format(read, { style: 'code' })),
    ]) {
      const json = jsonOf(format(variant));
      for (const [key, value] of Object.entries(kept)) expect(json[key]).toEqual(value);
    }
  });

  const anyDigits = { name: 'Any', size: 4, start: 0, next: () => 0, accepts: () => true };
  it.each([
    [{ kind: 'white-dot', cells: at('11 22') }, 'share no side'],
    [{ kind: 'x', cells: at('11 13') }, 'share no side'],
    [{ kind: 'arrow', circle: at('11 13'), cells: at('21') }, 'circle has a gap'],
    [{ kind: 'arrow', circle: at('12 11'), cells: at('21') }, 'not in reading order'],
    [{ kind: 'arrow', circle: at('11'), cells: at('11 21') }, 'its own circle'],
    [{ kind: 'quadruple', cells: at('11 12 13 14'), digits: [1] }, 'not around one corner'],
    [{ kind: 'between', cells: at('11') }, 'a between line of one cell'],
    [{ kind: 'region-sum', cells: at('12 13 12') }, 'read as a loop'],
    [{ kind: 'clone', cells: at('11 12'), copies: at('33 43') }, 'another shape'],
    [{ kind: 'greater', cells: at('11 12') }, 'a greater-than sign'],
    [{ kind: 'little-killer', cells: at('22 33'), sum: 5 }, 'part of a diagonal'],
    [customConstraint({ ...anyDigits, cells: at('11') }), 'a custom rule'],
  ])('refuses case %#', (constraint, cause) => {
    expect(() => format(variantWith(constraint))).toThrow(RangeError);
    expect(() => format(variantWith(constraint))).toThrow(cause);
  });

  it('refuses a cell that may hold no digit', () => {
    const [ones, twos] = [1, 2].map((digit) => ({
      kind: 'one-of',
      cells: at('11'),
      digits: [digit],
    }));
    expect(() => format(variantWith(ones, twos))).toThrow('leaves R1C1 no digit');
  });
});

describe('reading a link', () => {
  const arrow = (circle, ...lines) => ({
    arrow: [{ cells: names(circle), lines: lines.map(names) }],
  });
  const arrows = (circle, ...shafts) =>
    shafts.map((it) => ({ kind: 'arrow', circle: at(circle), cells: at(it) }));

  it.each([
    [{ 'diagonal+': true }, [{ kind: 'house', cells: at('41 32 23 14') }]],
    [{ nonconsecutive: true, lockout: [], antiking: false }, [{ kind: 'non-consecutive' }]],
    [
      { nonconsecutive: true, ratio: [{ cells: names('11 12'), value: '2' }] },
      [{ kind: 'all-white-dots' }, { kind: 'black-dot', cells: at('11 12') }],
    ],
    [
      { maximum: cellsNamed('11 21') },
      ['11 12', '21 22', '21 31'].map((cells) => ({ kind: 'greater', cells: at(cells) })),
    ],
    [
      {
        sandwichsum: [
          { cell: 'R5C2', value: '0' },
          { cell: 'R1C0', value: '' },
        ],
      },
      [{ kind: 'sandwich', cells: at('42 32 22 12'), sum: 0 }],
    ],
    [
      { xsum: [{ cell: 'R2C5', value: '7' }] },
      [{ kind: 'x-sum', cells: at('24 23 22 21'), sum: 7 }],
    ],
    [
      { littlekillersum: [{ cell: 'R0C4', direction: 'DL', value: '6' }] },
      [{ kind: 'little-killer', cells: at('13 22 31'), sum: 6 }],
    ],
    [
      { whispers: [{ lines: [names('11 12')] }] },
      [{ kind: 'whisper', cells: at('11 12'), difference: 2 }],
    ],
    [arrow('12 11', '11 21', '12 22'), arrows('11 12', '21', '22')],
    [arrow('11', '21 31'), arrows('11', '21 31')],
    [arrow('11', '31 21 11'), arrows('11', '21 31')],
    [arrow('11 12', '11 12 13 14'), arrows('11 12', '13 14')],
    [arrow('11', '11 21 31 41', '31 32'), arrows('11', '21 31 41', '21 31 32')],
    [
      { regionsumline: [{ lines: [names('22 12 13 23 22')] }] },
      [{ kind: 'region-sum', cells: at('22 12 13 23') }],
    ],
    [
      { regionsumline: [{ lines: [names('12 13 23 22 12')] }] },
      [{ kind: 'region-sum', cells: at('13 23 22 12') }],
    ],
    [
      {
        cage: [{ cells: ['R1C1'], value: '7' }, { value: 'msgcorrect: Yes' }],
        successMessage: 'Yes',
      },
      [],
    ],
  ])('reads %j', (fields, constraints) => {
    expect(parse(linkOf(fields)).constraints).toEqual(constraints);
  });

  it("reads a cell's clue and rules, and leaves out a player's digits and marks", () => {
    expect(parse(linkOf({}, { value: 3, given: true })).grid.digitAt({ x: 0, y: 0 })).toBe(3);
    expect(parse(linkOf({}, { value: 3, centerPencilMarks: [1] }))).toEqual(variantWith());
    expect(parse(linkOf({}, { givenPencilMarks: [1, 4] }))).toEqual(
      variantWith({ kind: 'one-of', cells: at('11'), digits: [1, 4] }),
    );
    expect(parse(linkOf({}, { parity: 'Even' }))).toEqual(
      variantWith({ kind: 'even', cells: at('11') }),
    );
  });

  const solution = [...'1234341221434321'].map(Number);
  const twin = { lines: [names('11 12')] };

  it('takes a solution that fits, whole or in part', () => {
    const fields = { thermometer: [twin] };
    expect(parse(linkOf({ ...fields, solution }))).toEqual(parse(linkOf(fields)));
    expect(parse(linkOf({ ...fields, solution: solution.with(0, '.') }))).toEqual(
      parse(linkOf(fields)),
    );
  });

  it.each([
    [linkOf({ lockout: [twin] }), '"lockout", a rule that we lack'],
    [linkOf({ difference: [{ cells: names('11 12'), value: '3' }] }), '"difference" of 3'],
    [linkOf({ negative: ['diagonal'] }), 'the negative of "diagonal"'],
    [linkOf({ killercage: [{ cells: ['R1C1'], value: '<9' }] }), '"killercage" of "<9"'],
    [linkOf({ cage: [{ cells: ['R1C1'], value: '12x' }] }), '"cage" of "12x"'],
    [linkOf({ killercage: [{ cells: ['R9C1'] }] }), 'constraints[0]'],
    [linkOf({}, { region: null }), 'no region'],
    [linkOf({}, { prime: true }), '"prime" in R1C1'],
    [linkOf({}, { parity: 'same' }), '"parity" of "same"'],
    [linkOf({ line: [{ ...twin, fromConstraint: 'Renban' }] }), 'draws "Renban"'],
    [
      linkOf({ thermometer: [twin], line: [{ ...twin, fromConstraint: 'Slow Thermometer' }] }),
      'Slow',
    ],
    [linkOf({ line: [{ ...twin, isNewConstraint: true }] }), 'a constraint that it does not hold'],
    [linkOf({ solution, palindrome: [twin] }), 'breaks constraints[0] (palindrome) at R1C1, R1C2'],
    [linkOf({ solution }, { value: 2, given: true }), 'breaks the clue in R1C1'],
    [linkOf({ solution: solution.with(0, 2) }), 'breaks the rules of Sudoku'],
  ])('names the cause of fault %#', (text, cause) => {
    expect(() => parse(text)).toThrow(ParseError);
    expect(() => parse(text)).toThrow(cause);
  });
});

describe('a rule that hides in a key that we know', () => {
  const [cells, lines] = [names('11 12'), [names('11 12')]];

  it.each([
    [{ killercage: [{ cells, value: '4', unique: false }] }, '"killercage" with "unique"'],
    [{ thermometer: [{ lines, slow: true }] }, '"thermometer" with "slow"'],
    [{ renban: [{ lines, value: '2' }] }, '"renban" of "2"'],
    [{ renban: [{ cells }] }, 'lines must be an array'],
    [
      {
        whispers: [{ lines }],
        line: [{ lines: [names('33 34')], fromConstraint: 'Dutch Whispers' }],
      },
      'draws "Dutch Whispers"',
    ],
    [
      { nonconsecutive: true, solution: ['1234', '3412', '2143', '4321'].map((row) => [...row]) },
      'non-consecutive',
    ],
  ])('is refused in %j', (fields, cause) => {
    expect(() => parse(linkOf(fields))).toThrow(cause);
  });

  it('is not seen in a colour, or in a title that is a number', () => {
    const link = linkOf({ title: 2024, killercage: [{ cells, unique: true, outlineC: '#f00' }] });
    expect(parse(link).constraints).toEqual([{ kind: 'cage', cells: at('11 12') }]);
    expect(parse(link).about.title).toBe('2024');
  });
});
