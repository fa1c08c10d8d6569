import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import {
  Board,
  formatGame,
  formatMbf,
  hint,
  newGame,
  parse,
  parseGame,
  parseMbf,
  parsePosition,
  Position,
  probabilities,
  toSvg,
} from '../../src/minesweeper/index.js';
import { boards } from './arbitraries.js';

describe('parse', () => {
  it.each([
    '..*.\n*...',
    '12X1\nx211',
    '. . * .\n* . . .',
    '.,.,*,.\n*,.,.,.\n,,,',
    '".";".";"*";".";\n"*";".";".";".";',
    '|..*.|\n|*...|',
    '4x2x2\n..*.\n*...',
    'Expert 30x16, no. 12\n====\n..*.\n*...\n\n# the end',
    '..*. # top\n*... (easy)',
    'Easy\n..*.\n*...',
    '12/25\n..*.\n*...',
    '```\n..*.\n*...\n```',
    '..*.\n\n*...',
    '..*.\n*...\n\nGood luck!\nFrom Ada, 2026',
    '| . | . | * | . |\n|---|---|---|---|\n| * | . | . | . |',
    '+----+\n|..*.|\n|*...|\n+----+',
    '\t.\t.\t*\t.\n\t*\t.\t.\t.',
    '  ..*.\n\t*...',
    '# Saved 01.02.2026\n..*.\n*...',
    'Game of 01.02.2026\n..*.\n*...',
    '#######  \n..*.\n*...',
    '# 2026\n..*.\n*...',
    'Puzzle 2026\n..*.\n*...',
    '12\n\n..*.\n*...',
    '01.02.2026\n\n..*.\n*...',
    '2026\n4x2x2\n..*.\n*...',
  ])('reads %j', (text) => {
    expect(parse(text).rows).toEqual(['..*.', '*...']);
  });

  it('takes a size in a title for no row', () => {
    expect(parse('Expert 30x16\n..*..\n*....').rows).toEqual(['..*..', '*....']);
  });

  it('passes over a stray empty line', () => {
    expect(parse('..\n.*\n\n..').rows).toEqual(['..', '.*', '..']);
  });

  it('tells a row from a size line', () => {
    expect(parse('1x2x1\n11211').rows).toEqual(['.*.*.', '.....']);
  });

  it.each([
    ['', 1, 1, /found none/],
    ['....\n...', 2, 1, /ragged rows: this one has 3 cells, but line 1 has 4/],
    ['....\n..o.', 2, 3, /found "o"/],
    ['..o.\n....', 1, 3, /found "o"/],
    ['#..#\n....', 1, 1, /found "#"/],
    ['....\n#..#\n....', 2, 1, /found "#"/],
    ['..\n..\n\n..\n..', 4, 1, /a gap splits the rows/],
    ['.,,*\n*,,.', 1, 3, /field must hold one cell, found ""/],
    ['1.0,*\n1.0,1', 1, 1, /found "1.0"/],
    ['0,0,NaN,1,*\n0,0,0,1,1', 1, 5, /found "N"/],
    ['..*.#\n*...#', 1, 5, /found "#"/],
    ['Board one: ..*.\n*...', 1, 1, /found "B"/],
    ['..o.\n# checked\n....', 1, 3, /found "o"/],
    ['....\n....\n\n..o.', 4, 3, /found "o"/],
    ['....\n\n....\n\noooo', 5, 1, /found "o"/],
    ['0 1 2 3 4\n. . * . .', 1, 1, /column numbers/],
    ['2026\n\n..*.\n*...', 1, 1, /could be a row, a title/],
    ['\t1\t*\n1\t*\t', 2, 1, /empty fields/],
    ['|1| |*|\n| |1|*|', 2, 1, /empty fields/],
    ['First\n..*\n\nSecond\n*..', 5, 1, /a second board/],
    ['3x1x1\n..*\n3x1x1\n*..', 3, 1, /second size line/],
    ['3x3x1\n..*\n...', 1, 1, /says 3×3, but the rows are 3×2/],
    ['3x1x2\n..*', 1, 1, /says 2 mines/],
    ['01.\n01.', 1, 1, /looks like a position/],
    ['01XX\n01XX', 1, 1, /cell 1,0 shows 1, but the mines around it are 2.*parsePosition/],
    ['1*1\n121', 2, 1, /cell 1,1 shows 2/],
    ['121\n1*1', 1, 1, /cell 1,0 shows 2/],
    ['11\n1*1', 2, 1, /ragged/],
    ['3 1 2\n. . *', 1, 1, /says 2 mines/],
    ['*  *\n *', 2, 1, /must be equally long/],
    ['|*  *|\n| *', 2, 4, /closing bar/],
    ['|*..*|\n|.*..', 2, 6, /closing bar/],
  ])('refuses %j', (text, line, column, cause) => {
    expect(() => parse(text)).toThrow(
      expect.objectContaining({
        name: 'ParseError',
        line,
        column,
        cause: expect.stringMatching(cause),
      }),
    );
  });

  it.each(['4 2 2', '2 4 2', '2 4', '4,2,2', '4\t2', '"4";"2";"2";'])(
    'checks the size line %j',
    (size) => {
      for (const rows of ['..*.\n*...', '. . * .\n* . . .']) {
        expect(parse(`A title\n${size}\n${rows}`).rows).toEqual(['..*.', '*...']);
        expect(() => parse(`${size}\n${rows}\n....`)).toThrow(/line 1.*the size line says/);
      }
    },
  );

  it.each([
    ['3 3 1\n. . .\n. * .\n. . .', ['...', '.*.', '...']],
    ['2 2\n*.\n..\n0 0', ['*.', '..']],
    ['2 2\n* *\n2 2', ['..', '**', '..']],
    [`12 2 1\n*${'.'.repeat(11)}\n${'.'.repeat(12)}`, [`*${'.'.repeat(11)}`, '.'.repeat(12)]],
    ['...\n...\n***', ['...', '...', '***']],
    ['3x2x6\n* * *\n* * *', ['***', '***']],
  ])('tells what the top line of %j is', (text, rows) => {
    expect(parse(text).rows).toEqual(rows);
  });

  it.each([
    '     \n *   \n     \n*    ',
    '+-----+\n|     |\n| *   |\n|     |\n|*    |\n+-----+',
    '   \n|     |\n| *   |\n|     |\n|*    |\n   \n',
    '111  \n1*1  \n221  \n*1   ',
    '[\n  "     ",\n  " *   ",\n  "     ",\n  "*    "\n]',
    '5x4x2\n\n *\n\n*',
    'Monday\r\n4 5\r\n     \r\n *   \r\n     \r\n*    \r\n',
  ])('reads spaces as safe cells in %j', (text) => {
    expect(parse(text).rows).toEqual(['.....', '.*...', '.....', '*....']);
  });

  it('keeps the size of any board with spaces for its safe cells', () => {
    const property = fc.property(boards, (board) => {
      const rows = board.rows.map((row) => `|${row.replaceAll('.', ' ')}|`);
      expect(parse(rows.join('\n'), { style: 'spaces' })).toEqual(board);
      expect(parse([`${board.width}x${board.height}x${board.mines}`, ...rows].join('\n'))).toEqual(
        board,
      );
    });
    fc.assert(property);
  });

  it('names the limit', () => {
    expect(() => parse('.'.repeat(1001))).toThrow(
      new RangeError('line 1: a board has at most 1000 columns'),
    );
    expect(() => parse('.\n'.repeat(1001))).toThrow(/at most 1000 rows/);
  });
});

