// The longest that each async twin keeps the event loop waiting, at its engine's largest size. Each
// runs to its end, or for `MAX_SECONDS` (10 by default). `ONLY=pattern` picks the rows to run.

import { setImmediate } from 'node:timers/promises';
import * as maze from '../../dist/maze/index.js';
import * as mazeTilings from '../../dist/maze/tilings/index.js';
import * as minesweeper from '../../dist/minesweeper/index.js';
import * as minesweeperTilings from '../../dist/minesweeper/tilings/index.js';
import * as sliding from '../../dist/sliding/index.js';
import * as sudoku from '../../dist/sudoku/index.js';
import * as variants from '../../dist/sudoku/variants/index.js';
import * as tectonic from '../../dist/tectonic/index.js';
import { hexTiling } from '../../dist/tilings/index.js';
import { median, printTable } from './measure.js';

const LIMIT_MS = 1000 * Number(process.env.MAX_SECONDS ?? 10);
const ONLY = new RegExp(process.env.ONLY ?? '');
const seed = 1;

function lazy(make) {
  let value;
  return () => (value ??= make());
}
const twinsOf = (engine) =>
  Object.keys(engine).flatMap((name) => name.match(/^.*(?=Async$)/) ?? []);
const searchesOf = (engine) => twinsOf(engine).filter((verb) => verb !== 'generate');

const largeSudoku = lazy(() => sudoku.generate({ size: 25, seed }));

/** Cages of five cells along the rows, over the clues of the large Sudoku or none. */
function killerOn(grid) {
  const cages = largeSudoku()
    .solution.toRows()
    .flatMap((row, y) =>
      [0, 5, 10, 15, 20].map((left) => {
        const columns = [0, 1, 2, 3, 4].map((i) => (left + i + y) % 25);
        const sum = columns.reduce((total, x) => total + row[x], 0);
        return { kind: 'cage', cells: columns.map((x) => ({ x, y })), sum };
      }),
    );
  return new variants.Variant(grid, cages);
}

/** Its clues, with a constraint for each row and column. `clueOf` gets the digits there. */
function withLineClues(clueOf) {
  const { puzzle, solution } = largeSudoku();
  const places = [...Array(25).keys()];
  const lines = places.flatMap((i) => [
    places.map((x) => ({ x, y: i })),
    places.map((y) => ({ x: i, y })),
  ]);
  const digitsIn = (cells) => cells.map((cell) => solution.digitAt(cell));
  return new variants.Variant(
    puzzle,
    lines.map((cells) => clueOf(digitsIn(cells), cells)),
  );
}

const LINE_CLUES = {
  skyscrapers(digits, cells) {
    const seen = digits.filter((digit, i) => digit === Math.max(...digits.slice(0, i + 1)));
    return { kind: 'skyscraper', cells, count: seen.length };
  },
  sandwiches(digits, cells) {
    const [left, right] = [digits.indexOf(1), digits.indexOf(25)].sort((a, b) => a - b);
    const sum = digits.slice(left + 1, right).reduce((total, digit) => total + digit, 0);
    return { kind: 'sandwich', cells, sum };
  },
  'entropic lines'(digits, cells) {
    const thirds = digits.map((digit) => Math.floor((3 * digit - 1.5) / 25));
    const line = [0];
    for (const [i, third] of thirds.entries()) {
      if (line.slice(-2).every((earlier) => thirds[earlier] !== third)) line.push(i);
    }
    return { kind: 'entropic', cells: line.map((i) => cells[i]) };
  },
};

const FIELD = { width: 1000, height: 1000, mines: 200_000, seed };
const minefield = lazy(() => minesweeper.generate(FIELD));
const HONEYCOMB = { tiling: hexTiling({ width: 2000, height: 2000 }), mines: 600_000, seed };
const honeycomb = lazy(() => minesweeperTilings.generate(HONEYCOMB));

/** A position with a number in one cell of every `spacing` squared, and none that proves anything. */
function scattered(board, spacing) {
  const shown = (x, y) =>
    (x % spacing === 1 &&
      y % spacing === 1 &&
      !board.isMine({ x, y }) &&
      board.numberAt({ x, y })) ||
    '.';
  const rows = board.rows.map((row, y) => Array.from(row, (_, x) => shown(x, y)).join(''));
  return new minesweeper.Position(rows, board.mines);
}

function scatteredHexagons(spacing) {
  const { puzzle } = honeycomb();
  const isOpen = (cell) => cell % spacing === 1 && Math.floor(cell / 2000) % spacing === 1;
  const viewAt = (_, cell) =>
    (isOpen(cell) && !puzzle.isMine(cell) && puzzle.numberAt(cell)) || 'covered';
  const views = Array.from({ length: puzzle.tiling.cellCount }, viewAt);
  return new minesweeperTilings.TilingPosition(puzzle.tiling, puzzle.mines, views);
}

const played = ({ newGame, reveal }, options, ...cells) =>
  cells.reduce((game, cell) => reveal(game, cell), newGame(options));
const expert = () => minesweeper.generate({ preset: 'expert', seed }).puzzle;
const ON_BOARDS = ['solve', 'explain', 'grade'];
const ON_POSITIONS = ['hint', 'probabilities', 'bestGuess'];
const MAZE = { width: 10_000, height: 10_000, seed };
const HEX_MAZE = { tiling: HONEYCOMB.tiling, seed };

