import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import {
  format,
  generate,
  parse,
  parseAll,
  parseEach,
  PuzzleReader,
  Sudoku,
} from '../../src/sudoku/index.js';
import { games, PUZZLE, puzzles, REGIONS_5, SOLUTION } from './arbitraries.js';

const grid = new Sudoku(PUZZLE);
const rows = PUZZLE.match(/.{9}/g);
const lines = (change, from = rows) => from.map(change).join('\n');
const inThrees = (row, gap) => row.match(/.../g).join(gap);
const fields = (row, separator) => [...row].map((cell) => cell.replace('.', '')).join(separator);
const withRules = (rule, change) => lines((row, y) => (y % 3 ? '' : `${rule}\n`) + change(row));
const OTHER = [...PUZZLE].reverse().join('');
const HEADER = '1,2,3,4,5,6,7,8,9';
const STYLES = ['line', 'sdm', 'sdk', 'euler', 'ss', 'boxed', 'csv', 'sdx', 'pencilmarks'];

function faultOf(text, options) {
  try {
    parse(text, options);
  } catch (error) {
    expect(error).toBeInstanceOf(ParseError);
    return error.message;
  }
  return 'no fault';
}

describe('a 9×9 as people write it', () => {
  it.each(
    Object.entries({
      ...Object.fromEntries(
        [...'0_*xX-'].flatMap((blank) => [
          [`a line with ${blank}`, PUZZLE.replaceAll('.', blank)],
          [`rows with ${blank}`, lines((row) => row.replaceAll('.', blank))],
          [
            `boxes with ${blank}`,
            withRules('---+---+---', (row) => inThrees(row, '|').replaceAll('.', blank)),
          ],
        ]),
      ),
      'a comment beside': `${PUZZLE} # from the paper`,
      'a rating beside': `${PUZZLE}  ED=2.0/1.2/1.2`,
      'an id before': `0000183b305c ${PUZZLE.replaceAll('.', '0')}  1.2`,
      'a long id before': `123e4567-e89b-12d3-a456-426614174000,${PUZZLE}`,
      'a seed above': `seed,1798761600000\n${PUZZLE}`,
      'a count above': `1\n${PUZZLE}`,
      'a count and the solution': `${PUZZLE}:1:${SOLUTION}`,
      'a header': `quizzes,solutions\n${PUZZLE},${SOLUTION}`,
      'the solution first': `"solution";"puzzle"\n"${SOLUTION}";"${PUZZLE}"`,
      'rows with slashes': rows.join('/'),
      'rows with spaces on one line': rows.join(' '),
      '81 fields': [...PUZZLE.replaceAll('.', '0')].join(','),
      'a JSON array': JSON.stringify(grid.toRows()),
      'an array with a line for each row': `[\n${lines((row) => `  [${row.join(', ')}],`, grid.toRows())}\n]`,
      '.sdk': `#AExample\n#DTiny\n[Puzzle]\n${rows.join('\n')}`,
      'a date above': `2027-01-01\n${rows.join('\n')}`,
      'a numbered title above': `No. 123\n${rows.join('\n')}`,
      'a long title above': `Sudoku Championship Qualification\n${PUZZLE}`,
      'a title of sixteen letters above': `Counterintuitive\n${PUZZLE}`,
      'a size above': `9x9\n${rows.join('\n')}`,
      'a word of nine letters above': `Challenge\n${rows.join('\n')}`,
      'an underlined title': `Intermediate\n---------\n${rows.join('\n')}`,
      'a time above': `2027-01-01 10:30\n${rows.join('\n')}`,
      'two sides above': `9 9\n${rows.join('\n')}`,
      'a title with brackets': `Daily Sudoku for us (easy)\n${rows.join('\n')}`,
      'a title in a rule': `------------------ Sudoku\n${rows.join('\n')}`,
      'a number above empty fields': `2027\n\n${lines((row) => fields(row, ','))}`,
      'a date below': `${rows.join('\n')}\n\n25.12.2026`,
      'a note right under a line': `${PUZZLE}\nGood luck`,
      'numbered columns': `${HEADER}\n${lines((row) => fields(row, ','))}`,
      'numbered rows': lines((row, y) => `${y + 1},${fields(row, ',')}`),
      '81 fields, some empty': fields(PUZZLE, ','),
      'quoted lines of a mail': lines((row) => `> ${row}`),
      'indented quotes of a mail': withRules(
        '  > ---+---+---',
        (row) => `  > ${inThrees(row, '|')}`,
      ),
      'a code span': `\`${PUZZLE}\``,
      'words below': `${rows.join('\n')}\nGood luck`,
      'a Markdown fence': `\`\`\`text\n${rows.join('\n')}\n\`\`\``,
      '.ss': `*-----------*\n${withRules('|---+---+---|', (row) => `|${inThrees(row, '|')}|`)}\n*-----------*`,
      'plain rules': withRules('-----------', (row) => inThrees(row, '|')),
      'rules as wide as the rows, and dashes for blanks': withRules('---------', (row) =>
        row.replaceAll('.', '-'),
      ),
      'rules with bars': withRules('-------|-------|-------', (row) =>
        inThrees(row, '|').replace(/./g, ' $&'),
      ),
      'rules with dots': withRules('.-------.-------.', (row) => [...row].join(' ')),
      'box-drawing characters': withRules('├───┼───┼───┤', (row) => `│${inThrees(row, '│')}│`),
      'gaps for borders': withRules('', (row) => inThrees(row, ' ')),
      'an empty line after each row': rows.join('\n\n'),
      'empty fields': lines((row) => fields(row, ',')),
      'empty fields with semicolons': lines((row) => fields(row, ';')),
      'empty fields with tabs': lines((row) => fields(row, '\t')),
      'decimal fields': lines((row) => fields(row, ',').replace(/\d/g, '$&.0')),
      'quoted fields': lines((row) => `"${fields(row, '","')}"`),
      'a separator after each row': lines((row) => `${fields(row, ',')},`),
      'an empty first column': lines((row) => `,${fields(row, ',')}`),
      'empty spreadsheet rows around': `Monday,,,,,,,,\n,,,,,,,,\n${lines((row) => fields(row, ','))}\n,,,,,,,,`,
      'zeros in fields': lines((row) => row.join(', '), grid.toRows()),
    }),
  )('reads %s', (_, text) => {
    expect(parse(text)).toStrictEqual(grid);
  });

  it.each([0, 4, 8])('keeps row %i when it is all blanks that look like a border', (y) => {
    const emptied = rows.with(y, '.........');
    for (const change of [
      (row) => row.replaceAll('.', '-'),
      (row) => row.replaceAll('.', '*'),
      (row) => fields(row, ','),
      (row) => fields(row, '\t'),
    ]) {
      for (const title of ['', '2027\n'])
        expect(parse(title + lines(change, emptied)).clues).toBe(emptied.join(''));
    }
  });
});

