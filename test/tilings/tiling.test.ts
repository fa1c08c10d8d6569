import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runSync } from '../../src/core/driver.js';
import { adjacencyOf, degreeOf, neighborAt } from '../../src/tilings/adjacency.js';
import {
  graphTiling,
  hexTiling,
  polarTiling,
  squareTiling,
  Tiling,
  triangleTiling,
} from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';
import { cellsOf, flatTilings, tilings, withCuts } from './arbitraries.js';
import stored from './fixtures/tiling-v1.json' with { type: 'json' };

const RUNS = { numRuns: sweep(40, 1000) };

/** Positive for corners that run clockwise on a page. */
const areaOf = (corners) =>
  corners.reduce((sum, a, i) => {
    const b = corners[(i + 1) % corners.length];
    return sum + (a.x * b.y - b.x * a.y) / 2;
  }, 0);

function isInside({ x, y }, corners) {
  const crossings = corners.filter((a, i) => {
    const b = corners[(i + 1) % corners.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}

describe('neighbours', () => {
  it('are mutual, in order, and never twice or the cell itself', () => {
    const property = fc.property(tilings, fc.constantFrom('neighborsOf', 'touchingOf'), (t, of) =>
      cellsOf(t).every((cell) =>
        t[of](cell).every(
          (other, i, list) =>
            other !== cell && other > (list[i - 1] ?? -1) && t[of](other).includes(cell),
        ),
      ),
    );
    fc.assert(property, { numRuns: sweep(200, 5000) });
  });

  it('share two corners, and cells that touch share one', () => {
    const property = fc.property(withCuts(flatTilings), (tiling) => {
      const keyOf = ({ x, y }) => `${Math.round(x * 1e4)},${Math.round(y * 1e4)}`;
      const corners = cellsOf(tiling).map((cell) => tiling.outlineOf(cell).map(keyOf));
      const sharing = (count) => (cell) =>
        cellsOf(tiling).filter(
          (other) =>
            other !== cell &&
            corners[other].filter((key) => corners[cell].includes(key)).length >= count,
        );
      const cells = cellsOf(tiling);
      expect(cells.map((cell) => tiling.neighborsOf(cell))).toEqual(cells.map(sharing(2)));
      expect(cells.map((cell) => tiling.touchingOf(cell))).toEqual(cells.map(sharing(1)));
    });
    fc.assert(property, RUNS);
  });

  it.each([
    [squareTiling, 5, 4, 8],
    [hexTiling, 4, 6, 6],
    [hexTiling, 5, 6, 6],
  ])('are all there on a wrapped grid (%#)', (make, height, neighbors, touching) => {
    const tiling = make({ width: 5, height, wrap: true });
    for (const cell of cellsOf(tiling)) {
      expect(tiling.neighborsOf(cell)).toHaveLength(neighbors);
      expect(tiling.touchingOf(cell)).toHaveLength(touching);
    }
  });

  it('are the same in the table that the engines read', () => {
    const contacts = fc.constantFrom(['across', 'neighborsOf'], ['around', 'touchingOf']);
    const property = fc.property(tilings, contacts, (tiling, [contact, of]) => {
      const table = runSync({ task: adjacencyOf(tiling, contact) });
      const listed = (cell) =>
        Array.from({ length: degreeOf(table, cell) }, (_, i) => neighborAt(table, cell, i));
      expect(cellsOf(tiling).map(listed)).toEqual(cellsOf(tiling).map((cell) => tiling[of](cell)));
    });
    fc.assert(property, { numRuns: sweep(100, 2000) });
  });
});

describe('geometry', () => {
  it('finds each cell at its centre, inside a clockwise outline and the bounds', () => {
    const property = fc.property(tilings, (tiling) => {
      const { left, top, width, height } = tiling.bounds;
      const isWithinBounds = ({ x, y }) =>
        Math.min(x - left, y - top, left + width - x, top + height - y) > -1e-9;
      return cellsOf(tiling).every((cell) => {
        const [center, outline] = [tiling.centerOf(cell), tiling.outlineOf(cell)];
        const isPlaced = isInside(center, outline) && outline.every(isWithinBounds);
        return tiling.cellAt(center) === cell && isPlaced && areaOf(outline) > 0;
      });
    });
    fc.assert(property, { numRuns: sweep(100, 2000) });
  });

  it('finds under any point the cell whose outline holds it', () => {
    const property = fc.property(tilings, (tiling) => {
      const outlines = cellsOf(tiling).map((cell) => tiling.outlineOf(cell));
      const holder = (point) => outlines.findIndex((outline) => isInside(point, outline));
      const { left, top, width, height } = tiling.bounds;
      for (let i = 0; i < 40; i++) {
        const x = left - 2 + ((i * 0.754877) % 1) * (width + 4);
        const y = top - 2 + ((i * 0.56984) % 1) * (height + 4);
        // An outline is only close to an arc, so a point on the very edge may go either way.
        const near = [-0.01, 0.01].flatMap((d) => [
          { x: x + d, y },
          { x, y: y + d },
        ]);
        expect(near.map(holder)).toContain(tiling.cellAt({ x, y }) ?? -1);
      }
    });
    fc.assert(property, RUNS);
  });

  it('keeps the cells of a round tiling about one size', () => {
    const tiling = polarTiling({ rings: sweep(26, 200) });
    const areas = cellsOf(tiling)
      .map((cell) => areaOf(tiling.outlineOf(cell)))
      .sort((a, b) => a - b);
    expect(areas.at(-1) / areas[0]).toBeLessThan(2);
  });
});

describe('keep', () => {
  it('leaves the cells where they were, in order, with the neighbours that are left', () => {
    const property = fc.property(tilings, fc.integer({ min: 2, max: 5 }), (whole, period) => {
      const test = (cell) => cell % period !== 1;
      const [kept, cut] = [cellsOf(whole).filter(test), whole.keep(test)];
      expect(cellsOf(cut).map((cell) => cut.centerOf(cell))).toEqual(
        kept.map((cell) => whole.centerOf(cell)),
      );
      expect(cellsOf(cut).map((cell) => cut.touchingOf(cell).map((other) => kept[other]))).toEqual(
        kept.map((cell) => whole.touchingOf(cell).filter(test)),
      );
    });
    fc.assert(property, RUNS);
  });

  it('gives an equal tiling when it keeps everything', () => {
    const tiling = hexTiling({ width: 3, height: 3 });
    expect(tiling.keep(() => true)).toStrictEqual(tiling);
  });
});

describe('JSON', () => {
  it('is small for a million regular cells', () => {
    expect(JSON.stringify(hexTiling({ width: 1000, height: 1000 })).length).toBeLessThan(100);
    expect(JSON.stringify(polarTiling({ rings: 1000 })).length).toBeLessThan(100);
  });

  it('of version 1 still means the same cells', () => {
    const neighbors = stored.map((json) => Tiling.fromJSON(json).neighborsOf(1));
    expect(neighbors).toEqual([
      [0, 2, 4, 7],
      [0, 2, 3, 4],
      [0, 2],
      [0, 2, 6, 7, 8],
      [0, 2],
      [0, 3],
    ]);
  });
});

it.each([
  [() => graphTiling([[1], [2], [1]]), 'cell 0 lists 1, and cell 1 does not list 0'],
  [() => graphTiling([[1], [0, 2]]), 'a neighbour of cell 1 must be an integer from 0 to 1'],
  [() => graphTiling([[], [1]]), 'cell 1 must not list itself'],
  [() => graphTiling([[], 0]), 'the neighbours of cell 1 must be an array'],
  [() => graphTiling([]), 'the number of cells must be'],
  [() => graphTiling(new Array(2 ** 30)), 'from 1 to 4000000'],
  [() => hexTiling({ width: 3000, height: 3000 }), 'at most 4000000 cells'],
  [() => hexTiling({ width: 3 }), 'height must be an integer'],
  [() => polarTiling({ rings: 1001 }), 'rings must be an integer from 1 to 1000'],
  [() => triangleTiling({ width: 4, height: 4, wrap: true }), 'only square and hex tilings'],
  [() => polarTiling({ rings: 2 }).neighborsOf(7), 'cell must be an integer from 0 to 6'],
  [() => polarTiling({ rings: 2 }).cellAt({ x: NaN, y: 0 }), 'point.x must be a finite number'],
  [() => polarTiling({ rings: 2 }).keep(() => false), 'at least one cell'],
  [() => polarTiling({ rings: 2 }).keep([0]), 'test must be a function'],
])('says what is wrong (%#)', (call, message) => {
  expect(call).toThrow(message);
});
