import { GenerationError } from '../../dist/index.js';
import * as sudoku from '../../dist/sudoku/index.js';
import * as tectonic from '../../dist/tectonic/index.js';
import { printTable, timeEach } from './measure.js';

const ENGINES = { sudoku, tectonic };
const ORDERS = [
  ['sudoku', { rule: 'hypothesis', clues: 70 }],
  ['sudoku', { rule: 'jellyfish', clues: 18 }],
  ['sudoku', { rule: 'forcing-chain', clues: 70 }],
  ['sudoku', { rule: 'hypothesis', size: 6 }],
  ['tectonic', { rule: 'hidden-triple', maxZone: 7, clues: 2 }],
  ['tectonic', { rule: 'hypothesis', maxZone: 4 }],
];

function expectRefusal(engine, options) {
  try {
    ENGINES[engine].generate(options);
  } catch (error) {
    if (error instanceof GenerationError) return;
    throw error;
  }
  throw new Error(`${JSON.stringify(options)} gave a puzzle`);
}

const rows = ORDERS.map(([engine, options]) => ({
  engine,
  options: Object.entries(options).flat().join(' '),
  slowest: Math.max(...timeEach(3, (seed) => expectRefusal(engine, { ...options, seed }))),
}));
printTable('Options that cannot be met: milliseconds to the error, over three seeds', rows);
