// What the pictures of a Sudoku and of a Tectonic have in common.

import { INK, type Pen } from '../../core/drawing/pen.js';
import { svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
import { BLANK } from '../symbols.js';

export const SIDE = 48;
export const MARGIN = 2;

interface DrawnGrid {
  readonly width: number;
  readonly height: number;
  readonly clues: string;
}

/** A whole picture, whose title starts with the `name` of the puzzle. */
export function gridDocument(
  name: string,
  { width, height, clues }: DrawnGrid,
  body: (pen: Pen) => string,
  options: SvgOptions & { readonly solution?: unknown },
): string {
  const count = clues.replaceAll(BLANK, '').length;
  const answer = options.solution === undefined ? '' : ', with its solution';
  const title = `${name}, ${width}×${height}, ${count} ${count === 1 ? 'clue' : 'clues'}${answer}`;
  const size = { width: width * SIDE + 2 * MARGIN, height: height * SIDE + 2 * MARGIN };
  return svgDocument({ ...size, cellSide: SIDE, title, body }, options);
}

/** The thick lines around the grid, and between its regions or zones. */
export function drawBorders(
  pen: Pen,
  width: number,
  height: number,
  areaOf: (cell: number) => number,
): string {
  let data = `M0 0h${width * SIDE}v${height * SIDE}H0z`;
  for (let cell = 0; cell < width * height; cell++) {
    const [left, top] = [(cell % width) * SIDE, Math.floor(cell / width) * SIDE];
    if (left > 0 && areaOf(cell - 1) !== areaOf(cell)) data += `M${left} ${top}v${SIDE}`;
    if (top > 0 && areaOf(cell - width) !== areaOf(cell)) data += `M${left} ${top}h${SIDE}`;
  }
  return `<path d="${data}" fill="none" ${pen.line(INK, 3)} stroke-linecap="square"/>`;
}
