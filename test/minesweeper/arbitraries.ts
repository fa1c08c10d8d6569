import fc from 'fast-check';
import {
  Board,
  chord,
  newGame,
  Position,
  reveal,
  toggleFlag,
} from '../../src/minesweeper/index.js';
import { cellsOf, coveredOf, view } from './oracle.js';

/** Few enough for brute force. */
const MAX_COVERED = 15;

function grids(shapes, characters) {
  return fc.noBias(
    fc.constantFrom(...shapes).chain(([width, height]) => {
      const row = fc.string({
        unit: fc.constantFrom(...characters),
        minLength: width,
        maxLength: width,
      });
      return fc.array(row, { minLength: height, maxLength: height });
    }),
  );
}

const shapesOf = (text) => text.split(' ').map((shape) => shape.split('x').map(Number));

export const boards = grids(shapesOf('1x1 1x6 7x1 2x2 3x3 4x4 5x3 8x2 2x7'), '...*').map(
  (rows) => new Board(rows),
);

export const playableBoards = boards
  .filter(({ width, height, mines }) => mines < width * height)
  .chain((board) => {
    const safe = cellsOf(board.rows).filter((cell) => !board.isMine(cell));
    const zeros = safe.filter((cell) => board.numberAt(cell) === 0);
    return fc.constantFrom(...(zeros.length > 0 ? zeros : safe)).map((start) => ({ board, start }));
  });

/** Real boards with any of their safe cells open, and marks anywhere. */
export const positions = grids(shapesOf('1x1 6x1 3x3 4x4 5x4 6x3 5x5 9x2'), 'oooo...***F?')
  .map((plan) => {
    const boardRows = plan.map((row) => row.replace(/[^*]/g, '.'));
    const seen = view(boardRows, ({ x, y }) => plan[y][x] === 'o');
    const rows = seen.map((row, y) => row.replace(/\./g, (_, x) => plan[y][x].replace('*', '.')));
    return new Position(rows, new Board(boardRows).mines);
  })
  .filter(({ rows }) => coveredOf(rows).length <= MAX_COVERED);

/** Positions with a changed number or total, which often have no layout. */
export const doubtfulPositions = fc
  .tuple(positions, fc.integer({ min: -2, max: 2 }), fc.nat(30), fc.nat(3))
  .map(([{ rows, mines, width, height }, extra, which, number]) => {
    let seen = 0;
    const changed = rows.map((row) => row.replace(/\d/g, (it) => (seen++ === which ? number : it)));
    return new Position(changed, Math.min(width * height, Math.max(0, mines + extra)));
  });

export const actions = fc.array(
  fc.tuple(fc.constantFrom(reveal, reveal, toggleFlag, toggleFlag, chord), fc.nat(7), fc.nat(7)),
  { maxLength: 25, size: 'max' },
);

export const freshGames = fc
  .oneof(
    fc.record({ board: boards, seed: fc.nat(), questionMarks: fc.boolean() }),
    fc.record({
      width: fc.constant(6),
      height: fc.constant(5),
      mines: fc.nat(7),
      seed: fc.string(),
      method: fc.constantFrom('auto', 'ordinary'),
      firstClick: fc.constantFrom('opening', 'opening', 'safe'),
    }),
  )
  .map(newGame);

export function act(game, [move, x, y]) {
  const cell = { x: x % game.settings.width, y: y % game.settings.height };
  // No deadline, so that a busy machine can't change the outcome.
  return move(game, cell, { timeoutMs: Infinity });
}

export const games = fc.tuple(freshGames, actions).map(([game, list]) => list.reduce(act, game));
