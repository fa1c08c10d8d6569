// A grid as a picture.

import type { Point } from '../../core/cell.js';
import { checkBoolean, checkObject } from '../../core/check.js';
import { svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
import { BLANK } from '../../digits/symbols.js';
import type { Color } from '../contents.js';
import type { Step } from '../explaining/rules.js';
import { checkTectonic, type Tectonic } from '../tectonic.js';
import { cellAt, indexOf } from '../zones.js';
import { colorZones } from './color-zones.js';
import { centreOfMark, fillCells, INK, SIDE } from './geometry.js';
import { drawStep } from './overlay.js';

/**
 * The options of {@link toSvg}.
 *
 * @group Drawing
 */
export interface DrawOptions extends SvgOptions {
  /** Whether to tint the zones as {@link colorZones} says. The default is false. */
  readonly tintZones?: boolean | undefined;
  /**
   * A step to take on this grid. Its pattern is ringed, what it places is boxed, and what it strikes
   * is slashed. Strong links are solid and weak ones dashed.
   */
  readonly step?: Step | undefined;
}

const MARGIN = 2;
const INKS: Record<Color, string> = {
  black: INK,
  blue: '#1849c6',
  red: '#c21f1f',
  green: '#17722b',
};
const TINTS = ['#fdf1c7', '#dcecfb', '#dff3dc', '#fbe2e6'];

/**
 * Draws a grid with thick zone borders, bold clues, and the player's digits and pencil marks in their
 * colours. The SVG stands alone and has an accessible title. Its size grows with the cells.
 *
 * @throws `TypeError` or `RangeError` for any other value or a wrong option.
 * @example
 * ```ts
 * import { generate, toSvg } from 'puzzle-engines/tectonic';
 *
 * const { puzzle } = generate({ seed: 1 });
 * toSvg(puzzle, { title: 'Monday' }).includes('<title>Monday</title>'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(grid: Tectonic, options: DrawOptions = {}): string {
  const { width, height, zones, clues } = checkTectonic(grid);
  checkObject('options', options);
  const { tintZones = false, step } = options;
  const cells = zones.map((_, index) => cellAt(grid, index));
  const overlay = step === undefined ? undefined : drawStep(grid, step);
  const inStep = new Set(overlay?.cells.map((cell) => indexOf(grid, cell)));
  const parts = [
    checkBoolean('tintZones', tintZones) ? drawTints(grid, cells) : '',
    overlay?.shading,
    drawLines(grid, cells),
    overlay?.signs,
    ...cells.map((cell, index) => drawCell(grid, cell, inStep.has(index))),
  ];
  const count = clues.replaceAll(BLANK, '').length;
  const drawing = {
    width: width * SIDE + 2 * MARGIN,
    height: height * SIDE + 2 * MARGIN,
    cellSide: SIDE,
    title: `Tectonic, ${width}×${height}, ${count} ${count === 1 ? 'clue' : 'clues'}`,
    body: `<g transform="translate(${MARGIN} ${MARGIN})" font-size="11">${parts.join('')}</g>`,
  };
  return svgDocument(drawing, options);
}

function drawTints(grid: Tectonic, cells: readonly Point[]): string {
  const colors = colorZones(grid).flat();
  const cellsIn = (color: number): Point[] => cells.filter((_, cell) => colors[cell] === color);
  return TINTS.map((tint, color) => fillCells(cellsIn(color), tint)).join('');
}

function drawLines({ width, height, zones }: Tectonic, cells: readonly Point[]): string {
  let thin = '';
  for (let x = 1; x < width; x++) thin += `M${x * SIDE} 0v${height * SIDE}`;
  for (let y = 1; y < height; y++) thin += `M0 ${y * SIDE}h${width * SIDE}`;
  let thick = `M0 0h${width * SIDE}v${height * SIDE}H0z`;
  cells.forEach(({ x, y }, cell) => {
    if (x > 0 && zones[cell - 1] !== zones[cell]) thick += `M${x * SIDE} ${y * SIDE}v${SIDE}`;
    if (y > 0 && zones[cell - width] !== zones[cell]) thick += `M${x * SIDE} ${y * SIDE}h${SIDE}`;
  });
  return (
    `<path d="${thin}" stroke="#aab2bb"/>` +
    `<path d="${thick}" fill="none" stroke="${INK}" stroke-width="3" stroke-linecap="square"/>`
  );
}

function drawCell(grid: Tectonic, cell: Point, showsCandidates: boolean): string {
  const fill = `fill="${INKS[grid.colorAt(cell)]}"`;
  const digit = grid.digitAt(cell);
  if (digit !== undefined) {
    const weight = grid.isClue(cell) ? ' font-weight="bold"' : '';
    return `<text x="${(cell.x + 0.5) * SIDE}" y="${cell.y * SIDE + 34}" font-size="28"${weight} ${fill}>${digit}</text>`;
  }
  const marks = showsCandidates ? [...grid.candidatesAt(cell)] : grid.marksAt(cell);
  const drawMark = (mark: number): string => {
    const { x, y } = centreOfMark(cell, mark);
    return `<text x="${x}" y="${y + 4}" ${fill}>${mark}</text>`;
  };
  return marks.map(drawMark).join('');
}
