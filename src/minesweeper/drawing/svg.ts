// A board or a position as a picture.

import { checkCell, type Point } from '../../core/cell.js';
import { checkArray, checkObject, checkStepObject, mismatch } from '../../core/check.js';
import { INK, type Pen } from '../../core/drawing/pen.js';
import { svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
import type { Board } from '../board.js';
import type { Step } from '../explaining/step.js';
import { checkBoardOrPosition, FLAGGED, isOpen, Position, QUESTIONED } from '../position.js';
import type { ProbabilityRows } from '../solving/probability/probabilities.js';
import { numberedRows } from '../text/text.js';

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

const SIDE = 24;
const MIDDLE = 12;
/** From 1 to 8: the customary colours, dark enough to print. */
const NUMBER_COLORS = [
  '#1849c6',
  '#17722b',
  '#c21f1f',
  '#20207a',
  '#7d1a1a',
  '#0b6e75',
  INK,
  '#59636e',
];

/**
 * Draws a board with its mines and numbers, or a position as the player sees it. The SVG stands
 * alone, has an accessible title, and tells nothing by colour alone. Its size grows with the cells.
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
export function toSvg(value: Board | Position, options: DrawOptions = {}): string {
  checkObject('options', options);
  checkBoardOrPosition(value);
  const isPosition = value instanceof Position;
  const rows = isPosition ? value.rows : numberedRows(value);
  const { width, height, mines } = value;
  const { probabilities } = options;
  if (probabilities !== undefined) checkProbabilities(probabilities, width, height);
  const body = (pen: Pen): string => {
    // Joined a row at a time, or the pieces of a large picture would take several times its size.
    const cells = rows.map((row, y) =>
      Array.from(row, (cell, x) =>
        drawCell(pen, cell, x * SIDE, y * SIDE, probabilities?.[y]?.[x]),
      ).join(''),
    );
    const layers = cells.join('') + drawLines(pen, width, height) + drawSigns(pen, value, options);
    return `<g transform="translate(1 1)" font-size="16" font-weight="bold">${layers}</g>`;
  };
  const title = `Minesweeper ${isPosition ? 'position' : 'board'}, ${width}×${height}, ${mines} ${mines === 1 ? 'mine' : 'mines'}`;
  return svgDocument(
    { width: width * SIDE + 2, height: height * SIDE + 2, cellSide: SIDE, title, body },
    options,
  );
}

/** The first click and the step, which go over the cells. */
function drawSigns(
  pen: Pen,
  { width, height }: Board | Position,
  { start, step }: DrawOptions,
): string {
  const signs: string[] = [];
  const add = (name: string, cell: unknown, draw: typeof drawRing): void => {
    const { x, y } = checkCell(name, cell, width, height);
    signs.push(draw(pen, x * SIDE, y * SIDE));
  };
  if (start !== undefined) add('start', start, drawRing);
  if (step !== undefined) {
    const { numbers, mines } = checkStepObject(step);
    for (const number of checkArray('step.numbers', numbers)) {
      add('a number of the step', number, drawFrame);
    }
    for (const mine of checkArray('step.mines', mines)) add('a mine of the step', mine, drawMine);
    add('step.cell', step.cell, drawRing);
  }
  return signs.join('');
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
    for (const entry of entries) {
      const isNumber = typeof entry === 'number';
      if (entry === null || (isNumber && entry >= 0 && entry <= 1)) continue;
      throw mismatch('a probability', 'null or a number from 0 to 1', entry, isNumber);
    }
  }
}

function drawCell(
  pen: Pen,
  character: string,
  left: number,
  top: number,
  probability?: number | null,
): string {
  const label = (text: string, attributes: string, baseline: number): string =>
    `<text x="${left + MIDDLE}" y="${top + baseline}" ${attributes}>${text}</text>`;
  if (character === '0') return '';
  if (character === '*') return drawMine(pen, left, top);
  if (isOpen(character))
    return label(character, pen.fill(NUMBER_COLORS[Number(character) - 1]!), 18);

  const cover = `<rect x="${left}" y="${top}" width="${SIDE}" height="${SIDE}" ${pen.fill('#d5dbe3', 0.2)}/>`;
  if (typeof probability === 'number') {
    return (
      cover +
      label(percentOf(probability), `${pen.fill(INK)} font-size="10" font-weight="normal"`, 16)
    );
  }
  if (character === QUESTIONED) return cover + label('?', pen.fill(INK), 18);
  if (character !== FLAGGED) return cover;
  return `${cover}<path d="M${left + 8} ${top + 20}v-15l10 4-10 4" ${pen.fill('#c21f1f')} ${pen.stroke(INK)} stroke-linejoin="round"/>`;
}

/** 0 and 100 are kept for the certain cells. */
function percentOf(probability: number): string {
  const percent = Math.round(probability * 100);
  return String(Number.isInteger(probability) ? percent : Math.min(99, Math.max(1, percent)));
}

function drawLines(pen: Pen, width: number, height: number): string {
  let path = '';
  for (let x = 0; x <= width; x++) path += `M${x * SIDE} 0v${height * SIDE}`;
  for (let y = 0; y <= height; y++) path += `M0 ${y * SIDE}h${width * SIDE}`;
  return `<path d="${path}" ${pen.line('#8c959f', 1, 0.55)} stroke-linecap="square"/>`;
}

function drawMine(pen: Pen, left: number, top: number): string {
  const x = left + MIDDLE;
  const y = top + MIDDLE;
  const spikes = `M${x - 8} ${y}h16m-8-8v16m-6-14 12 12m0-12-12 12`;
  return `<circle cx="${x}" cy="${y}" r="5.5" ${pen.fill(INK)}/><path d="${spikes}" ${pen.stroke(INK)} stroke-width="1.5"/>`;
}

function drawRing(pen: Pen, left: number, top: number): string {
  return `<circle cx="${left + MIDDLE}" cy="${top + MIDDLE}" r="9" fill="none" ${pen.stroke('#17722b')} stroke-width="2.5"/>`;
}

function drawFrame(pen: Pen, left: number, top: number): string {
  return `<rect x="${left + 1.5}" y="${top + 1.5}" width="21" height="21" fill="none" ${pen.stroke('#b35c00')} stroke-width="2"/>`;
}
