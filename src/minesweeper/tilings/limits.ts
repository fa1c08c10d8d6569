// The tilings that Minesweeper can be played on.

import { shapeOf, checkTiling, type Tiling } from '../../tilings/tiling.js';

/** The solver keeps a cell's number in a signed byte: see solving/cell-word.ts. */
export const MAX_TOUCHING = 127;

/** A board and a position are rebuilt at every move, so a graph is gone through only once. */
const checkedGraphs = /* @__PURE__ */ new WeakSet<Tiling>();

export function checkPlayableTiling(value: unknown): Tiling {
  const tiling = checkTiling(value);
  if (tiling.kind !== 'graph' || checkedGraphs.has(tiling)) return tiling;
  const shape = shapeOf(tiling);
  for (let cell = 0; cell < tiling.cellCount; cell++) {
    const touching = shape.around(cell).filter((other) => other >= 0).length;
    if (touching <= MAX_TOUCHING) continue;
    throw new RangeError(
      `in Minesweeper a cell must touch at most ${MAX_TOUCHING} others, but cell ${cell} touches ${touching}`,
    );
  }
  checkedGraphs.add(tiling);
  return tiling;
}
