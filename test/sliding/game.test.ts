import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Game, generate, newGame, parse, play, redo, undo } from '../../src/sliding/index.js';

const slide = (tile) => ({ kind: 'slide', tile });

/** Swaps the blank along to the tile, if they share a row or a column. */
function naiveSlide(tiles, width, tile) {
  const moved = [...tiles];
  const [from, to] = [tiles.indexOf(0), tiles.indexOf(tile)];
  const inRow = Math.floor(from / width) === Math.floor(to / width);
  if (!inRow && from % width !== to % width) return moved;
  const step = Math.sign(to - from) * (inRow ? 1 : width);
  for (let at = from; at !== to; at += step) [moved[at], moved[at + step]] = [moved[at + step], 0];
  return moved;
}

it('slides any tile in line with the blank, as one move and one undo', () => {
  const { puzzle } = generate({ width: 5, height: 3, seed: 1 });
  const property = fc.property(fc.array(fc.nat(14)), (clicks) => {
    let game = newGame(puzzle);
    for (const tile of clicks) {
      const next = play(game, slide(tile));
      expect(next.board.tiles).toEqual(naiveSlide(game.board.tiles, 5, tile));
      if (next.board.equals(game.board)) expect(next).toBe(game);
      else expect(undo(next).board).toStrictEqual(game.board);
      game = next;
    }
  });
  fc.assert(property);
});

it('is won while the board is its goal, however that is given', () => {
  const board = parse('1 2 3/0 8 4/7 6 5');
  const won = play(newGame(board, { goal: 'snail' }), slide(8));
  expect([won.status, play(won, slide(2)).status]).toEqual(['won', 'playing']);
  expect(play(newGame(board), slide(8)).status).toBe('playing');
  expect(play(newGame(board, { goal: won.board }), slide(8))).toStrictEqual(won);
});

it('refuses a wrong move or option', () => {
  const board = parse('1 2 3/0 4 5');
  expect(() => play(newGame(board), 'R')).toThrow('move must be an object');
  expect(() => play(newGame(board), { tile: 4 })).toThrow('move.kind must be one of slide');
  expect(() => play(newGame(board), slide(6))).toThrow('move.tile must be an integer from 0 to 5');
  expect(() => newGame(board, { goal: parse('1 2/3 0') })).toThrow('goal must be 3×2');
  expect(() => newGame(board, { gaol: 'snail' })).toThrow(/goal/);
});

it('opens a stored game with its history', () => {
  const game = Game.fromJSON(
    JSON.parse(readFileSync('test/sliding/fixtures/game-v1.json', 'utf8')),
  );
  expect([game.moves, game.undone]).toEqual([[slide(1)], [slide(8)]]);
  expect(redo(game).status).toBe('won');
});