/** For each engine: a name for the input, the verbs that take it, and their arguments with the options last. */
const ENGINES = [
  [
    'sudoku',
    sudoku,
    [
      ['25×25', ['generate'], () => [{ size: 25, seed }]],
      ['25×25', searchesOf(sudoku), () => [largeSudoku().puzzle, {}]],
    ],
  ],
  [
    'variants',
    variants,
    [
      ['16×16 killer', ['generate'], () => [{ size: 16, seed }]],
      ['16×16 lines', ['generate'], () => [{ size: 16, kinds: ['region-sum'], seed }]],
      ...Object.entries(LINE_CLUES).map(([name, clueOf]) => [
        `25×25 ${name}`,
        ['solve', 'explain'],
        () => [withLineClues(clueOf), {}],
      ]),
      ['25×25 killer with clues', searchesOf(variants), () => [killerOn(largeSudoku().puzzle), {}]],
      ['25×25 killer', ['solve', 'trueCandidates'], () => [killerOn(sudoku.Sudoku.empty(25)), {}]],
      [
        '25×25 anti-knight',
        ['solve'],
        () => [new variants.Variant(sudoku.Sudoku.empty(25), [{ kind: 'anti-knight' }]), {}],
      ],
    ],
  ],
  [
    'tectonic',
    tectonic,
    [
      ['100×100', ['generate'], () => [{ width: 100, seed }]],
      [
        '100×100',
        searchesOf(tectonic),
        () => [tectonic.generate({ width: 100, difficulty: 'easy', seed }).puzzle, {}],
      ],
    ],
  ],
  [
    'minesweeper',
    minesweeper,
    [
      ['1,000×1,000', ['generate'], () => [FIELD]],
      ['1,000×1,000', ['reveal'], () => [minesweeper.newGame(FIELD), { x: 9, y: 9 }, {}]],
      [
        '1,000×1,000, one cascade',
        ['reveal'],
        () => [minesweeper.newGame({ ...FIELD, mines: 1000 }), { x: 9, y: 9 }, {}],
      ],
      [
        '1,000×1,000',
        ['review'],
        () => [played(minesweeper, FIELD, { x: 9, y: 9 }, { x: 500, y: 500 }), {}],
      ],
      ['1,000×1,000', ON_BOARDS, () => [minefield().puzzle, minefield().start, {}]],
      ['1,000×1,000', ON_POSITIONS, () => [scattered(minefield().puzzle, 20), {}]],
      ['expert, wide open', ON_POSITIONS, () => [scattered(expert(), 4), {}]],
    ],
  ],
  [
    'minesweeper/tilings',
    minesweeperTilings,
    [
      ['4 million hexagons', ['generate'], () => [HONEYCOMB]],
      ['4 million hexagons', ['reveal'], () => [minesweeperTilings.newGame(HONEYCOMB), 0, {}]],
      [
        '4 million hexagons',
        ['review'],
        () => [played(minesweeperTilings, HONEYCOMB, 0, 2_001_000), {}],
      ],
      ['4 million hexagons', ON_BOARDS, () => [honeycomb().puzzle, honeycomb().start, {}]],
      ['4 million hexagons', ON_POSITIONS, () => [scatteredHexagons(40), {}]],
    ],
  ],
  [
    'maze',
    maze,
    [
      ['10,000×10,000', ['generate'], () => [MAZE]],
      ['10,000×10,000 with rooms', ['generate'], () => [{ ...MAZE, rooms: { count: 100_000 } }]],
      ['10,000×10,000', searchesOf(maze), () => [maze.generate(MAZE).puzzle, {}]],
    ],
  ],
  [
    'maze/tilings',
    mazeTilings,
    [
      ['4 million hexagons', ['generate'], () => [HEX_MAZE]],
      ['4 million hexagons, woven', ['generate'], () => [{ ...HEX_MAZE, weave: 1, braid: 0.5 }]],
      ['4 million hexagons', ['solve'], () => [mazeTilings.generate(HEX_MAZE).puzzle, {}]],
    ],
  ],
  [
    'sliding',
    sliding,
    [
      ['100×100', ['generate'], () => [{ width: 100, seed }]],
      ['100×100', searchesOf(sliding), () => [sliding.generate({ width: 100, seed }).puzzle, {}]],
    ],
  ],
];

/** The lesser of the two clocks, so that neither other processes nor the collector's threads count. */
function stopwatch() {
  const [wall, processor] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(processor);
    return Math.min(performance.now() - wall, (user + system) / 1000);
  };
}

async function timeSlices(twin, args) {
  const slices = [];
  const signal = { aborted: false };
  const total = stopwatch();
  let slice = stopwatch();
  const onProgress = () => {
    slices.push(slice());
    signal.aborted = total() > LIMIT_MS;
    slice = stopwatch();
  };
  const outcome = await twin(...args.slice(0, -1), { ...args.at(-1), signal, onProgress }).then(
    (result) => result.status ?? 'done',
    (error) => (signal.aborted ? 'stopped' : error.name),
  );
  const [first, ...later] = slices;
  return {
    outcome,
    pauses: slices.length,
    first,
    median: median(slices),
    'longest later': Math.max(0, ...later),
  };
}

const rows = [];
for (const [path, engine, inputs] of ENGINES) {
  const untimed = twinsOf(engine).find((verb) => !inputs.some(([, verbs]) => verbs.includes(verb)));
  if (untimed) throw new Error(`${path} ${untimed}Async has no input here`);
  for (const [input, verbs, make] of inputs) {
    const args = lazy(make);
    for (const verb of verbs.filter((it) => ONLY.test(`${path} ${it} ${input}`))) {
      args();
      await setImmediate();
      rows.push({
        call: `${path} ${verb}`,
        input,
        ...(await timeSlices(engine[`${verb}Async`], args())),
      });
    }
  }
}
printTable('Milliseconds between the pauses of an async call', rows);
