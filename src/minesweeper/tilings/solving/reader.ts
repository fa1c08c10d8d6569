// How the solver reads a position on a tiling.

import { shapeOf, type Tiling } from '../../../tilings/tiling.js';
import type { Naming, PositionReader } from '../../solving/position-reader.js';
import type { TilingNumber } from '../explaining/step.js';
import { checkTilingPosition, type TilingPosition } from '../position.js';
import { knowledgeOf } from './knowledge.js';

export function tilingReader(position: TilingPosition): PositionReader<number, TilingNumber> {
  const { tiling, views } = checkTilingPosition(position);
  return {
    cellCount: tiling.cellCount,
    naming: tilingNaming(tiling, (cell) => views[cell] as number),
    knowledge: () => knowledgeOf(position),
    flags: () => [...views.keys()].filter((cell) => views[cell] === 'flagged'),
  };
}

export function tilingNaming(
  tiling: Tiling,
  numberAt: (cell: number) => number,
): Naming<number, TilingNumber> {
  const { rowLength } = shapeOf(tiling);
  return {
    place: (cell) => cell,
    number: (cell) => ({ cell, value: numberAt(cell) }),
    ...(rowLength !== null && { rows: { rowLength } }),
  };
}
