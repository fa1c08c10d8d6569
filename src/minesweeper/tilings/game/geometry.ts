// The cells of a game on a tiling.

import { checkTilingCell } from '../../../tilings/tiling.js';
import type { Geometry } from '../../game/geometry.js';
import { viewOf } from '../../position.js';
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
    positionOf: (rows) => new TilingPosition(tiling, mines, rows.join('').split('').map(viewOf)),
  };
}
