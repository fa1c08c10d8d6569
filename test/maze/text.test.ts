import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import {
  distances,
  format,
  fromTiles,
  generate,
  Maze,
  metrics,
  parse,
  parseConfig,
  parseMask,
  solve,
  toSvg,
  toTiled,
  toTiles,
} from '../../src/maze/index.js';
import { mazes } from './arbitraries.js';
import { key, positions, SIDES } from './oracle.js';

const HEX = 'D53\nFD6\n\n0,0\n1,1\nEESW\n';
const maze = parse(HEX);
const ASCII = '+---+---+---+\n| S         |\n+---+---+   +\n|###| E     |\n+---+---+---+';
const TILES = '#######\n#S....#\n#####.#\n###E..#\n#######';

describe('writing', () => {
  it.each([
    ['hex', HEX],
    ['ascii', '+---+---+---+\n| S * * * * |\n+---+---+ * +\n|###| E * * |\n+---+---+---+'],
    ['box', '┌───────────┐\n│ S • • • • │\n├───┬───╴ • │\n│███│ E • • │\n└───┴───────┘'],
    ['tiles', '#######\n#S****#\n#####*#\n###E**#\n#######'],
  ])('%s, with a path', (style, text) => {
    expect(format(maze, { style, path: 'EESW' })).toBe(text);
    expect(parse(text)).toStrictEqual(maze);
  });

  it('says after the path what hexadecimal digits cannot', () => {
    const closed = new Maze(3, 1).withEnds({
      goals: [
        { x: 2, y: 0 },
        { x: 1, y: 0 },
      ],
    });
    expect(format(closed)).toBe('FFF\n\n0,0\n2,0\n\n# other goals: 1,0\n# walled in: 0,0-2,0\n');
    expect(format(new Maze(1, 1))).toBe('F\n\n0,0\n0,0\n\n');
  });

  it('refuses a drawing past its limit', () => {
    const huge = new Maze(4000, 2501);
    for (const draw of [toSvg, toTiles, toTiled, (each) => format(each, { style: 'box' })]) {
      expect(() => draw(huge)).toThrow(/at most 10000000 cells/);
    }
  });
});

