// What is drawn inside a cell, on the square grid and on a tiling alike. A sign is placed by the top
// left corner of a square of `SIDE` pixels, and stays within the circle that fits in that square.

import { checkArray, checkStepObject, mismatch } from '../../core/check.js';
import { INK, type Pen } from '../../core/drawing/pen.js';
import type { GameCellView, GameStatus } from '../game/base.js';

export const SIDE = 24;
export const MIDDLE = 12;
export const RED = '#c21f1f';
export const FRAME_COLOR = '#b35c00';
/** The attributes of the group that holds the signs. */
export const TEXT_STYLE = 'font-size="16" font-weight="bold"';

/** From 1 to 8: the customary colours, dark enough to print. Larger numbers start again. */
const NUMBER_COLORS = ['#1849c6', '#17722b', RED, '#20207a', '#7d1a1a', '#0b6e75', INK, '#59636e'];

/** What a cell can have drawn over it: a ring on a safe cell, a frame round a number, or a mine. */
export type Highlight = 'ring' | 'frame' | 'mine';

/** A board, a position or a game, on squares or on a tiling. */
type Drawable<Place> =
  | { isMine(cell: Place): boolean; numberAt(cell: Place): number }
  | { viewAt(cell: Place): GameCellView; readonly status?: GameStatus };

export function viewIn<Place>(value: Drawable<Place>, cell: Place): GameCellView {
  if ('viewAt' in value) return value.viewAt(cell);
  return value.isMine(cell) ? 'mine' : value.numberAt(cell);
}

/** For a picture's title. */
export function nameOf(value: Drawable<never>): string {
  if (!('viewAt' in value)) return 'board';
  if (!value.status) return 'position';
  return value.status === 'won' || value.status === 'lost' ? `game, ${value.status}` : 'game';
}

export function coverFill(pen: Pen): string {
  return pen.fill('#d5dbe3', 0.2);
}

export function explodedFill(pen: Pen): string {
  return pen.fill('#ff9a8f', 0.35);
}

export function gridLine(pen: Pen): string {
  return pen.line('#8c959f', 1, 0.55);
}

export function isCovered(view: GameCellView): boolean {
  return typeof view !== 'number' && view !== 'mine' && view !== 'exploded';
}

/** All that a cell shows but its background. */
export function drawSign(
  pen: Pen,
  view: GameCellView,
  left: number,
  top: number,
  probability?: number | null,
): string {
  const label = (text: string, color: string): string =>
    `<text x="${left + MIDDLE}" y="${top + 18}" ${pen.fill(color)}>${text}</text>`;
  const smallLabel = (text: string): string =>
    `<text x="${left + MIDDLE}" y="${top + 16}" ${pen.fill(INK)} font-size="10" font-weight="normal">${text}</text>`;
  if (view === 0) return '';
  if (typeof view === 'number') {
    if (view >= 100) return smallLabel(String(view));
    return label(String(view), NUMBER_COLORS[(view - 1) % NUMBER_COLORS.length]!);
  }
  if (view === 'mine' || view === 'exploded') return drawMine(pen, left, top);
  if (view === 'wrong-flag') return drawFlag(pen, left, top, 0) + drawCross(pen, left, top);
  if (typeof probability === 'number') return smallLabel(percentOf(probability));
  if (view === 'questioned') return label('?', INK);
  return view === 'flagged' ? drawFlag(pen, left, top, 1) : '';
}

/** The first click and the step. `draw` checks the cell, and calls it `name` if it is wrong. */
export function drawHighlights(
  { start, step }: { readonly start?: unknown; readonly step?: unknown },
  draw: (highlight: Highlight, name: string, cell: unknown) => string,
): string {
  const ringAtStart = start === undefined ? '' : draw('ring', 'start', start);
  if (step === undefined) return ringAtStart;
  const { numbers, mines, cell } = checkStepObject(step);
  return [
    ringAtStart,
    ...checkArray('step.numbers', numbers).map((it) => draw('frame', 'a number of the step', it)),
    ...checkArray('step.mines', mines).map((it) => draw('mine', 'a mine of the step', it)),
    draw('ring', 'step.cell', cell),
  ].join('');
}

export function checkProbability(entry: unknown): void {
  const isNumber = typeof entry === 'number';
  if (entry === null || (isNumber && entry >= 0 && entry <= 1)) return;
  throw mismatch('a probability', 'null or a number from 0 to 1', entry, isNumber);
}

/** 0 and 100 are kept for the certain cells. */
function percentOf(probability: number): string {
  const percent = Math.round(probability * 100);
  return String(Number.isInteger(probability) ? percent : Math.min(99, Math.max(1, percent)));
}

export function drawMine(pen: Pen, left: number, top: number): string {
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

export function drawRing(pen: Pen, left: number, top: number): string {
  return `<circle cx="${left + MIDDLE}" cy="${top + MIDDLE}" r="9" fill="none" ${pen.stroke('#17722b')} stroke-width="2.5"/>`;
}
