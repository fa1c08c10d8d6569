import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import * as engine from '../../src/minesweeper/index.js';
import { boards, games, playableBoards, positions } from '../minesweeper/arbitraries.js';
import { damagedJson } from './damage.js';
import { generatorLaws, searchLaws, textLaws, valueLaws } from './laws.js';

const { Board, Game, Position, format, generate, parse, parsePosition } = engine;

const corner = { x: 0, y: 0 };

function useBoard(board) {
  const steps = board.isMine(corner) ? [] : engine.explain(board, corner).steps;
  for (const step of steps) engine.describe(step);
  engine.reveal(engine.newGame({ board }), corner);
  return [engine.metrics(board), engine.toSvg(board), format(board, { style: 'numbers' })];
}

function usePosition(position) {
  const { step } = engine.hint(position);
  const { rows } = engine.probabilities(position);
  if (step) engine.describe(step, { locale: 'fr' });
  return [format(position), engine.toSvg(position, { step, probabilities: rows })];
}

function useGame(game) {
  for (const move of [engine.reveal, engine.toggleFlag, engine.chord]) {
    move(engine.undo(game), corner);
  }
  usePosition(game.position);
  expect([...engine.replay(game)].at(-1).equals(game)).toBe(true);
  expect(engine.parseGame(engine.formatGame(game)).equals(game)).toBe(true);
}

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
  skip: ['tabs for spaces', 'no-break spaces'],
});

/** The value, or nothing if the input is refused as documented. */
function tryToRead(read, input) {
  try {
    return read(input);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    expect(error.message).not.toMatch(/Cannot read prop|is not a function|not iterable/);
  }
}

it('gives, for a save with a damaged field, a usable game or a ParseError', () => {
  const saves = games.chain((game) => damagedJson(game.toJSON()));
  fc.assert(
    fc.property(saves, (json) => {
      const game = tryToRead(engine.parseGame, JSON.stringify(json));
      if (game) useGame(game);
    }),
  );
});

it('gives, for damaged MBF, the board that the bytes say or a ParseError', () => {
  const byte = fc.oneof(fc.nat(8), fc.nat(255));
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(byte, { maxLength: 2 }));
  fc.assert(
    fc.property(boards, fc.array(edit, { minLength: 1, maxLength: 2 }), (original, edits) => {
      const bytes = [...engine.formatMbf(original)];
      for (const [at, cut, added] of edits) bytes.splice(at % (bytes.length + 1), cut, ...added);
      const board = tryToRead(engine.parseMbf, Uint8Array.from(bytes));
      if (!board) return;
      const [width, height, , , ...places] = bytes;
      expect(board).toMatchObject({ width, height, mines: places.length / 2 });
      for (let i = 0; i < places.length; i += 2)
        expect(board.rows[places[i + 1]][places[i]]).toBe('*');
      useBoard(board);
    }),
  );
});

generatorLaws('minesweeper', {
  generate,
  generateAsync: engine.generateAsync,
  options: fc.record({
    preset: fc.constantFrom('beginner', 'intermediate', 'expert'),
    method: fc.constantFrom('auto', 'uniform', 'repair', 'ordinary'),
    start: fc.record({ x: fc.nat(8), y: fc.nat(8) }),
  }),
  roomy: { preset: 'intermediate' },
});

for (const name of ['solve', 'explain']) {
  searchLaws(name, {
    search: ({ board, start }, options) => engine[name](board, start, options),
    searchAsync: ({ board, start }, options) => engine[`${name}Async`](board, start, options),
    inputs: playableBoards,
    laborious: () => ({ board: generate({ seed: 1 }).puzzle, start: { x: 4, y: 4 } }),
  });
}
for (const name of ['hint', 'probabilities', 'bestGuess']) {
  searchLaws(name, {
    search: engine[name],
    searchAsync: engine[`${name}Async`],
    inputs: positions,
    laborious: () => new Position(['.....', '.2.2.', '.....'], 4),
  });
}
