import Minefield from 'mineswift';
import { generate } from '../../dist/minesweeper/index.js';
import { median, printTable, quantile, timeColdRuns, timeEach, timeTatham } from './measure.js';

const ROUNDS = 5;
const BOARDS = [
  { width: 9, height: 9, mines: 10, perRound: 2000, mineswift: 200 },
  { width: 16, height: 16, mines: 40, perRound: 1000, mineswift: 50 },
  { width: 30, height: 16, mines: 99, perRound: 400, mineswift: 15 },
  { width: 30, height: 20, mines: 130, perRound: 400 },
  { width: 30, height: 16, mines: 170, perRound: 200 },
  { width: 100, height: 100, mines: 2000, perRound: 60 },
];

function mineswiftBoard({ width, height, mines }) {
  const field = new Minefield(height, width, { mines });
  while (!field.isSolvableFrom([height >> 1, width >> 1])) field.randomize();
}

const rows = BOARDS.map(({ perRound, mineswift = 0, ...size }) => {
  const { width, height, mines } = size;
  const ours = [];
  const native = [];
  // Taking turns spreads the machine's noise over both. Like sgt-mines, each board starts anywhere.
  for (let round = 0; round < ROUNDS; round++) {
    const board = (i) => {
      const start = { x: i % width, y: (7 * i + round) % height };
      generate({ width, height, mines, start, seed: round * perRound + i });
    };
    ours.push(...timeEach(perRound, board));
    native.push(...timeTatham('sgt-mines', `${width}x${height}n${mines}#${round}`, perRound / 10));
  }
  const call = `generate(${JSON.stringify({ ...size, seed: 1 })})`;
  const cold = timeColdRuns(25, 'minesweeper/index.js', call);
  return {
    board: `${width}×${height}/${mines}`,
    median: median(ours),
    '99th percentile': quantile(ours, 0.99),
    'cold, median': median(cold),
    'cold, worst of 25': Math.max(...cold),
    mineswift: median(timeEach(mineswift, () => mineswiftBoard(size))),
    'sgt-mines': median(native),
    'times faster': median(native) / median(ours),
  };
});
printTable('Minesweeper: milliseconds for a no-guess board', rows);

const LEVELS = { easy: 200, medium: 200, hard: 60, expert: 40, extreme: 40 };

const levels = Object.entries(LEVELS).map(([difficulty, perRound]) => {
  const ours = [];
  const native = [];
  for (let round = 0; round < ROUNDS; round++) {
    const board = (i) => {
      const start = { x: i % 30, y: (7 * i + round) % 16 };
      generate({ preset: 'expert', difficulty, start, seed: round * perRound + i });
    };
    ours.push(...timeEach(perRound, board));
    native.push(...timeTatham('sgt-mines', `30x16n99#${round}`, 40));
  }
  return {
    difficulty,
    median: median(ours),
    '99th percentile': quantile(ours, 0.99),
    'sgt-mines, ungraded': median(native),
    'median, relative': median(ours) / median(native),
    '99th percentile, relative': quantile(ours, 0.99) / median(native),
  };
});
printTable('Minesweeper: milliseconds for a board of 30×16/99 at a level', levels);
