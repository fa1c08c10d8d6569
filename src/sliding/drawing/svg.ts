// A board as a picture.

import { checkCell, pointAt, type Point } from '../../core/cell.js';
import { checkChoice, checkStepObject } from '../../core/check.js';
import { INK, type Pen } from '../../core/drawing/pen.js';
import { checkDrawOptions, svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
import { checkBoard, type SlidingBoard } from '../board.js';
import { resolveGoal, type Goal } from '../goal.js';
import type { Step } from '../explaining/hint.js';
import { MOVES } from '../moves.js';

/**
 * The options of {@link toSvg}.
 *
 * @group Drawing
 */
export interface DrawOptions extends SvgOptions {
  /** Shades and underlines the tiles that are where this goal wants them. By default none are. */
  readonly goal?: Goal | undefined;
  /** Frames a hint's tile, and draws an arrow where it should slide. */
  readonly step?: Step | undefined;
}

const CELL_SIDE = 48;
const MIDDLE = 24;
const MARGIN = 4;
const ACCENT = '#b35c00';
/** By the number of digits on the highest tile. */
const FONT_SIZES = [0, 24, 22, 18, 14];
/** The turn of an arrow that points right, for each move of the blank. */
const ANGLES = { L: 0, R: 180, D: 270, U: 90 };

/**
 * Draws a board as an SVG picture. It stands alone, has an accessible title, and tells nothing by
 * colour alone. Its size grows with the cells.
 *
 * @throws `TypeError` or `RangeError` for any other value or a wrong option.
 * @example
 * ```ts
 * import { generate, toSvg } from 'puzzle-engines/sliding';
 *
 * const { puzzle } = generate({ seed: 1 });
 * toSvg(puzzle, { goal: 'blank-last', title: 'Monday' }).includes('<title>Monday</title>'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(board: SlidingBoard, options: DrawOptions = {}): string {
  const { width, height, tiles } = checkBoard(board);
  checkDrawOptions(options, { goal: true, step: true });
  const { goal, step } = options;
  const wanted = goal === undefined ? [] : resolveGoal(width, height, goal);
  const size = { width: width * CELL_SIDE + 2 * MARGIN, height: height * CELL_SIDE + 2 * MARGIN };
  const fontSize = FONT_SIZES[String(tiles.length - 1).length]!;
  const body = (pen: Pen): string => {
    const parts = tiles.map((tile, cell) => {
      const place = pointAt(cell, width);
      return tile === 0 ? '' : drawTile(pen, tile, place, wanted[cell] === tile, fontSize);
    });
    if (step !== undefined) parts.push(drawStep(pen, board, step));
    return (
      drawTray(pen, size.width, size.height) +
      `<g transform="translate(${MARGIN} ${MARGIN})" font-size="${fontSize}" font-weight="bold" ${pen.fill(INK)}>${parts.join('')}</g>`
    );
  };
  const title = `Sliding puzzle, ${width}×${height}`;
  return svgDocument({ ...size, cellSide: CELL_SIDE, title, body }, options);
}

function drawTray(pen: Pen, width: number, height: number): string {
  const inset = Math.min(2, pen.weight(2) / 2);
  return `<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" rx="8" fill="none" ${pen.line(INK, 2)}/>`;
}

function drawTile(
  pen: Pen,
  tile: number,
  { x, y }: Point,
  isHome: boolean,
  fontSize: number,
): string {
  const [left, top] = [x * CELL_SIDE, y * CELL_SIDE];
  const fill = isHome ? pen.fill('#d7ecd9', 0.18) : pen.fill('#f3f5f7', 0.04);
  const baseline = top + MIDDLE + Math.round(0.35 * fontSize);
  const underline = `<path d="M${left + 16} ${top + 39}h16" ${pen.stroke('#17722b')} stroke-width="2"/>`;
  return (
    drawSquare(left, top, `${fill} ${pen.line('#59636e', 1, 0.65)}`) +
    `<text x="${left + MIDDLE}" y="${baseline}">${tile}</text>${isHome ? underline : ''}`
  );
}

function drawSquare(left: number, top: number, attributes: string): string {
  return `<rect x="${left + 2.5}" y="${top + 2.5}" width="${CELL_SIDE - 5}" height="${CELL_SIDE - 5}" rx="5" ${attributes}/>`;
}

function drawStep(pen: Pen, { width, height, blank }: SlidingBoard, step: Step): string {
  const { x, y } = checkCell('step.cell', checkStepObject(step).cell, width, height);
  const angle = ANGLES[checkChoice('step.move', step.move, MOVES)];
  const stroke = `fill="none" ${pen.stroke(ACCENT)} stroke-width="3" stroke-linecap="round" stroke-linejoin="round"`;
  const place = `translate(${blank.x * CELL_SIDE + MIDDLE} ${blank.y * CELL_SIDE + MIDDLE}) rotate(${angle})`;
  return `${drawSquare(x * CELL_SIDE, y * CELL_SIDE, stroke)}<path d="M-14 0h24m-8-8 8 8-8 8" transform="${place}" ${stroke}/>`;
}