describe('parsePosition', () => {
  it.each([
    ['01H\n01F', { mines: 1 }],
    ['3x2x1\n01h\n01f', {}],
    ['01x\n01F', { mines: 1 }],
    ['3 2 1\n0 1 .\n0 1 F', {}],
    ['2 3\n01.\n01F', { mines: 1 }],
    ['A title\n3 X 2 X 1\n0\t1\t.\n0\t1\tF', { mines: 1 }],
  ])('reads %j', (text, options) => {
    expect(parsePosition(text, options)).toEqual(new Position(['01.', '01F'], 1));
  });

  it.each([
    ['01.', {}, /give the option mines/],
    ['3x1x1\n01.', { mines: 2 }, /the option mines says 2/],
    ['3x1x9\n01.', {}, /more than its cells/],
    ['###\n01.', { mines: 1 }, /found "#"/],
    ['1 10 .\n1 10 .', { mines: 1 }, /column 3.*found "10"/],
    ['10\t10\t10\n10\t10\t10', { mines: 1 }, /found "10"/],
    ['|1|11|\n|1|11|', { mines: 1 }, /found "11"/],
    ['01.\n09.', { mines: 1 }, /found "9"/],
  ])('refuses %j', (text, options, message) => {
    expect(() => parsePosition(text, options)).toThrow(ParseError);
    expect(() => parsePosition(text, options)).toThrow(message);
  });
});

