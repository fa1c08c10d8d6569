// Every async twin of every engine, on work that lasts for several pauses.

/** @module-tag long */

import { describe, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import * as maze from '../../src/maze/index.js';
import * as tilingMaze from '../../src/maze/tilings/index.js';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as tilingMinesweeper from '../../src/minesweeper/tilings/index.js';
import * as sliding from '../../src/sliding/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as variants from '../../src/sudoku/variants/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { hexTiling } from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';
import { expectNoSharedState, expectStopsHalfWay } from './turns.js';

const ENGINES = {
  maze,
  minesweeper,
  sliding,
  sudoku,
  tectonic,
  tilingMaze,
  tilingMinesweeper,
  variants,
};

const SEEDS = sweep([1, 2], [1, 2, 3]);

let searchesMet = 0;
/** Every second search, and all of them in the slow run. */
const isSampled = () => searchesMet++ % sweep(2, 1) === 0;

/** Each is made once, since some take longer to make than to search. */
function puzzleOf(engine, options) {
  const made = [];
  return (seed) => [(made[seed] ??= engine.generate({ ...options, seed }).puzzle)];
}
const largeSudoku = puzzleOf(sudoku, { size: 15 });
const expertSudoku = puzzleOf(sudoku, { difficulty: 'expert' });
const killer = puzzleOf(variants, { difficulty: 'hard' });
const sparse = (seed) => [
  new variants.Variant(sudoku.Sudoku.empty(16).withClue({ x: 0, y: 0 }, seed), [
    { kind: 'anti-king' },
  ]),
];
function mistypedKiller(seed) {
  const { grid, constraints } = variants.generate({ seed }).puzzle;
  const [first, ...others] = constraints;
  return [new variants.Variant(grid, [{ ...first, sum: first.sum + 1 }, ...others])];
}
const largeThermometers = puzzleOf(variants, { kinds: ['thermometer'], size: 16 });
const largeTectonic = puzzleOf(tectonic, { width: 30, difficulty: 'hard' });
const largeZones = (seed) => [
  tectonic.generate({ width: sweep(20, 40), output: 'blank', seed }).puzzle,
];
const largeMaze = puzzleOf(maze, { width: sweep(100, 200), height: 200, braid: 0.1 });
const shuffled = puzzleOf(sliding, {});
const MINEFIELD = { width: 100, height: 100, mines: 2000 };

function minefield(seed) {
  const { puzzle, start } = minesweeper.generate({ ...MINEFIELD, seed });
  return [puzzle, start];
}

/** Scattered numbers, none of them 0, so that only the total of mines could prove anything. */
function position(seed) {
  const [board] = minefield(seed);
  const isOpen = (x, y) => x % 3 === 1 && y % 3 === 1 && !board.isMine({ x, y });
  const shown = (x, y) => (isOpen(x, y) && board.numberAt({ x, y })) || '.';
  const rows = board.rows.map((row, y) => Array.from(row, (_, x) => shown(x, y)).join(''));
  return [new minesweeper.Position(rows, board.mines)];
}

const HONEYCOMB = { tiling: hexTiling({ width: 100, height: 100 }), mines: 2000, start: 0 };
const HEX_MAZE = { tiling: hexTiling({ width: 200, height: 200 }), braid: 0.1 };
const honeycomb = (seed) => [tilingMinesweeper.generate({ ...HONEYCOMB, seed }).puzzle, 0];

/** As {@link position}, on hexagons. */
function honeycombPosition(seed) {
  const [board] = honeycomb(seed);
  const isOpen = (cell) =>
    cell % 3 === 1 && Math.floor(cell / 100) % 3 === 1 && !board.isMine(cell);
  const viewAt = (_, cell) => (isOpen(cell) && board.numberAt(cell)) || 'covered';
  const views = Array.from({ length: board.tiling.cellCount }, viewAt);
  return [new tilingMinesweeper.TilingPosition(board.tiling, board.mines, views)];
}

/** An engine, a function, its arguments for a seed, and its options. */
const SEARCHES = [
  ['sudoku', 'solve', largeSudoku],
  [
    'sudoku',
    'countSolutions',
    (seed) => [sudoku.Sudoku.empty().withClue({ x: 0, y: 0 }, seed)],
    { limit: 2000 },
  ],
  ['sudoku', 'solveByHypothesis', puzzleOf(sudoku, { difficulty: 'extreme' })],
  ['sudoku', 'hint', largeSudoku],
  ['sudoku', 'nextDigit', largeSudoku],
  ['sudoku', 'mistakes', largeSudoku],
  ['sudoku', 'explain', expertSudoku],
  ['sudoku', 'grade', expertSudoku],
  ['variants', 'solve', sparse],
  ['variants', 'countSolutions', sparse, { limit: 200 }],
  [
    'variants',
    'trueCandidates',
    (seed) => [new variants.Variant(sudoku.Sudoku.empty(9).withClue({ x: 0, y: 0 }, seed), [])],
  ],
  ['variants', 'hint', largeThermometers],
  ['variants', 'explain', killer],
  ['variants', 'grade', killer],
  ['tectonic', 'solve', largeZones],
  ['tectonic', 'countSolutions', largeZones, { limit: 20 }],
  ['tectonic', 'hint', largeZones],
  ['tectonic', 'nextDigit', largeZones],
  ['tectonic', 'mistakes', largeZones],
  ['tectonic', 'explain', largeTectonic],
  ['tectonic', 'grade', largeTectonic],
  ['minesweeper', 'solve', minefield],
  ['minesweeper', 'explain', minefield],
  ['minesweeper', 'hint', position],
  ['minesweeper', 'probabilities', position],
  [
    'minesweeper',
    'bestGuess',
    (seed) => [new minesweeper.Position(Array(3).fill('....'), 2 + seed)],
  ],
  ['maze', 'solve', largeMaze],
  ['maze', 'longestPath', largeMaze],
  ['tilingMaze', 'solve', puzzleOf(tilingMaze, HEX_MAZE)],
  ['tilingMinesweeper', 'solve', honeycomb],
  [
    'minesweeper',
    'review',
    (seed) => [minesweeper.reveal(minesweeper.newGame({ ...MINEFIELD, seed }), { x: 9, y: 9 })],
  ],
  [
    'tilingMinesweeper',
    'review',
    (seed) => [
      tilingMinesweeper.reveal(
        tilingMinesweeper.newGame({ ...HONEYCOMB, start: undefined, seed }),
        0,
      ),
    ],
  ],
  ['tilingMinesweeper', 'explain', honeycomb],
  [
    'tilingMinesweeper',
    'bestGuess',
    (seed) => [new tilingMinesweeper.TilingPosition(hexTiling({ width: 4, height: 3 }), 2 + seed)],
  ],
  ['tilingMinesweeper', 'hint', honeycombPosition],
  ['tilingMinesweeper', 'probabilities', honeycombPosition],
  ['sliding', 'solve', shuffled, { strategy: 'optimal' }],
  ['sliding', 'solve', puzzleOf(sliding, { width: 3, distance: 22 }), { strategy: 'queue' }],
  ['sliding', 'hint', shuffled],
  ['minesweeper', 'grade', minefield],
  ['tilingMinesweeper', 'grade', honeycomb],
  ['variants', 'mistakes', largeThermometers],
  ['variants', 'nextDigit', largeThermometers],
  ['variants', 'contradiction', mistypedKiller],
];

const GENERATORS = [
  ['sudoku', { size: 12 }],
  ['sudoku', { difficulty: 'extreme' }],
  ['variants', { difficulty: 'medium' }],
  ['tectonic', { width: 15, difficulty: 'hard' }],
  ['minesweeper', MINEFIELD],
  ['minesweeper', { width: 60, height: 60, mines: 760, method: 'uniform' }],
  ['maze', { width: 300, height: 300, perfect: false }],
  ['maze', { width: 300, height: 300, algorithm: 'kruskal' }],
  ['sliding', { distance: 54 }],
  ['tilingMaze', HEX_MAZE],
  ['tilingMinesweeper', HONEYCOMB],
];

function callOf(engine, name, args, options) {
  const form = (suffix) => (more) =>
    ENGINES[engine][name + suffix](...args, { ...options, ...more });
  return { sync: form(''), async: form('Async') };
}

it('leaves out no async twin', () => {
  const twins = Object.entries(ENGINES).flatMap(([engine, exports]) =>
    Object.keys(exports)
      .filter((name) => name.endsWith('Async'))
      .map((name) => `${engine} ${name}`),
  );
  const tried = [
    ...SEARCHES.map(([engine, name]) => `${engine} ${name}Async`),
    ...GENERATORS.map(([engine]) => `${engine} generateAsync`),
    'minesweeper revealAsync',
    'tilingMinesweeper revealAsync',
  ];
  expect(new Set(tried)).toEqual(new Set(twins));
});

describe.each(SEARCHES)('%s %s', (engine, name, argumentsFor, options = {}) => {
  const call = (seed) => callOf(engine, name, argumentsFor(seed), options);
  const expectToGiveUp = (search) =>
    options.limit
      ? expect(search().count).toBeLessThan(options.limit)
      : expect(search().status).toBe('exhausted');
  it('stops half way, and is unharmed', () => expectStopsHalfWay(call(1), expectToGiveUp));
  it.runIf(isSampled())('takes turns with others', () => expectNoSharedState(SEEDS.map(call)));
});

describe.each(GENERATORS)('%s generate, order %#', (engine, options) => {
  const call = (seed) => callOf(engine, 'generate', [], { ...options, seed });
  const expectToGiveUp = (generate) => expect(generate).toThrow(GenerationError);
  it('stops half way, and is unharmed', () => expectStopsHalfWay(call(1), expectToGiveUp));
  it('takes turns with others', () => expectNoSharedState(SEEDS.map(call)));
});

describe.each([
  ['minesweeper', MINEFIELD, { x: 9, y: 9 }],
  ['tilingMinesweeper', { ...HONEYCOMB, start: undefined }, 0],
])('%s reveal', (engine, options, cell) => {
  const call = (seed) =>
    callOf(engine, 'reveal', [ENGINES[engine].newGame({ ...options, seed }), cell]);
  const expectToGiveUp = (reveal) => expect(reveal().noGuess).toBe(false);
  it('stops half way, and is unharmed', () => expectStopsHalfWay(call(1), expectToGiveUp));
  it('takes turns with others', () => expectNoSharedState([1, 2, 3].map(call)));
});
