// Zones being drawn: a label for each cell. The four colours are the labels A to D.

import type { Point } from 'puzzle-engines';
import { colorZones, fromLabels, type Tectonic } from 'puzzle-engines/tectonic';
import { counted } from '../shared/dom.js';

const PAINTS = 'ABCD';
export const NO_LABEL = '_';

/** Rows of one length. It is also the address's form, with `-` between the rows. */
export type Labels = readonly string[];

export function labelsOf(grid: Tectonic): Labels {
  return colorZones(grid).map((row) => row.map((color) => PAINTS.charAt(color)).join(''));
}

export function readLabels(text: string, largestSide: number): Labels {
  const rows = text.toUpperCase().split('-');
  const isRow = (row: string): boolean => /^\w+$/.test(row) && row.length === rows[0]!.length;
  if (rows.every(isRow) && Math.max(rows.length, rows[0]!.length) <= largestSide) return rows;
  throw new RangeError('the zones in the address are damaged.');
}

export function resized(labels: Labels, width: number, height: number): Labels {
  const rowAt = (y: number): string => (labels[y] ?? '').padEnd(width, NO_LABEL).slice(0, width);
  return Array.from({ length: height }, (_, y) => rowAt(y));
}

export function withLabel(labels: Labels, { x, y }: Point, label: string): Labels {
  return labels.map((row, at) => (at === y ? row.slice(0, x) + label + row.slice(x + 1) : row));
}

export function isFinished(labels: Labels): boolean {
  return !labels.join('').includes(NO_LABEL);
}

/** @throws `RangeError` for a cell with no label, or a zone that is too large. */
export function zonesOf(labels: Labels): Tectonic {
  if (isFinished(labels)) return fromLabels(labels);
  const y = labels.findIndex((row) => row.includes(NO_LABEL));
  const missing = counted(labels.join('').split(NO_LABEL).length - 1, 'cell');
  throw new RangeError(
    `${missing} still without a zone, starting at row ${y + 1}, column ${labels[y]!.indexOf(NO_LABEL) + 1}.`,
  );
}
