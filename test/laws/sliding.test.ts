import fc from 'fast-check';
import * as engine from '../../src/sliding/index.js';
import { boards, boardsOf, shapes, sides, TINY_SHAPES } from '../sliding/arbitraries.js';
import { generatorLaws, searchLaws, textLaws, valueLaws } from './laws.js';

const { SlidingBoard, format, generate, parse } = engine;

const use = (board) => [
  engine.isSolvable(board),
  engine.isSolved(board),
  engine.solve(board, { maxSteps: 100 }),
  engine.hint(board, { maxSteps: 100 }),
  engine.toSvg(board),
  parse(format(board.move(board.legalMoves()[0]))),
];
const squares = sides(5).chain((side) => boardsOf([side, side]));
const tinyBoards = fc.constantFrom(...TINY_SHAPES).chain(boardsOf);
const laborious = () => parse('540618732');

valueLaws('SlidingBoard', { type: SlidingBoard, values: fc.oneof(boards, boardsOf([2, 2])), use });

for (const style of ['rows', 'aligned', 'slashes', 'line', 'n-puzzle']) {
  const values = style === 'line' || style === 'n-puzzle' ? squares : boards;
  const write = (board) => format(board, { style });
  textLaws(`a sliding board in the style ${style}`, { values, parse, format: write, use });
}

textLaws('a list of one sliding board', {
  values: boards,
  parse: (text) => engine.parseAll(text)[0] ?? parse(text),
  format,
  use,
});

generatorLaws('sliding', {
  generate,
  generateAsync: engine.generateAsync,
  options: fc.record({
    width: sides(6),
    height: sides(6),
    goal: fc.constantFrom('blank-last', 'blank-first', 'snail'),
    distance: fc.constantFrom(undefined, 1, 6),
  }),
  roomy: { width: 4, height: 4 },
});

// 'auto' and 'fast' answer whatever the budget: see test/sliding/solve.test.ts.
for (const strategy of ['optimal', 'queue', 'stack']) {
  searchLaws(`solve by ${strategy}`, {
    search: (board, options) => engine.solve(board, { strategy, ...options }),
    searchAsync: (board, options) => engine.solveAsync(board, { strategy, ...options }),
    inputs: tinyBoards,
    laborious,
  });
}
searchLaws('hint', {
  search: engine.hint,
  searchAsync: engine.hintAsync,
  inputs: shapes(6).chain(boardsOf),
  laborious,
});