describe('reading', () => {
  it.each([
    'd53\nfd6\n\n(0, 0)\n(1, 1)',
    'D 5 3\nF D 6\n\n0 0\n1 1',
    'D,5,3\nF,D,6\n,,\n0,0,\n1,1,',
    '"D";"5";"3"\n"F";"D";"6"\n\n"0";"0"\n"1";"1"',
    'D53\nFD6\n0,0\n1,1',
    'D53\n\nFD6\n\n\n0,0\n\n1,1\n\nEESW',
    '  D53 # top\n  FD6\n\n0,0 # entry (x,y)\n1,1 # exit (x,y)\nEESW\nFound in 3 ms\n1,2',
    'D53\nFD6\n\nEntry: 0,0\nEXIT=1,1',
    `2024\n\n${HEX}`,
    `#######\n#     #\n#######\n${HEX}`,
    `${HEX}\n${ASCII}`,
    `2024\n${ASCII}\nDrawn on Monday`,
    `# My maze\n${TILES}\n# The end`,
    `##########\n# A maze #\n##########\n\n${TILES}`,
    ASCII.replace(/^/gm, '    '),
    ASCII.replaceAll('\n', '\n\n'),
    ASCII.replace('\n', '\n\n'),
    `\`\`\`text\n${ASCII}\n\`\`\``,
    `\`\`\`\n${HEX}\`\`\``,
    ASCII.toLowerCase(),
    '+--+--+--+\n|S       |\n+--+--+  +\n|##|E    |\n+--+--+--+',
    TILES.replaceAll('.', ' '),
    TILES.replaceAll('#', '█'),
    ...[',', ';', '\t', ' '].map((mark) => TILES.replace(/.(?=.)/g, `$&${mark}`)),
    ASCII.replace(/.+/g, '"$&",,'),
    `${ASCII}\n\n2024`,
  ])('%j', (text) => {
    expect(parse(text)).toStrictEqual(maze);
  });

  it('passes over an empty row where passages cross it', () => {
    expect(parse('97\n\n83\nEE')).toStrictEqual(parse('97\n83\nEE'));
  });

  it.each(['2024', 'Face', '20 15', '4x2', 'A'])(
    'takes %j above the top row for a title',
    (title) => {
      expect(parse(`${title}\nD553\nD556`)).toStrictEqual(parse('D553\nD556'));
    },
  );

  it('takes a gap a side in a drawing with no letter for a door', () => {
    expect(parse('+-+ +-+\n|     |\n+ +-+-+').walls({ x: 1, y: 0 })).toBe(4);
  });

  it('tells a row of two cells from the entry', () => {
    expect(format(parse('9,3\nC,6\n\n1,0\n0,1'))).toMatch(/^93\nC6\n\n1,0\n0,1\n/);
    expect(format(parse('9,7\n8,3\nE,E\n'))).toMatch(/^97\n83\nEE\n\n0,0\n1,2\n/);
  });

  it('reads tiles of 1 and 0, and a letter in a door of the border', () => {
    const text = toTiles(maze).join('\n');
    expect(parse(text).withEnds(maze)).toStrictEqual(maze);
    expect(parse(`${text.replaceAll(',', '')} (hard)`).withEnds(maze)).toStrictEqual(maze);
    const doors = parse('###S#\nE   #\n#####');
    expect([`${doors.entry}`, `${doors.exit}`, solve(doors).path]).toEqual(['1,0', '0,0', 'W']);
  });

  const MOUSE = [
    'o---o---o---o',
    '| G   G |   |',
    'o---o   o---o',
    '|           |',
    'o   o---o   o',
    '| S |       |',
    'o---o---o---o',
  ].join('\n');

  it('reads micromouse text, whose exit is the nearest goal and whose closed cells count', () => {
    const mouse = parse(MOUSE);
    expect([mouse.entry, mouse.exit, ...mouse.goals].join(' ')).toBe('0,2 1,0 0,0 1,0');
    expect(solve(mouse).path).toBe('NEN');
    expect(metrics(mouse)).toMatchObject({ reachable: 8, unreachable: 1 });
    const unmarked = parse(MOUSE.replace(/[SG]/g, ' '));
    expect([unmarked.entry, ...unmarked.goals].join(' ')).toBe('0,2 1,1');
  });

  it.each([
    ['', 1, 1, /found none/],
    ['D53\nFD', 2, 1, /ragged rows: this one has 2 cells, but line 1 has 3/],
    ['D53\nFO6', 2, 2, /hexadecimal digit, found "O"/],
    ['D5E\nF D 6', 1, 2, /1,0 is open to the east, but 2,0 is closed to the west/],
    ['D,5,#VALUE!\nF,D,6', 1, 5, /found "#"/],
    ['DS3\nFD6', 1, 2, /found "S"/],
    ['D53\nFD6\n\nD53\nFD6', 4, 1, /a gap splits the rows/],
    ['D53\nFD6\n\n3,0\n1,1', 4, 1, /entry 3,0 is outside the 3×2 grid/],
    ['D53\nFD6\n\n0,0\n 0,1', 5, 2, /exit 0,1 is inside the pattern/],
    ['D53\nFD6\n\n1,1\n1,1', 5, 1, /must differ, but both are 1,1/],
    ['D53\nFD6\n\n0,0', 5, 1, /exit is missing/],
    ['D53\nFD6\n\n0,0\nEESW', 5, 1, /expected the exit as x,y, found "EESW"/],
    ['D53\nFD6\n\n0.5,0\n1,1', 4, 1, /expected the entry as x,y/],
    ['D53\nFD6\n\nexit 1,1\nentry 0,0', 4, 1, /expected the entry/],
    [`${HEX}\nAnother\n${HEX}`, 9, 1, /a second maze starts here/],
    ['D53\nFD6\n# Another\nD53\nFD6', 4, 1, /a gap splits the rows/],
    ['D53', 1, 1, /seems cut short: the south border is open/],
    ['FD6', 1, 1, /seems cut short: the north border is open/],
    ['#####\n#S..#\n###.#\n#...#\n#.###', 5, 1, /seems cut short/],
    ['+-+-+-+-+\n|       |\n+-+ + +-+', 3, 1, /seems cut short/],
    ['+-+-+\n|S  |\n+-+ +\n\n+-+ +\n|E  |\n+-+-+', 4, 1, /lacks its closing wall/],
    ['9\nC5555556\n\n0,0\n1,0', 2, 1, /ragged/],
    ['A93\nC46\n\n0,0\n2,1\nEES', 1, 1, /north border is open.*mend its path/],
    [`B\n${'A\n'.repeat(10)}E\n\n0,0\n0,1\n${'S'.repeat(11)}`, 15, 1, /exit seems cut short/],
    ['FF\nFF', 1, 1, /every cell is closed/],
    [`${HEX}# walled in: 0,0-9,9`, 7, 14, /outside the 3×2 grid/],
    [ASCII.replace('E', 'S'), 4, 7, /a second entry/],
    [ASCII.replace('E', '?'), 4, 6, /found " \? "/],
    [ASCII.replace('+   +', '+ - +'), 3, 10, /whole wall or a gap/],
    [ASCII.replace('+   +', '+  +'), 3, 1, /ragged/],
    [ASCII.replace('S     ', 'S\t'), 2, 4, /tab among spaces/],
    [ASCII.replace('---', '-x-'), 1, 2, /found "-x-"/],
    [ASCII.replace('\n', ''), 1, 1, /expected the top wall/],
    [ASCII.slice(0, -14), 4, 1, /cut short/],
    [`${ASCII}\n\n\n${ASCII}`, 8, 1, /a gap splits the rows/],
    [TILES.replace('#####.#', '####..#'), 3, 5, /expected a post/],
    [TILES.replace('S.', '.S'), 2, 3, /between cells/],
    [TILES.replace('S.', 'S'), 2, 1, /ragged rows: this one has 6 tiles, but line 1 has 7/],
  ])('refuses %j', (text, line, column, message) => {
    expect(() => parse(text)).toThrow(ParseError);
    expect(() => parse(text)).toThrow(message);
    expect(() => parse(text)).toThrow(`line ${line}, column ${column}:`);
  });

  it('reads a path and a list of goals of any length', () => {
    const text = `${HEX.replace('EESW', 'EW'.repeat(3e5))}# other goals: ${'1,0 '.repeat(2e5)}`;
    expect(parse(text).goals).toHaveLength(2);
  });

  it('refuses a maze past the limit', () => {
    for (const text of ['5'.repeat(10_001), 'A\n'.repeat(10_001), `+${'-+'.repeat(10_001)}`]) {
      expect(() => parse(text)).toThrow(/at most 10000/);
    }
  });
});

