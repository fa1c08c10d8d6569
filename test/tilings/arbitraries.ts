import fc from 'fast-check';
import { algorithms } from '../../src/maze/tilings/index.js';
import {
  graphTiling,
  hexTiling,
  polarTiling,
  squareTiling,
  triangleTiling,
} from '../../src/tilings/index.js';

export const cellsOf = ({ cellCount }) => Array.from({ length: cellCount }, (_, cell) => cell);

const sides = fc.integer({ min: 1, max: 7 });
const sizes = fc.record({ width: sides, height: sides });

/** The tilings that lie flat, so that cells are neighbours only where they meet on the page. */
export const flatTilings = fc.oneof(
  sizes.map(squareTiling),
  sizes.map(hexTiling),
  sizes.map(triangleTiling),
  fc.integer({ min: 1, max: 5 }).map((rings) => polarTiling({ rings })),
);

export const wrappedTilings = fc
  .tuple(fc.constantFrom(squareTiling, hexTiling), sizes)
  .map(([make, size]) => make({ ...size, wrap: true }));

export const graphTilings = fc.integer({ min: 1, max: 12 }).chain((count) => {
  const cells = fc.nat(count - 1);
  return fc.array(fc.tuple(cells, cells), { maxLength: 3 * count, size: 'max' }).map((pairs) => {
    const neighbors = Array.from({ length: count }, () => new Set());
    for (const [a, b] of pairs.filter(([a, b]) => a !== b)) {
      neighbors[a].add(b);
      neighbors[b].add(a);
    }
    return graphTiling(neighbors.map((set) => [...set]));
  });
});

/** The same tilings, half of them with a few cells cut away. */
export const withCuts = (wholes) =>
  fc.oneof(
    wholes,
    fc
      .tuple(wholes, fc.array(fc.integer({ min: 1, max: 48 }), { minLength: 1, maxLength: 8 }))
      .map(([whole, gone]) => whole.keep((cell) => !gone.includes(cell))),
  );

export const tilings = withCuts(fc.oneof(flatTilings, flatTilings, wrappedTilings, graphTilings));

/** The piece of each of those tilings that holds cell 0. */
export const connectedTilings = tilings.map((tiling) => {
  const piece = new Set([0]);
  for (const cell of piece) for (const next of tiling.neighborsOf(cell)) piece.add(next);
  return tiling.keep((cell) => piece.has(cell));
});

/** Options for a maze on a tiling, without a seed. */
export const mazeOrders = connectedTilings.chain((tiling) =>
  fc.record({
    tiling: fc.constant(tiling),
    algorithm: fc.constantFrom(...algorithms),
    braid: fc.constantFrom(0, 0.5, 1),
    weave: ['triangle', 'graph'].includes(tiling.kind) ? fc.constant(0) : fc.constantFrom(0, 1),
    ends: fc.constantFrom('corners', 'farthest'),
  }),
);
