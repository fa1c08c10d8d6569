// Constraints that mark single cells: a parity, a list of digits, or an index. Also what keeps a
// cell's digit readable.

import { pointAt, type Point } from '../../../core/cell.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import { digitsOf, maskOfAll } from '../../../digits/bits.js';
import { SIDE } from '../../../digits/drawing/grid.js';
import { circle, label, path, type Places, type Coordinates } from '../../drawing/geometry.js';
import type { Sudoku } from '../../sudoku.js';
import { spell, type Symbols } from '../../text/alphabet.js';
import type { ConstraintOf } from '../constraint.js';
import { centreOf } from './shapes.js';

/** More than this can't be read along the foot of a cell. */
const MOST_LISTED_DIGITS = 9;

/** A disc for an odd cell, and a square for an even one. */
export function drawParities(
  pen: Pen,
  places: Places,
  parities: readonly ConstraintOf<'odd' | 'even'>[],
): string {
  const shapes = parities.flatMap(({ kind, cells }) =>
    cells.map((cell) =>
      kind === 'odd'
        ? circle(centreOf(cell), 17)
        : `<path d="${places.squares([places.index(cell)], 8)}"/>`,
    ),
  );
  return `<g ${pen.fill('#cfd4da', 0.22)}>${[...new Set(shapes)].join('')}</g>`;
}

/** A triangle in the top right corner of each index cell. */
export function drawIndexCells(pen: Pen, indexes: readonly ConstraintOf<'column-index'>[]): string {
  const cells = indexes.flatMap((index) => index.cells);
  const corners = cells.map(({ x, y }): Coordinates => [(x + 1) * SIDE, y * SIDE]);
  return drawIndexSigns(pen, corners);
}

export function drawIndexSigns(pen: Pen, corners: readonly Coordinates[]): string {
  return path(corners.map(([x, y]) => `M${x} ${y}v15l-15-15z`).join(''), pen.fill('#ec8b8b', 0.45));
}

export function fitsInCell({ digits }: ConstraintOf<'one-of'>): boolean {
  return digits.length <= MOST_LISTED_DIGITS;
}

/** The digits that a cell may hold, in brackets along its foot. */
export function drawAllowedDigits(
  pen: Pen,
  places: Places,
  lists: readonly ConstraintOf<'one-of'>[],
  symbols: Symbols,
): string {
  const allowed = new Map<number, number>();
  for (const { cells, digits } of lists) {
    for (const cell of cells.map((it) => places.index(it))) {
      allowed.set(cell, (allowed.get(cell) ?? -1) & maskOfAll(digits));
    }
  }
  const labels = Array.from(allowed, ([cell, mask]) => {
    const digits = digitsOf(mask).map((digit) => spell(digit, symbols));
    const text = `[${digits.join(digits.some((digit) => digit.length > 1) ? ' ' : '')}]`;
    const fontSize = Math.min(9, Math.floor(72 / text.length));
    const [x, y] = centreOf(pointAt(cell, places.size));
    return `<g font-size="${fontSize}" ${pen.fill(INK)}>${label(text, x, y + 17, fontSize)}</g>`;
  });
  return labels.join('');
}

/**
 * Fades what lies under the digits on those lines. An outline around each digit would need
 * `paint-order`, without which some converters hide the digit itself.
 */
export function drawPatches(
  pen: Pen,
  grid: Sudoku,
  lines: readonly { cells: readonly Point[] }[],
): string {
  const patches = lines
    .flatMap(({ cells }) => cells)
    .filter((cell) => grid.digitAt(cell) !== undefined)
    .map(centreOf)
    .map(([x, y]) => `M${x - 11} ${y}a11 13.5 0 1 0 22 0a11 13.5 0 1 0-22 0`);
  return path([...new Set(patches)].join(''), `fill="${pen.paper}" fill-opacity="0.62"`);
}
