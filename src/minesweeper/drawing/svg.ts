// A board, a position or a game as a picture.

import { checkCell, type Point } from '../../core/cell.js';
import {
  checkArray,
  checkObject,
  checkStepObject,
  mismatch,
  wrongValue,
} from '../../core/check.js';
import { INK, type Pen } from '../../core/drawing/pen.js';
import { svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
import { Board } from '../board.js';
import type { Step } from '../explaining/step.js';
import { Game, type GameCellView } from '../game/game.js';
import { Position } from '../position.js';
import type { Size } from '../presets.js';
import type { ProbabilityRows } from '../solving/probability/probabilities.js';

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

/** What there is to draw of a value. */
interface Scene extends Size {
  readonly name: string;
  readonly viewAt: (cell: Point) => GameCellView;
}

const SIDE = 24;
const MIDDLE = 12;
const RED = '#c21f1f';
/** From 1 to 8: the customary colours, dark enough to print. */
const NUMBER_COLORS = ['#1849c6', '#17722b', RED, '#20207a', '#7d1a1a', '#0b6e75', INK, '#59636e'];

/**
 * Draws a board with its mines and numbers, a position as the player sees it, or a game as
 * {@link Game.viewAt} shows it, which gives no mine away until the game is over. The SVG stands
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
export function toSvg(value: Board | Position | Game, options: DrawOptions = {}): string {
  checkObject('options', options);
  const scene = sceneOf(value);
  const { width, height, mines, name, viewAt } = scene;
  const { probabilities } = options;
  if (probabilities !== undefined) checkProbabilities(probabilities, width, height);
  const body = (pen: Pen): string => {
    // Joined a row at a time, or the pieces of a large picture would take several times its size.
    const cells = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        drawCell(pen, viewAt({ x, y }), x * SIDE, y * SIDE, probabilities?.[y]?.[x]),
      ).join(''),
    );
    const layers = cells.join('') + drawLines(pen, width, height) + drawSigns(pen, scene, options);
    return `<g transform="translate(1 1)" font-size="16" font-weight="bold">${layers}</g>`;
  };
  const title = `Minesweeper ${name}, ${width}×${height}, ${mines} ${mines === 1 ? 'mine' : 'mines'}`;
  return svgDocument(
    { width: width * SIDE + 2, height: height * SIDE + 2, cellSide: SIDE, title, body },
    options,
  );
}

function sceneOf(value: unknown): Scene {
  if (value instanceof Game) {
    const isOver = value.status === 'won' || value.status === 'lost';
    const name = isOver ? `game, ${value.status}` : 'game';
    return { ...sizeOf(value.position), name, viewAt: (cell) => value.viewAt(cell) };
  }
  if (value instanceof Position) {
    return { ...sizeOf(value), name: 'position', viewAt: (cell) => value.viewAt(cell) };
  }
  if (value instanceof Board) {
    const viewAt = (cell: Point): GameCellView =>
      value.isMine(cell) ? 'mine' : value.numberAt(cell);
    return { ...sizeOf(value), name: 'board', viewAt };
  }
  const isDrawable = (held: unknown): boolean =>
    [Board, Position, Game].some((type) => held instanceof type);
  throw wrongValue('value', 'a Board, a Position or a Game', value, isDrawable, 'parse');
}

function sizeOf({ width, height, mines }: Size): Size {
  return { width, height, mines };
}

/** The first click and the step, which go over the cells. */
function drawSigns(pen: Pen, { width, height }: Size, { start, step }: DrawOptions): string {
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
  view: GameCellView,
  left: number,
  top: number,
  probability?: number | null,
): string {
  const label = (text: string, attributes: string, baseline: number): string =>
    `<text x="${left + MIDDLE}" y="${top + baseline}" ${attributes}>${text}</text>`;
  const shade = (color: string, tone: number): string =>
    `<rect x="${left}" y="${top}" width="${SIDE}" height="${SIDE}" ${pen.fill(color, tone)}/>`;
  if (view === 0) return '';
  if (typeof view === 'number') return label(String(view), pen.fill(NUMBER_COLORS[view - 1]!), 18);
  if (view === 'mine') return drawMine(pen, left, top);
  if (view === 'exploded') {
    return shade('#ff9a8f', 0.35) + drawMine(pen, left, top) + drawFrame(pen, left, top, RED);
  }

  const cover = shade('#d5dbe3', 0.2);
  if (view === 'wrong-flag') return cover + drawFlag(pen, left, top, 0) + drawCross(pen, left, top);
  if (typeof probability === 'number') {
    const style = `${pen.fill(INK)} font-size="10" font-weight="normal"`;
    return cover + label(percentOf(probability), style, 16);
  }
  if (view === 'questioned') return cover + label('?', pen.fill(INK), 18);
  return view === 'flagged' ? cover + drawFlag(pen, left, top, 1) : cover;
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

/** In one ink, the cloth has this `tone`. */
function drawFlag(pen: Pen, left: number, top: number, tone: number): string {
  return `<path d="M${left + 8} ${top + 20}v-15l10 4-10 4" ${pen.fill(RED, tone)} ${pen.stroke(INK)} stroke-linejoin="round"/>`;
}

function drawCross(pen: Pen, left: number, top: number): string {
  return `<path d="M${left + 4} ${top + 4}l16 16m0-16-16 16" ${pen.stroke(INK)} stroke-width="2"/>`;
}

function drawRing(pen: Pen, left: number, top: number): string {
  return `<circle cx="${left + MIDDLE}" cy="${top + MIDDLE}" r="9" fill="none" ${pen.stroke('#17722b')} stroke-width="2.5"/>`;
}

function drawFrame(pen: Pen, left: number, top: number, color = '#b35c00'): string {
  return `<rect x="${left + 1.5}" y="${top + 1.5}" width="21" height="21" fill="none" ${pen.stroke(color)} stroke-width="2"/>`;
}