describe('pencil marks', () => {
  const pencilled = grid.withCandidates();

  it('tells a last candidate from a clue, in each form', () => {
    expect(pencilled.marksAt({ x: 0, y: 5 })).toEqual([4]);
    for (const style of ['sdx', 'pencilmarks', 'sukaku']) {
      expect(parse(format(pencilled, { style }).replace(/[()]/g, ''))).toStrictEqual(pencilled);
    }
  });

  it("reads u as a player's digit", () => {
    const read = parse(format(pencilled, { style: 'sdx' }).replace('2347', 'u3'));
    expect(read).toStrictEqual(pencilled.place({ x: 0, y: 0 }, 3));
  });
});

describe('digits over 9', () => {
  const { puzzle, solution } = generate({ size: 16, seed: 1 });
  const spelt = (value, alphabet, gap = '') =>
    lines((row) => row.map((digit) => alphabet[digit]).join(gap), value.toRows());
  const numbers = (blank, width = 0) =>
    Array.from({ length: 17 }, (_, digit) => (digit ? String(digit).padStart(width, '0') : blank));

  it.each([
    ['.123456789ABCDEFG', ''],
    ['0123456789abcdefg', ''],
    ['.0123456789ABCDEF', ''],
    ['-0123456789abcdef', ' '],
    ['.ABCDEFGHIJKLMNOP', ''],
    ['xABCDEFGHIJKLMNOP', ''],
    [numbers('0'), ' '],
    [numbers('.'), '\t'],
    [numbers(''), ','],
    [numbers('00', 2), ' '],
  ])('reads %s', (alphabet, gap) => {
    for (const value of [puzzle, solution]) {
      const text = spelt(value, alphabet, gap);
      expect(parse(`Sixteen by sixteen\n${text}`)).toStrictEqual(value);
      if (alphabet[0]) expect(parse(text.replaceAll('\n', gap))).toStrictEqual(value);
    }
  });

  it('reads rows with slashes, and a puzzle after a solution that has the digit 0', () => {
    expect(parse(spelt(puzzle, '.123456789ABCDEFG').replaceAll('\n', '/'))).toStrictEqual(puzzle);
    const pair = [solution, puzzle].map((value) => format(value, { symbols: '0-F' }));
    expect(parse(pair.join())).toStrictEqual(puzzle);
  });

  it('asks for the option when the alphabet does not show', () => {
    const text = puzzle.clues.replaceAll('G', '.');
    expect(faultOf(text)).toMatch(/could be 1-G or 0-F: .*option symbols/);
    expect(parse(text, { symbols: '1-G' }).clues).toBe(text);
    expect(parse(text, { symbols: '0-F' }).clues.indexOf('G')).toBe(text.indexOf('F'));
  });

  it('reads back every style in every alphabet', () => {
    const choice = (...words) => fc.constantFrom(...words);
    fc.assert(
      fc.property(
        games,
        choice(...STYLES),
        choice('1-G', '0-F', 'A-P', 'numbers'),
        (game, style, symbols) => {
          fc.pre(symbols !== '0-F' || game.size === 16);
          const value = /sdx|pencil/.test(style) ? game : game.restart();
          expect(parse(format(value, { style, symbols }))).toStrictEqual(value);
        },
      ),
    );
  });
});

