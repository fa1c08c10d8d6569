import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as sudoku from '../../../src/sudoku/index.js';
import {
  apply,
  Game,
  generate,
  hint,
  newGame,
  peersOf,
  play,
  redo,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { cellsOf } from './oracle.js';

const { Sudoku } = sudoku;
const corner = { x: 2, y: 2 };
const far = [corner, { x: 3, y: 3 }, { x: 4, y: 4 }];
const isFar = ({ x, y }) => x === y && (x === 3 || x === 4);

it.each([
  [{ kind: 'cage', cells: far, sum: 15 }, isFar],
  [{ kind: 'cage', cells: far }, isFar],
  [{ kind: 'renban', cells: far }, isFar],
  [{ kind: 'thermometer', cells: far }, isFar],
  [{ kind: 'house', cells: cellsOf(9).filter(({ x, y }) => x === y) }, ({ x, y }) => x === y],
  [{ kind: 'anti-knight' }, ({ x, y }) => Math.abs((x - 2) * (y - 2)) === 2],
  [{ kind: 'anti-king' }, ({ x, y }) => Math.abs((x - 2) * (y - 2)) === 1],
  [{ kind: 'disjoint-groups' }, ({ x, y }) => x % 3 === 2 && y % 3 === 2],
  [{ kind: 'palindrome', cells: far }, () => false],
  [
    { kind: 'little-killer', cells: cellsOf(9).filter(({ x, y }) => x === y), sum: 40 },
    () => false,
  ],
])('keeps marks by the repeats that constraint %# forbids', (constraint, isLinked) => {
  const variant = new Variant(Sudoku.empty(9), [constraint]);
  const others = cellsOf(9).filter(({ x, y }) => x !== 2 || y !== 2);
  const peers = others.filter(
    ({ x, y }) => x === 2 || y === 2 || (x < 3 && y < 3) || isLinked({ x, y }),
  );
  expect(peersOf(variant, corner)).toEqual(peers);

  const fill = { kind: 'fill-marks' };
  const place = { kind: 'place', cell: corner, digit: 3, clearPeers: true };
  for (const moves of [
    [fill, place],
    [place, fill],
  ]) {
    const { grid } = moves.reduce(play, newGame(variant));
    expect(others.filter((cell) => !grid.marksAt(cell).includes(3))).toEqual(peers);
  }
});

it('is won only if the constraints hold too', () => {
  const cells = cellsOf(4).slice(0, 2);
  const game = newGame(new Variant(Sudoku.empty(4), [{ kind: 'cage', cells, sum: 3 }]));
  const statusWith = (digits) => play(game, { kind: 'replace', grid: new Sudoku(digits) }).status;
  expect(statusWith('1234341221434321')).toBe('won');
  expect(statusWith('3412123421434321')).toBe('playing');
});

it('takes a solution or a step as it comes, as a game of Sudoku does', () => {
  const { puzzle, solution } = generate({ size: 4, seed: 1 });
  const game = newGame(puzzle);
  const won = play(game, { kind: 'replace', grid: solution });
  expect(won.status).toBe('won');
  expect(won).toEqual(play(game, { kind: 'replace', grid: solution.grid }));
  const hinted = apply(puzzle, hint(puzzle).step);
  expect(play(game, { kind: 'replace', grid: hinted }).grid).toEqual(hinted.grid);
});

it("is not mistaken for Sudoku's game", () => {
  const variant = new Variant(Sudoku.empty(4), [{ kind: 'anti-king' }]);
  for (const call of [() => sudoku.newGame(variant), () => sudoku.hint(newGame(variant))]) {
    expect(call).toThrow('from puzzle-engines/sudoku/variants');
  }
  expect(() => peersOf(newGame(variant), corner)).toThrow('pass its .variant');
});

it('opens a stored game with its history', () => {
  const text = readFileSync('test/sudoku/fixtures/variant-game-v1.json', 'utf8');
  const game = Game.fromJSON(JSON.parse(text));
  expect(game.moves.map(({ kind }) => kind)).toEqual(['fill-marks', 'place', 'mark', 'erase']);
  expect([game.variant.about.title, redo(game).status]).toEqual(['Small killer', 'won']);
});
