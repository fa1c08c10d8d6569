// The square grid and the tilings behind one face, with cells numbered from 0, so that one test runs on both.

import fc from 'fast-check';
import * as squares from '../../src/minesweeper/index.js';
import * as onTilings from '../../src/minesweeper/tilings/index.js';
import { tilings } from '../tilings/arbitraries.js';
import { touch } from './oracle.js';

const range = (length) => [...Array(length).keys()];

export function squareSurface(width, height) {
  const cells = range(width * height);
  const place = (cell) => ({ x: cell % width, y: Math.floor(cell / width) });
  const rowsOf = (sign) =>
    range(height).map((y) =>
      range(width)
        .map((x) => sign(y * width + x))
        .join(''),
    );
  const marks = { covered: '.', flagged: 'F' };
  return {
    engine: squares,
    size: { width, height },
    cells,
    touching: cells.map((cell) => cells.filter((other) => touch(place(cell), place(other)))),
    place,
    cellOf: ({ x, y }) => y * width + x,
    move: (kind, cell) => ({ kind, ...place(cell) }),
    boardOf: (mines) => new squares.Board(rowsOf((cell) => (mines.includes(cell) ? '*' : '.'))),
    positionOf: (views, mines) =>
      new squares.Position(
        rowsOf((cell) => marks[views[cell]] ?? views[cell]),
        mines,
      ),
  };
}

export function tilingSurface(tiling) {
  const cells = range(tiling.cellCount);
  return {
    engine: onTilings,
    size: { tiling },
    cells,
    touching: cells.map((cell) => tiling.touchingOf(cell)),
    place: (cell) => cell,
    cellOf: (place) => place.cell ?? place,
    move: (kind, cell) => ({ kind, cell }),
    boardOf: (mines) => new onTilings.TilingBoard(tiling, mines),
    positionOf: (views, mines) => new onTilings.TilingPosition(tiling, mines, views),
  };
}

/** For each of the two import paths, surfaces with at most that many cells. */
export const surfacesUpTo = (most) => [
  [
    'squares',
    fc
      .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 1, max: 5 }))
      .map(([width, height]) => squareSurface(width, Math.min(height, Math.floor(most / width)))),
  ],
  ['tilings', tilings.map((tiling) => tilingSurface(tiling.keep((cell) => cell < most)))],
];

/** A surface with mines on up to a third of its cells, and moves that favour safe cells and right flags. */
export const playsOn = (surfaces) =>
  fc.noBias(
    surfaces.chain((surface) => {
      const { cells } = surface;
      return fc.subarray(cells, { maxLength: Math.ceil(cells.length / 3) }).chain((mines) => {
        const move = fc
          .tuple(
            fc.constantFrom(...cells),
            fc.constantFrom('reveal', 'flag', 'chord', null, null, null),
          )
          .map(([cell, kind]) => [kind ?? (mines.includes(cell) ? 'flag' : 'reveal'), cell]);
        return fc
          .array(move, { maxLength: 25, size: 'max' })
          .map((moves) => ({ surface, mines, moves }));
      });
    }),
  );