it('takes the shape from options or from tags, in any letter case', () => {
  const five = new Sudoku('1'.padEnd(25, '.'), { regions: REGIONS_5, diagonals: true });
  expect(parse(five.clues, five.shape)).toStrictEqual(five);
  expect(parse(format(five).toUpperCase())).toStrictEqual(five);
  expect(
    parseAll(`${PUZZLE} diagonals=true\n${PUZZLE}`).map(({ shape }) => shape.diagonals),
  ).toEqual([true, false]);
  expect(parse(JSON.stringify(five))).toStrictEqual(five);
  expect(parse(`# no diagonals here\n${PUZZLE}`)).toStrictEqual(grid);
});

it.each([
  [PUZZLE.slice(1), /^line 1, column 81: this line has 80 cells, but a 9×9 grid needs 81/],
  [`# title\n${PUZZLE}.`, /^line 2, column 82: this line has 82 cells/],
  [`${PUZZLE.slice(1)},${SOLUTION}`, /80 cells/],
  [PUZZLE.replace('6', 'A'), /^line 1, column 10: "A" is too large for a 9×9 grid/],
  [
    PUZZLE.replace('6', '?'),
    /^line 1, column 10: expected a digit from 1 to 9 or a blank, found "\?"/,
  ],
  ['1.....5..3.....4', /^line 1, column 7: "5" is too large for a 4×4/],
  ['1.....2..3....4', /15 cells, but a 4×4 grid needs 16/],
  [lines((row) => [...row].join(' ')).replace('6', '12'), /^line 2, column 1: "12" is too large/],
  [rows.with(0, '....1...').join('\n'), /^line 1, column 9: this row has 8 cells/],
  [rows.with(4, '9...5.....').join('\n'), /^line 5, column 10: this row has 10 cells/],
  [rows.slice(1).join('\n'), /^line 1, column 1: 8 rows start here, but a 9×9 grid needs 9/],
  [[...rows, rows[0]].join('\n'), /10 rows start here/],
  ['.'.repeat(49), /7×7 grid has no boxes, so it needs the option regions/],
  ['.'.repeat(626), /626 cells, but a 25×25 grid needs 625/],
  ['123456789'.repeat(81).slice(1), /728 cells, but a 9×9 grid needs 729/],
  ['.'.repeat(729), /^line 1, column 1: expected a candidate in each cell/],
  ['213456789'.repeat(81), /column 1: .* each in its place/],
  [`${PUZZLE}\n${SOLUTION}`, /^line 2, .*second puzzle starts here, but only one is expected$/],
  [`${PUZZLE} ${OTHER}`, /^line 1, column 83: a second puzzle .* on a line/],
  [JSON.stringify([PUZZLE, OTHER].map((line) => line.replaceAll('.', '0'))), /second puzzle/],
  [`${rows.join('\n')}\n# diagonals=true`, /a tag has no puzzle under it/],
  [`${','.repeat(9)}\n${lines((row) => `,${fields(row, ',')}`)}`, /9×9 with labels or a margin/],
  [`,0,1,2,3,4,5,6,7,8\n${lines((row, y) => `${y},${fields(row, ',')}`)}`, /labels or a margin/],
  [`${HEADER}\n${lines((row) => fields(row, ','), rows.with(4, '.........'))}`, /10 rows/],
  [lines((row, y) => `${y + 1},${fields(`${row.slice(0, 8)}.`, ',')}`), /9 rows start here/],
  ['..*......\n'.repeat(9), /no digit, and both/],
  [`${rows.join('\n')}\n25.12.2026`, /^line 10, column 10: this row has 10 cells/],
  ['1000\n0020\n0300\n0004\n2000', /5 rows start here/],
  ['', /no puzzle/],
  ['Nothing but words', /no puzzle/],
])('says where and why it fails: %#', (text, message) => {
  expect(faultOf(text)).toMatch(message);
});

