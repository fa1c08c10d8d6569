// Constraints along a line. Each kind has the colour that setters give it, and a pattern of its own.

import type { Point } from '../../../core/cell.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import {
  circle,
  coordinates,
  label,
  path,
  toward,
  type Coordinates,
} from '../../drawing/geometry.js';
import type { ConstraintOf } from '../constraint.js';
import { centreOf, chevron, centresAlong, polyline, ROUNDED } from './shapes.js';

/** The lines with no bulb, circle or head, which only their pattern tells apart. Widest first. */
export const PLAIN_LINES = [
  'renban',
  'whisper',
  'entropic',
  'palindrome',
  'region-sum',
  'zipper',
] as const;
export type PlainLine = (typeof PLAIN_LINES)[number];

const RING = 18;
const GREY = '#7d8590';

/** `data` is the path of every line of that kind, so that crossings get no darker. */
export function drawPlainLine(pen: Pen, kind: PlainLine, data: string): string {
  const stroke = (color: string, tone: number, width: number, dashes = ''): string => {
    const shape = dashes === '' ? ROUNDED : `fill="none" stroke-dasharray="${dashes}"`;
    return path(data, `${shape} ${pen.stroke(color, tone)} stroke-width="${width}"`);
  };
  switch (kind) {
    case 'renban':
      return stroke('#f0d3f5', 0.13, 16) + stroke('#cf86dc', 0.38, 3, '3 3');
    case 'whisper':
      return stroke('#7ed987', 0.33, 7);
    case 'entropic':
      return stroke('#ffdcbd', 0.15, 11) + stroke('#f5a661', 0.36, 11, '9 9');
    case 'zipper':
      return stroke('#a98be0', 0.42, 7, '1.5 1.5');
    case 'palindrome':
      return stroke('#b4bac2', 0.33, 7, '8 4');
    case 'region-sum':
      return stroke('#5cc8f2', 0.38, 3) + stroke('#5cc8f2', 0.38, 11, '2 6');
  }
}

/** Where whispers differ, each has its own difference written beside its first cell. */
export function drawDifferences(pen: Pen, whispers: readonly ConstraintOf<'whisper'>[]): string {
  if (whispers.every(({ difference }) => difference === whispers[0]!.difference)) return '';
  const labels = whispers.map(({ cells, difference }) => {
    const [x, y] = centreOf(cells[0]!);
    return label(`≥${difference}`, x + 12, y + 16, 9);
  });
  return `<g font-size="9" ${pen.fill(INK)}>${labels.join('')}</g>`;
}

/** The point about which a zipper line is folded: a cell, or the place between two. */
export function drawZipperMiddle(pen: Pen, { cells }: ConstraintOf<'zipper'>): string {
  const [before, after] = [cells[(cells.length - 1) >> 1]!, cells[cells.length >> 1]!];
  const middle = centreOf({ x: (before.x + after.x) / 2, y: (before.y + after.y) / 2 });
  return `<g ${pen.fill('#d5c5f2', 0.25)}>${circle(middle, cells.length % 2 === 1 ? 13 : 7)}</g>`;
}

/** A thin dotted line from a diamond, which is the first cell. */
export function drawCustom(pen: Pen, { cells }: ConstraintOf<'custom'>): string {
  const points = centresAlong(cells);
  const [x, y] = points[0]!;
  const line = points[1] ? polyline([toward([x, y], points[1], RING), ...points.slice(1)]) : '';
  const stroke = `${ROUNDED} ${pen.stroke('#1f9e89', 0.5)}`;
  return (
    path(line, `${stroke} stroke-width="4" stroke-dasharray="0 7"`) +
    path(`M${x} ${y - 21}l21 21-21 21-21-21z`, `${stroke} stroke-width="1.5"`)
  );
}

/** A slow thermometer is hollow. */
export function drawThermometers(
  pen: Pen,
  thermometers: readonly ConstraintOf<'thermometer'>[],
  slowOnes: readonly ConstraintOf<'slow-thermometer'>[],
): string {
  const solid = `${ROUNDED} ${pen.stroke('#cfd4da', 0.22)} stroke-width="13"`;
  return (
    drawHollowStem(pen, thermometerPath(slowOnes)) + path(thermometerPath(thermometers), solid)
  );
}

export function drawHollowStem(pen: Pen, data: string): string {
  return (
    path(data, `${ROUNDED} ${pen.stroke('#8fb0ee', 0.3)} stroke-width="13"`) +
    path(data, `${ROUNDED} ${pen.stroke('#edf3fe', 0)} stroke-width="8"`)
  );
}

function thermometerPath(thermometers: readonly { cells: readonly Point[] }[]): string {
  // The bulb is two rings of the same stroke as the stem, so that a transparent ink stays even.
  const ring = ([x, y]: Coordinates, radius: number): string =>
    `M${coordinates([x - radius, y])}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const data = thermometers.map(({ cells }) => {
    const points = centresAlong(cells);
    return `${ring(points[0]!, 11)}${ring(points[0]!, 4)}${polyline(points)}`;
  });
  return data.join('');
}

/** Whether the cells of an arrow's circle follow one another rightwards or downwards, as a pill's do. */
export function isPill(cells: readonly Point[]): boolean {
  const { x, y } = cells[0]!;
  return (
    cells.every((cell, i) => cell.x === x + i && cell.y === y) ||
    cells.every((cell, i) => cell.x === x && cell.y === y + i)
  );
}

export function drawArrow(pen: Pen, { circle: figures, cells }: ConstraintOf<'arrow'>): string {
  const centres = figures.map(centreOf);
  const [[left, top], [right, bottom]] = [centres[0]!, centres.at(-1)!];
  const pill = `<rect x="${left - RING}" y="${top - RING}" width="${right - left + 2 * RING}" height="${bottom - top + 2 * RING}" rx="${RING}"/>`;

  const shaft = centresAlong(cells);
  const first = shaft[0]!;
  const distanceOf = ([x, y]: Coordinates): number => Math.hypot(x - first[0], y - first[1]);
  const nearest = centres.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
  const points = distanceOf(nearest) > 0 ? [toward(nearest, first, RING), ...shaft] : shaft;
  const head = points.length > 1 ? chevron(points.at(-2)!, points.at(-1)!, 8, 0.8) : '';
  return `<g ${ROUNDED} ${pen.stroke(GREY, 0.55)} stroke-width="2.5">${pill}<path d="${polyline(points)}${head}"/></g>`;
}

export function drawBetween(pen: Pen, { cells }: ConstraintOf<'between'>): string {
  const points = centresAlong(cells);
  const [first, last] = [points[0]!, points.at(-1)!];
  const stroke = `${pen.stroke('#8fa3c4', 0.45)} stroke-width="3"`;
  const ends = `<g ${pen.fill('#edf1f9', 0.08)} ${stroke}>${circle(first, RING)}${circle(last, RING)}</g>`;
  if (points.length === 1) return ends;
  const line = [
    toward(first, points[1]!, RING),
    ...points.slice(1, -1),
    toward(last, points.at(-2)!, RING),
  ];
  return path(polyline(line), `${ROUNDED} ${stroke}`) + ends;
}
