// A board as a picture.

import { checkCell } from '../../core/cell.js';
import { checkChoice, checkObject } from '../../core/check.js';
import { svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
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

const SIDE = 48;
const MIDDLE = 24;
const MARGIN = 4;
const INK = '#1f2328';
const ACCENT = '#b35c00';
/** By the number of digits on the highest tile. */
const FONT_SIZES = [0, 24, 22, 18, 14];
/** The turn of an arrow that points right, for each move of the blank. */
const ANGLES = { L: 0, R: 180, D: 270, U: 90 };

/**
 * Draws a board. The SVG stands alone, has an accessible title, and tells nothing by colour alone.
 * Its size grows with the cells.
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
  checkObject('options', options);
  const { goal, step } = options;
  const wanted = goal === undefined ? [] : resolveGoal(width, height, goal);
  const fontSize = FONT_SIZES[String(tiles.length - 1).length]!;

  const parts = tiles.map((tile, cell) => {
    if (tile === 0) return '';
    const left = (cell % width) * SIDE;
    const top = Math.floor(cell / width) * SIDE;
    const isHome = wanted[cell] === tile;
    const baseline = top + MIDDLE + Math.round(0.35 * fontSize);
    return (
      drawSquare(left, top, `fill="${isHome ? '#d7ecd9' : '#f3f5f7'}" stroke="#59636e"`) +
      `<text x="${left + MIDDLE}" y="${baseline}">${tile}</text>` +
      (isHome ? `<path d="M${left + 16} ${top + 39}h16" stroke="#17722b" stroke-width="2"/>` : '')
    );
  });
  if (step !== undefined) parts.push(drawStep(board, step));

  const size = { width: width * SIDE + 2 * MARGIN, height: height * SIDE + 2 * MARGIN };
  const body =
    `<rect x="1" y="1" width="${size.width - 2}" height="${size.height - 2}" rx="8" fill="none" stroke="${INK}" stroke-width="2"/>` +
    `<g transform="translate(${MARGIN} ${MARGIN})" font-size="${fontSize}" font-weight="bold" fill="${INK}">${parts.join('')}</g>`;
  const title = `Sliding puzzle, ${width}×${height}`;
  return svgDocument({ ...size, cellSide: SIDE, title, body }, options);
}

function drawSquare(left: number, top: number, attributes: string): string {
  return `<rect x="${left + 2.5}" y="${top + 2.5}" width="${SIDE - 5}" height="${SIDE - 5}" rx="5" ${attributes}/>`;
}

function drawStep({ width, height, blank }: SlidingBoard, step: Step): string {
  const { x, y } = checkCell('step.cell', checkObject('step', step).cell, width, height);
  const angle = ANGLES[checkChoice('step.move', step.move, MOVES)];
  const pen = `fill="none" stroke="${ACCENT}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"`;
  const place = `translate(${blank.x * SIDE + MIDDLE} ${blank.y * SIDE + MIDDLE}) rotate(${angle})`;
  return `${drawSquare(x * SIDE, y * SIDE, pen)}<path d="M-14 0h24m-8-8 8 8-8 8" transform="${place}" ${pen}/>`;
}
