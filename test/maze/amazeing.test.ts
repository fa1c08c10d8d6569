import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import { audit, format, generate, Mask, parseConfig, Pattern42 } from '../../src/maze/index.js';
import { SAVED_AS } from '../laws/damage.js';
import { mazes } from './arbitraries.js';
import * as oracle from './oracle.js';

describe('parseConfig', () => {
  const CONFIG = 'WIDTH=15\nHEIGHT=15\nENTRY=0,0\nEXIT=14,13\nOUTPUT_FILE=maze.txt\nPERFECT=True\n';
  const config = parseConfig(CONFIG);

  it('gives options for generate', () => {
    expect(config).toEqual({
      width: 15,
      height: 15,
      entry: { x: 0, y: 0 },
      exit: { x: 14, y: 13 },
      outputFile: 'maze.txt',
      perfect: true,
      algorithm: 'backtracker',
      pattern: Pattern42.forSize(15, 15),
    });
    expect(audit(format(generate(config).puzzle))).toMatchObject({
      valid: true,
      exit: config.exit,
    });
  });

  it.each([
    ...Object.values(SAVED_AS).map((save) => save(CONFIG)),
    CONFIG.toLowerCase(),
    CONFIG.replace(/=(.*)/g, ' = "$1" '),
    CONFIG.replace(/=(.*)/g, "='$1' # a note"),
    CONFIG.replace(/=(.*)/g, '=$1\t# a note'),
    CONFIG.replace('14,13', '(14, 13)'),
    `[maze]\nWIDTH=wide\n${CONFIG}SEED=\nALGORITHM=\nCOLOUR=a=b`,
  ])('reads %j', (text) => {
    expect(parseConfig(text)).toStrictEqual(config);
  });

  it.each([
    ['SEED=0', { seed: 0 }],
    ['seed=007', { seed: '007' }],
    ['SEED=99999999999999999999', { seed: '99999999999999999999' }],
    ['SEED=Canard', { seed: 'Canard' }],
    ['PERFECT=FALSE', { perfect: false }],
    ['ALGORITHM=Prims', { algorithm: 'prim' }],
    ['ALGORITHM=DFS', { algorithm: 'backtracker' }],
    ['OUTPUT_FILE="my #1=.txt"', { outputFile: 'my #1=.txt' }],
  ])('reads %s', (line, expected) => {
    expect(parseConfig(CONFIG + line)).toMatchObject(expected);
  });

  it.each([
    ['EXIT=6,7', 'column 6: EXIT 6,7 is inside the 42 pattern'],
    ['ENTRY = 15,0', 'column 9: ENTRY 15,0 is outside the 15×15 grid'],
    ['ENTRY=-1,0', 'column 7: ENTRY -1,0 is outside'],
    ['EXIT=0,0', 'column 6: entry and exit must differ'],
    ['EXIT=1,2,3', 'column 6: EXIT must be a cell as x,y'],
    ['WIDTH=0', 'column 7: WIDTH must be an integer from 1'],
    ['HEIGHT=1.5', 'column 8: HEIGHT must be an integer'],
    ['PERFECT=maybe', 'column 9: PERFECT must be True or False'],
    ['OUTPUT_FILE=', 'column 13: OUTPUT_FILE must be a file name'],
    ['ALGORITHM=0', 'column 11: ALGORITHM must be one of backtracker, kruskal'],
    ['SEED 12', 'column 1: expected KEY=VALUE'],
  ])('refuses %s', (line, message) => {
    expect(() => parseConfig(CONFIG + line)).toThrow(ParseError);
    expect(() => parseConfig(CONFIG + line)).toThrow(`line 7, ${message}`);
  });

  it('names every missing key, and the limit', () => {
    expect(() => parseConfig('WIDTH=3\nENTRY=0,0\nPERFECT=1')).toThrow(
      'missing keys: HEIGHT, EXIT, OUTPUT_FILE',
    );
    expect(() => parseConfig(`${CONFIG}WIDTH=10001`)).toThrow(/line 7.*at most 10000 columns/);
  });
});