describe('tiles as people draw them', () => {
  const level = generate({ width: 5, height: 4, seed: 3 }).puzzle.withEnds({
    entry: { x: 0, y: 2 },
    exit: { x: 4, y: 1 },
  });
  const drawn = format(level, { style: 'tiles' });
  const bare = drawn.replace(/[SE]/g, '.');
  const redrawn = (text, wall, floor) => text.replace(/[#.]/g, (it) => (it === '#' ? wall : floor));
  const withGaps = (text, ...gaps) => {
    const rows = text.split('\n').map((row) => [...row]);
    for (const [x, y] of gaps) rows[y][x] = '.';
    return rows.map((row) => row.join('')).join('\n');
  };
  const PAIRS = [...'#Xx*█@'].flatMap((wall) => [...' .-'].map((floor) => [wall, floor]));

  it.each([...PAIRS, ['1', '0'], ['0', '1']])(
    'have %j for a wall and %j for the floor',
    (wall, floor) => {
      const text = redrawn(drawn, wall, floor);
      expect(parse(text)).toStrictEqual(level);
      expect(
        parse(`Level 1\n${text.replace('S', 'A').replace('E', 'B')}\nGood luck`),
      ).toStrictEqual(level);
      const doors = redrawn(withGaps(bare, [0, 5], [10, 3]), wall, floor);
      expect(parse(doors.replace(/ +$/gm, ''))).toStrictEqual(level);
      for (const separator of [',', '\t']) {
        const table = doors.replace(/.(?=.)/g, `$&${separator}`).replaceAll(' ', '');
        expect(parse(table)).toStrictEqual(level);
      }
    },
  );

  it.each([
    [
      [
        [3, 8],
        [7, 0],
      ],
      '3,0 1,3',
    ],
    [
      [
        [10, 1],
        [0, 7],
      ],
      '0,3 4,0',
    ],
    [
      [
        [0, 1],
        [0, 7],
      ],
      '0,0 0,3',
    ],
  ])('enter by the north or the west of the doors %j', (gaps, ends) => {
    const { entry, exit } = parse(withGaps(bare, ...gaps));
    expect(`${entry} ${exit}`).toBe(ends);
  });

  it.each([
    (rows) => JSON.stringify(rows),
    (rows) => JSON.stringify(rows, null, 2),
    (rows) => JSON.stringify(rows).replace(/[^,]+/g, '"$&"'),
    (rows) => `maze = [\n${rows.map((row) => `  [${row.join(', ')}],`).join('\n')}\n]`,
    (rows) => `int maze[9][11] = {{${rows.join('}, {')}}};`,
    (rows) => JSON.stringify(rows.map((row) => row.map((tile) => ' #'[tile]))),
    (rows) =>
      JSON.stringify(
        rows.map((row) => row.map((tile) => ' #'[tile]).join('')),
        null,
        1,
      ),
  ])('come as array %#', (write) => {
    expect(parse(write(toTiles(level))).withEnds(level)).toStrictEqual(level);
  });

  it('come as a long array on one line', () => {
    const { puzzle } = generate({ width: 330, height: 330, seed: 1 });
    expect(parse(JSON.stringify(toTiles(puzzle))).equals(puzzle)).toBe(true);
  });

  it.each([
    ['######\n#A # #\n## # #\n#   B#\n######', 'ESSEE'],
    ['#######\n#S    #\n## ####\n##   E#\n#######', 'ESSEEE'],
    ['##B##\n##  #\n### #\n    #\nA####\n#####'.replace(/$/gm, '#'), 'NEEENNWN'],
  ])('are free blocks in %j', (text, path) => {
    expect(solve(parse(text)).path).toBe(path);
  });

  it('are free blocks on request', () => {
    expect(solve(parse(drawn, { style: 'blocks' })).path).toHaveLength(
      2 * solve(level).path.length,
    );
  });

  it.each([
    [withGaps(bare, [0, 5]), 6, /the west border is open/],
    [withGaps(bare, [0, 5], [10, 3], [3, 0]), 4, /mark its entry with S/],
    [withGaps(drawn, [2, 2]), 3, /expected a post.*"blocks"/],
    [drawn.replace(/\n.*/, ''), 1, /odd number/],
    [redrawn(drawn, '#', ' ').replace(/(?<=^.*\n.{4}).*/, ''), 2, /lacks its closing wall/],
    ['######\n#A # #\n## # #\n#   B#', 4, /cut short/],
    ['######\n#A # #\n## #\n#   B#\n######', 3, /ragged/],
    [JSON.stringify(toTiles(level)).slice(0, -9), 1, /cut short/],
    [redrawn(drawn, '§', '~'), 1, /hexadecimal digits; a drawing.*; tiles/],
  ])('are refused in case %#', (text, line, message) => {
    expect(() => parse(text)).toThrow(new RegExp(`^line ${line},.*${message.source}`));
  });
});

describe('tiles', () => {
  it('are wall where the maze is, and are read back', () => {
    fc.assert(
      fc.property(mazes, (each) => {
        const rows = toTiles(each);
        const { pattern } = each;
        for (const { x, y } of positions(each)) {
          const walls = SIDES.map(
            ({ dx, dy, wall }) => wall * rows[2 * y + 1 + dy][2 * x + 1 + dx],
          );
          expect(walls.reduce((a, b) => a + b)).toBe(each.walls({ x, y }));
          expect(rows[2 * y + 1][2 * x + 1]).toBe(Number(pattern.has({ x, y })));
        }
        expect(fromTiles(rows).withEnds(each)).toStrictEqual(each);
      }),
    );
  });

  it.each([
    ['111 101', /length of rows must be odd/],
    ['111 10 111', /length of rows\[1\] must be 3/],
    ['111 121 111', /rows\[1\]\[1\] must be 0 or 1/],
    ['111 011 111', /rows\[1\]\[1\]: a solid cell has an open side/],
    ['111 111 111', /a tile of floor/],
  ])('refuses %s', (text, message) => {
    expect(() => fromTiles(text.split(' ').map((row) => [...row].map(Number)))).toThrow(message);
  });

  it('make a Tiled map', () => {
    const map = JSON.parse(toTiled(maze, { tileSize: 10, image: 'a "b".png' }));
    expect(map).toMatchObject({ type: 'map', width: 7, height: 5, tilewidth: 10 });
    expect(map.tilesets).toMatchObject([{ firstgid: 1, image: 'a "b".png', imagewidth: 20 }]);
    expect(map.layers[0].data).toEqual(
      toTiles(maze)
        .flat()
        .map((tile) => tile + 1),
    );
    expect(map.layers[1].objects).toMatchObject([
      { name: 'entry', x: 15, y: 15 },
      { name: 'exit', x: 35, y: 35 },
    ]);
  });
});

describe('toSvg', () => {
  it('draws exactly the closed walls', () => {
    fc.assert(
      fc.property(mazes, (each) => {
        const [, runs] = /d="([^"]*)" fill="none"/.exec(toSvg(each));
        const drawn = new Set();
        for (const [, x, y, way, length] of runs.matchAll(/M(\d+) (\d+)([hv])(\d+)/g)) {
          for (let i = 0; i < length; i++) {
            drawn.add(way + key(way === 'h' ? { x: +x + i, y } : { x, y: +y + i }));
          }
        }
        for (const { x, y } of positions(each)) {
          const edges = [`h${x},${y}`, `v${x + 1},${y}`, `h${x},${y + 1}`, `v${x},${y}`];
          const walls = edges.reduce((sum, edge, side) => sum + (drawn.has(edge) << side), 0);
          expect(walls).toBe(each.walls({ x, y }));
        }
      }),
    );
  });

  it('draws a path and shades, and keeps a title text', () => {
    const svg = toSvg(maze, { path: 'EESW', distances: distances(maze), title: '<b>' });
    expect(svg).toContain('d="M0.5 0.5h2v1h-1"');
    expect(svg.match(/fill="rgb/g)).toHaveLength(5);
    expect(svg).toContain('<title>&#60;b&#62;</title>');
    expect(() => toSvg(generate().puzzle, { distances: distances(maze) })).toThrow(/20×15 maze/);
  });
});

describe('parseMask', () => {
  const ART = 'X..X\n.XX.\n...X';

  it.each([
    `\`\`\`\n${ART}\n\`\`\`\n\nHave fun`,
    `,,,\n${ART.replace(/.(?=.)/g, '$&,')}\n,,,`,
    '|X  X|\n| XX |\n|   X|',
    '"x";;;"x"\n;"x";"x";\n;;;"x"',
    ART.replaceAll('\n', '\n\n'),
  ])('reads %j', (text) => {
    expect(parseMask(text).cells.join(' ')).toBe('0,0 3,0 1,1 2,1 3,2');
  });

  it.each([
    [`${ART}\n\n${ART}`, /line 5, column 1: a gap splits the rows/],
    [`${ART}\nAnother\n${ART}`, /line 5, column 1: a second mask/],
    [`${ART}\n0110`, /line 4, column 1: .* found "0"/],
  ])('refuses %j', (text, message) => {
    expect(() => parseMask(text)).toThrow(message);
  });
});

it.each(['export SEED=12', 'SEED=12;', '"SEED=12",,', '"SEED=""12"""'])(
  'reads the setting %j',
  (setting) => {
    const rest = 'WIDTH=9,\nHEIGHT=7,\n"ENTRY=0,0",\n"EXIT=8","6"\nOUTPUT_FILE=a,\nPERFECT=True,';
    const expected = { seed: 12, width: 9, entry: { x: 0, y: 0 }, outputFile: 'a', perfect: true };
    expect(parseConfig(`${rest}\n${setting}`)).toMatchObject(expected);
  },
);

describe('pictures that people draw', () => {
  const summary = (text) => {
    const { width, height, entry, exit } = parse(text);
    return `${width}×${height} from ${entry} to ${exit}`;
  };

  it.each([
    ['A and B among digits', '1A111\n10001\n11101\nB0001\n11111', '2×2 from 0,0 to 0,1'],
    ['a corridor from door to door', '#####\n     \n# # #\n# # #\n#####', '2×2 from 0,0 to 1,0'],
    ['such a drawn corridor', '+--+--+\n       \n+  +  +\n|  |  |\n+--+--+', '2×2 from 0,0 to 1,0'],
    ['free blocks under open rows', '.....\n.....\n.S##.\n...#.\n.#..E', '5×5 from 1,2 to 4,4'],
    ['free blocks that start in one', 'S....\n.###.\n...#.\n.#..E', '5×4 from 0,0 to 4,3'],
    ['a size that is also a row', '5 5\n#A###\n# # #\n# # #\n#   #\n###B#', '2×2 from 0,0 to 1,1'],
  ])('reads %s', (_, text, expected) => {
    expect(summary(text)).toBe(expected);
  });

  it.each(['A', 'add', 'B2'])('passes over the title %j, though it is hexadecimal', (title) => {
    expect(parse(`${title}\n${TILES}`)).toEqual(maze);
    expect(parse(`${title}\n\n${ASCII}`)).toEqual(maze);
    expect(parse(`${title}\n  \n${ASCII}`)).toEqual(maze);
  });

  it.each([
    ['1011101\n1000001\n1011111\n1000001\n1111111', 'the north border is open'],
    ['#####\n#   #\n#####\n\n#####\n#   #\n#####', 'give one maze at a time'],
    ['#####\n#   #\n#####\n     \n#####\n#   #\n#####', 'give one maze at a time'],
    ['[[1,1,1],[1,-1,1],[1,1,1]]', 'found "-1"'],
    ['[[1,1,1],[1,0,1],[1,11]]', 'found "11"'],
    ['[[1,1,1],[1,0,1],[1,1,1]] [[1,1,1],[1,0,1],[1,1,1]]', 'a second maze'],
    ['0,0\n2,1\n', 'the rows are missing'],
  ])('refuses %j', (text, cause) => {
    expect(() => parse(text)).toThrow(cause);
  });
});
