import fc from 'fast-check';
import { Chiffre, ParseError } from '../../src/index.js';
import * as engine from '../../src/sudoku/index.js';
import { games, nearPuzzles, PUZZLE, puzzles, smallShapes } from '../sudoku/arbitraries.js';
import { generatorLaws, searchLaws, textLaws, valueLaws } from './laws.js';

const { format, Sudoku, SudokuCell } = engine;

/** Damage may also take a text past the limit, which is the other documented refusal. */
function parse(text) {
  try {
    return engine.parse(text);
  } catch (error) {
    const isLimit = error instanceof RangeError && error.message.includes('at most 25×25');
    throw isLimit ? new ParseError(error.message, 1) : error;
  }
}

const digit = fc.integer({ min: 1, max: 4 });
const edits = (...names) => fc.array(fc.tuple(fc.constantFrom(...names), digit), { maxLength: 4 });
const edited = (first, changes) => changes.reduce((value, [name, d]) => value[name](d), first);
const use = (grid) => [
  engine.solve(grid, { maxSteps: 2000 }),
  engine.hint(grid, { maxSteps: 200 }),
  engine.conflicts(grid),
  engine.toSvg(grid),
  format(grid),
  format(grid.withCandidates(), { style: 'pencilmarks' }),
];

valueLaws('Chiffre', {
  type: Chiffre,
  values: edits('confirm', 'eliminate', 'reset').map((changes) => edited(Chiffre.all(4), changes)),
  use: (chiffre) => [
    ...chiffre.reset(),
    String(chiffre.confirm(1).union(chiffre)),
    chiffre.toJSON(),
  ],
});
valueLaws('SudokuCell', {
  type: SudokuCell,
  values: fc
    .tuple(fc.nat(1), edits('confirm', 'eliminate', 'save', 'restore'))
    .map(([place, changes]) => edited(new SudokuCell(place, place, 3, 4), changes)),
  use: (cell) => [cell.restore().digit, cell.confirm(cell.size).save().toJSON()],
});
valueLaws('Sudoku', { type: Sudoku, values: games, use });

const writer = (options) => (grid) => format(grid, options);
for (const style of ['line', 'sdm', 'sdk', 'euler', 'ss', 'boxed', 'csv']) {
  textLaws(`a puzzle in the style ${style}`, {
    values: puzzles,
    parse,
    format: writer({ style }),
    use,
  });
}
for (const style of ['sdx', 'pencilmarks']) {
  textLaws(`a game in the style ${style}`, {
    values: games,
    parse,
    format: writer({ style }),
    use,
  });
}
for (const symbols of ['A-P', 'numbers']) {
  textLaws(`a puzzle in the symbols ${symbols}`, {
    values: puzzles,
    parse,
    format: writer({ style: 'sdk', symbols }),
    use,
  });
}
textLaws('a puzzle in the style sukaku', {
  values: puzzles.filter(({ size }) => size === 9),
  parse,
  format: writer({ style: 'sukaku' }),
  use,
});

generatorLaws('sudoku', {
  generate: engine.generate,
  generateAsync: engine.generateAsync,
  options: fc
    .tuple(
      fc.oneof(fc.constant({}), smallShapes),
      fc.constantFrom('none', 'rotational', 'mirror', 'diagonal'),
    )
    .map(([shape, symmetry]) => ({ ...shape, symmetry })),
  roomy: {},
});

const inputs = nearPuzzles(fc.oneof(fc.constant({}), smallShapes));
for (const name of ['solve', 'solveByHypothesis']) {
  searchLaws(name, {
    search: engine[name],
    searchAsync: engine[`${name}Async`],
    inputs,
    laborious: () => parse(PUZZLE),
  });
}
// A count has no status: one that is cut short is not exact.
const withStatus = (result) => ({ ...result, status: result.exact ? 'solved' : 'exhausted' });
searchLaws('countSolutions', {
  search: (grid, options) => withStatus(engine.countSolutions(grid, options)),
  searchAsync: (grid, options) => engine.countSolutionsAsync(grid, options).then(withStatus),
  inputs,
  laborious: () => Sudoku.empty(4),
});
