// How the solver reads a board or a position on the square grid.

import { checkCell, type Point } from '../../core/cell.js';
import type { Task } from '../../core/driver.js';
import { checkBoard, type Board } from '../board.js';
import type { OpenNumber } from '../explaining/step.js';
import { checkPosition, viewOf, type Position } from '../position.js';
import type { Size } from '../presets.js';
import { Minefield } from './minefield.js';
import type { BoardReader, GridReader, PositionReader } from './reader.js';
import { SquareGrid } from './square-grid.js';
import { SquareKnowledge } from './square-knowledge.js';

const ROWS_PER_PAUSE = 32;

export function readPosition(position: Position): PositionReader<Point, OpenNumber> {
  const characters = checkPosition(position).rows.join('');
  return { viewAt: (rank) => viewOf(characters[rank]!), ...readGrid(position) };
}

export function readBoard(board: Board): BoardReader<Point, OpenNumber> {
  const { width, height } = checkBoard(board);
  function checkStart(start: unknown): number {
    const { x, y } = checkCell('start', start, width, height);
    if (!board.isMine({ x, y })) return y * width + x;
    throw new RangeError(`start must be a safe cell, received the mine at ${x},${y}`);
  }
  return { checkStart, minefield: () => minefieldOf(board), ...readGrid(board) };
}

function readGrid({ width, height, mines }: Size): GridReader<Point, OpenNumber> {
  const grid = new SquareGrid(width, height);
  return {
    cellCount: grid.cellCount,
    mines,
    cover: (isCovered) => new SquareKnowledge(grid).cover(mines, isCovered),
    placeOf: (cell) => grid.pointOf(cell),
    shownOf: (cell, value) => {
      const { x, y } = grid.pointOf(cell);
      return { x, y, value };
    },
  };
}

export function* minefieldOf({ width, height, rows }: Board): Task<Minefield<SquareGrid>> {
  const field = new Minefield(new SquareGrid(width, height));
  for (const [y, row] of rows.entries()) {
    for (let x = row.indexOf('*'); x >= 0; x = row.indexOf('*', x + 1)) {
      field.toggle(field.grid.cellAt(x, y));
    }
    if (y % ROWS_PER_PAUSE === 0) yield;
  }
  return field;
}
