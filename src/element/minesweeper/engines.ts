// The two tilings of the element.

import type { Point } from '../../index.js';
import * as squares from '../../minesweeper/index.js';
import * as tilings from '../../minesweeper/tilings/index.js';
import { hexTiling } from '../../tilings/index.js';
import type { MinesweeperEngine, Game, Sides } from './engine.js';
import type { MinesweeperTiling } from './messages.js';

const SQUARES: MinesweeperEngine = {
  tiling: 'square',
  newGame: squares.newGame,
  sidesOf: ({ settings }: squares.Game) => settings,
  largestOpeningOf: ({ width, height }) => Math.min(width, 3) * Math.min(height, 3),
  placeOf: (_, cell) => cell,
  cellOf: (_, cell: Point) => cell,
  moveOf: (_, action) => action,
  actionOf: (_, move: squares.Move) => move,
  placesAround: ({ settings: { width, height } }: squares.Game, cell) =>
    [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((across) => ({ x: cell.x + across, y: cell.y + down })))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
      .filter(({ x, y }) => x !== cell.x || y !== cell.y),
  viewAt: (game: squares.Game, cell: Point) => game.viewAt(cell),
  play: squares.play,
  undo: squares.undo,
  reveal: squares.reveal,
  revealAsync: squares.revealAsync,
  hint: squares.hint,
  bestGuess: squares.bestGuess,
  describe: (subject: squares.Step | squares.BestGuessResult, options) =>
    squares.describe(subject, options),
};

const HEXAGONS: MinesweeperEngine = {
  tiling: 'hex',
  newGame: ({ width, height, ...options }) =>
    tilings.newGame({ ...options, tiling: hexTiling({ width, height }) } as tilings.GameOptions),
  sidesOf: hexSidesOf,
  largestOpeningOf: largestHexOpeningOf,
  placeOf: numberOf,
  cellOf: pointOf,
  moveOf: (game: tilings.Game, action) => ({ kind: action.kind, cell: numberOf(game, action) }),
  actionOf: (game: tilings.Game, { kind, cell }: tilings.Move) => ({
    kind,
    ...pointOf(game, cell),
  }),
  placesAround: (game: tilings.Game, cell) => game.settings.tiling.touchingOf(numberOf(game, cell)),
  viewAt: (game: tilings.Game, cell: number) => game.viewAt(cell),
  play: tilings.play,
  undo: tilings.undo,
  reveal: tilings.reveal,
  revealAsync: tilings.revealAsync,
  hint: tilings.hint,
  bestGuess: tilings.bestGuess,
  describe: (subject: tilings.Step | tilings.BestGuessResult, options) =>
    tilings.describe(subject, options),
};

export const ENGINES: Readonly<Record<MinesweeperTiling, MinesweeperEngine>> = {
  square: SQUARES,
  hex: HEXAGONS,
};

export function engineOf(game: Game): MinesweeperEngine {
  return game instanceof tilings.Game ? HEXAGONS : SQUARES;
}

export function readGame(json: unknown): Game {
  const isOnTiling = (json as { format?: unknown } | null)?.format === 'minesweeper-tiling-game';
  return isOnTiling ? readHexGame(json) : squares.Game.fromJSON(json);
}

function readHexGame(json: unknown): tilings.Game {
  const game = tilings.Game.fromJSON(json);
  const { tiling } = game.settings;
  if (tiling.kind === 'hex' && tiling.equals(hexTiling(hexSidesOf(game)))) return game;
  throw new RangeError('a tiling must be whole rows of hexagons that do not wrap');
}

function hexSidesOf({ settings }: tilings.Game): Sides {
  const { width, height } = settings.tiling.toJSON();
  return { width, height } as Sides;
}

function numberOf(game: tilings.Game, { x, y }: Point): number {
  return y * hexSidesOf(game).width + x;
}

function pointOf(game: tilings.Game, cell: number): Point {
  const { width } = hexSidesOf(game);
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** No cell touches more than the best placed one of the board's first three rows and columns. */
function largestHexOpeningOf({ width, height }: Sides): number {
  const corner = hexTiling({ width: Math.min(width, 3), height: Math.min(height, 3) });
  const counts = Array.from({ length: corner.cellCount }, (_, it) => corner.touchingOf(it).length);
  return 1 + Math.max(...counts);
}
