import fc from 'fast-check';
import { generate, SlidingBoard } from '../../src/sliding/index.js';
import { moved } from './oracle.js';

export function boardFrom(tiles, width) {
  const row = (_, y) => tiles.slice(y * width, (y + 1) * width);
  return new SlidingBoard(Array.from({ length: tiles.length / width }, row));
}

export const sides = (max) => fc.integer({ min: 2, max });
export const shapes = (max) => fc.tuple(sides(max), sides(max));
export const TINY_SHAPES = [
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [4, 2],
];

/** Any arrangement, solvable or not. */
export function boardsOf([width, height]) {
  const tiles = [...Array(width * height).keys()];
  return fc
    .shuffledSubarray(tiles, { minLength: tiles.length })
    .map((shuffled) => boardFrom(shuffled, width));
}

export const boards = shapes(6).chain(boardsOf);

/** A random goal, and a shuffled board that can reach it. */
export function puzzles(anyShape) {
  return fc
    .tuple(anyShape.chain(boardsOf), fc.nat())
    .map(([goal, seed]) => ({ goal, board: generate({ goal, seed }).puzzle }));
}

/** A board, legal moves from it that never step straight back, and where they lead. */
export function walks(anyBoard, length) {
  const turns = fc.array(fc.nat(5), { maxLength: length, size: 'max' });
  return fc.tuple(anyBoard, turns).map(([board, choices]) => {
    let { tiles } = board;
    let moves = '';
    for (const choice of choices) {
      const legal = [...'LRDU'].filter(
        (move, i) => moved(tiles, board.width, move) && 'RLUD'[i] !== moves.at(-1),
      );
      moves += legal[choice % legal.length];
      tiles = moved(tiles, board.width, moves.at(-1));
    }
    return { board, moves, goal: boardFrom(tiles, board.width) };
  });
}
