// The checks of an audit that need no entry: walls, border, open areas and the pattern.

import { Cell, type Point } from '../../core/cell.js';
import { STEP_X, STEP_Y } from '../../core/direction.js';
import { codeAt, EAST, opposite, SIDE_NAMES, type BareMaze } from '../codes.js';
import type { Grid } from '../grid.js';
import { describeDisagreement, findDisagreements } from '../hex-rows.js';
import { centredMask, isWithin } from '../mask.js';
import { isOpenArea } from '../board-rules.js';
import { GLYPH, hasRoomFor42 } from './pattern42.js';
import type { Audit, ProblemLog } from './report.js';

/** Fewer closed cells than this can't draw a 4 and a 2, however they are redrawn. */
const SMALLEST_PATTERN = 12;

/** Reports each wall that only one side has, and closes it on both. */
export function mendWalls(bytes: Uint8Array, width: number, log: ProblemLog): void {
  findDisagreements(bytes, width, (index, side) => {
    if (log.count('disagreeing-walls')) {
      const { cells, message } = describeDisagreement(bytes, width, index, side);
      log.list('disagreeing-walls', message, cells);
    }
    bytes[index]! |= 1 << side;
    bytes[index + (side === EAST ? 1 : width)]! |= 1 << opposite(side);
  });
}

export function checkBorder(maze: BareMaze, log: ProblemLog): void {
  const { width, height } = maze;
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) {
      SIDE_NAMES.forEach((name, side) => {
        const beyond = { x: x + STEP_X[side]!, y: y + STEP_Y[side]! };
        if (codeAt(maze, x, y) & (1 << side) || isWithin(maze, beyond)) return;
        log.add('border-gap', `the border is open to the ${name} of ${x},${y}`, [{ x, y }]);
      });
    }
  }
}

export function checkOpenAreas(grid: Grid, log: ProblemLog): void {
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1; x < grid.width - 1; x++) {
      if (!isOpenArea(grid, grid.indexAt(x, y)) || !log.count('open-area')) continue;
      const cells = [y - 1, y, y + 1].flatMap((row) =>
        [x - 1, x, x + 1].map((column) => new Cell(column, row)),
      );
      const message = `the 3×3 area from ${String(cells[0])} to ${String(cells[8])} is open`;
      log.list('open-area', message, cells);
    }
  }
}

export function checkPattern(
  maze: BareMaze,
  log: ProblemLog,
): Pick<Audit, 'pattern' | 'closedCells'> {
  const usual = centredMask(maze, GLYPH);
  const closed: Point[] = [];
  let closedCells = 0;
  for (const [y, row] of maze.codes.entries()) {
    for (let x = row.indexOf('_'); x >= 0; x = row.indexOf('_', x + 1)) {
      if (++closedCells <= usual.count) closed.push({ x, y });
    }
  }
  if (closedCells < SMALLEST_PATTERN && hasRoomFor42(maze)) {
    const found = closedCells === 0 ? 'no cell is' : `only ${closedCells} of the cells are`;
    log.add('missing-pattern', `the 42 is missing: ${found} fully closed`, usual.cells);
  }
  const [first] = closed;
  if (!first) return { pattern: 'none', closedCells };
  const isGlyph =
    closedCells === usual.count &&
    closed.every(({ x, y }) => GLYPH[y - first.y]?.[x - first.x] === 'X');
  if (!isGlyph) return { pattern: 'other', closedCells };
  const isInPlace = first.x === usual.box.left && first.y === usual.box.top;
  return { pattern: isInPlace ? 'standard' : 'shifted', closedCells };
}
