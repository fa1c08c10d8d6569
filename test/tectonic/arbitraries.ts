import fc from 'fast-check';
import { fromLabels, generate } from '../../src/tectonic/index.js';

const side = (max) => fc.integer({ min: 1, max });
const cut = (items, width) =>
  Array.from({ length: items.length / width }, (_, y) => items.slice(y * width, (y + 1) * width));

/** Any zones, most of which can't be filled. Zones stay inside blocks of 3×3, so none is too large. */
export const layouts = (max) =>
  fc.tuple(side(max), side(max), fc.nat(2)).chain(([width, height, shift]) => {
    const count = width * height;
    return fc.array(fc.nat(3), { minLength: count, maxLength: count }).map((draws) => {
      const label = (draw, x, y) =>
        `${Math.floor((x + shift) / 3)} ${Math.floor((y + shift) / 3)} ${draw === 3}`;
      return fromLabels(cut(draws, width).map((row, y) => row.map((draw, x) => label(draw, x, y))));
    });
  });

export const fullGrids = (max) =>
  fc
    .record({
      width: side(max),
      height: side(max),
      maxZone: fc.integer({ min: 4, max: 7 }),
      seed: fc.nat(),
    })
    .map((options) => generate({ ...options, output: 'full' }).solution);

export const cellOf = ({ width, zones }, number) => {
  const index = number % zones.length;
  return { x: index % width, y: Math.floor(index / width) };
};

const digit = fc.integer({ min: 1, max: 9 });

/** Any clues, right or wrong. */
export const puzzles = fc
  .tuple(layouts(12), fc.array(fc.tuple(fc.nat(), digit)))
  .map(([grid, clues]) => clues.reduce((so, [at, d]) => so.withClue(cellOf(so, at), d), grid));

const moves = fc.array(
  fc.tuple(fc.nat(), digit, fc.constantFrom('black', 'blue', 'red', 'green'), fc.boolean()),
);

export const games = fc.tuple(puzzles, moves).map(([puzzle, list]) =>
  list.reduce((game, [at, d, color, isMark]) => {
    const cell = cellOf(game, at);
    if (game.isClue(cell)) return game;
    return isMark || color === 'black'
      ? game.toggleMark(cell, d, color)
      : game.place(cell, d, color);
  }, puzzle),
);

/** Small enough for the naive solver, with one solution, several or none. */
export const smallGrids = fc.oneof(
  layouts(3),
  fc
    .tuple(
      fullGrids(5),
      fc.array(fc.nat(), { maxLength: 14, size: 'max' }),
      fc.array(fc.tuple(fc.nat(), side(5)), { maxLength: 2 }),
    )
    .map(([full, erased, marks]) => {
      const puzzle = erased.reduce((so, at) => so.withClue(cellOf(so, at)), full);
      return marks.reduce(
        (so, [at, d]) => so.withClue(cellOf(so, at)).withMarks(cellOf(so, at), [1, d]),
        puzzle,
      );
    }),
);
