// Constraints that cover an area: cages, extra houses and clones.

import type { Point } from '../../../core/cell.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import { SIDE } from '../../../digits/drawing/grid.js';
import { label, path, type Places } from '../../drawing/geometry.js';
import { numbered } from '../cells.js';
import type { ConstraintOf } from '../constraint.js';
import { keyOf, ROUNDED } from './shapes.js';

type CageOrHouse = ConstraintOf<'cage' | 'house'>;

/** How far an outline is from the sides of its cells. Areas that overlap take the next one. */
const INSETS = [4.5, 7.5, 10.5];
const FONT_SIZE = 12.5;
const FIGURE_WIDTH = 8;
const LABEL_LEFT = 3;
const LABEL_BOTTOM = 15;
/** Each side of a cell, as the way out through it. */
const WAYS_OUT = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Cages are dashed, with the sum in the corner. Houses are shaded, or a line if they are a diagonal. */
export function drawAreas(
  pen: Pen,
  places: Places,
  areas: readonly CageOrHouse[],
): { under: string; over: string } {
  const outlines = { cage: '', house: '' };
  let shades = '';
  let diagonals = '';
  let labels = '';
  const outlinesByCell = new Map<string, number[]>();
  const labelEnds = new Map<string, number>();
  let scattered = 0;
  for (const area of areas) {
    const diagonal = area.kind === 'house' ? diagonalThrough(area.cells) : undefined;
    diagonals += diagonal ?? '';
    if (diagonal) continue;
    if (area.kind === 'house') shades += places.squares(numbered(area.cells, places.size));

    const taken = area.cells.flatMap((cell) => outlinesByCell.get(keyOf(cell)) ?? []);
    const inset = INSETS.find((it) => !taken.includes(it)) ?? INSETS[0]!;
    for (const key of area.cells.map(keyOf)) {
      outlinesByCell.set(key, [...new Set(outlinesByCell.get(key)).add(inset)]);
    }
    const pieces = piecesOf(area.cells);
    // The pieces of one area share a letter.
    const letter = pieces.length > 1 ? letterFor(scattered++) : '';
    pieces.forEach((piece, i) => {
      const first = piece[0]!;
      const text = `${(i === 0 && area.kind === 'cage' ? area.sum : undefined) ?? ''}${letter}`;
      if (text !== '') {
        const start = labelEnds.get(keyOf(first)) ?? LABEL_LEFT;
        const width = text.length * FIGURE_WIDTH;
        labels += label(text, first.x * SIDE + start + width / 2, first.y * SIDE + 8.5, FONT_SIZE);
        labelEnds.set(keyOf(first), start + width + 3);
      }
      outlines[area.kind] += outlineOf(piece, inset, labelEnds);
    });
  }
  return {
    under: path(shades, pen.fill('#e4e9ef', 0.1)) + path(diagonals, pen.line('#34a9dc', 2, 0.45)),
    over:
      path(outlines.house, `${pen.line('#8c959f', 1, 0.55)} stroke-linecap="square"`) +
      path(outlines.cage, `${pen.line(INK, 0.9)} stroke-dasharray="4 3"`) +
      `<g font-size="${FONT_SIZE}" ${pen.fill(INK)}>${labels}</g>`,
  };
}

/** Whether a clone is one piece, and its copy the same shape moved, so that the eye can pair their cells. */
export function isShifted({ cells, copies }: ConstraintOf<'clone'>): boolean {
  const shifts = cells.map(({ x, y }, i) => keyOf({ x: copies[i]!.x - x, y: copies[i]!.y - y }));
  return new Set(shifts).size === 1 && piecesOf(cells).length === 1;
}

