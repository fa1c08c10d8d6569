// The five ways to make a tiling.

import { checkOptions } from '../core/options.js';
import type { TilingKind } from './definition.js';
import { tilingOf, type Tiling } from './tiling.js';

/**
 * The size of a tiling in rows and columns. Its cells are numbered row by row, so the one in column
 * `x` and row `y` is `y * width + x`.
 *
 * @group Values
 */
export interface GridOptions {
  /** The cells in a row, up to 10,000. */
  readonly width: number;
  /** The number of rows, up to 10,000. A tiling has at most 4 million cells. */
  readonly height: number;
  /** Joins the right edge to the left, and the bottom to the top. The default is false. */
  readonly wrap?: boolean | undefined;
}

function gridTiling(kind: TilingKind, options: GridOptions): Tiling {
  const { width, height, wrap } = checkOptions(options, { width: true, height: true, wrap: true });
  return tilingOf({ kind, width, height, wrap });
}

/**
 * Squares. A cell has up to 4 neighbours, and touches up to 8 cells.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, or more than 4 million cells.
 * @example
 * ```ts
 * import { squareTiling } from 'puzzle-engines/tilings';
 *
 * squareTiling({ width: 4, height: 3 }).touchingOf(0); // → [1, 4, 5]
 * squareTiling({ width: 4, height: 3, wrap: true }).neighborsOf(0); // → [1, 3, 4, 8]
 * ```
 * @group Values
 */
export function squareTiling(options: GridOptions): Tiling {
  return gridTiling('square', options);
}

/**
 * Hexagons with a corner at the top. Rows 1, 3, 5 and so on lie half a cell to the right. A cell has
 * up to 6 neighbours, and touches no other cell. Any number of rows can wrap.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, or more than 4 million cells.
 * @example
 * ```ts
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * hexTiling({ width: 4, height: 3 }).neighborsOf(4); // → [0, 1, 5, 8, 9]
 * ```
 * @group Values
 */
export function hexTiling(options: GridOptions): Tiling {
  return gridTiling('hex', options);
}

/**
 * Triangles that point up and down in turn, starting with up. A cell has up to 3 neighbours, and
 * touches up to 12 cells. The picture is about square with 7 columns for every 4 rows.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, or more than 4 million cells.
 * @example
 * ```ts
 * import { triangleTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = triangleTiling({ width: 7, height: 3 });
 * tiling.neighborsOf(10); // → [9, 11, 17]
 * tiling.touchingOf(10).length; // → 12
 * ```
 * @group Values
 */
export function triangleTiling(options: Omit<GridOptions, 'wrap'>): Tiling {
  return gridTiling('triangle', options);
}

/**
 * The size of a round tiling.
 *
 * @group Values
 */
export interface PolarOptions {
  /** The number of rings, up to 1,000. The cell in the middle counts as the first. */
  readonly rings: number;
}

/**
 * Rings around cell 0, numbered outwards, and clockwise from the top. A ring has twice the cells of
 * the one inside it wherever they would grow too wide, so no cell has twice the area of another.
 *
 * @throws `RangeError` or `TypeError` for a wrong option.
 * @example
 * ```ts
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * polarTiling({ rings: 3 }).cellCount; // → 19
 * polarTiling({ rings: 3 }).neighborsOf(1); // → [0, 2, 6, 7, 8]
 * ```
 * @group Values
 */
export function polarTiling(options: PolarOptions): Tiling {
  const { rings, wrap } = checkOptions(options, { rings: true });
  return tilingOf({ kind: 'polar', rings, wrap });
}

/**
 * Any graph, from the list of each cell's neighbours. A cell touches its neighbours and nothing else.
 * For drawing, the cells are discs around a circle.
 *
 * @throws `RangeError` or `TypeError`, naming the cell, for a neighbour that is one-way, out of range
 * or the cell itself, and past 1,000 neighbours for a cell or 16 million in all.
 * @example
 * ```ts
 * import { graphTiling } from 'puzzle-engines/tilings';
 *
 * graphTiling([[2, 1], [0], [0]]).neighborsOf(0); // → [1, 2]
 * ```
 * @group Values
 */
export function graphTiling(neighbors: readonly (readonly number[])[]): Tiling {
  return tilingOf({ kind: 'graph', neighbors });
}
