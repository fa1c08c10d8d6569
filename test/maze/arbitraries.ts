import fc from 'fast-check';
import { algorithms, Mask, Maze, Pattern42 } from '../../src/maze/index.js';
import { key, patchOf, positions, SIDES } from './oracle.js';

const side = (max) => fc.integer({ min: 1, max });
const noise = (length) => fc.array(fc.nat(99), { minLength: length, maxLength: length });

/** Any cells at all, but never every one. */
export const masks = fc.tuple(side(10), side(10), fc.nat(45)).chain(([width, height, percent]) =>
  fc.tuple(noise(width * height), fc.nat(width * height - 1)).map(([draws, free]) => {
    const isMasked = (i) => i !== free && 99 - draws[i] < percent;
    return new Mask(width, height, ({ x, y }) => isMasked(y * width + x));
  }),
);

/** All but the largest patch is masked too, so that one maze fills what is left. */
export const connectedMasks = masks.map((mask) => {
  const { width, height } = mask;
  const isFree = (cell) =>
    cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height && !mask.has(cell);
  const patches = positions(mask)
    .filter(isFree)
    .map((cell) => patchOf(cell, isFree));
  const largest = patches.reduce((a, b) => (b.size > a.size ? b : a));
  return new Mask(width, height, (cell) => !largest.has(key(cell)));
});

export const grounds = fc.oneof(
  fc.record({ width: side(14), height: side(14) }),
  fc
    .tuple(side(16), side(12))
    .map(([width, height]) => ({ pattern: Pattern42.forSize(width, height) })),
  fc.record({ pattern: connectedMasks }),
);

export const recipes = fc
  .tuple(grounds, fc.constantFrom(...algorithms), fc.nat())
  .map(([ground, algorithm, seed]) => ({ ...ground, algorithm, seed }));

/** Anything that a Maze can be: loops, walled-in cells, doors in the border, several goals. */
export const mazes = masks.chain((mask) => {
  const closed = new Maze(mask.width, mask.height, mask);
  const cells = [...closed.cells()];
  const walls = cells
    .flatMap((cell) => SIDES.map(({ direction }) => ({ cell, direction, open: true })))
    .filter(({ cell, direction }) => !mask.has(cell.step(direction)));
  const ends = fc.shuffledSubarray(cells, {
    minLength: Math.min(2, cells.length),
    maxLength: Math.min(4, cells.length),
  });
  return fc
    .tuple(noise(walls.length), fc.nat(70), ends)
    .map(([draws, percent, [entry, exit = entry, ...goals]]) =>
      closed.withWalls(walls.filter((_, i) => draws[i] < percent)).withEnds({ entry, exit, goals }),
    );
});
