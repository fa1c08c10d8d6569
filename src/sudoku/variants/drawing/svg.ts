// A variant as a picture.

import type { Point } from '../../../core/cell.js';
import { checkArray, checkBoolean, checkInstance, checkInteger } from '../../../core/check.js';
import type { Pen } from '../../../core/drawing/pen.js';
import { checkDrawOptions, svgDocument, type SvgOptions } from '../../../core/drawing/svg.js';
import { resolveLocale, type DescribeOptions } from '../../../core/locale.js';
import { checkAnswerKey } from '../../../digits/drawing/answer-key.js';
import { SIDE } from '../../../digits/drawing/grid.js';
import { drawContents } from '../../drawing/contents.js';
import { Places } from '../../drawing/geometry.js';
import type { GridStep } from '../../explaining/step.js';
import { sameShape } from '../../shape.js';
import { gridOf, type Sudoku } from '../../sudoku.js';
import { checkSymbols, type Symbols } from '../../text/alphabet.js';
import { isSolved } from '../conflicts.js';
import {
  listedCells,
  ofKinds,
  type Constraint,
  type ConstraintOf,
  type Kind,
} from '../constraint.js';
import type { Step } from '../explaining/step.js';
import { checkVariant, Variant } from '../variant.js';
import { drawAreas, drawClones, drawHighlight, isShifted } from './areas.js';
import {
  drawAllowedDigits,
  drawIndexCells,
  drawParities,
  drawPatches,
  fitsInCell,
} from './cells.js';
import { drawLegend, noteOn, ROW_HEIGHT, rulesOf, wrap } from './legend.js';
import {
  drawArrow,
  drawBetween,
  drawCustom,
  drawDifferences,
  drawPlainLine,
  drawThermometers,
  drawZipperMiddle,
  isPill,
  PLAIN_LINES,
} from './lines.js';
import { drawClue, OUTSIDE_CLUES, placeClue, type PlacedClue } from './outside.js';
import { pathThrough } from './shapes.js';
import { drawGridLines, drawSigns, placeSign, SIGNS, type SignsByPlace } from './signs.js';

/**
 * The options of {@link toSvg}.
 *
 * @group Drawing
 */
export interface DrawOptions extends SvgOptions, DescribeOptions {
  /** How digits are written. The default is `'1-G'`. */
  readonly symbols?: Symbols | undefined;
  /** A step to show, as on a Sudoku. The constraints that it rests on are framed. */
  readonly step?: Step | undefined;
  /**
   * Makes the picture an answer key, with the clues in bold and this solution's other digits in
   * place of the player's. It must solve the puzzle, and can't be combined with `step`.
   */
  readonly solution?: Variant | undefined;
  /**
   * Whether to print the rules under the grid, as {@link describeRules} words them. They say whether a
   * missing dot tells anything. The default is true. Turn it off if your page states the rules.
   */
  readonly legend?: boolean | undefined;
}

const MARGIN = 2;
/** The kinds that are drawn through the middle of their cells. */
const UNDER_DIGITS = [
  ...PLAIN_LINES,
  'thermometer',
  'slow-thermometer',
  'arrow',
  'between',
  'custom',
  'odd',
  'even',
] as const;
/** The strip at the top of a cell is left to the sum of a cage. */
const PADDING_IN_CAGES = { top: 14, others: 5.5 };

