import fc from 'fast-check';
import * as engine from '../../src/sudoku/index.js';
import { generatorLaws, searchLaws } from './laws.js';

const { generate, generateAsync } = engine;

generatorLaws('graded sudoku', {
  generate,
  generateAsync,
  options: fc.record({
    difficulty: fc.constantFrom('easy', 'medium', 'hard', 'expert'),
    symmetry: fc.constantFrom('none', 'rotational', 'mirror', 'diagonal'),
  }),
  roomy: { difficulty: 'hard' },
  numRuns: 10,
});

for (const name of ['hint', 'nextDigit', 'mistakes', 'explain', 'grade']) {
  searchLaws(`sudoku's ${name}`, {
    search: engine[name],
    searchAsync: engine[`${name}Async`],
    inputs: fc
      .tuple(fc.nat(), fc.constantFrom(4, 6, 9))
      .map(([seed, size]) => generate({ seed, size }).puzzle),
    laborious: () => generate({ seed: 1, difficulty: 'expert' }).puzzle,
  });
}
