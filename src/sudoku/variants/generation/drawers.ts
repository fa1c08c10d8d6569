// How each kind of constraint is drawn on a full grid. Seeds rest on every number here.

import type { Point } from '../../../core/cell.js';
import { pointAt } from '../../shape.js';
import type { Constraint } from '../constraint.js';
import { visitsOf, type Cells, type Relation } from '../solving/parts.js';
import type { Canvas } from './canvas.js';
import { ALL_SHOWN, groupKinds, type GeneratedKind } from './kinds.js';
import { drawLines, type LineRule } from './lines.js';
import {
  besideDiagonals,
  besideRowsAndColumns,
  choose,
  chooseSymmetric,
  inCells,
  onCorners,
  onSides,
} from './places.js';

/** `share` is 1 for a kind that is alone in its puzzle, less in a mixture, and infinite for all that fit. */
type Drawer = (canvas: Canvas, share: number) => Constraint[];

// For a kind that is alone: how many cells its lines cover, or how many signs it has, for each cell.
const LINE_DENSITY = 0.45;
const SIGN_DENSITY = 0.25;
const QUADRUPLE_DENSITY = 0.15;
/** The same for each row. */
const SANDWICHES_PER_ROW = 2;
const LITTLE_KILLERS_PER_ROW = 1.5;

