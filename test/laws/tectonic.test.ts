import fc from 'fast-check';
import { ParseError } from '../../src/index.js';
import * as engine from '../../src/tectonic/index.js';
import { games, puzzles, smallGrids } from '../tectonic/arbitraries.js';
import { generatorLaws, searchLaws, textLaws, valueLaws } from './laws.js';

const { Tectonic, format, generate } = engine;

const STYLES = ['txt', 'krazydad', 'puzzlink'];

const use = (grid) => [
  engine.conflicts(grid),
  engine.hint(grid, { maxSteps: 100_000 }),
  engine.solve(grid, { maxSteps: 100_000 }),
  engine.toSvg(grid, { tintZones: true }),
  ...STYLES.map((style) => format(grid, { style })),
  Tectonic.fromJSON(grid.withCandidates().toJSON()),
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

for (const style of STYLES) {
  const write = (grid) => format(grid, { style });
  textLaws(`a ${style} puzzle`, {
    values: puzzles,
    parse: withinLimits(engine.parse),
    format: write,
    use,
  });
}
textLaws('a bulk row', {
  values: puzzles,
  parse: withinLimits(engine.parse),
  format: (grid) => {
    const [clues, zones] = format(grid, { style: 'krazydad' }).split(/[ ;]/).slice(-2);
    return `Suguru-1 ${grid.width} ${grid.height} ${clues} ${zones} # diff=1`;
  },
  use,
});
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

for (const name of ['solve', 'hint', 'nextDigit', 'mistakes', 'explain', 'grade']) {
  searchLaws(name, {
    search: engine[name],
    searchAsync: engine[`${name}Async`],
    inputs: smallGrids,
    laborious: () => generate({ seed: 1, difficulty: 'hard' }).puzzle,
  });
}