/** A clone and its copy are shaded, and share a capital letter in a corner. */
export function drawClones(
  pen: Pen,
  places: Places,
  clones: readonly ConstraintOf<'clone'>[],
): string {
  if (clones.length === 0) return '';
  const pieces = clones.flatMap(({ cells, copies }) => [...piecesOf(cells), ...piecesOf(copies)]);
  const shades = places.squares(numbered(pieces.flat(), places.size));
  const outlines = pieces.map((piece) => outlineOf(piece, 3)).join('');
  const countsByCell = new Map<string, number>();
  const labels = pieces.map(([first], i) => {
    const earlier = countsByCell.get(keyOf(first!)) ?? 0;
    countsByCell.set(keyOf(first!), earlier + 1);
    const [x, y] = [first!.x * SIDE + 9, first!.y * SIDE + 39 - 10 * earlier];
    return label(letterFor(i >> 1).toUpperCase(), x, y, 10);
  });
  return (
    path(shades, pen.fill('#fbf0c8', 0.08)) +
    path(outlines, `${pen.line('#c9a227', 1.5, 0.5)} stroke-dasharray="1.5 1.5"`) +
    `<g font-size="10" ${pen.fill(INK)}>${labels.join('')}</g>`
  );
}

/** A frame around the cells that a step rests on. */
export function drawHighlight(pen: Pen, cells: readonly Point[]): string {
  return path(outlineOf(cells, 2.5), `${ROUNDED} ${pen.stroke('#e08600')} stroke-width="2.5"`);
}

/**
 * Path data for a line that runs `inset` within the edge of the cells. `labelEnds` says, by cell, where
 * the labels in its corner end, and the line keeps clear of them.
 */
function outlineOf(
  cells: readonly Point[],
  inset: number,
  labelEnds = new Map<string, number>(),
): string {
  const keys = new Set(cells.map(keyOf));
  const has = (x: number, y: number): boolean => keys.has(keyOf({ x, y }));
  let data = '';
  for (const cell of new Map(cells.map((it) => [keyOf(it), it])).values()) {
    for (const [outX, outY] of WAYS_OUT) {
      // Each straight run is drawn from its first cell, rightwards or downwards.
      const [alongX, alongY] = [Math.abs(outY), Math.abs(outX)];
      const hasCell = (i: number): boolean => has(cell.x + i * alongX, cell.y + i * alongY);
      const isEdge = (i: number): boolean =>
        hasCell(i) && !has(cell.x + i * alongX + outX, cell.y + i * alongY + outY);
      if (!isEdge(0) || isEdge(-1)) continue;
      let count = 1;
      while (isEdge(count)) count++;
      // A run goes past an inner corner, and stops short of an outer one.
      let start = hasCell(-1) ? -inset : inset;
      const end = count * SIDE + (hasCell(count) ? inset : -inset);
      const labelEnd = labelEnds.get(keyOf(cell));
      if (labelEnd !== undefined && outY < 0) start = labelEnd - 1;
      if (labelEnd !== undefined && outX < 0) start = LABEL_BOTTOM;
      const across = outX + outY < 0 ? inset : SIDE - inset;
      const [left, top] = [cell.x * SIDE, cell.y * SIDE];
      if (start >= end) continue;
      data +=
        alongX === 1
          ? `M${left + start} ${top + across}H${left + end}`
          : `M${left + across} ${top + start}V${top + end}`;
    }
  }
  return data;
}

/** The groups of cells that are joined by their sides. Each starts with its first in reading order. */
function piecesOf(cells: readonly Point[]): Point[][] {
  const sorted = [...cells].sort((a, b) => a.y - b.y || a.x - b.x);
  const waiting = new Set(sorted.map(keyOf));
  const pieces: Point[][] = [];
  for (const first of sorted) {
    if (!waiting.delete(keyOf(first))) continue;
    const piece = [first];
    for (const { x, y } of piece) {
      const neighbours = WAYS_OUT.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
      piece.push(...neighbours.filter((next) => waiting.delete(keyOf(next))));
    }
    pieces.push(piece);
  }
  return pieces;
}

/** Path data from corner to corner, if the cells of a house are a diagonal of the grid. */
function diagonalThrough(cells: readonly Point[]): string | undefined {
  const end = cells.length * SIDE;
  if (cells.every(({ x, y }) => x === y)) return `M0 0L${end} ${end}`;
  if (cells.every(({ x, y }) => x + y === cells.length - 1)) return `M${end} 0L0 ${end}`;
  return undefined;
}

/** From a to z, and then aa, ab and so on. */
function letterFor(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : letterFor(Math.floor(index / 26) - 1) + last;
}
