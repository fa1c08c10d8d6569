// A grid as a picture.

import { checkInstance } from '../../core/check.js';
import type { Pen } from '../../core/drawing/pen.js';
import { checkDrawOptions, type SvgOptions } from '../../core/drawing/svg.js';
import { checkAnswerKey } from '../../digits/drawing/answer-key.js';
import { drawBorders, gridDocument, MARGIN, SIDE } from '../../digits/drawing/grid.js';
import { isSolved } from '../conflicts.js';
import { Places } from './geometry.js';
import { drawContents } from './contents.js';
import type { Step } from '../explaining/step.js';
import { regionOf, sameShape, type Shape } from '../shape.js';
import { checkSudoku, gridOf, Sudoku } from '../sudoku.js';
import { checkSymbols, type Symbols } from '../text/alphabet.js';

/**
 * The options of {@link toSvg}.
 *
 * @group Drawing
 */
export interface DrawOptions extends SvgOptions {
  /** How digits are written. The default is `'1-G'`. */
  readonly symbols?: Symbols | undefined;
  /**
   * A step to show on the grid that it was found in: its houses and cells are shaded, its candidates
   * ringed, its links drawn as arrows, and what it strikes crossed out. Candidates are pencilled in
   * where the step needs them.
   */
  readonly step?: Step | undefined;
  /**
   * Makes the picture an answer key, with the clues in bold and this solution's other digits in
   * place of the player's. It must solve the puzzle, and can't be combined with `step`.
   */
  readonly solution?: Sudoku | undefined;
}

/**
 * Draws a Sudoku as an SVG picture, to show or print. It has the clues in bold, the player's digits in
 * plain blue, and each pencil mark at its own place in the cell. The SVG stands alone, has an accessible
 * title, and tells nothing by colour alone. Its size grows with the cells and the marks.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, such as a solution of another puzzle.
 * @example
 * ```ts
 * import { generate, toSvg } from 'puzzle-engines/sudoku';
 *
 * const { puzzle } = generate({ seed: 1 });
 * toSvg(puzzle.withCandidates(), { title: 'Monday' }).includes('<title>Monday</title>'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(grid: Sudoku, options: DrawOptions = {}): string {
  const { size, shape, clues } = checkSudoku(grid);
  checkDrawOptions(options, { symbols: true, step: true, solution: true });
  const { symbols: chosen = '1-G', step, solution } = options;
  const symbols = checkSymbols(chosen, size);
  const filled = solution === undefined ? grid : answerKeyOf(grid, solution, step);
  const body = (pen: Pen): string => {
    const { under, over } = drawContents(pen, new Places(size), filled, step, symbols);
    return `<g transform="translate(${MARGIN} ${MARGIN})">${under}${drawLines(pen, shape)}${over}</g>`;
  };
  return gridDocument('Sudoku', { width: size, height: size, clues }, body, options);
}

function answerKeyOf({ shape, clues }: Sudoku, given: unknown, step: unknown): Sudoku {
  const solution = checkInstance('solution', given, Sudoku, 'a Sudoku', 'parse');
  const facts = { hasSameLayout: sameShape(shape, solution.shape), isSolved: isSolved(solution) };
  checkAnswerKey(clues, solution.digits, facts, step);
  return gridOf(shape, clues, solution.digits);
}

function drawLines(pen: Pen, shape: Shape): string {
  const { size, diagonals } = shape;
  const end = size * SIDE;
  let thin = '';
  for (let at = SIDE; at < end; at += SIDE) thin += `M${at} 0v${end}M0 ${at}h${end}`;
  const thick = drawBorders(pen, size, size, (cell) => regionOf(shape, cell));
  const cross = `<path d="M0 0L${end} ${end}M${end} 0L0 ${end}" ${pen.line('#c3cad3', 2, 0.3)}/>`;
  return `${diagonals ? cross : ''}<path d="${thin}" ${pen.line('#8c959f', 1, 0.55)}/>${thick}`;
}
