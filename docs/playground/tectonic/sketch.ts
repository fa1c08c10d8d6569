// Zones being drawn: a label for each cell. The four colours are the labels A to D.

import type { Point } from 'puzzle-engines';
import { colorZones, fromLabels, type Tectonic } from 'puzzle-engines/tectonic';
import type { CellLook } from '../shared/digit-board.js';
import { counted } from '../shared/dom.js';

const PAINTS = 'ABCD';

/** Rows of letters from which `fromLabels` makes the same zones. */
export function labelsOf(grid: Tectonic): string[] {
  return colorZones(grid).map((row) => row.map((color) => PAINTS.charAt(color)).join(''));
}

export class Sketch {
  width = 0;
  height = 0;
  /** Outlives a smaller size, so that shrinking and growing again loses nothing. */
  private rows: string[][] = [];

  copy(grid: Tectonic): void {
    this.resize(grid.width, grid.height);
    this.rows = labelsOf(grid).map((row) => row.split(''));
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
  }

  clear(): void {
    this.rows = [];
  }

  /** An empty label rubs the cell out. */
  mark({ x, y }: Point, label: string): void {
    (this.rows[y] ??= [])[x] = label.toUpperCase();
  }

  lookOf({ x, y }: Point): CellLook {
    const label = this.rows[y]?.[x] ?? '';
    return {
      region: label,
      text: label,
      marks: [],
      classes: ['label', `paint-${label}`],
      name: label ? `zone ${label}` : 'no zone',
    };
  }

  /** @throws `RangeError` for a cell with no label, or a zone that is too large. */
  toGrid(): Tectonic {
    const rows = Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => this.rows[y]?.[x] ?? ''),
    );
    const y = rows.findIndex((row) => row.includes(''));
    if (y < 0) return fromLabels(rows);
    const missing = counted(rows.flat().filter((label) => label === '').length, 'cell');
    throw new RangeError(
      `${missing} still without a zone, starting at row ${y + 1}, column ${rows[y]!.indexOf('') + 1}.`,
    );
  }
}