it('refuses wrong arguments', () => {
  expect(() => parse(81)).toThrow(TypeError);
  expect(() => parse(PUZZLE, { size: 26 })).toThrow(/size must be an integer from 4 to 25/);
  expect(() => parse(PUZZLE, { symbols: 'runes' })).toThrow(RangeError);
  expect(() => format(grid, { style: 'fancy' })).toThrow(RangeError);
  expect(() => format(grid, { symbols: '0-F' })).toThrow(/size must be 16 for the symbols 0-F/);
  expect(() => format(Sudoku.empty(4), { style: 'sukaku' })).toThrow(/size must be 9 for/);
  expect(() => parse(PUZZLE, { diagonal: true })).toThrow('Did you mean "diagonals"?');
  expect(() => parse(PUZZLE, null)).toThrow(/options must be an object/);
  expect(() => parseAll(PUZZLE, { boxWidth: NaN })).toThrow(RangeError);
});

it.each(
  Object.entries({
    'a line': '.'.repeat(676),
    'a line of numbers': '0 '.repeat(900),
    'a very long line': `${PUZZLE}${' '.repeat(30_000)}${OTHER}`,
    'rows of dots': `${'.'.repeat(26)}\n`.repeat(26),
    'rows of numbers': `${'36 0 7 0 '.repeat(9)}\n`.repeat(36),
    'rows of empty fields': `${'1,,'.repeat(14)}2,3\n`.repeat(30),
    'a tag': `${PUZZLE} size=26`,
  }),
)('names the limit for %s past it', (_, text) => {
  for (const read of [parse, parseAll]) {
    expect(() => read(text)).toThrow(RangeError);
    expect(() => read(text)).toThrow(/at most 25×25/);
  }
  const reader = new PuzzleReader();
  const items = [...reader.read(`${text}\n${PUZZLE}`), ...reader.end()];
  expect(items.map((item) => item.puzzle ?? item.message)).toEqual([
    expect.stringMatching(/^line 1, .*at most 25×25/),
    grid,
  ]);
});

