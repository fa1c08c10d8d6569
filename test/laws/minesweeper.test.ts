import fc from 'fast-check';
import * as engine from '../../src/minesweeper/index.js';
import { boards, games, playableBoards, positions } from '../minesweeper/arbitraries.js';
import { generatorLaws, searchLaws, textLaws, valueLaws } from './laws.js';

const { Board, Game, Position, format, generate, parse, parsePosition } = engine;

const useBoard = (board) => [engine.metrics(board), engine.toSvg(board)];
const usePosition = (position) => [engine.hint(position), engine.probabilities(position)];
const useGame = (game) => [
  engine.reveal(engine.undo(game), { x: 0, y: 0 }),
  ...engine.replay(game),
];
// `changed` tells of the last call, not of the game, so it is emptied first.
const restingGames = games.map((game) => Game.fromJSON(game.toJSON()));

valueLaws('Board', { type: Board, values: boards, use: useBoard });
valueLaws('Position', { type: Position, values: positions, use: usePosition });
valueLaws('Game', { type: Game, values: restingGames, use: useGame });

for (const style of ['plain', 'numbers']) {
  const write = (board) => format(board, { style });
  textLaws(`a ${style} board`, { values: boards, parse, format: write, use: useBoard });
}
textLaws('a position', { values: positions, parse: parsePosition, format, use: usePosition });
textLaws('a saved game', {
  values: games,
  parse: engine.parseGame,
  format: engine.formatGame,
  use: useGame,
  // It is JSON, whose only spaces are inside a seed.
  skip: ['a comment above', 'a title above', 'tabs for spaces', 'no-break spaces'],
});

generatorLaws('minesweeper', {
  generate,
  generateAsync: engine.generateAsync,
  options: fc.record({
    preset: fc.constantFrom('beginner', 'intermediate', 'expert'),
    method: fc.constantFrom('auto', 'uniform', 'repair'),
    start: fc.record({ x: fc.nat(8), y: fc.nat(8) }),
  }),
  roomy: { preset: 'intermediate' },
});

searchLaws('solve', {
  search: ({ board, start }, options) => engine.solve(board, start, options),
  searchAsync: ({ board, start }, options) => engine.solveAsync(board, start, options),
  inputs: playableBoards,
  laborious: () => ({ board: generate({ seed: 1 }).puzzle, start: { x: 4, y: 4 } }),
});
for (const name of ['hint', 'probabilities']) {
  searchLaws(name, {
    search: engine[name],
    searchAsync: engine[`${name}Async`],
    inputs: positions,
    laborious: () => new Position(['.....', '.2.2.', '.....'], 4),
  });
}
