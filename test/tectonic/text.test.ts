import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import {
  conflicts,
  format,
  formatGame,
  fromLabels,
  generate,
  newGame,
  parse,
  parseAll,
  parseEach,
  parseGame,
  play,
} from '../../src/tectonic/index.js';
import { puzzles } from './arbitraries.js';

const puzzle = fromLabels(['AAAB', 'ACBB', 'ACCB'], ['5..1', '....', '.3..']);
const TXT = '3\n0001\n0211\n0221\n5**1\n****\n*3**';
const CODE = '5b1e3b;AAABACBBACCB';
// Upright borders 001 110 101, level ones 0110 0010, each padded to ten bits.
const ADDRESS = 'https://puzz.link/p?suguru/4/3/7ac85h1k3h';
const GAME = `# lignes\n3\n# n° de zone\n0001\n0211\n0221\n55*1\n****\n*3**\n# état\n${'5|N 5|B 24|R 1|N 2|N |V |N |N |N 3|N 4|V |N'.replaceAll(' ', '\n')}`;

describe('one puzzle', () => {
  it.each([
    ['TXT', TXT],
    ['TXT with spaces', '3\n0 0 0 1\n0 2 1 1\n0 2 2 1\n\n5 . . 1\n0 0 0 0\n_ 3 - *'],
    [
      'TXT from a spreadsheet',
      '3;;;\nx;x;x;y\nx;10;y;y\nx;10;10;y\n;;;\n5;*;*;1\n*;*;*;*\n"*";"3";*;*',
    ],
    ['TXT under a year', `2026\n${TXT}`],
    ['TXT under a title with numbers', `Puzzle 12 25 from Monday\n${TXT}`],
    ['TXT under its own number', `12\n${TXT}`],
    ['TXT under the number 1', `1\n${TXT}`],
    ['TXT under a year and a title', `2026\nMonday puzzle\n${TXT}`],
    ['TXT under a date and a word', `12/25 Merry\n${TXT}`],
    ['TXT under a comment in a later column', `;; # easy\n${TXT}`],
    ['TXT under a banner', `******\nSUGURU\n******\n${TXT}`],
    ['TXT under a title in fields', `suguru;facile;;\n${TXT}`],
    ['TXT under a title like a bulk row', `Book 2 3 very easy\n${TXT}`],
    ['TXT with comments beside it', TXT.replace('3\n0001', '3 # rows\n0001 # zones')],
    ['TXT, fenced and indented', `\`\`\`text\n${TXT.replace(/^/gm, '    ')}\n\`\`\``],
    ['TXT above a note', `${TXT}\n\nFrom the paper of 12/25, page 3.\nEnjoy!`],
    ['a saved game', GAME],
    ['a saved game above a note', `${GAME}\nSaved on Monday`],
    ['Krazydad under a header', `clues;zones\n${CODE}`],
    ['Krazydad with a comma', CODE.replace(';', ',')],
    [
      'Krazydad with a tab, a name and a solution',
      `first\t${CODE.replace(';', '\t')}\t523114244312`,
    ],
    ['Krazydad with its size and a remark', `4x3 ${CODE} (easy)`],
    ['a quoted bulk row', '"No 1";"4";"3";"5b1e3b";"AAABACBBACCB"'],
    ['an address under its number', `12\n${ADDRESS}`],
    ['an address that ends a sentence', `Try ${ADDRESS}.`],
    ['an address in Markdown', `**[${ADDRESS}](${ADDRESS})**`],
    ['Krazydad', CODE],
    ['Krazydad in another case', '5B1E3B;aaabacbbaccb'],
    ['Krazydad with its size', `4x3 ${CODE}`],
    ['a bulk row', 'My first\t4\t3\t5b1e3b\tAAABACBBACCB\t523114244312\t # diff=1'],
    ['a bulk row under a header', 'name,width,height,clues,zones\nfirst,4,3,5b1e3b,AAABACBBACCB'],
    ['an address', ADDRESS],
    ['an address in capitals, in a sentence', `Try (${ADDRESS.toUpperCase()}) today`],
    ['a bare address', 'suguru/4/3/7ac85h1k3h'],
  ])('is read from %s', (_, text) => {
    expect(parse(text)).toEqual(puzzle);
  });

  it('is the same in TXT with any separator', () => {
    const separators = fc.constantFrom(' ', '\t', ',', ';', '";"', ', ');
    const property = fc.property(puzzles, separators, (grid, separator) => {
      const [count, ...rows] = format(grid).replace(/#.*\n/g, '').split('\n');
      const saved = rows.map((row) => [...row].join(separator));
      expect(parse([count, ...saved].join('\n'))).toEqual(grid);
    });
    fc.assert(property);
    expect(parse('2\na;A\na;A')).toEqual(fromLabels(['AB', 'AB']));
  });

  it('is not misled by a name that ends in a number', () => {
    expect(parse('No 1;4;3;l;AAABACBBACCB')).toEqual(puzzle.blank());
    expect(parse('No 1,1,3,c,AAA')).toEqual(fromLabels(['A', 'A', 'A']));
  });

  it('is written in each form', () => {
    expect(format(puzzle).replace(/#.*\n/g, '')).toBe(TXT);
    expect(format(puzzle, { style: 'krazydad' })).toBe(CODE);
    expect(format(puzzle, { style: 'puzzlink' })).toBe(ADDRESS);
  });

  it('is blank if the file stops after its zones', () => {
    for (const end of ['# values', 'Clues still to be set'])
      expect(parse(`3\n0001\n0211\n0221\n${end}`)).toEqual(puzzle.blank());
  });

  it('needs a side where the zones fit several', () => {
    expect(() => parse('d;AABB')).toThrow(/give the option width/);
    expect(parse('d;AABB', { width: 2 })).toEqual(fromLabels(['AA', 'BB']));
    expect(parse('d;AABB', { height: 1 })).toEqual(fromLabels(['AABB']));
    expect(() => parse('d;AABB', { width: 3 })).toThrow(/4 zone letters do not fill/);
  });

  it.each(['txt', 'krazydad', 'puzzlink'])('has more zones than labels in %s', (style) => {
    const large = generate({
      width: 100,
      height: 30,
      maxZone: 6,
      difficulty: 'easy',
      seed: 1,
    }).puzzle;
    for (const grid of [large, large.blank()]) expect(parse(format(grid, { style }))).toEqual(grid);
    expect(parse(format(large, { style }).toUpperCase())).toEqual(large);
  });
});

describe('a saved game', () => {
  it('is kept whole, with its mistake', () => {
    const game = parseGame(GAME);
    expect([game.clues, game.digits, game.colors]).toEqual([
      '5..1.....3..',
      '55.1.....3..',
      'NBRNNVNNNNVN',
    ]);
    expect([game.marksAt({ x: 2, y: 0 }), game.marksAt({ x: 0, y: 1 })]).toEqual([[2, 4], [2]]);
    expect(conflicts(game)).toMatchObject([{ rule: 'repeated', digit: 5 }]);
    expect(formatGame(game).replace(/#.*\n/g, '')).toBe(GAME.replace(/#.*\n/g, ''));
    expect(format(game)).toBe(formatGame(game));
    const played = play(newGame(game.restart()), { kind: 'replace', grid: game });
    expect(formatGame(played)).toBe(formatGame(game));
  });

  it('is the same from Windows-1252 with CRLF, and in lower case', () => {
    const bytes = Buffer.from(GAME.toLowerCase().replaceAll('\n', '\r\n'), 'latin1');
    expect(parseGame(new TextDecoder().decode(bytes))).toEqual(parseGame(GAME));
  });
});

describe('several puzzles', () => {
  const text = [GAME, 'Puzzle two', TXT, CODE, '1\n001', ADDRESS].join('\n');

  it('may mix the forms', () => {
    expect(parseAll(text)).toEqual([puzzle, puzzle, puzzle, fromLabels(['AAB']), puzzle]);
  });

  it('are not taken for one', () => {
    expect(() => parse(text)).toThrow(/line 24.*only one is expected/);
  });

  it.each(['Monday', 'Suguru-12', 'Puzzle two;;;', '-----\nThe second one\nby Ann', '2'])(
    'may be parted by %j',
    (title) => {
      expect(parseAll(`${TXT}\n${title}\n${TXT}`)).toEqual([puzzle, puzzle]);
    },
  );

  it.each(['\t', ',', ';', ' '])('lose no cut bulk row in silence, with %j', (separator) => {
    const row = ['first', 4, 3, '5b1e3b', 'AAABACBBACCB'].join(separator);
    const shortest = separator === ' ' ? 'first 4 3 5b1e' : 'first,4,3';
    for (let end = shortest.length; end < row.length; end++) {
      expect(() => parseAll(`${row.slice(0, end)}\n${row}`)).toThrow(/line 1/);
      expect(() => parseAll(`${row}\n${row.slice(0, end)}\n${row}`)).toThrow(/line 2/);
      expect(() => parseAll(`${row}\n${row.slice(0, end)}`)).toThrow(/line 2/);
    }
  });

  it.each([
    'first\t4.0\t3\t5b1e3b\tAAABACBBACCB',
    'AAAB\nACBB\nACCB\n5**1\n****\n*3**',
    'https://puzz.link/p?sug',
    '5b1e3b',
  ])('do not take %j for a title', (damaged) => {
    expect(() => parseAll(`${damaged}\n${CODE}`)).toThrow(/line 1/);
  });

  it('come one at a time, with games whole and faults in their turn', () => {
    const mixed = [GAME, CODE.replace('e', 'd'), ADDRESS, '2\n00\n0', CODE].join('\n');
    const [one, other] = [parseEach(mixed), parseEach(text)];
    expect(one.next().value).toEqual({ puzzle: parseGame(GAME), line: 2 });
    expect([...other]).toHaveLength(5);
    expect([...one]).toMatchObject([
      { name: 'ParseError', line: 23 },
      { puzzle, line: 24 },
      { name: 'ParseError', line: 27 },
      { puzzle, line: 28 },
    ]);
    expect(() => parseEach(null)).toThrow(/text must be a string/);
  });
});

it.each([
  ['nothing', ' \n', 1, /no puzzle/],
  ['no number of rows', TXT.slice(2), 1, /expected a TXT file's number of rows/],
  ['narrow rows with no number', '001\n001', 1, /number of rows/],
  ['rows that look like a large number', '112\n112', 1, /number of rows/],
  ['a Sudoku', '123456789'.repeat(9), 1, /number of rows/],
  ['empty fields', '3\n0,0,0,1\n0,2,1,1\n0,2,2,1\n5,,,1\n,,,\n,3,,', 5, /write \* in each empty/],
  ['the height before the width', 'first,3,4,5b1e3b,AAABACBBACCB', 1, /width comes first/],
  ['two addresses on a line', `${ADDRESS} suguru/3/2/a013i1`, 1, /second puzzle/],
  ['two codes on a line', `${CODE} 13c1;AABAAB`, 1, /second puzzle/],
  ['a game with another separator', GAME.replaceAll('|', ';'), 11, /found "5;N"/],
  ['ragged zones', TXT.replace('0211', '021'), 3, /ragged/],
  ['ragged values', TXT.replace('****', '*****'), 6, /ragged/],
  ['too few rows', '4\n0001\n0211\n0221', 4, /announces 4 rows, but the zones have 3/],
  ['a count too high', TXT.replace('3', '4'), 5, /announces 4 rows/],
  ['a count too low', TXT.replace('3', '2'), 6, /announces 2 rows, but there are more/],
  ['a zone of ten', '3\n12345\n00000\n00000', 3, /at most 9 cells/],
  ['a letter for a value', TXT.replace('5', 'x'), 5, /found "x"/],
  ['a short game', GAME.slice(0, -3), 21, /12 cells, but has 11/],
  ['a long game', `${GAME}\n|N`, 23, /12 cells, but has more/],
  ['an unknown colour', GAME.replace('|R', '|J'), 13, /unknown colour "J"/],
  ['a game against its values', GAME.replace('5|B', '4|B'), 12, /5 in the values, but 4 here/],
  ['too few clues', CODE.replace('e', 'd'), 1, /for 11 cells, but the grid has 12/],
  ['too many clues', `${ADDRESS}1`, 1, /for 13 cells, but the grid has 12/],
  ['a cut address', ADDRESS.slice(0, -7), 1, /end of the address/],
  ['another genre', ADDRESS.replace('suguru', 'nurikabe'), 1, /expected \?suguru/],
])('refuses %s', (_, text, line, message) => {
  const error = { name: ParseError.name, line, message: expect.stringMatching(message) };
  expect(() => parse(text)).toThrow(expect.objectContaining(error));
});

it.each(
  [
    '101\n0',
    '1000000',
    `1\n${'01'.repeat(500_000)}`,
    'suguru/101/1/',
    `a;${'AB'.repeat(6000)}`,
  ].map((text, i) => [i, text]),
)('refuses a grid past the limit (%i)', (_, text) => {
  expect(() => parse(text)).toThrow(RangeError);
});

it('holds to the option style', () => {
  expect(parse(CODE, { style: 'krazydad' })).toEqual(puzzle);
  expect(() => parseAll(`${CODE}\n${ADDRESS}`, { style: 'krazydad' })).toThrow(/^line 2/);
});

it('loses no line of a list that is cut, nor the line after it', () => {
  const row = `No-1\t4\t3\t${CODE.replace(';', '\t')}`;
  for (const line of [CODE, row, ADDRESS, format(puzzle, { style: 'code' })]) {
    for (let end = 1; end < line.length; end++) {
      const items = [...parseEach([CODE, line.slice(0, end), CODE].join('\n'))];
      expect(
        items.map((item) => item.line),
        line.slice(0, end),
      ).toEqual([1, 2, 3]);
    }
  }
});

it('refuses an address that was broken over two lines', () => {
  expect(() => parse(`${ADDRESS.slice(0, -3)}\nk3h`)).toThrow('join the lines');
});

it('takes the first few clues of a code for no title, unlike a size', () => {
  expect(() => parse('b4a5\n\n3x2 13c1;AABAAB')).toThrow(/^line 1, .*clues and zones/);
  expect(parse('3x2\n\n3x2 13c1;AABAAB').clues).toBe('13...1');
});

it('takes stars under a grid for a rule, unless they are as wide as its rows', () => {
  expect(parse('2\n001\n001\n13*\n**1\n*****').clues).toBe('13...1');
  expect(() => parse('2\n001\n001\n13*\n**1\n***')).toThrow('there are more');
});
