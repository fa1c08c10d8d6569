import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { explain, generate, grade, parse } from '../../dist/sudoku/index.js';
import { mean, printTable, timeTatham } from './measure.js';

const ROUNDS = 5;
const LEVELS = [
  { difficulty: 'easy', solo: '3x3adb', perRound: 1000, soloPerRound: 100 },
  { difficulty: 'medium', solo: '3x3adi', perRound: 100, soloPerRound: 30 },
  { difficulty: 'hard', solo: '3x3ada', perRound: 80, soloPerRound: 15 },
  { difficulty: 'expert', solo: '3x3ade', perRound: 60, soloPerRound: 25 },
  { difficulty: 'extreme', perRound: 12 },
];

/** The mean milliseconds of processor time, which is what sgt-solo reports too. */
function timeMean(count, work) {
  const start = process.cpuUsage();
  for (let i = 0; i < count; i++) work(i);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / count;
}

// Means, since both programs draw again and again, and a median would hide the long draws.
const rows = LEVELS.map(({ difficulty, solo, perRound, soloPerRound }) => {
  const [ours, native, puzzles] = [[], [], []];
  timeMean(5 * perRound, (i) => generate({ difficulty, seed: `warm-up ${i}` }));
  // Taking turns spreads the machine's noise over both. The `a` asks sgt-solo for no symmetry.
  for (let round = 0; round < ROUNDS; round++) {
    const make = () => puzzles.push(generate({ difficulty, seed: puzzles.length }).puzzle);
    ours.push(timeMean(perRound, make));
    if (solo) native.push(...timeTatham('sgt-solo', `${solo}#${round}`, soloPerRound));
  }
  const soloTime = native.length > 0 ? mean(native) : NaN;
  return {
    difficulty,
    generate: mean(ours),
    'sgt-solo': soloTime,
    'times faster': soloTime / mean(ours),
    grade: timeMean(puzzles.length, (i) => grade(puzzles[i])),
    explain: timeMean(puzzles.length, (i) => explain(puzzles[i])),
  };
});
printTable('Sudoku by difficulty: mean milliseconds of processor time for a 9×9 puzzle', rows);

/** Spearman's coefficient, with ties at their mean rank. */
function rankCorrelation(first, second) {
  const [a, b] = [first, second].map((values) => {
    const sorted = [...values].sort((x, y) => x - y);
    return values.map(
      (it) => (sorted.indexOf(it) + sorted.lastIndexOf(it) - values.length + 1) / 2,
    );
  });
  const dot = (u, v) => u.reduce((sum, it, i) => sum + it * v[i], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function ratingsIn(file) {
  const text = readFileSync(join(process.env.PUZZLE_DATA, 'sudoku', file), 'utf8');
  const [, ...lines] = text.trim().split(/\r?\n/);
  return lines
    .map((line) => line.split(','))
    .map(([puzzle, rating]) => ({ ours: grade(parse(puzzle)).rating, theirs: Number(rating) }));
}

function agreement(set, pairs) {
  return {
    set,
    puzzles: pairs.length,
    Spearman: rankCorrelation(
      pairs.map(({ ours }) => ours),
      pairs.map(({ theirs }) => theirs),
    ),
    'same rating': pairs.filter(({ ours, theirs }) => ours === theirs).length,
  };
}

if (process.env.PUZZLE_DATA) {
  const [all, hard] = ['rated.csv', 'rated-hard.csv'].map(ratingsIn);
  printTable("Sudoku: ratings beside Sudoku Explainer's", [
    agreement('rated', all),
    agreement(
      'rated, from 5 up',
      all.filter(({ theirs }) => theirs >= 5),
    ),
    agreement('rated-hard', hard),
  ]);
}
