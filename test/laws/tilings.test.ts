import fc from 'fast-check';
import * as maze from '../../src/maze/tilings/index.js';
import * as minesweeper from '../../src/minesweeper/tilings/index.js';
import { hexTiling, polarTiling, Tiling } from '../../src/tilings/index.js';
import { cellsOf, mazeOrders, tilings } from '../tilings/arbitraries.js';
import { generatorLaws, searchLaws, valueLaws } from './laws.js';
import { pictureLaws } from './pictures.js';

const { TilingBoard, TilingPosition } = minesweeper;
const roomy = hexTiling({ width: 12, height: 12 });

const mazes = fc
  .tuple(mazeOrders, fc.nat())
  .map(([order, seed]) => maze.generate({ ...order, seed }).puzzle);
const boards = tilings.chain((tiling) =>
  fc.subarray(cellsOf(tiling).slice(1)).map((mines) => new TilingBoard(tiling, mines)),
);
const begun = (board) => minesweeper.reveal(minesweeper.newGame({ board, seed: 1 }), 0);
const openingOf = (board) => begun(board).position;
// `changed` tells of the last call, not of the game, so it is emptied first.
const games = boards
  .map((board) => minesweeper.toggleFlag(begun(board), board.tiling.cellCount - 1))
  .map((game) => minesweeper.Game.fromJSON(game.toJSON()));
const positions = games.map(({ position }) => position);
const roomyBoard = () =>
  minesweeper.generate({ tiling: roomy, mines: 30, start: 0, seed: 1 }).puzzle;

valueLaws('Tiling', {
  type: Tiling,
  values: tilings,
  use: (tiling) => [tiling.touchingOf(0), tiling.outlineOf(0), tiling.bounds],
});
valueLaws('TilingMaze', {
  type: maze.TilingMaze,
  values: mazes,
  use: (value) => [maze.solve(value), maze.toSvg(value)],
});
valueLaws('TilingBoard', { type: TilingBoard, values: boards, use: minesweeper.toSvg });
valueLaws('TilingPosition', { type: TilingPosition, values: positions, use: minesweeper.hint });
valueLaws('Game on a tiling', { type: minesweeper.Game, values: games, use: minesweeper.toSvg });

generatorLaws('a maze on a tiling', { ...maze, options: mazeOrders, roomy: { tiling: roomy } });
generatorLaws('Minesweeper on a tiling', {
  ...minesweeper,
  options: fc.record({ tiling: fc.constant(roomy), mines: fc.nat(40), start: fc.nat(143) }),
  roomy: { tiling: roomy, mines: 30 },
});

searchLaws('solve of a maze on a tiling', {
  search: maze.solve,
  searchAsync: maze.solveAsync,
  inputs: mazes,
  laborious: () => maze.generate({ tiling: roomy, seed: 1 }).puzzle,
});
searchLaws('solve of Minesweeper on a tiling', {
  search: (board, options) => minesweeper.solve(board, 0, options),
  searchAsync: (board, options) => minesweeper.solveAsync(board, 0, options),
  inputs: boards,
  laborious: roomyBoard,
});
for (const name of ['hint', 'probabilities']) {
  searchLaws(`${name} on a tiling`, {
    search: minesweeper[name],
    searchAsync: minesweeper[`${name}Async`],
    inputs: positions,
    laborious: () => openingOf(new TilingBoard(roomy, [1, 50, 90])),
  });
}

pictureLaws('a round maze', (rings) => {
  const { puzzle } = maze.generate({ tiling: polarTiling({ rings }), weave: 1, seed: 1 });
  const shown = { path: maze.solve(puzzle).path, distances: maze.distances(puzzle) };
  return (frame) => maze.toSvg(puzzle, { ...shown, ...frame });
});
pictureLaws('Minesweeper on hexagons', (side) => {
  const tiling = hexTiling({ width: side, height: side });
  const { puzzle, start } = minesweeper.generate({ tiling, mines: 4, seed: 1 });
  return (frame) => minesweeper.toSvg(puzzle, { start, ...frame });
});
