// Signs on the lines of the grid, and those lines. A line has a gap under each sign, since a sign can't
// hide it when the paper is transparent. The class `sign` marks those whose colours must stay as they are
// when a page recolours the picture.

import { INK, type Pen } from '../../../core/drawing/pen.js';
import { SIDE } from '../../../digits/drawing/grid.js';
import {
  circle,
  coordinates,
  label,
  path,
  toward,
  type Coordinates,
} from '../../drawing/geometry.js';
import { regionOf, type Shape } from '../../shape.js';
import { spell, type Symbols } from '../../text/alphabet.js';
import type { ConstraintOf } from '../constraint.js';
import { centreOf, chevron, polyline, ROUNDED } from './shapes.js';

export const SIGNS = ['white-dot', 'black-dot', 'x', 'v', 'greater', 'quadruple'] as const;
export type Sign = ConstraintOf<(typeof SIGNS)[number]>;

/** The signs on each side and corner, by its coordinates. */
export type SignsByPlace = Map<string, Sign[]>;

const DOT = 5.5;
const SIGN_PITCH = 14;
const MOST_ON_A_SIDE = 3;
const QUADRUPLE = 13;

/** False if the sign has no place: its cells share no side or corner, or that place is full. */
export function placeSign(placed: SignsByPlace, sign: Sign): boolean {
  const span = (axis: 'x' | 'y'): number =>
    Math.max(...sign.cells.map((cell) => cell[axis])) -
    Math.min(...sign.cells.map((cell) => cell[axis]));
  const key = coordinates(middleOf(sign));
  const others = placed.get(key) ?? [];
  const fits =
    sign.kind === 'quadruple'
      ? span('x') === 1 && span('y') === 1 && others.length === 0
      : span('x') + span('y') === 1 && others.length < MOST_ON_A_SIDE;
  if (fits) placed.set(key, [...others, sign]);
  return fits;
}

export function drawSigns(pen: Pen, placed: SignsByPlace, symbols: Symbols): string {
  const drawn = [...placed.values()].flatMap((signs) =>
    signs.map((sign, i) => {
      const [x, y] = middleOf(sign);
      if (sign.kind === 'quadruple') {
        const digits = sign.digits.map((digit) => spell(digit, symbols));
        return drawQuadruple(pen, [x, y], digits);
      }
      // Several signs on one side stand in a row along it.
      const shift = (i - (signs.length - 1) / 2) * SIGN_PITCH;
      const [from, to] = [sign.cells[0]!, sign.cells[1]!];
      const at: Coordinates = from.y === to.y ? [x, y + shift] : [x + shift, y];
      if (sign.kind !== 'greater') return drawPairSign(pen, sign.kind, at);
      const tip: Coordinates = [at[0] + 3.5 * (to.x - from.x), at[1] + 3.5 * (to.y - from.y)];
      return path(chevron(at, tip, 7, 0.75), `${ROUNDED} ${pen.stroke(INK)} stroke-width="2"`);
    }),
  );
  return drawn.join('');
}

function drawPairSign(
  pen: Pen,
  kind: 'white-dot' | 'black-dot' | 'x' | 'v',
  at: Coordinates,
): string {
  if (kind === 'x' || kind === 'v') {
    return `<g font-size="14" font-weight="bold" ${pen.fill(INK)}>${label(kind.toUpperCase(), ...at, 14)}</g>`;
  }
  const fill = kind === 'black-dot' ? pen.fill(INK) : pen.fill('#fff', 0);
  return `<g class="sign" ${fill} ${pen.stroke(INK)} stroke-width="1.3">${circle(at, DOT)}</g>`;
}

function drawQuadruple(pen: Pen, [x, y]: Coordinates, digits: readonly string[]): string {
  const rows = digits.length > 2 ? [digits.slice(0, 2), digits.slice(2)] : [digits];
  const fontSize = digits.some((digit) => digit.length > 1) ? 7 : 10;
  const texts = rows.map((row, i) =>
    label(row.join(' '), x, y + (i - (rows.length - 1) / 2) * fontSize, fontSize),
  );
  return (
    `<g class="sign"><g ${pen.fill('#fff', 0)} ${pen.stroke(INK)} stroke-width="1.3">${circle([x, y], QUADRUPLE)}</g>` +
    `<g font-size="${fontSize}" ${pen.fill(INK)}>${texts.join('')}</g></g>`
  );
}

export function drawGridLines(pen: Pen, shape: Shape, placed: SignsByPlace): string {
  const { size } = shape;
  const end = size * SIDE;
  const lines = { thin: '', thick: `M0 0h${end}v${end}H0z` };
  const addSide = (from: Coordinates, to: Coordinates, isThick: boolean): void => {
    // The square cap of a thick line reaches past its end.
    const cap = isThick ? pen.weight(3) / 2 : 0;
    const trimmed = (corner: Coordinates, other: Coordinates): Coordinates =>
      placed.has(coordinates(corner)) ? toward(corner, other, QUADRUPLE + cap) : corner;
    const [start, stop] = [trimmed(from, to), trimmed(to, from)];
    const middle = toward(from, to, SIDE / 2);
    const count = placed.get(coordinates(middle))?.length ?? 0;
    const gap = (count * SIGN_PITCH) / 2 + cap;
    lines[isThick ? 'thick' : 'thin'] +=
      count === 0
        ? polyline([start, stop])
        : polyline([start, toward(middle, from, gap)]) + polyline([toward(middle, to, gap), stop]);
  };
  for (let cell = 0; cell < size * size; cell++) {
    const [left, top] = [(cell % size) * SIDE, Math.floor(cell / size) * SIDE];
    const differs = (other: number): boolean => regionOf(shape, other) !== regionOf(shape, cell);
    if (left > 0) addSide([left, top], [left, top + SIDE], differs(cell - 1));
    if (top > 0) addSide([left, top], [left + SIDE, top], differs(cell - size));
  }
  const diagonals = shape.diagonals ? `M0 0L${end} ${end}M${end} 0L0 ${end}` : '';
  return (
    path(diagonals, pen.line('#34a9dc', 2, 0.45)) +
    path(lines.thin, pen.line('#8c959f', 1, 0.55)) +
    path(lines.thick, `fill="none" ${pen.line(INK, 3)} stroke-linecap="square"`)
  );
}

function middleOf({ cells }: Sign): Coordinates {
  const mean = (axis: 'x' | 'y'): number =>
    cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return centreOf({ x: mean('x'), y: mean('y') });
}
