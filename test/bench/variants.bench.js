import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SudokuSolver } from '@algorithm.ts/sudoku';
import lzString from 'lz-string';
import { Sudoku } from '../../dist/sudoku/index.js';
import { generate, parseEach, solve, Variant } from '../../dist/sudoku/variants/index.js';
import { mean, median, printTable, timeEach, timeTatham } from './measure.js';

const TURNS = [0, 3, 5];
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

/** One of the eight copies of a 9×9 puzzle under rotation and mirroring. */
function turned({ givens, constraints, solution, ...rest }, turn) {
  const move = ({ x, y }) => {
    const [across, down] = [turn & 1 ? 8 - x : x, turn & 2 ? 8 - y : y];
    return turn & 4 ? { x: down, y: across } : { x: across, y: down };
  };
  const moveDigits = (text) => {
    const digits = [];
    [...text].forEach((digit, cell) => {
      const { x, y } = move({ x: cell % 9, y: Math.floor(cell / 9) });
      digits[9 * y + x] = digit;
    });
    return digits.join('');
  };
  return {
    ...rest,
    givens: moveDigits(givens),
    solution: moveDigits(solution),
    constraints: constraints.map((it) => ({
      ...it,
      cells: it.cells?.map(move),
      circle: it.circle?.map(move),
    })),
  };
}

/** Each round has another copy of the puzzles, so that luck is not taken for speed. */
function compareSolvers() {
  const puzzles = read('variants/puzzles.jsonl').trim().split('\n').map(JSON.parse);
  puzzles.filter(({ group }) => group !== 'hardest').forEach(solveAndCheck);
  const yardsticks = [];
  const rounds = TURNS.map((turn) => {
    yardsticks.push(timeYardstick());
    return puzzles
      .map((it) => turned(it, turn))
      .map((it) => timeEach(1, () => solveAndCheck(it))[0]);
  });
  const scale = median(yardsticks) / YARDSTICK_THEN_MS;
  const timed = puzzles.map(({ group, peerMs }, i) => {
    const times = rounds.map((round) => round[i]);
    return {
      group,
      own: mean(times),
      asGiven: times[0],
      ratio: (scale * peerMs) / median(times),
      peer: scale * peerMs,
    };
  });
  return ['killer', 'mixed', 'hardest'].map((group) => {
    const members = timed.filter((it) => it.group === group);
    const total = (field) => members.reduce((sum, it) => sum + it[field], 0);
    return {
      group,
      puzzles: members.length,
      solve: total('own'),
      'Interactive-Sudoku-Solver, scaled': total('peer'),
      'times faster': total('peer') / total('own'),
      'on the unturned puzzles': total('peer') / total('asGiven'),
      'on the worst puzzle': Math.min(...members.map(({ ratio }) => ratio)),
    };
  });
}

function compareGenerators() {
  const count = 40;
  const make = (round) => {
    for (let i = 0; i < count; i++) generate({ difficulty: 'medium', seed: round * count + i });
  };
  const timeRounds = (rounds) =>
    mean(rounds.map((round) => timeEach(1, () => make(round))[0] / count));
  const cold = timeRounds([0, 1, 2]);
  const warm = timeRounds([3, 4, 5, 6, 7]);
  const peer = mean(timeTatham('sgt-solo', '3x3kdi#1', 5 * count));
  return [
    {
      'first 120': cold,
      'next 200': warm,
      'sgt-solo 3x3kdi': peer,
      'times faster, warm': peer / warm,
    },
  ];
}

/** Each code of this payload names the entry that it makes, so its text grows as the square of its length. */
function growingPayload(length) {
  const bits = [];
  const write = (value, width) => {
    for (let i = 0; i < width; i++) bits.push((value >> i) & 1);
  };
  write(0, 2);
  write('a'.charCodeAt(0), 8);
  for (let code = 4; bits.length < 6 * length; code++) write(code, 32 - Math.clz32(code));
  const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  const symbolAt = (_, i) => alphabet[parseInt(bits.slice(6 * i, 6 * i + 6).join(''), 2)];
  return Array.from({ length }, symbolAt).join('');
}

function timeRefusals() {
  const linkOf = (payload) => `https://f-puzzles.com/?load=${payload}\n`;
  const grid = new Array(9).fill(new Array(9).fill({}));
  const lacking = lzString.compressToBase64(JSON.stringify({ size: 9, grid, nabner: [{}] }));
  const texts = {
    'a link of 20,000 characters': linkOf(growingPayload(20_000)),
    '200 links with a rule that we lack': linkOf(lacking).repeat(200),
  };
  return Object.entries(texts).map(([name, text]) => ({
    text: name,
    parseEach: median(timeEach(3, () => [...parseEach(text)])),
  }));
}

printTable('Variants: milliseconds to refuse links', timeRefusals());
printTable('Variants: milliseconds for a medium killer', compareGenerators());
if (process.env.PUZZLE_DATA) {
  printTable('Variants: milliseconds to set up, solve and prove unique', compareSolvers());
}
