// How the solver reads a board or a position on a tiling.

import type { Task } from '../../../core/driver.js';
import { checkTilingCell, shapeOf } from '../../../tilings/tiling.js';
import { inBatches } from '../../solving/budget.js';
import { Minefield } from '../../solving/minefield.js';
import type { BoardReader, GridReader, PositionReader } from '../../solving/reader.js';
import { checkTilingBoard, type TilingBoard } from '../board.js';
import type { TilingNumber } from '../explaining/step.js';
import { checkTilingPosition, type TilingPosition } from '../position.js';
import { gridOf } from './grid.js';
import { TilingKnowledge } from './knowledge.js';

export function readTilingPosition(position: TilingPosition): PositionReader<number, TilingNumber> {
  const { views } = checkTilingPosition(position);
  return { viewAt: (cell) => views[cell]!, ...readTiling(position) };
}

export function readTilingBoard(board: TilingBoard): BoardReader<number, TilingNumber> {
  const { tiling } = checkTilingBoard(board);
  function checkStart(start: unknown): number {
    const cell = checkTilingCell('start', start, tiling);
    if (!board.isMine(cell)) return cell;
    throw new RangeError(`start must be a safe cell, received the mine at ${cell}`);
  }
  return { checkStart, minefield: () => tilingMinefieldOf(board), ...readTiling(board) };
}

function readTiling({
  tiling,
  mines,
}: TilingBoard | TilingPosition): GridReader<number, TilingNumber> {
  const { rowLength } = shapeOf(tiling);
  return {
    cellCount: tiling.cellCount,
    mines,
    *cover(isCovered) {
      return yield* new TilingKnowledge(yield* gridOf(tiling)).cover(mines, isCovered);
    },
    placeOf: (cell) => cell,
    shownOf: (cell, value) => ({ cell, value }),
    ...(rowLength !== null && { rows: { rowLength } }),
  };
}

export function* tilingMinefieldOf({ tiling, mineCells }: TilingBoard): Task<Minefield> {
  const field = new Minefield(yield* gridOf(tiling));
  yield* inBatches(mineCells.length, (i) => field.toggle(mineCells[i]!));
  return field;
}
