// The six games side by side. `starts` are games with no move, `moves` is an arbitrary of moves on
// them, `shown` is what a player sees, and `endless` are moves that can be played in turn for ever.

import fc from 'fast-check';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as tilingMinesweeper from '../../src/minesweeper/tilings/index.js';
import * as sliding from '../../src/sliding/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as variants from '../../src/sudoku/variants/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { hexTiling } from '../../src/tilings/index.js';
import { cellsOf, movesIn } from '../digits/engines.js';

function digitGame(name, engine, options, colors = [undefined]) {
  const { puzzle, solution } = engine.generate({ ...options, seed: 1 });
  const grid = puzzle.grid ?? puzzle;
  const cell = cellsOf(grid).find((it) => !grid.isClue(it));
  const win = fc.constant({ kind: 'replace', grid: solution.grid ?? solution });
  const marked = engine.play(engine.newGame(puzzle), { kind: 'mark', cell, digit: 2 });
  return {
    name,
    engine,
    starts: [puzzle, marked.variant ?? marked.grid].map((start) => engine.newGame(start)),
    moves: fc.oneof({ arbitrary: movesIn(colors), weight: 12 }, win),
    shown: (game) => [game.grid, game.variant],
    endless: [{ kind: 'mark', cell, digit: 1 }],
  };
}

function minesweeperGame(name, engine, size, cells, moveAt) {
  const kinds = fc.constantFrom('reveal', 'flag', 'flag', 'flag', 'chord');
  const recipes = [{ seed: 1 }, { seed: 2, questionMarks: true }];
  return {
    name,
    engine,
    starts: recipes.map((recipe) => engine.newGame({ ...size, mines: 5, ...recipe })),
    moves: fc.tuple(kinds, fc.constantFrom(...cells)).map(([kind, cell]) => moveAt(kind, cell)),
    shown: (game) => [game.board, game.minesLeft, cells.map((cell) => game.viewAt(cell))],
    endless: [moveAt('flag', cells[0])],
  };
}

const slide = (tile) => ({ kind: 'slide', tile });
const numbers = Array.from({ length: 30 }, (_, cell) => cell);

export const GAMES = [
  digitGame('Sudoku', sudoku, { size: 4 }),
  digitGame('a variant', variants, { size: 4 }),
  digitGame('Tectonic', tectonic, { width: 4 }, [undefined, 'red', 'green']),
  minesweeperGame(
    'Minesweeper',
    minesweeper,
    { width: 6, height: 5 },
    numbers.map((cell) => ({ x: cell % 6, y: Math.floor(cell / 6) })),
    (kind, cell) => ({ kind, ...cell }),
  ),
  minesweeperGame(
    'Minesweeper on hexagons',
    tilingMinesweeper,
    { tiling: hexTiling({ width: 6, height: 5 }) },
    numbers,
    (kind, cell) => ({ kind, cell }),
  ),
  {
    name: 'the sliding puzzle',
    engine: sliding,
    starts: ['blank-last', 'snail'].map((goal) =>
      sliding.newGame(sliding.parse('1 2 3/0 4 5'), { goal }),
    ),
    moves: fc.nat(5).map(slide),
    shown: (game) => game.board,
    endless: [slide(5), slide(4)],
  },
];
