// The cells of a game on a tiling.

import { checkTilingCell } from '../../../tilings/tiling.js';
import type { Geometry } from '../../game/geometry.js';
import { viewOf, type CellView } from '../../position.js';
import type { TilingBoard } from '../board.js';
import { TilingPosition } from '../position.js';
import type { TilingGameSettings } from './settings.js';

export function tilingGeometry({ tiling, mines }: TilingGameSettings): Geometry {
  return {
    cellCount: tiling.cellCount,
    // A move copies the list of rows and one row, which costs least when they are as long as each other.
    rowLength: Math.ceil(Math.sqrt(tiling.cellCount)),
    cellOf: (place) => checkTilingCell('cell', place, tiling),
    placeOf: (cell) => cell,
    touchingOf: (cell) => tiling.touchingOf(cell),
    isMine: (board: TilingBoard, cell) => board.isMine(cell),
    numberAt: (board: TilingBoard, cell) => board.numberAt(cell),
    positionOf: (rows) => {
      const views = new Array<CellView>(tiling.cellCount);
      let cell = 0;
      for (const row of rows) {
        for (let x = 0; x < row.length; x++) views[cell++] = viewOf(row[x]!);
      }
      return new TilingPosition(tiling, mines, views);
    },
  };
}