/**
 * Draws a variant as an SVG picture, the way that setters do: dashed cages with the sum in the
 * corner, thermometers, arrows, lines, dots, and clues outside the grid. Each kind has a shape or a
 * pattern of its own, so the picture reads in black and white. A constraint that has no place in it,
 * such as a dot between two cells that don't touch, is written out under the grid.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, such as a solution of another puzzle.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { toSvg, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * const puzzle = new Variant(Sudoku.empty(9), [{ kind: 'cage', cells, sum: 17 }]);
 * toSvg(puzzle, { theme: 'print' }).includes('>17</text>'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(variant: Variant, options: DrawOptions = {}): string {
  const { grid, constraints } = checkVariant(variant);
  const { size } = grid;
  checkDrawOptions(options, {
    symbols: true,
    step: true,
    solution: true,
    legend: true,
    locale: true,
  });
  const { symbols: chosen = '1-G', legend = true } = options;
  const symbols = checkSymbols(chosen, size);
  const locale = resolveLocale(options);
  const { step, solution } = options;
  const filled = solution === undefined ? grid : answerKeyOf(variant, solution, step);
  const ofKind = <Name extends Kind>(...kinds: Name[]): ConstraintOf<Name>[] =>
    ofKinds(constraints, kinds);

  const signs: SignsByPlace = new Map();
  const clues = new Map<string, PlacedClue>();
  const unplaced = [
    ...ofKind(...SIGNS).filter((sign) => !placeSign(signs, sign)),
    ...OUTSIDE_CLUES.flatMap((kind) => ofKind(kind)).filter(
      (clue) => !placeClue(clues, clue, size),
    ),
    ...ofKind('arrow').filter(({ circle }) => !isPill(circle)),
    ...ofKind('clone').filter((clone) => !isShifted(clone)),
    ...ofKind('one-of').filter((list) => !fitsInCell(list)),
  ];
  // The grid has a margin only on the sides where clues stand.
  const reach = [
    { x: 0, y: 0 },
    { x: size - 1, y: size - 1 },
    ...Array.from(clues.values(), ({ cell }) => cell),
  ];
  const [left, width] = extentOf(reach.map(({ x }) => x));
  const [top, bottom] = extentOf(reach.map(({ y }) => y));
  const notes = unplaced.map((it) => noteOn(it, locale));
  const texts = checkBoolean('legend', legend)
    ? [...rulesOf(variant, locale), ...notes]
    : [...ofKind('custom').map((it) => noteOn(it, locale)), ...notes];
  const rows = wrap(texts, width - 2 * MARGIN);

  const body = (pen: Pen): string => {
    const places = new Places(size, ofKind('cage').length > 0 ? PADDING_IN_CAGES : undefined);
    const contents = drawContents(pen, places, filled, step && withGridHouses(step), symbols);
    const areas = drawAreas(pen, places, ofKind('cage', 'house'));
    const layers = [
      areas.under,
      drawClones(pen, places, ofKind('clone').filter(isShifted)),
      contents.under,
      drawParities(pen, places, ofKind('odd', 'even')),
      drawIndexCells(pen, ofKind('column-index')),
      drawThermometers(pen, ofKind('thermometer'), ofKind('slow-thermometer')),
      ...PLAIN_LINES.map((kind) => drawPlainLine(pen, kind, pathThrough(ofKind(kind)))),
      ...ofKind('zipper').map((line) => drawZipperMiddle(pen, line)),
      ...ofKind('custom').map((line) => drawCustom(pen, line)),
      ...ofKind('between').map((line) => drawBetween(pen, line)),
      ...ofKind('arrow')
        .filter(({ circle }) => isPill(circle))
        .map((arrow) => drawArrow(pen, arrow)),
      drawPatches(pen, filled, ofKind(...UNDER_DIGITS)),
      drawGridLines(pen, grid.shape, signs),
      ...groundsOf(step, constraints).map((cells) => drawHighlight(pen, cells)),
      areas.over,
      drawDifferences(pen, ofKind('whisper')),
      drawAllowedDigits(pen, places, ofKind('one-of').filter(fitsInCell), symbols),
      drawSigns(pen, signs, symbols),
      ...Array.from(clues.values(), (clue) => drawClue(pen, clue)),
      contents.over,
    ];
    const footer = `<g transform="translate(${MARGIN})">${drawLegend(pen, rows, bottom + 4)}</g>`;
    return `<g transform="translate(${left} ${top})">${layers.join('')}</g>${rows.length > 0 ? footer : ''}`;
  };
  const kinds = [...new Set(constraints.map(({ kind }) => kind))];
  const title = [
    `Sudoku variant, ${size}×${size}`,
    ...kinds,
    ...(solution ? ['with its solution'] : []),
  ].join(', ');
  const height = bottom + (rows.length > 0 ? rows.length * ROW_HEIGHT + 6 : 0);
  return svgDocument({ width, height, cellSide: SIDE, title, body }, options);
}

/** Along one axis, for a picture of those cells: where the grid starts, and where the picture ends. */
function extentOf(places: readonly number[]): [start: number, end: number] {
  const start = MARGIN - SIDE * Math.min(...places);
  return [start, start + SIDE * (Math.max(...places) + 1) + MARGIN];
}

/** A house that a constraint adds is framed with that constraint, and not shaded. */
function withGridHouses(step: Step): GridStep {
  checkArray('step.houses', step.houses);
  return { ...step, houses: step.houses.filter((house) => house.kind !== 'extra') } as GridStep;
}

/** The cells of each constraint that a step rests on. A rule of the whole grid has none. */
function groundsOf(
  step: DrawOptions['step'],
  constraints: readonly Constraint[],
): (readonly Point[])[] {
  return checkArray('step.constraints', step?.constraints ?? []).map((index) =>
    listedCells(
      constraints[checkInteger('a constraint of step', index, 0, constraints.length - 1)]!,
    ),
  );
}

function answerKeyOf(puzzle: Variant, given: unknown, step: unknown): Sudoku {
  const solution = checkInstance('solution', given, Variant, 'a Variant');
  const { shape, clues } = puzzle.grid;
  const hasSameLayout =
    sameShape(shape, solution.grid.shape) &&
    JSON.stringify(solution.constraints) === JSON.stringify(puzzle.constraints);
  const { digits } = solution.grid;
  checkAnswerKey(clues, digits, { hasSameLayout, isSolved: isSolved(solution) }, step);
  return gridOf(shape, clues, digits);
}
