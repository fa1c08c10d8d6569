import fc from 'fast-check';
import { ParseError } from '../../src/index.js';
import * as engine from '../../src/tectonic/index.js';
import { games, puzzles, smallGrids } from '../tectonic/arbitraries.js';
import { generatorLaws, searchLaws, textLaws, valueLaws } from './laws.js';

const { Tectonic, format, generate } = engine;

const use = (grid) => [
  engine.conflicts(grid),
  engine.hint(grid, { maxSteps: 100_000 }),
  engine.toSvg(grid, { tintZones: true }),
];

/** Damage may turn a side into one past the limit, for which a RangeError is the right answer. */
const withinLimits = (parse) => (text) => {
  try {
    return parse(text);
  } catch (error) {
    const isPastLimit = error instanceof RangeError && /\b100\b/.test(error.message);
    throw isPastLimit ? new ParseError(error.message, 1) : error;
  }
};

valueLaws('Tectonic', { type: Tectonic, values: games, use });

for (const style of ['txt', 'krazydad', 'puzzlink']) {
  const write = (grid) => format(grid, { style });
  textLaws(`a ${style} puzzle`, {
    values: puzzles,
    parse: withinLimits(engine.parse),
    format: write,
    use,
  });
}
textLaws('a saved game', {
  values: games,
  parse: withinLimits(engine.parseGame),
  format: engine.formatGame,
  use,
});

generatorLaws('tectonic', {
  generate,
  generateAsync: engine.generateAsync,
  options: fc.record({
    width: fc.integer({ min: 6, max: 10 }),
    maxZone: fc.constantFrom(5, 6),
    difficulty: fc.constantFrom(undefined, 'easy', 'medium', 'hard'),
  }),
  roomy: { width: 8 },
});

for (const name of ['solve', 'hint', 'explain', 'grade']) {
  searchLaws(name, {
    search: engine[name],
    searchAsync: engine[`${name}Async`],
    inputs: smallGrids,
    laborious: () => generate({ seed: 1, difficulty: 'hard' }).puzzle,
  });
}
