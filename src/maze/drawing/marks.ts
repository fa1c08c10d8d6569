// The marks that a maze has on any tiling: the path, the shades of distance, letters and arrows.

import type { Point } from '../../core/cell.js';
import { PathData } from '../../core/drawing/path-data.js';
import { INK, type Pen } from '../../core/drawing/pen.js';

/** The side of a cell in pixels. */
export const CELL_SIDE = 20;
export const MARGIN = 4;

const PATH_COLOR = '#c21f1f';
const LETTER_COLORS: Readonly<Record<string, string>> = {
  S: '#17722b',
  E: '#c21f1f',
  G: '#b35c00',
};
const SHADES = 48;
const NEAR = [255, 247, 214];
const FAR = [74, 144, 217];

/** Gives the fill for a distance, from light at 0 to dark at `max`. */
export function shading(pen: Pen, max: number): (distance: unknown) => string | null {
  const fills = Array.from({ length: SHADES + 1 }, (_, shade) => {
    const channels = NEAR.map((near, i) => Math.round(near + ((FAR[i]! - near) * shade) / SHADES));
    return pen.fill(`rgb(${channels.join()})`, 0.02 + (0.33 * shade) / SHADES);
  });
  return (distance) => {
    if (typeof distance !== 'number') return null;
    return fills[Math.round((SHADES * distance) / Math.max(1, max))] ?? null;
  };
}

/** Outlines, gathered into one path for each fill. */
export class FilledAreas {
  private readonly paths = new Map<string, PathData>();

  add(fill: string, outline: string): void {
    if (!this.paths.has(fill)) this.paths.set(fill, new PathData());
    this.paths.get(fill)!.add(outline);
  }

  get svg(): string {
    // Unlike `join`, adding makes no copy of parts that may fill half of the heap.
    let svg = '';
    for (const [fill, { text }] of this.paths) {
      svg += `<path d="${text}" ${fill} shape-rendering="crispEdges"/>`;
    }
    return svg;
  }
}

export function drawRoute(pen: Pen, data: string, width: string): string {
  return (
    `<path d="${data}" fill="none" ${pen.stroke(PATH_COLOR, 0.55)}` +
    ` stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`
  );
}

/** Each letter on a disc, around a point in pixels. */
export function drawLetters(pen: Pen, letters: readonly (readonly [Point, string])[]): string {
  // In one ink the disc is hollow, since a letter in the colour of the paper may be transparent.
  const ring = pen.isMonochrome ? ` ${pen.stroke(INK)}` : '';
  const discs = letters.map(
    ([{ x, y }, letter]) =>
      `<circle cx="${x}" cy="${y}" r="7.5" ${pen.fill(LETTER_COLORS[letter]!, 0)}${ring}/>` +
      `<text x="${x}" y="${y + 4}" ${pen.fill('#fff')}>${letter}</text>`,
  );
  return `<g font-size="11" font-weight="bold">${discs.join('')}</g>`;
}

/** The length of an arrow, in cells. It grows with the maze, so that it is still seen on a page. */
export function arrowLengthOf({ width, height }: { width: number; height: number }): number {
  return Math.ceil(Math.max(width, height) / 32);
}

/** An arrow that points up and fits a square of side 1 around 0,0, until `transform` places it. */
export function drawArrow(pen: Pen, transform: string): string {
  return `<path d="M0-.36l.3.38H.08v.36h-.16V.02H-.3z" transform="${transform}" ${pen.fill(INK)}/>`;
}
