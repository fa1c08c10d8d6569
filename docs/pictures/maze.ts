// The pictures of the maze page. `npm test -- --project unit maze/pictures --update` writes them, and
// without `--update` checks that they are current.

import {
  algorithms,
  distances,
  generate,
  Mask,
  Pattern42,
  solve,
  toSvg,
} from '../../src/maze/index.js';

const solved = (options, look = {}) => {
  const { puzzle } = generate({ ...options, seed: 1 });
  return toSvg(puzzle, { path: solve(puzzle).path, cellSize: 12, ...look });
};

function shaded(algorithm) {
  const { puzzle } = generate({ width: 20, height: 20, algorithm, seed: 1 });
  return toSvg(puzzle, {
    distances: distances(puzzle),
    cellSize: 10,
    title: `A maze by ${algorithm}`,
  });
}

const disc = new Mask(21, 21, ({ x, y }) => Math.hypot(x - 10, y - 10) > 10.5);
const ring = new Mask(21, 21, ({ x, y }) => Math.abs(Math.hypot(x - 10, y - 10) - 7) > 3.5);

export const pictures = {
  ...Object.fromEntries(algorithms.map((algorithm) => [algorithm, shaded(algorithm)])),
  'pac-man': solved({ pattern: Pattern42.forSize(21, 21), perfect: false }),
  ring: solved({ pattern: ring, ends: 'farthest' }),
  print: solved(
    { pattern: disc, ends: 'border', pathLength: { min: 80, max: 100 } },
    { outline: true, doors: true, theme: 'print' },
  ),
  rooms: solved({ width: 24, height: 16, rooms: { count: 6, max: 5 } }),
};
