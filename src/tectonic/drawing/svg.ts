// A grid as a picture.

import { pointAt, type Point } from '../../core/cell.js';
import { checkBoolean } from '../../core/check.js';
import { INK, type Pen } from '../../core/drawing/pen.js';
import { checkDrawOptions, type SvgOptions } from '../../core/drawing/svg.js';
import { checkAnswerKey } from '../../digits/drawing/answer-key.js';
import { drawBorders, gridDocument, MARGIN, SIDE } from '../../digits/drawing/grid.js';
import { BLANK } from '../../digits/symbols.js';
import { isSolved } from '../conflicts.js';
import { letterOf, type Color } from '../contents.js';
import type { Step } from '../explaining/rulebook.js';
import { checkTectonic, gridOf, type Tectonic } from '../tectonic.js';
import { colorZones } from './color-zones.js';
import { centreOfMark, fillCells } from './geometry.js';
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
  /**
   * Makes the picture an answer key, with the clues in bold and this solution's other digits in
   * place of the player's. It must solve the puzzle, and can't be combined with `step`.
   */
  readonly solution?: Tectonic | undefined;
}

const INKS: Record<Color, string> = {
  black: INK,
  blue: '#1849c6',
  red: '#c21f1f',
  green: '#17722b',
};
/** What tells the player's colours apart when a picture has one ink. */
const STYLES: Record<Color, string> = {
  black: '',
  blue: '',
  red: ' font-style="italic"',
  green: ' text-decoration="underline"',
};
const TINTS = ['#fdf1c7', '#dcecfb', '#dff3dc', '#fbe2e6'];
const TINT_STEP = 0.07;

/**
 * Draws a Tectonic as an SVG picture, to show or print. It has thick zone borders, bold clues, and the
 * player's digits and pencil marks in their colours. In one ink, red digits are italic and green ones
 * underlined. The SVG stands alone and has an accessible title. Its size grows with the cells.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, such as a solution of another puzzle.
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
  const { width, zones } = checkTectonic(grid);
  checkDrawOptions(options, { tintZones: true, step: true, solution: true });
  const { tintZones = false, step, solution } = options;
  const shown = solution === undefined ? grid : answerKeyOf(grid, solution, step);
  const cells = zones.map((_, index) => pointAt(index, width));
  const body = (pen: Pen): string => {
    const overlay = step === undefined ? undefined : drawStep(pen, grid, step);
    const inStep = new Set(overlay?.cells.map(({ x, y }) => y * width + x));
    const parts = [
      checkBoolean('tintZones', tintZones) ? drawTints(pen, grid, cells) : '',
      overlay?.shading,
      drawLines(pen, grid),
      overlay?.signs,
      ...cells.map((cell, index) => drawCell(pen, shown, cell, inStep.has(index))),
    ];
    return `<g transform="translate(${MARGIN} ${MARGIN})" font-size="11">${parts.join('')}</g>`;
  };
  return gridDocument('Tectonic', grid, body, options);
}

function answerKeyOf(grid: Tectonic, given: unknown, step: unknown): Tectonic {
  const solution = checkTectonic(given, 'solution');
  const { clues } = grid;
  const hasSameLayout = solution.blank().equals(grid.blank());
  checkAnswerKey(clues, solution.digits, { hasSameLayout, isSolved: isSolved(solution) }, step);
  const colors = Array.from(clues, (clue) => letterOf(clue === BLANK ? 'blue' : 'black')).join('');
  return gridOf(grid, { clues, digits: solution.digits, marks: [], colors });
}

function drawTints(pen: Pen, grid: Tectonic, cells: readonly Point[]): string {
  const colors = colorZones(grid).flat();
  const cellsIn = (color: number): Point[] => cells.filter((_, cell) => colors[cell] === color);
  return TINTS.map((tint, color) =>
    fillCells(cellsIn(color), pen.fill(tint, color * TINT_STEP)),
  ).join('');
}

function drawLines(pen: Pen, { width, height, zones }: Tectonic): string {
  let thin = '';
  for (let x = 1; x < width; x++) thin += `M${x * SIDE} 0v${height * SIDE}`;
  for (let y = 1; y < height; y++) thin += `M0 ${y * SIDE}h${width * SIDE}`;
  const thick = drawBorders(pen, width, height, (cell) => zones[cell]!);
  return `<path d="${thin}" ${pen.line('#aab2bb', 1, 0.55)}/>${thick}`;
}

function drawCell(pen: Pen, grid: Tectonic, cell: Point, showsCandidates: boolean): string {
  const color = grid.colorAt(cell);
  const style = pen.isMonochrome ? STYLES[color] : '';
  const fill = pen.fill(INKS[color], color === 'black' ? 1 : 0.68) + style;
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
