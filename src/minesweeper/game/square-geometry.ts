// The cells of a game on the square grid.

import { Cell, checkCell } from '../../core/cell.js';
import type { Board } from '../board.js';
import { Position } from '../position.js';
import type { Size } from '../presets.js';
import { countAround } from '../rows.js';
import type { Geometry } from './geometry.js';

export function squareGeometry({ width, height, mines }: Size): Geometry {
  const rowOf = (cell: number): number => Math.floor(cell / width);
  return {
    cellCount: width * height,
    rowLength: width,
    cellOf(place) {
      const { x, y } = checkCell('cell', place, width, height);
      return y * width + x;
    },
    placeOf: (cell) => new Cell(cell % width, rowOf(cell)),
    touchingOf(cell) {
      const x = cell % width;
      const y = rowOf(cell);
      const cells: number[] = [];
      for (let nearY = Math.max(y - 1, 0); nearY <= Math.min(y + 1, height - 1); nearY++) {
        for (let nearX = Math.max(x - 1, 0); nearX <= Math.min(x + 1, width - 1); nearX++) {
          if (nearX !== x || nearY !== y) cells.push(nearY * width + nearX);
        }
      }
      return cells;
    },
    isMine: (board: Board, cell) => board.rows[rowOf(cell)]![cell % width] === '*',
    numberAt: (board: Board, cell) => countAround(board.rows, cell % width, rowOf(cell), '*'),
    positionOf: (rows) => new Position(rows, mines),
  };
}
