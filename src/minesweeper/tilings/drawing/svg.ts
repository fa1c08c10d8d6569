// A board or a position on a tiling as a picture.

import { checkArray, checkObject, mismatch, wrongValue } from '../../../core/check.js';
import type { Pen } from '../../../core/drawing/pen.js';
import { svgDocument, type SvgOptions } from '../../../core/drawing/svg.js';
import { Canvas, rounded } from '../../../tilings/canvas.js';
import type { Side } from '../../../tilings/shapes/side.js';
import { cellsOf, checkTilingCell, describeTiling, type Tiling } from '../../../tilings/tiling.js';
import {
  checkProbability,
  coverFill,
  drawHighlights,
  drawMine,
  drawRing,
  drawSign,
  FRAME_COLOR,
  gridLine,
  isCovered,
  MIDDLE,
  TEXT_STYLE,
} from '../../drawing/signs.js';
import type { GameCellView } from '../../game/game.js';
import { TilingBoard } from '../board.js';
import type { TilingStep } from '../explaining/step.js';
import { TilingPosition } from '../position.js';

/**
 * The options of {@link toSvg}. Here, `cellSize` is the width of the circle that fits in a cell.
 *
 * @group Drawing
 */
export interface TilingDrawOptions extends SvgOptions {
  /** Marks the first click with a ring. */
  readonly start?: number | undefined;
  /** Rings a step's safe cell, frames its numbers and shows its mines. */
  readonly step?: TilingStep | undefined;
  /** The `cells` that {@link probabilities} gives. They are written on covered cells, as percentages. */
  readonly probabilities?: readonly (number | null)[] | undefined;
}

const CELL_SIDE = 26;
const MARGIN = 2;

/**
 * Draws a board with its mines and numbers, or a position as the player sees it. A graph is drawn as
 * discs around a circle, joined by lines. The SVG stands alone, has an accessible title, and tells
 * nothing by colour alone. Its size grows with the cells.
 *
 * @throws `TypeError` or `RangeError` for any other value, a wrong option, or over a million cells.
 * @example
 * ```ts
 * import { generate, toSvg } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const { puzzle, start } = generate({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 });
 * toSvg(puzzle, { start, theme: 'print' }).startsWith('<svg'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(
  value: TilingBoard | TilingPosition,
  options: TilingDrawOptions = {},
): string {
  checkObject('options', options);
  const { tiling, mines } = checkDrawable(value);
  const { probabilities } = options;
  if (probabilities !== undefined) checkProbabilities(probabilities, tiling);
  const canvas = new Canvas(tiling, CELL_SIDE, MARGIN);
  const views = viewsOf(value);

  const body = (pen: Pen): string => {
    const signs = views.map((view, cell) =>
      centerOn(canvas, cell, drawSign(pen, view, 0, 0, probabilities?.[cell])),
    );
    const layers = [
      tiling.kind === 'graph' ? drawLinks(pen, canvas, tiling) : '',
      drawCells(pen, canvas, views),
      signs.join(''),
      drawOverCells(pen, canvas, tiling, options),
    ];
    return `<g ${TEXT_STYLE} stroke-linejoin="round">${layers.join('')}</g>`;
  };
  const name = value instanceof TilingBoard ? 'board' : 'position';
  const title = `Minesweeper ${name} on ${describeTiling(tiling)}, ${mines} ${mines === 1 ? 'mine' : 'mines'}`;
  const { width, height, cellSide } = canvas;
  return svgDocument({ width, height, cellSide, title, body }, options);
}

function checkDrawable(value: unknown): TilingBoard | TilingPosition {
  const isDrawable = (held: unknown): held is TilingBoard | TilingPosition =>
    held instanceof TilingBoard || held instanceof TilingPosition;
  if (isDrawable(value)) return value;
  throw wrongValue('value', 'a TilingBoard or a TilingPosition', value, isDrawable);
}

function checkProbabilities(probabilities: unknown, { cellCount }: Tiling): void {
  const entries = checkArray('probabilities', probabilities);
  if (entries.length !== cellCount) {
    throw mismatch('the length of probabilities', String(cellCount), entries.length, true);
  }
  for (const entry of entries) checkProbability(entry);
}

function viewsOf(value: TilingBoard | TilingPosition): readonly GameCellView[] {
  if (value instanceof TilingPosition) return value.views;
  return Array.from(cellsOf(value.tiling), (cell) =>
    value.isMine(cell) ? 'mine' : value.numberAt(cell),
  );
}

function centerOn(canvas: Canvas, cell: number, sign: string): string {
  if (sign === '') return '';
  const { x, y } = canvas.centerOf(cell);
  return `<g transform="translate(${rounded(x - MIDDLE)} ${rounded(y - MIDDLE)})">${sign}</g>`;
}

function drawCells(pen: Pen, canvas: Canvas, views: readonly GameCellView[]): string {
  const covered: string[] = [];
  const open: string[] = [];
  views.forEach((view, cell) => (isCovered(view) ? covered : open).push(canvas.outlineOf(cell)));
  const draw = (outlines: string[], fill: string): string =>
    outlines.length > 0 ? `<path d="${outlines.join('')}" ${fill} ${gridLine(pen)}/>` : '';
  return draw(covered, coverFill(pen)) + draw(open, 'fill="none"');
}

function drawLinks(pen: Pen, canvas: Canvas, tiling: Tiling): string {
  const links: Side[] = [];
  for (const cell of cellsOf(tiling)) {
    for (const other of tiling.touchingOf(cell)) {
      if (cell < other) links.push(canvas.linkBetween(cell, other));
    }
  }
  return `<path d="${canvas.pathAlong(links)}" fill="none" ${gridLine(pen)}/>`;
}

function drawOverCells(
  pen: Pen,
  canvas: Canvas,
  tiling: Tiling,
  options: TilingDrawOptions,
): string {
  return drawHighlights(options, (highlight, name, given) => {
    if (highlight === 'frame') {
      const cell = checkTilingCell(name, checkObject(name, given).cell, tiling);
      return `<path d="${canvas.outlineOf(cell)}" fill="none" ${pen.stroke(FRAME_COLOR)} stroke-width="2.5"/>`;
    }
    const draw = highlight === 'ring' ? drawRing : drawMine;
    return centerOn(canvas, checkTilingCell(name, given, tiling), draw(pen, 0, 0));
  });
}
