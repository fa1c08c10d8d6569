// A board, a position or a game as a picture.

import { checkCell, type Point } from '../../core/cell.js';
import { checkArray, mismatch, wrongValue } from '../../core/check.js';
import type { Pen } from '../../core/drawing/pen.js';
import { checkDrawOptions, svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
import { Board } from '../board.js';
import type { Step } from '../explaining/step.js';
import type { GameCellView } from '../game/base.js';
import { Game } from '../game/game.js';
import { Position } from '../position.js';
import type { Size } from '../presets.js';
import type { ProbabilityRows } from '../solving/probability/probabilities.js';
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
  nameOf,
  RED,
  SIDE,
  TEXT_STYLE,
  viewIn,
} from './signs.js';

/**
 * The options of {@link toSvg}.
 *
 * @group Drawing
 */
export interface DrawOptions extends SvgOptions {
  /** Marks the first click with a ring. */
  readonly start?: Point | undefined;
  /** Rings a step's safe cell, frames its numbers and shows its mines. */
  readonly step?: Step | undefined;
  /** Writes these on a position's covered cells, as percentages. */
  readonly probabilities?: ProbabilityRows | undefined;
}

/**
 * Draws an SVG picture: a board with its mines and numbers, a position as the player sees it, or a
 * game as {@link Game.viewAt} shows it, which gives no mine away until the game is over. The SVG
 * stands alone, has an accessible title, and tells nothing by colour alone. Its size grows with the
 * cells.
 *
 * @throws `TypeError` or `RangeError` for any other value or a wrong option.
 * @example
 * ```ts
 * import { generate, toSvg } from 'puzzle-engines/minesweeper';
 *
 * const { puzzle, start } = generate({ seed: 1 });
 * toSvg(puzzle, { start, title: 'Monday' }).includes('<title>Monday</title>'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(value: Board | Position | Game, options: DrawOptions = {}): string {
  checkDrawOptions(options, { start: true, step: true, probabilities: true });
  if (!isDrawable(value))
    throw wrongValue('value', 'a Board, a Position or a Game', value, isDrawable, 'parse');
  const size = value instanceof Game ? value.position : value;
  const { width, height, mines } = size;
  const { probabilities } = options;
  if (probabilities !== undefined) checkProbabilities(probabilities, width, height);
  const body = (pen: Pen): string => {
    // Joined a row at a time, or the pieces of a large picture would take several times its size.
    const cells = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        drawCell(pen, viewIn(value, { x, y }), x * SIDE, y * SIDE, probabilities?.[y]?.[x]),
      ).join(''),
    );
    const layers =
      cells.join('') + drawLines(pen, width, height) + drawOverCells(pen, size, options);
    return `<g transform="translate(1 1)" ${TEXT_STYLE}>${layers}</g>`;
  };
  const title = `Minesweeper ${nameOf(value)}, ${width}×${height}, ${mines} ${mines === 1 ? 'mine' : 'mines'}`;
  return svgDocument(
    { width: width * SIDE + 2, height: height * SIDE + 2, cellSide: SIDE, title, body },
    options,
  );
}

function isDrawable(value: unknown): boolean {
  return [Board, Position, Game].some((type) => value instanceof type);
}

function drawOverCells(pen: Pen, { width, height }: Size, options: DrawOptions): string {
  const drawers = { ring: drawRing, frame: drawFrame, mine: drawMine };
  return drawHighlights(options, (highlight, name, cell) => {
    const { x, y } = checkCell(name, cell, width, height);
    return drawers[highlight](pen, x * SIDE, y * SIDE);
  });
}

function checkProbabilities(probabilities: unknown, width: number, height: number): void {
  const rows = checkArray('probabilities', probabilities);
  if (rows.length !== height) {
    throw mismatch('the rows of probabilities', String(height), rows.length, true);
  }
  for (const row of rows) {
    const entries = checkArray('a row of probabilities', row);
    if (entries.length !== width) {
      throw mismatch('the columns of probabilities', String(width), entries.length, true);
    }
    for (const entry of entries) checkProbability(entry);
  }
}

function drawCell(
  pen: Pen,
  view: GameCellView,
  left: number,
  top: number,
  probability?: number | null,
): string {
  const shade = (fill: string): string =>
    `<rect x="${left}" y="${top}" width="${SIDE}" height="${SIDE}" ${fill}/>`;
  const sign = drawSign(pen, view, left, top, probability);
  if (view === 'exploded') {
    return shade(explodedFill(pen)) + sign + drawFrame(pen, left, top, RED);
  }
  return isCovered(view) ? shade(coverFill(pen)) + sign : sign;
}

function drawLines(pen: Pen, width: number, height: number): string {
  let path = '';
  for (let x = 0; x <= width; x++) path += `M${x * SIDE} 0v${height * SIDE}`;
  for (let y = 0; y <= height; y++) path += `M0 ${y * SIDE}h${width * SIDE}`;
  return `<path d="${path}" ${gridLine(pen)} stroke-linecap="square"/>`;
}

function drawFrame(pen: Pen, left: number, top: number, color = FRAME_COLOR): string {
  return `<rect x="${left + 1.5}" y="${top + 1.5}" width="21" height="21" fill="none" ${pen.stroke(color)} stroke-width="2"/>`;
}