describe('audit', () => {
  const listed = (text) =>
    audit(text).problems.map(({ kind, cells }) => `${kind} ${cells.join(' ')}`.trim());

  it('passes what generate makes', () => {
    const side = fc.integer({ min: 3, max: 20 });
    fc.assert(
      fc.property(side, side, fc.boolean(), fc.nat(), (width, height, perfect, seed) => {
        const pattern = Pattern42.forSize(width, height);
        expect(audit(format(generate({ pattern, perfect, seed }).puzzle))).toMatchObject({
          valid: true,
          problems: [],
          kind: perfect ? 'perfect' : 'pac-man',
          pattern: pattern.count > 0 ? 'standard' : 'none',
        });
      }),
    );
  });

  it('counts what a naive check does', () => {
    fc.assert(
      fc.property(mazes, (maze) => {
        fc.pre(maze.walls(maze.entry) !== 15);
        const { counts, metrics, shortest, closedCells, avoidableDeadEnds } = audit(format(maze));
        const moves = oracle.distancesFrom(maze, [maze.entry]);
        const open = oracle.positions(maze).filter((cell) => maze.walls(cell) !== 15);
        expect(counts['border-gap']).toBe(oracle.wallFaults(maze).length);
        expect(counts['open-area']).toBe(oracle.openAreas(maze).length);
        expect(closedCells).toBe(maze.width * maze.height - open.length);
        expect(metrics).toEqual({
          ...oracle.countsOf(maze),
          unreachable: open.length - moves.size,
        });
        expect(avoidableDeadEnds).toBeLessThanOrEqual(metrics.deadEnds);
        expect(shortest).toBe(moves.get(`${maze.exit}`) ?? null);
      }),
    );
  });

  it.each([
    ['913\nC46\n\n0,0\n2,1\nEES', []],
    ['913\nC46\n\n0,0\n2,1\ne, e, s', []],
    ['913\nC46\n\n0,0\n2,1\nEES was found in 2 ms\nEEEE', []],
    ['913\nC46\n\n0,0\n2,1\n# the path\nEES# short', []],
    ['913\nC46\n\n0,0\n1,0\nSEN', ['long-path 0,0 0,1 1,1 1,0']],
    ['913\nC46\n\n0,0\n2,1\nEE', ['invalid-path 2,0']],
    ['913\nC46\n\n0,0\n2,1\nSSE', ['invalid-path 0,1']],
    ['913\nC46\n\n0,0\n2,1\nEESX', ['invalid-path 2,1']],
    ['913\nC46\n\n0,0\n2,1\n', ['missing-path']],
    ['913\nC46', ['bad-end', 'bad-end', 'missing-path']],
    ['913\nC46\n\n0,0\n0,0\n', ['bad-end 0,0']],
    ['D53\nFD6\n\n0,1\n3,0\nE', ['bad-end 0,1', 'bad-end 3,0']],
    ['F\n\n0,0\n0,0\n', ['bad-end 0,0', 'bad-end 0,0', 'missing-path']],
    ['912\nC46\n\n0,0\n2,1\nEES', ['border-gap 2,0']],
    ['D13\nD56\n\n0,0\n2,1\nEES', ['disagreeing-walls 1,0 1,1']],
    ['D57\nD57\n\n0,0\n2,0\nEE', ['unreachable 0,1 1,1 2,1']],
    ['953\nC56\n\n0,0\n2,1\nEES', ['not-pac-man']],
    ['913\n802\nC46\n\n0,0\n1,0\nE', ['open-area 0,0 1,0 2,0 0,1 1,1 2,1 0,2 1,2 2,2']],
    ['913\n802\nEEE\n\n0,0\n1,0\nE', ['not-pac-man 0,2 1,2 2,2']],
    ['913F\nC447\n\n0,0\n1,0\nE', ['not-pac-man 3,0']],
    ['112\nC46\n\n0,0\n2,1\nE', ['border-gap 0,0', 'border-gap 2,0', 'invalid-path 1,0']],
  ])('lists the faults of %j', (text, problems) => {
    expect(listed(text)).toEqual(problems);
    expect(audit(text).valid).toBe(problems.length === 0);
  });

  it('knows a shifted or redrawn 42 from a missing one', () => {
    const usual = Pattern42.forSize(12, 9);
    const around = (isMasked) =>
      audit(format(generate({ pattern: new Mask(12, 9, isMasked), seed: 1 }).puzzle));
    expect(around(({ x, y }) => usual.has({ x: x - 1, y }))).toMatchObject({
      valid: true,
      pattern: 'shifted',
    });
    expect(around(({ x, y }) => usual.has({ x, y: 8 - y }))).toMatchObject({
      valid: true,
      pattern: 'other',
    });
    for (const isMasked of [() => false, ({ x, y }) => x === 1 && y === 1]) {
      expect(around(isMasked).problems).toMatchObject([
        { kind: 'missing-pattern', cells: usual.cells },
      ]);
    }
  });

  it('lists the first thousand problems of a kind, and counts them all', () => {
    const { problems, counts } = audit(`${'0'.repeat(50)}\n`.repeat(50));
    expect(counts).toMatchObject({ 'open-area': 48 * 48, 'border-gap': 200 });
    expect(problems.filter(({ kind }) => kind === 'open-area')).toHaveLength(1000);
  });
});

it('refuses a misspelt optional key, which would give another maze', () => {
  const config = 'WIDTH=5\nHEIGHT=5\nENTRY=0,0\nEXIT=4,4\nOUTPUT_FILE=maze.txt\nPERFECT=True\n';
  expect(() => parseConfig(`${config}ALGORITM=prim`)).toThrow(
    'line 7, column 1: unknown key "ALGORITM": did you mean ALGORITHM?',
  );
  expect(parseConfig(`${config}SEEDS=1,2\nSEED=3`).seed).toBe(3);
  expect(parseConfig(`${config}SPEED=2`).seed).toBeUndefined();
});
