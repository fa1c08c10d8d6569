import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SudokuSolver } from '@algorithm.ts/sudoku';
import { Sudoku } from '../../dist/sudoku/index.js';
import { generate, solve, Variant } from '../../dist/sudoku/variants/index.js';
import { mean, median, printTable, timeEach, timeTatham } from './measure.js';

const ROUNDS = 3;
/** What the yardstick took in the run that timed Interactive-Sudoku-Solver. */
const YARDSTICK_THEN_MS = 807;

const read = (file) => readFileSync(join(process.env.PUZZLE_DATA, file), 'utf8');

/** `@algorithm.ts/sudoku` on a set of hard Sudokus, which tells how fast this machine is now. */
function timeYardstick() {
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const grids = read('sudoku/hard11.csv')
    .match(/^[.\d]{81}/gm)
    .map((text) => Array.from(text, (symbol) => (symbol === '.' ? -1 : Number(symbol) - 1)));
  return timeEach(1, () => grids.forEach((grid) => solver.solve(grid, new Array(81))))[0];
}

function solveAndCheck({ name, givens, constraints, solution }) {
  const result = solve(new Variant(new Sudoku(givens), constraints));
  if (result.solution?.grid.digits !== solution) throw new Error(`${name}: ${result.status}`);
}

function compareSolvers() {
  const puzzles = read('variants/puzzles.jsonl').trim().split('\n').map(JSON.parse);
  const groups = ['killer', 'mixed', 'hardest'].map((name) => ({
    name,
    members: puzzles.filter(({ group }) => group === name),
    times: [],
  }));
  puzzles.forEach(solveAndCheck);
  const yardsticks = [];
  for (let round = 0; round < ROUNDS; round++) {
    yardsticks.push(timeYardstick());
    for (const { members, times } of groups) {
      times.push(...timeEach(1, () => members.forEach(solveAndCheck)));
    }
  }
  const scale = median(yardsticks) / YARDSTICK_THEN_MS;
  return groups.map(({ name, members, times }) => {
    const peer = scale * members.reduce((total, { peerMs }) => total + peerMs, 0);
    return {
      group: name,
      puzzles: members.length,
      solve: median(times),
      'Interactive-Sudoku-Solver, scaled': peer,
      'times faster': peer / median(times),
    };
  });
}

function compareGenerators() {
  const count = 40;
  const make = (round) => {
    for (let i = 0; i < count; i++) generate({ difficulty: 'medium', seed: round * count + i });
  };
  const own = mean([0, 1, 2].map((round) => timeEach(1, () => make(round))[0] / count));
  const peer = mean(timeTatham('sgt-solo', '3x3kdi#1', 3 * count));
  return [{ generate: own, 'sgt-solo 3x3kdi': peer, 'times faster': peer / own }];
}

printTable('Variants: milliseconds for a medium killer', compareGenerators());
if (process.env.PUZZLE_DATA) {
  printTable('Variants: milliseconds to set up, solve and prove unique', compareSolvers());
}
