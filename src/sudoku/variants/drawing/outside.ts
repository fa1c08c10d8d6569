// Clues outside the grid: bare for a sandwich, in a circle for an X-sum, in a square for a skyscraper,
// and with an arrow for a little killer.

import type { Point } from '../../../core/cell.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import { circle, label, path, toward, type Coordinates } from '../../drawing/geometry.js';
import type { ConstraintOf } from '../constraint.js';
import { centreOf, chevron, keyOf, polyline, ROUNDED } from './shapes.js';

export const OUTSIDE_CLUES = ['sandwich', 'x-sum', 'skyscraper', 'little-killer'] as const;
export type OutsideClue = ConstraintOf<(typeof OUTSIDE_CLUES)[number]>;

export interface PlacedClue {
  readonly clue: OutsideClue;
  /** A cell beyond the edge of the grid, in line with the clue's own. */
  readonly cell: Point;
}

const FARTHEST = 2;
const FRAME_RADIUS = 17;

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
    placed.set(keyOf(cell), { clue, cell });
    return true;
  }
  return false;
}

export function drawClue(pen: Pen, { clue, cell }: PlacedClue): string {
  const centre = centreOf(cell);
  const along = (distance: number): Coordinates =>
    toward(centre, centreOf(clue.cells[0]!), distance);
  const value = String(clue.kind === 'skyscraper' ? clue.count : clue.sum);
  const text = (at: Coordinates, fontSize: number): string =>
    `<g font-size="${fontSize}" ${pen.fill(INK)}>${label(value, ...at, fontSize)}</g>`;
  if (clue.kind === 'sandwich') return text(along(4), 22);
  if (clue.kind !== 'little-killer') return drawFrame(pen, clue.kind, centre) + text(centre, 18);
  const [tail, tip] = [along(16), along(29)];
  const arrow = polyline([tail, tip]) + chevron(tail, tip, 5, 0.7);
  return text(centre, 19) + path(arrow, `${ROUNDED} ${pen.stroke(INK)} stroke-width="1.5"`);
}

function drawFrame(pen: Pen, kind: 'x-sum' | 'skyscraper', [x, y]: Coordinates): string {
  const square = `<rect x="${x - FRAME_RADIUS}" y="${y - FRAME_RADIUS}" width="${2 * FRAME_RADIUS}" height="${2 * FRAME_RADIUS}"/>`;
  return `<g fill="none" ${pen.stroke(INK)} stroke-width="1.3">${kind === 'x-sum' ? circle([x, y], FRAME_RADIUS) : square}</g>`;
}
