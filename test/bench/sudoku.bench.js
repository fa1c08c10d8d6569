import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SudokuSolver } from '@algorithm.ts/sudoku';
import { format, generate, parse, solve } from '../../dist/sudoku/index.js';
import { median, printTable, quantile, runPeer, timeCold, timeEach } from './measure.js';

const ROUNDS = 9;
const PUBLISHED = ['17clue', 'top1465', 'hard11'];

const peerSolver = new SudokuSolver({ childMatrixWidth: 3 });
const FIRST = { checkUnique: false };
const firstSolution = (text) => format(solve(parse(text), FIRST).solution);
const onlySolution = (text) => format(solve(parse(text)).solution);

function peerSolution(text) {
  const input = Array.from(text, (symbol) => (symbol === '.' ? -1 : Number(symbol) - 1));
  const output = new Array(81);
  peerSolver.solve(input, output);
  return output.map((digit) => digit + 1).join('');
}

const timeAll = (texts, work) => timeEach(1, () => texts.forEach(work))[0];

function readSet(name) {
  const rows = readFileSync(join(process.env.PUZZLE_DATA, 'sudoku', `${name}.csv`), 'utf8');
  return { name, texts: rows.match(/^[.\d]{81}/gm) };
}

function measure({ name, texts }) {
  for (const text of texts.slice(0, 100)) {
    if (onlySolution(text) !== peerSolution(text))
      throw new Error(`the solvers disagree on ${text}`);
  }
  texts.forEach(firstSolution);
  // Taking turns spreads the machine's noise over both. The peer has a share of the set in each round.
  const [first, unique] = [[], []];
  let peer = 0;
  for (let round = 0; round < ROUNDS; round++) {
    first.push(timeAll(texts, firstSolution));
    unique.push(timeAll(texts, onlySolution));
    peer += timeAll(
      texts.filter((_, i) => i % ROUNDS === round),
      peerSolution,
    );
  }
  const each = (milliseconds) => (1000 * milliseconds) / texts.length;
  return {
    set: name,
    'first solution': each(median(first)),
    'proved unique': each(median(unique)),
    '@algorithm.ts/sudoku': each(peer),
    'times faster': peer / median(first),
  };
}

const generated = Array.from({ length: 2000 }, (_, seed) => format(generate({ seed }).puzzle));
const sets = [
  { name: 'generated', texts: generated },
  ...(process.env.PUZZLE_DATA ? PUBLISHED.map(readSet) : []),
];
printTable('Sudoku: microseconds from text to text', sets.map(measure));

const ours = [];
const native = [];
for (let round = 0; round < ROUNDS; round++) {
  ours.push(
    timeEach(1, () => timeEach(500, (i) => format(generate({ seed: `${round} ${i}` }).puzzle)))[0] /
      500,
  );
  let printed;
  const [time] = timeEach(
    1,
    () => (printed = runPeer('qqwing', ['--generate', '50', '--one-line'], 'qqwing')),
  );
  if (printed) native.push(time / 50);
}
printTable('Sudoku: milliseconds for a unique minimal 9×9', [
  {
    generate: median(ours),
    'cold first call': timeCold('sudoku/index.js', 'generate({ seed: 1 })'),
    qqwing: median(native),
    'times faster': median(native) / median(ours),
  },
]);

printTable(
  'Sudoku: milliseconds to generate other sizes',
  [
    [6, 200],
    [12, 30],
    [15, 10],
    [16, 20],
    [25, 5],
  ].map(([size, count]) => {
    const times = timeEach(count, (seed) => generate({ size, seed }));
    return { size, median: median(times), slowest: quantile(times, 1) };
  }),
);
