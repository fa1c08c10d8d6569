// How each kind of constraint is drawn on a full grid. Seeds rest on every number here, and on the
// order of the table. Lines come before signs, which keep off them.

import type { Point } from '../../../core/cell.js';
import { pointAt } from '../../shape.js';
import type { Constraint } from '../constraint.js';
import type { Cells, Relation } from '../solving/parts.js';
import type { Canvas } from './canvas.js';
import { drawLines, type LineRule } from './lines.js';

/** `share` is 1 for a kind that is alone in its puzzle, and less in a mixture. */
type Drawer = (canvas: Canvas, share: number) => Constraint[];

/** The kinds that hold for the whole grid, and so shape the full grid itself. */
export const GLOBAL_KINDS = ['anti-knight', 'anti-king', 'disjoint-groups'] as const;

// For a kind that is alone: how many cells its lines cover, or how many signs it has, for each cell.
const LINE_DENSITY = 0.45;
const SIGN_DENSITY = 0.25;

const DRAWERS = {
  arrow: (canvas, share) =>
    lines(canvas, share, {
      longest: 5,
      canBegin: ([circle, ...shaft]) => total(shaft) <= circle!,
      canEnd: ([circle, ...shaft]) => total(shaft) === circle,
    }).map(([circle, ...cells]) => ({ kind: 'arrow', circle: [circle!], cells })),
  renban: (canvas, share) =>
    lines(canvas, share, {
      longest: 5,
      canBegin: (digits) => new Set(digits).size === digits.length && spread(digits) < 5,
      canEnd: (digits) => spread(digits) === digits.length - 1,
    }).map((cells) => ({ kind: 'renban', cells })),
  whisper(canvas, share) {
    const difference = Math.ceil(canvas.size / 2);
    const canBegin = endsWith((a, b) => Math.abs(a - b) >= difference);
    return lines(canvas, share, { longest: 7, canBegin }).map((cells) => {
      return { kind: 'whisper', cells, difference };
    });
  },
  thermometer: (canvas, share) =>
    lines(canvas, share, { longest: 6, canBegin: endsWith((a, b) => a < b) }).map((cells) => {
      return { kind: 'thermometer', cells };
    }),
  v: (canvas, share) => signs(canvas, share, 'v', (a, b) => a + b === 5),
  'black-dot': (canvas, share) => signs(canvas, share, 'black-dot', (a, b) => a === 2 * b),
  x: (canvas, share) => signs(canvas, share, 'x', (a, b) => a + b === 10),
  'white-dot': (canvas, share) => signs(canvas, share, 'white-dot', (a, b) => a === b + 1),
  greater: (canvas, share) => signs(canvas, 2 * share, 'greater', (a, b) => a > b),
  sandwich: sandwiches,
} satisfies Partial<Record<GeneratedKind, Drawer>>;

/**
 * A kind of constraint that {@link generate} can make.
 *
 * @group Generating
 */
export type GeneratedKind =
  | 'cage'
  | 'thermometer'
  | 'arrow'
  | 'whisper'
  | 'renban'
  | 'sandwich'
  | 'white-dot'
  | 'black-dot'
  | 'x'
  | 'v'
  | 'greater'
  | 'anti-knight'
  | 'anti-king'
  | 'disjoint-groups';

export function generatedKinds(): GeneratedKind[] {
  return ['cage', ...(Object.keys(DRAWERS) as GeneratedKind[]), ...GLOBAL_KINDS];
}

/** The lines, signs and outside clues among `kinds`. Undefined if the grid has no room for a kind. */
export function drawClues(
  canvas: Canvas,
  kinds: readonly GeneratedKind[],
): Constraint[] | undefined {
  // Cages that cover the grid tell as much as two other kinds.
  const share = 1 / (kinds.length + Number(kinds.includes('cage')));
  const drawn = Object.entries(DRAWERS)
    .filter(([kind]) => kinds.includes(kind as GeneratedKind))
    .map(([, draw]): Constraint[] => draw(canvas, share));
  return drawn.every((clues) => clues.length > 0) ? drawn.flat() : undefined;
}

export function pointsOf({ size }: Canvas, cells: Cells): Point[] {
  return cells.map((cell) => pointAt(cell, size));
}

function lines(canvas: Canvas, share: number, rule: LineRule): Point[][] {
  const cellCount = LINE_DENSITY * share * canvas.size ** 2;
  return drawLines(canvas, rule, cellCount).map((line) => pointsOf(canvas, line));
}

function signs(
  canvas: Canvas,
  share: number,
  kind: 'v' | 'x' | 'black-dot' | 'white-dot' | 'greater',
  holds: Relation,
): Constraint[] {
  const { digits, size } = canvas;
  const pairs = canvas
    .allCells()
    .flatMap((cell) => canvas.around([cell]).map((other) => [cell, other] as const))
    .filter(([cell, other]) => holds(digits[cell]!, digits[other]!));
  const chosen: Constraint[] = [];
  for (const pair of canvas.random.shuffle(pairs)) {
    if (chosen.length >= SIGN_DENSITY * share * size ** 2 || !canvas.isFree(...pair)) continue;
    canvas.take(...pair);
    chosen.push({ kind, cells: pointsOf(canvas, pair) });
  }
  return chosen;
}

function sandwiches(canvas: Canvas, share: number): Constraint[] {
  const { size } = canvas;
  const indices = Array.from({ length: size }, (_, i) => i);
  const rows = indices.map((y) => indices.map((x) => y * size + x));
  const columns = indices.map((x) => indices.map((y) => y * size + x));
  const chosen = canvas.random.shuffle([...rows, ...columns]).slice(0, Math.ceil(2 * size * share));
  return chosen.map((cells) => {
    const digits = canvas.digitsIn(cells);
    const crusts = [digits.indexOf(1), digits.indexOf(size)];
    const sum = total(digits.slice(Math.min(...crusts) + 1, Math.max(...crusts)));
    return { kind: 'sandwich', cells: pointsOf(canvas, cells), sum };
  });
}

function endsWith(holds: Relation): LineRule['canBegin'] {
  return (digits) => digits.length < 2 || holds(digits.at(-2)!, digits.at(-1)!);
}

export function total(digits: readonly number[]): number {
  return digits.reduce((sum, digit) => sum + digit, 0);
}

function spread(digits: readonly number[]): number {
  return Math.max(...digits) - Math.min(...digits);
}
