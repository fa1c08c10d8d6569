// Sudoku and Tectonic side by side, for the tests of what they share.

import fc from 'fast-check';
import * as sudoku from '../../src/sudoku/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { SudokuModel } from '../sudoku/explaining/checker.js';
import { modelOf } from '../tectonic/checker.js';

export const ENGINES = [
  {
    name: 'Sudoku',
    engine: sudoku,
    small: { size: 4 },
    usual: {},
    colors: [undefined],
    modelOf: (grid) => new SudokuModel(grid),
  },
  {
    name: 'Tectonic',
    engine: tectonic,
    small: { width: 4 },
    usual: { width: 7 },
    colors: [undefined, 'red', 'green'],
    modelOf,
  },
];

export const cellsOf = (grid) => grid.toRows().flatMap((row, y) => row.map((_, x) => ({ x, y })));

/** Any move on a 4×4 grid but `replace`. */
export function movesIn(colors) {
  const cell = fc.record({ x: fc.nat(3), y: fc.nat(3) });
  const written = {
    cell,
    digit: fc.integer({ min: 1, max: 4 }),
    color: fc.constantFrom(...colors),
  };
  const place = fc.record({ kind: fc.constant('place'), ...written, clearPeers: fc.boolean() });
  const mark = fc.record({ kind: fc.constant('mark'), ...written });
  const erase = fc.record({ kind: fc.constant('erase'), cell });
  const whole = fc.record({ kind: fc.constantFrom('fill-marks', 'clear-marks', 'restart') });
  return fc.oneof(place, place, mark, mark, erase, whole);
}

/** Games of a few 4×4 puzzles, with some moves undone. */
export function gamesOf({ engine, small, colors }) {
  const made = [1, 2, 3].map((seed) => engine.generate({ ...small, seed }));
  const moves = fc.array(movesIn(colors), { maxLength: 20, size: 'max' });
  return fc
    .tuple(fc.constantFrom(...made), moves, fc.boolean(), fc.nat(3))
    .map(([{ puzzle, solution }, list, isFinished, undos]) => {
      let game = list.reduce(engine.play, engine.newGame(puzzle));
      if (isFinished) game = engine.play(game, { kind: 'replace', grid: solution });
      for (let i = 0; i < undos; i++) game = engine.undo(game);
      return game;
    });
}