const DRAWERS: Partial<Record<GeneratedKind, Drawer>> = {
  palindrome: (canvas, share) =>
    lines(canvas, share, {
      longest: 7,
      canBegin: (digits, length) =>
        digits.at(-1) === (digits[length - digits.length] ?? digits.at(-1)),
    }).map((cells) => ({ kind: 'palindrome', cells })),
  'region-sum': regionSums,
  arrow: (canvas, share) =>
    lines(canvas, share, {
      longest: 5,
      canBegin: ([circle, ...shaft]) => total(shaft) <= circle!,
      canEnd: ([circle, ...shaft]) => total(shaft) === circle,
    }).map(([circle, ...cells]) => ({ kind: 'arrow', circle: [circle!], cells })),
  renban: (canvas, share) =>
    lines(canvas, share, {
      longest: 5,
      canBegin: (digits, length) =>
        new Set(digits).size === digits.length && spread(digits) < length,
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
  odd: (canvas, share) => parities(canvas, share, 'odd'),
  even: (canvas, share) => parities(canvas, share, 'even'),
  quadruple: (canvas, share) =>
    chooseSymmetric(canvas, onCorners(canvas), QUADRUPLE_DENSITY * share * canvas.size ** 2).map(
      (cells) => {
        const digits = canvas.digitsIn(cells).sort((a, b) => a - b);
        return { kind: 'quadruple', cells: pointsOf(canvas, cells), digits };
      },
    ),
  v: (canvas, share) => signs(canvas, share, 'v', (a, b) => a + b === 5),
  'black-dot': (canvas, share) => signs(canvas, share, 'black-dot', (a, b) => a === 2 * b),
  x: (canvas, share) => signs(canvas, share, 'x', (a, b) => a + b === 10),
  'white-dot': (canvas, share) => signs(canvas, share, 'white-dot', (a, b) => a === b + 1),
  greater: (canvas, share) => signs(canvas, 2 * share, 'greater', (a, b) => a > b),
  sandwich: sandwiches,
  'little-killer': (canvas, share) =>
    chooseSymmetric(
      canvas,
      besideDiagonals(canvas),
      LITTLE_KILLERS_PER_ROW * share * canvas.size,
    ).map((cells) => {
      return {
        kind: 'little-killer',
        cells: pointsOf(canvas, cells),
        sum: total(canvas.digitsIn(cells)),
      };
    }),
};

/** The lines, signs and outside clues among `kinds`. Undefined if the grid has no room for a kind. */
export function drawClues(
  canvas: Canvas,
  kinds: readonly GeneratedKind[],
): Constraint[] | undefined {
  // Cages that cover the grid tell as much as two other kinds.
  const share = 1 / (groupKinds(kinds).length + Number(kinds.includes('cage')));
  const showsAll = (kind: GeneratedKind): boolean => kinds.some((it) => it === ALL_SHOWN[kind]);
  if (showsAll('v') && showsAll('white-dot') && !separateTwoAndThree(canvas)) return undefined;
  // Signs that must all be shown go first, so that nothing has taken their room.
  const drawn = [...kinds.filter(showsAll), ...kinds.filter((kind) => !showsAll(kind))].map(
    (kind) => DRAWERS[kind]?.(canvas, showsAll(kind) ? Infinity : share),
  );
  return drawn.some((clues) => clues?.length === 0)
    ? undefined
    : drawn.flatMap((clues) => clues ?? []);
}

/** A 2 beside a 3 would need both a V and a white dot, so two digits that never touch take their place. */
function separateTwoAndThree(canvas: Canvas): boolean {
  const { digits, size } = canvas;
  const touching = new Set(onSides(canvas).map(({ cells }) => canvas.digitsIn(cells).join()));
  const all = Array.from({ length: size }, (_, i) => i + 1);
  const apart = all
    .flatMap((a) => all.map((b) => [a, b]))
    .find(([a, b]) => a !== b && !touching.has(`${a},${b}`));
  if (!apart) return false;
  const [one, ...rest] = all.filter((digit) => !apart.includes(digit));
  const order = [one, ...apart, ...rest];
  digits.set(digits.map((digit) => order.indexOf(digit) + 1));
  return true;
}

export function pointsOf({ size }: Canvas, cells: Cells): Point[] {
  return cells.map((cell) => pointAt(cell, size));
}

function lines(canvas: Canvas, share: number, rule: LineRule): Point[][] {
  const cellCount = LINE_DENSITY * share * canvas.size ** 2;
  return drawLines(canvas, rule, cellCount).map((line) => pointsOf(canvas, line));
}

function regionSums(canvas: Canvas, share: number): Constraint[] {
  const sumsOf = (cells: Cells): number[] =>
    visitsOf(cells, canvas.shape).map((visit) => total(canvas.digitsIn(visit)));
  return lines(canvas, share, {
    longest: 7,
    canBegin(_digits, _length, cells) {
      const sums = sumsOf(cells);
      // More than three cells in a region tell little, and are slow to match.
      const isShort = visitsOf(cells, canvas.shape).every(({ length }) => length <= 3);
      return (
        isShort && sums.every((sum, i) => (i < sums.length - 1 ? sum === sums[0] : sum <= sums[0]!))
      );
    },
    canEnd(_digits, cells) {
      const sums = sumsOf(cells);
      return sums.length > 1 && sums.at(-1) === sums[0];
    },
  }).map((cells) => ({ kind: 'region-sum', cells }));
}

function parities(canvas: Canvas, share: number, kind: 'odd' | 'even'): Constraint[] {
  const { digits, size } = canvas;
  const places = inCells(canvas).filter(
    ({ cells }) => digits[cells[0]!]! % 2 === Number(kind === 'odd'),
  );
  const cells = chooseSymmetric(canvas, places, SIGN_DENSITY * share * size ** 2).flat();
  return cells.length > 0
    ? [
        {
          kind,
          cells: pointsOf(
            canvas,
            cells.sort((a, b) => a - b),
          ),
        },
      ]
    : [];
}

/** Too few sides fit a sign for them to have a symmetry. */
function signs(
  canvas: Canvas,
  share: number,
  kind: 'v' | 'x' | 'black-dot' | 'white-dot' | 'greater',
  holds: Relation,
): Constraint[] {
  const { digits, size } = canvas;
  const places = onSides(canvas).filter(({ cells }) =>
    holds(digits[cells[0]!]!, digits[cells[1]!]!),
  );
  return choose(canvas, places, SIGN_DENSITY * share * size ** 2).map((cells) => {
    // The order of the cells must not give away which has the larger digit.
    const ordered = kind === 'greater' ? cells : [...cells].sort((a, b) => a - b);
    return { kind, cells: pointsOf(canvas, ordered) };
  });
}

function sandwiches(canvas: Canvas, share: number): Constraint[] {
  const { size } = canvas;
  return chooseSymmetric(
    canvas,
    besideRowsAndColumns(canvas),
    SANDWICHES_PER_ROW * share * size,
  ).map((cells) => {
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
