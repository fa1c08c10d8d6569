// Where things go in a grid's picture.

import { checkInteger } from '../../core/check.js';
import { checkCellNumber } from '../../digits/cells.js';
import { SIDE } from '../../digits/drawing/grid.js';
import type { Candidate } from '../../digits/explaining/step.js';

/** From the middle of a digit down to its baseline, as a share of the font size. */
const BASELINE = 0.35;

export type Coordinates = readonly [x: number, y: number];

/** The space between the pencil marks and the sides of their cell. */
interface Padding {
  readonly top: number;
  readonly others: number;
}

/** Turns cells and candidates into positions. It checks those that come from a user's step. */
export class Places {
  /** The distance between two neighbouring pencil marks. */
  readonly markPitch: number;
  /** Of a ring around a pencil mark. */
  readonly radius: number;
  private readonly columns: number;
  private readonly pitches: Coordinates;

  /** The usual padding keeps pencil marks clear of the thick lines. */
  constructor(
    readonly size: number,
    private readonly padding: Padding = { top: 3, others: 3 },
  ) {
    this.columns = Math.ceil(Math.sqrt(size));
    this.pitches = [
      (SIDE - 2 * padding.others) / this.columns,
      (SIDE - padding.top - padding.others) / Math.ceil(size / this.columns),
    ];
    this.markPitch = Math.min(...this.pitches);
    this.radius = round(Math.min(this.markPitch, 16) / 2);
  }

  index(point: unknown): number {
    return checkCellNumber('a cell of step', point, this.size, this.size);
  }

  digit({ digit }: Candidate): number {
    return checkInteger('a digit of step', digit, 1, this.size);
  }

  mark(candidate: Candidate): Coordinates {
    return this.markIn(this.index(candidate.cell), this.digit(candidate));
  }

  markIn(cell: number, digit: number): Coordinates {
    const { size, columns, padding, pitches } = this;
    const [left, top] = cornerOf(size, cell);
    return [
      left + padding.others + (((digit - 1) % columns) + 0.5) * pitches[0],
      top + padding.top + (Math.floor((digit - 1) / columns) + 0.5) * pitches[1],
    ];
  }

  /** The outline of each cell, `inset` from its sides. */
  squares(cells: readonly number[], inset = 0): string {
    const side = SIDE - 2 * inset;
    return cells
      .map((cell) => cornerOf(this.size, cell))
      .map(([left, top]) => `M${left + inset} ${top + inset}h${side}v${side}h-${side}z`)
      .join('');
  }
}

export function cornerOf(size: number, cell: number): Coordinates {
  return [(cell % size) * SIDE, Math.floor(cell / size) * SIDE];
}

/** The position that is `distance` along the way to `goal`. */
export function toward(
  [x, y]: Coordinates,
  [goalX, goalY]: Coordinates,
  distance: number,
): Coordinates {
  const share = distance / Math.hypot(goalX - x, goalY - y);
  return [x + share * (goalX - x), y + share * (goalY - y)];
}

export function coordinates([x, y]: Coordinates): string {
  return `${round(x)} ${round(y)}`;
}

export function label(text: string, x: number, y: number, fontSize: number): string {
  return `<text x="${round(x)}" y="${round(y + BASELINE * fontSize)}">${text}</text>`;
}

export function circle([x, y]: Coordinates, radius: number): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${radius}"/>`;
}

/** Nothing, if there is no data. */
export function path(data: string, attributes: string): string {
  return data === '' ? '' : `<path d="${data}" ${attributes}/>`;
}

export function round(units: number): number {
  return Math.round(units * 10) / 10;
}