describe('files of many', () => {
  const many = Array.from({ length: 30 }, (_, seed) => generate({ seed }).puzzle);
  const readInPieces = (text, length) => {
    const reader = new PuzzleReader();
    const pieces = text.match(new RegExp(`.{1,${length}}`, 'gs')) ?? [];
    return [...pieces.flatMap((piece) => reader.read(piece)), ...reader.end()];
  };

  it.each([...STYLES, 'sukaku'])('reads them in the style %s, with or without gaps', (style) => {
    for (const gap of ['\n', '\n\n', '\nSudoku 2027-01-01\n']) {
      expect(parseAll(many.map((one) => gap + format(one, { style })).join(''))).toStrictEqual(
        many,
      );
    }
  });

  it("passes over a program's statistics that a spreadsheet has quoted", () => {
    const text = `${PUZZLE},\n"Difficulty: Easy",\n"There is one solution.",\n${PUZZLE},`;
    expect(parseAll(text)).toStrictEqual([grid, grid]);
  });

  it('takes a note that starts with a number for no row', () => {
    expect(parse('1.|..\n..|2.\n.3|..\n..|.4\n22 moves').clues).toBe('1.....2..3.....4');
  });

  it.each(['\n', '\n\n'])('loses no 4×4 to cut lines above it, with %j between', (gap) => {
    const small = '1.....2..3.....4';
    for (let end = 3; end < small.length; end++) {
      const cut = small.slice(0, end);
      const items = parseEach([PUZZLE, cut, small, cut, cut, small, small].join(gap));
      const clues = Array.from(items, ({ puzzle }) => puzzle?.clues ?? 'fault');
      expect(clues, cut).toEqual([PUZZLE, 'fault', small, 'fault', 'fault', small, small]);
    }
  });

  it('does not take a puzzle for a date', () => {
    expect(parse('1234341221.34.21').size).toBe(4);
  });

  it('takes a year as wide as the grid for a title', () => {
    expect(parse('2027\n1000\n0020\n0300\n0004').clues).toBe('1.....2..3.....4');
  });

  it('does not take sixteen 4×4 puzzles for a 16×16', () => {
    const small = Array.from({ length: 16 }, (_, seed) => generate({ size: 4, seed }).puzzle);
    expect(parseAll(lines((one) => one.clues, small))).toStrictEqual(small);
    expect(
      parse(
        lines((one) => one.clues, small),
        { size: 16, symbols: '1-G' },
      ).size,
    ).toBe(16);
  });

  it('reads mixed shapes and styles in pieces of any length', () => {
    const entries = fc.array(
      fc.tuple(
        puzzles.filter(({ size }) => size !== 4 && size !== 16),
        fc.constantFrom('line', 'sdm', 'euler', 'boxed'),
      ),
      { maxLength: 4 },
    );
    fc.assert(
      fc.property(entries, fc.integer({ min: 1, max: 200 }), (written, length) => {
        const text = written
          .map(([one, style]) => format(one, { style }))
          .join('\n\n')
          .replaceAll('\n', '\r\n');
        const items = readInPieces(text, length);
        expect(items.map(({ puzzle }) => puzzle)).toStrictEqual(written.map(([one]) => one));
        expect(items).toStrictEqual(readInPieces(text, 100_000));
      }),
      { numRuns: 60 },
    );
  });

  it('reports each bad line and goes on', () => {
    const text = [
      PUZZLE,
      PUZZLE.slice(1),
      PUZZLE,
      'not a puzzle',
      '..3.5',
      PUZZLE,
      '# fine',
      '7'.repeat(99_999),
      PUZZLE,
    ];
    expect(
      readInPieces(text.join('\n'), 500).map((item) => (item.puzzle ? item.line : -item.line)),
    ).toEqual([1, -2, 3, -4, -5, 6, -8, 9]);
  });

  it('reports each of many lines that are all a cell short', () => {
    const items = readInPieces(`${PUZZLE.slice(1)}\n`.repeat(200), 500);
    expect(items.map(({ line }) => line)).toEqual(Array.from({ length: 200 }, (_, i) => i + 1));
  });

  it('gives the same for any text, whole or in pieces, and never throws', () => {
    const parts = fc.constantFrom(
      ...'\n\n\n\r\t ,;|-*.0125Ax#"',
      ...rows,
      PUZZLE,
      ',,,',
      'Easy',
      'size=4',
    );
    const texts = fc.array(parts, { maxLength: 80, size: 'max' }).map((all) => all.join(''));
    fc.assert(
      fc.property(texts, fc.integer({ min: 1, max: 9 }), (text, length) => {
        expect(readInPieces(text, length)).toStrictEqual(readInPieces(text, 100_000));
      }),
    );
  });

  it('loses only the grid that has a fault', () => {
    const grids = [rows, rows.slice(1), rows, rows.with(3, '83'), rows];
    const items = readInPieces(grids.map((one) => one.join('\n')).join('\n\n'), 500);
    expect(items.map(({ puzzle, line }) => puzzle?.clues ?? line)).toEqual([
      PUZZLE,
      11,
      PUZZLE,
      33,
      PUZZLE,
    ]);
  });
});

it('takes no slash in a line of 81 characters for a cell', () => {
  expect(() => parse(`${'.'.repeat(80)}/`)).toThrow(/80 cells/);
});

it('gives each puzzle or fault of a long text in turn, and checks its arguments at once', () => {
  const items = [...parseEach(`${`${PUZZLE}\n`.repeat(1000)}${PUZZLE}1\n${OTHER}`)];
  expect(items.map(({ line }) => line)).toEqual(Array.from({ length: 1002 }, (_, i) => i + 1));
  expect(items.slice(-3).map((item) => item.puzzle?.clues ?? item.name)).toEqual([
    PUZZLE,
    'ParseError',
    OTHER,
  ]);
  expect(() => parseEach(PUZZLE, { size: 26 })).toThrow(RangeError);
});
