// Whether a pattern leaves room for the maze that is asked for.

import { Cell } from '../../core/cell.js';
import { GenerationError } from '../../core/errors.js';
import { outermostCells } from '../ends.js';
import { Grid, SEEN } from '../grid.js';
import { closedMaze, type Mask } from '../mask.js';
import { missingKeyCells } from '../board-rules.js';
import { GridFlood } from '../solving/flood.js';
import type { Work } from '../work.js';

/** Looks only at the pattern and one cell around it, since cells farther out connect nothing more. */
export function* checkConnected({ width, height, box }: Mask): Work {
  const left = Math.max(box.left - 1, 0);
  const top = Math.max(box.top - 1, 0);
  const view = {
    width: Math.min(box.left + box.rows[0]!.length + 1, width) - left,
    height: Math.min(box.top + box.rows.length + 1, height) - top,
  };
  const closed = closedMaze(view, { ...box, left: box.left - left, top: box.top - top });
  const grid = yield* Grid.of(closed);
  yield* grid.openAll();
  const flood = new GridFlood(grid);
  const start = grid.indexOf(outermostCells(closed)[0]);
  yield* flood.spread([start]);
  if (flood.visited === grid.cellCount) return;
  const name = (index: number): string => {
    const { x, y } = grid.cellAt(index);
    return String(new Cell(left + x, top + y));
  };
  const cutOff = grid.cells.findIndex((bits) => !(bits & SEEN));
  throw new GenerationError(
    `the pattern cuts the grid in two: ${name(cutOff)} is not connected to ${name(start)}`,
  );
}

export function checkKeyCells(pattern: Mask): void {
  const [covered] = missingKeyCells(pattern, (cell) => !pattern.has(cell));
  if (!covered) return;
  throw new GenerationError(
    `a Pac-Man board needs its four corners and its centre, but the pattern covers ${String(covered)}; ` +
      'braid: 1 removes the dead ends of any shape',
  );
}