describe('parseGame', () => {
  const game = newGame({ seed: 'a {b}' });
  const saved = formatGame(game);

  it.each([
    `Monday {1}\n\`\`\`json\n  ${saved}\n\`\`\`\nGood luck`,
    JSON.stringify(game, null, '\t').replaceAll('\n', '\r\n'),
  ])('reads %j', (text) => {
    expect(parseGame(text)).toEqual(game);
  });

  it.each([
    ['..*', /line 1.*no game/],
    [`# cut\n${saved.slice(0, -1)}`, /line 2.*can't be restored/],
    [`${saved}\n${saved}`, /line 2.*a second game/],
    [JSON.stringify(new Board(['*'])), /format must be "minesweeper-game"/],
  ])('refuses %j', (text, message) => {
    expect(() => parseGame(text)).toThrow(message);
  });
});

describe('MBF', () => {
  it('round-trips, with the high byte of the count first', () => {
    fc.assert(fc.property(boards, (board) => parseMbf(formatMbf(board)).equals(board)));
    const full = new Board(new Array(255).fill('*'.repeat(255)));
    expect([...formatMbf(full).slice(0, 4)]).toEqual([255, 255, 254, 1]);
    expect(parseMbf(formatMbf(full))).toEqual(full);
    expect(() => formatMbf(new Board(['.'.repeat(256)]))).toThrow(/1 to 255/);
  });

  it.each([
    [[4, 3], /at least 4 bytes/],
    [[0, 3, 0, 0], /no cell/],
    [[4, 3, 0, 2, 3, 0], /has 8 bytes, found 6/],
    [[4, 3, 0, 1, 4, 0], /4,0 is outside/],
    [[4, 3, 0, 2, 1, 1, 1, 1], /column 7: the mine at 1,1 is listed twice/],
  ])('refuses %j', (bytes, message) => {
    expect(() => parseMbf(Uint8Array.from(bytes))).toThrow(message);
  });
});

describe('toSvg', () => {
  const labels = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

  it('draws a board with its numbers, mines and title', () => {
    const svg = toSvg(parse('..*\n..*'), { cellSize: 48 });
    expect(labels(svg)).toEqual(['2', '2']);
    expect(svg.match(/<circle/g)).toHaveLength(2);
    expect(svg).toMatch(
      /^<svg xmlns.* width="148".*<title>Minesweeper board, 3×2, 2 mines<\/title>/,
    );
  });

  it('draws probabilities and a hint on a position', () => {
    const position = new Position(['.1..'], 1);
    expect(labels(toSvg(position, { probabilities: probabilities(position).rows }))).toEqual([
      '50',
      '1',
      '50',
      '0',
    ]);
    expect(toSvg(position, { step: hint(position).step })).toContain('<circle cx="84" cy="12"');
  });

  it('keeps a title text', () => {
    expect(toSvg(parse('.'), { title: '</title><script>' })).not.toContain('<script');
  });
});

describe('boards as exercises write them', () => {
  it.each([
    ['2 3 1\n* . .\n. . .', ['*..', '...']],
    ['2,3,2\n*,.,.\n.,.,*', ['*..', '..*']],
    ['2 3 2\n* * *\n2 3 2', ['...', '***', '...']],
    ['[" * ","   "]', ['.*.', '...']],
    ["['*..', '...']", ['*..', '...']],
  ])('reads %j', (text, rows) => {
    expect(parse(text).rows).toEqual(rows);
  });

  it('takes no size line for the top row of a position', () => {
    expect(parsePosition('2 3 1\n1 . .\n. . .').rows).toEqual(['1..', '...']);
    expect(parsePosition('2 3 2\n. . .\n. . .', { mines: 3 }).height).toBe(3);
  });

  it('passes over no top row that looks like a size', () => {
    expect(() => parsePosition('1 9\n1 1', { mines: 1 })).toThrow(ParseError);
  });

  it.each([
    ['* *\n* *', 'give the style "spaces" or "plain"'],
    ['*  *\n\n*  *', 'equally long'],
    ['*\t\t\n\t\t\n\t\t*', 'a field must hold one cell'],
    ['+---+\n| * |\n|   \n+---+', 'lacks its closing bar'],
    ['2 2\n*.\n..\n2 2\n*.\n..', 'line 4, column 1: a second size line'],
  ])('refuses %j', (text, cause) => {
    expect(() => parse(text)).toThrow(cause);
  });
});
