import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  explain,
  format,
  generate,
  grade,
  parse,
  parseAll,
  solve,
} from '../../dist/tectonic/index.js';
import { mean, median, printTable, quantile, timeCold, timeEach } from './measure.js';
import { solveBySat } from './tectonic-sat.js';

const SIZE = { width: 15, height: 10 };
const PASSES = 20;

/** Milliseconds for each puzzle, for both solvers. Ours starts from text, so no table is kept. */
function race(name, puzzles) {
  const lines = puzzles.map(
    (puzzle) => `15x10 ${format(puzzle, { style: 'krazydad' }).split(' ').at(-1)}`,
  );
  const solveLine = (i) => solve(parse(lines[i])).solution.digits;
  // The peer warms up first, because its first call makes V8 throw away all optimised code.
  timeEach(5, (i) => solveBySat(puzzles[i]));
  for (let pass = 0; pass < PASSES; pass++) timeEach(lines.length, solveLine);

  const ours = [];
  const sat = [];
  // Taking turns spreads the machine's noise over both.
  puzzles.forEach((puzzle, i) => {
    let digits;
    sat.push(...timeEach(1, () => (digits = solveBySat(puzzle))));
    if (digits !== solveLine(i)) throw new Error(`the solvers disagree on ${lines[i]}`);
    if (i % 5 === 0) ours.push(...timeEach(lines.length, solveLine));
  });
  return {
    puzzles: name,
    mean: mean(ours),
    median: median(ours),
    'logic-solver mean': mean(sat),
    'logic-solver median': median(sat),
    'times faster (means)': mean(sat) / mean(ours),
  };
}

const generated = Array.from({ length: 60 }, (_, seed) => {
  return generate({ ...SIZE, seed, difficulty: ['medium', 'hard', 'expert'][seed % 3] }).puzzle;
});
const races = [race('generated, medium to expert', generated)];
if (process.env.PUZZLE_DATA) {
  const file = join(process.env.PUZZLE_DATA, 'tectonic/krazydad-15x10.txt');
  races.push(race('krazydad-15x10', parseAll(readFileSync(file, 'utf8'))));
}
printTable('Tectonic: milliseconds to read a 15×10, solve it and prove it unique', races);

const satMedian = races.at(-1)['logic-solver median'];
const ORDERS = [
  { ...SIZE, difficulty: 'easy', count: 100, isRaced: true },
  { ...SIZE, difficulty: 'medium', count: 100, isRaced: true },
  { ...SIZE, difficulty: 'hard', count: 100, isRaced: true },
  { ...SIZE, difficulty: 'expert', count: 40 },
  { ...SIZE, difficulty: 'extreme', count: 20 },
  { width: 30, height: 30, difficulty: 'medium', count: 20 },
  { width: 100, height: 100, difficulty: 'medium', count: 3 },
];
const rows = ORDERS.map(({ count, isRaced, ...options }) => {
  const puzzles = [];
  const times = timeEach(count, (seed) => puzzles.push(generate({ ...options, seed }).puzzle));
  const clueShare = ({ clues }) => clues.replaceAll('.', '').length / clues.length;
  const call = `generate(${JSON.stringify({ ...options, seed: 1 })})`;
  return {
    puzzle: `${options.width}×${options.height} ${options.difficulty}`,
    median: median(times),
    '90th percentile': quantile(times, 0.9),
    'cold first call': isRaced ? timeCold('tectonic/index.js', call) : null,
    "median ÷ logic-solver's median": isRaced ? median(times) / satMedian : null,
    'clues (%)': 100 * mean(puzzles.map(clueShare)),
    grade: median(timeEach(count, (i) => grade(puzzles[i]))),
    explain: median(timeEach(count, (i) => explain(puzzles[i]))),
  };
});
printTable('Tectonic: milliseconds to generate', rows);

// Ten times the cells. The sizes take turns, so that noise falls on both.
const growth = ['easy', 'medium', 'hard', 'expert', 'extreme'].map((difficulty) => {
  const [small, large] = [[], []];
  const make = (width, seed) => generate({ width, difficulty, seed });
  for (let round = 0; round < 7; round++) {
    small.push(...timeEach(6, (i) => make(20, 6 * round + i)));
    large.push(...timeEach(1, () => make(63, round)));
  }
  return {
    difficulty,
    '20×20': mean(small),
    '63×63': mean(large),
    ratio: mean(large) / mean(small),
  };
});
printTable('Tectonic: mean milliseconds to generate, at ten times the cells', growth);
