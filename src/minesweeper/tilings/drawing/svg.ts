// A board, a position or a game on a tiling as a picture.

import { checkArray, checkObject, mismatch, wrongValue } from '../../../core/check.js';
import type { Pen } from '../../../core/drawing/pen.js';
import { checkDrawOptions, svgDocument, type SvgOptions } from '../../../core/drawing/svg.js';
import { Projection, rounded } from '../../../tilings/projection.js';
import type { Side } from '../../../tilings/shapes/side.js';
import { cellsOf, checkTilingCell, describeTiling, type Tiling } from '../../../tilings/tiling.js';
import {
  checkProbability,
  coverFill,
  drawHighlights,
  drawMine,
  drawRing,
  drawSign,
  explodedFill,
  FRAME_COLOR,
  gridLine,
  isCovered,
  MIDDLE,
  nameOf,
  RED,
  TEXT_STYLE,
  viewIn,
} from '../../drawing/signs.js';
import type { GameCellView } from '../../game/base.js';
import { TilingBoard } from '../board.js';
import type { TilingStep } from '../explaining/step.js';
import { TilingGame } from '../game/game.js';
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
 * Draws an SVG picture: a board with its mines and numbers, a position as the player sees it, or a
 * game as its `viewAt` shows it. A graph is drawn as discs around a circle, joined by lines. The SVG
 * stands alone, has an accessible title, and tells nothing by colour alone. Its size grows with the
 * cells.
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
  value: TilingBoard | TilingPosition | TilingGame,
  options: TilingDrawOptions = {},
): string {
  checkDrawOptions(options, { start: true, step: true, probabilities: true });
  if (!isDrawable(value)) {
    const expected = 'a TilingBoard, a TilingPosition or a Game on a tiling';
    throw wrongValue('value', expected, value, isDrawable);
  }
  const { tiling, mines } = value instanceof TilingGame ? value.position : value;
  const { probabilities } = options;
  if (probabilities !== undefined) checkProbabilities(probabilities, tiling);
  const projection = new Projection(tiling, CELL_SIDE, MARGIN);
  const views = Array.from(cellsOf(tiling), (cell) => viewIn(value, cell));

  const body = (pen: Pen): string => {
    const signs = views.map((view, cell) =>
      centerOn(projection, cell, drawSign(pen, view, 0, 0, probabilities?.[cell])),
    );
    const layers = [
      tiling.kind === 'graph' ? drawLinks(pen, projection, tiling) : '',
      drawCells(pen, projection, views),
      signs.join(''),
      drawOverCells(pen, projection, tiling, options),
    ];
    return `<g ${TEXT_STYLE} stroke-linejoin="round">${layers.join('')}</g>`;
  };
  const title = `Minesweeper ${nameOf(value)} on ${describeTiling(tiling)}, ${mines} ${mines === 1 ? 'mine' : 'mines'}`;
  const { width, height, cellSide } = projection;
  return svgDocument({ width, height, cellSide, title, body }, options);
}

function isDrawable(value: unknown): boolean {
  return [TilingBoard, TilingPosition, TilingGame].some((type) => value instanceof type);
}

function checkProbabilities(probabilities: unknown, { cellCount }: Tiling): void {
  const entries = checkArray('probabilities', probabilities);
  if (entries.length !== cellCount) {
    throw mismatch('the length of probabilities', String(cellCount), entries.length, true);
  }
  for (const entry of entries) checkProbability(entry);
}

function centerOn(projection: Projection, cell: number, sign: string): string {
  if (sign === '') return '';
  const { x, y } = projection.centerOf(cell);
  return `<g transform="translate(${rounded(x - MIDDLE)} ${rounded(y - MIDDLE)})">${sign}</g>`;
}

function drawCells(pen: Pen, projection: Projection, views: readonly GameCellView[]): string {
  const draw = (isChosen: (view: GameCellView) => boolean, look: string): string => {
    const outlines = views
      .map((view, cell) => (isChosen(view) ? projection.outlineOf(cell) : ''))
      .join('');
    return outlines && `<path d="${outlines}" ${look}/>`;
  };
  return (
    draw(isCovered, `${coverFill(pen)} ${gridLine(pen)}`) +
    draw((view) => !isCovered(view), `fill="none" ${gridLine(pen)}`) +
    draw(
      (view) => view === 'exploded',
      `${explodedFill(pen)} ${pen.stroke(RED)} stroke-width="2.5"`,
    )
  );
}

function drawLinks(pen: Pen, projection: Projection, tiling: Tiling): string {
  const links: Side[] = [];
  for (const cell of cellsOf(tiling)) {
    for (const other of tiling.touchingOf(cell)) {
      if (cell < other) links.push(projection.linkBetween(cell, other));
    }
  }
  return `<path d="${projection.pathAlong(links)}" fill="none" ${gridLine(pen)}/>`;
}

function drawOverCells(
  pen: Pen,
  projection: Projection,
  tiling: Tiling,
  options: TilingDrawOptions,
): string {
  return drawHighlights(options, (highlight, name, given) => {
    if (highlight === 'frame') {
      const cell = checkTilingCell(name, checkObject(name, given).cell, tiling);
      return `<path d="${projection.outlineOf(cell)}" fill="none" ${pen.stroke(FRAME_COLOR)} stroke-width="2.5"/>`;
    }
    const draw = highlight === 'ring' ? drawRing : drawMine;
    return centerOn(projection, checkTilingCell(name, given, tiling), draw(pen, 0, 0));
  });
}
