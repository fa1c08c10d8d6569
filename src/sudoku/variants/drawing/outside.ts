// Clues outside the grid: sandwich sums, and little killers with their arrows.

import type { Point } from '../../../core/cell.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import { label, path, toward, type Position } from '../../drawing/geometry.js';
import type { ConstraintOf } from '../constraint.js';
import { centreOf, chevron, keyOf, polyline, ROUNDED } from './shapes.js';

export type OutsideClue = ConstraintOf<'sandwich' | 'little-killer'>;

export interface PlacedClue {
  readonly clue: OutsideClue;
  /** A cell beyond the edge of the grid, in line with the clue's own. */
  readonly cell: Point;
  /** How many cells that is from the grid. */
  readonly distance: number;
}

const FARTHEST = 2;

/** False if the clue has no place: its cells don't run from edge to edge, or its places are taken. */
export function placeClue(
  placed: Map<string, PlacedClue>,
  clue: OutsideClue,
  size: number,
): boolean {
  const [first, second] = [clue.cells[0]!, clue.cells[1]];
  // A diagonal of one cell cuts across a corner.
  const dx = second ? second.x - first.x : first.x === 0 ? 1 : -1;
  const dy = second ? second.y - first.y : first.y === 0 ? -1 : 1;
  const at = (steps: number): Point => ({ x: first.x + steps * dx, y: first.y + steps * dy });
  const isOutside = ({ x, y }: Point): boolean => x < 0 || y < 0 || x >= size || y >= size;
  if (!isOutside(at(-1)) || !isOutside(at(clue.cells.length))) return false;
  for (let distance = 1; distance <= FARTHEST; distance++) {
    const cell = at(-distance);
    if (placed.has(keyOf(cell))) continue;
    placed.set(keyOf(cell), { clue, cell, distance });
    return true;
  }
  return false;
}

export function drawClue(pen: Pen, { clue, cell }: PlacedClue): string {
  const centre = centreOf(cell);
  const along = (distance: number): Position => toward(centre, centreOf(clue.cells[0]!), distance);
  const text = (at: Position, fontSize: number): string =>
    `<g font-size="${fontSize}" ${pen.fill(INK)}>${label(String(clue.sum), ...at, fontSize)}</g>`;
  if (clue.kind === 'sandwich') return text(along(4), 22);
  const [tail, tip] = [along(16), along(29)];
  const arrow = polyline([tail, tip]) + chevron(tail, tip, 5, 0.7);
  return text(centre, 19) + path(arrow, `${ROUNDED} ${pen.stroke(INK)} stroke-width="1.5"`);
}
