// Krazydad's forms: `clues;zones`, and the row of a bulk file, which has the size before them.

import { show } from '../../core/check.js';
import type { Line } from '../../core/lines.js';
import { puzzleOf, type Tectonic } from '../tectonic.js';
import { MAX_SIDE, tooLarge, zonesOfLabels } from '../zones.js';
import { labelCells, LETTERS } from './labels.js';
import { readRuns, writeRuns } from './runs.js';
import { faultIn, fieldsOf, readSide, type Field } from './source.js';

const ONE_BLANK = 'a';
const NUMBER = /^\d+$/;
const SIZE = /^(\d+)[x×](\d+):?$/i;

interface Size {
  readonly width?: number | undefined;
  readonly height?: number | undefined;
}

/** Undefined if the line has neither form. `given` serves a line that states no size. */
export function readKrazydad(line: Line, given: Size): Tectonic | undefined {
  const fields = fieldsOf(line);
  const isWord = (i: number): boolean => /^[a-z]+$/i.test(fields[i]?.text ?? '');
  for (let i = 0; i + 1 < fields.length; i++) {
    const [field, next, clues, zones] = fields.slice(i, i + 4) as [Field, Field, Field, Field];
    // A title may have two numbers and two words too, but not a letter for most cells.
    const isRow = NUMBER.test(field.text) && NUMBER.test(next.text) && isWord(i + 3);
    if (isRow && 2 * zones.text.length > Number(field.text) * Number(next.text)) {
      return readCode(clues, zones, readSize(field, next));
    }
    const size = SIZE.exec(field.text);
    if (size && i + 3 === fields.length && isCode(line, next, clues)) {
      const sides = readSize({ ...field, text: size[1]! }, { ...field, text: size[2]! });
      return readCode(next, clues, sides);
    }
  }
  const [clues, zones] = fields;
  const isAlone = fields.length === 2 || fields[2]?.text.startsWith('#');
  return isAlone && isCode(line, clues!, zones!) ? readCode(clues!, zones!, given) : undefined;
}

/** Two fields with a semicolon between them, unless the first is a title's capitalised word. */
function isCode({ text }: Line, clues: Field, zones: Field): boolean {
  const between = text.slice(clues.column - 1 + clues.text.length, zones.column - 1);
  return between.includes(';') && !/^[A-Z][a-z]+$/.test(clues.text);
}

function readSize(width: Field, height: Field): Size {
  return { width: readSide('the width', width), height: readSide('the height', height) };
}

function readCode(clues: Field, zones: Field, size: Size): Tectonic {
  const labels = zones.text;
  if (labels.length > MAX_SIDE ** 2) {
    throw new RangeError(`a grid must be at most 100×100, received ${labels.length} cells`);
  }
  const stray = labels.search(/[^a-z]/i);
  if (stray >= 0) {
    throw faultIn(zones, `expected a letter for a zone, found ${show(labels[stray])}`, stray);
  }
  const width = size.width ?? (size.height ? labels.length / size.height : onlyWidthOf(labels));
  if (width === undefined) {
    throw faultIn(zones, 'the zones do not tell the size of the grid: give the option width');
  }
  const height = size.height ?? labels.length / width;
  if (!Number.isInteger(width) || !Number.isInteger(height) || width * height !== labels.length) {
    const sides = `${size.width ?? '?'}×${size.height ?? '?'}`;
    throw faultIn(zones, `${labels.length} zone letters do not fill a grid of ${sides}`);
  }
  if (Math.max(width, height) > MAX_SIDE) {
    throw new RangeError(`a grid must be at most 100×100, received ${width}×${height}`);
  }
  const zoning = zonesOfLabels(width, labels, (cell, cells) =>
    faultIn(zones, tooLarge(width, cell, cells), cell),
  );
  return puzzleOf(zoning, readRuns(clues, ONE_BLANK, labels.length));
}

/** The width at which each letter is in one piece, if there is just one such width. */
function onlyWidthOf(labels: string): number | undefined {
  const letterCount = new Set(labels).size;
  const widths: number[] = [];
  for (let width = Math.ceil(labels.length / MAX_SIDE); width <= MAX_SIDE; width++) {
    if (labels.length % width === 0 && countPieces(labels, width) === letterCount) {
      widths.push(width);
    }
  }
  return widths.length === 1 ? widths[0] : undefined;
}

/** Unlike `zonesOfLabels`, it takes pieces of any size: a wrong width is no error here. */
function countPieces(labels: string, width: number): number {
  const parents = Array.from(labels, (_, cell) => cell);
  const rootOf = (cell: number): number => {
    while (parents[cell] !== cell) cell = parents[cell] = parents[parents[cell]!]!;
    return cell;
  };
  for (let cell = 0; cell < labels.length; cell++) {
    if (cell % width > 0 && labels[cell - 1] === labels[cell]) parents[cell] = rootOf(cell - 1);
    if (labels[cell - width] === labels[cell]) parents[rootOf(cell)] = rootOf(cell - width);
  }
  return parents.filter((parent, cell) => parent === cell).length;
}

/** The size comes first where the zones do not tell it. */
export function writeKrazydad(grid: Tectonic): string {
  const { width, height, clues } = grid;
  const labels = labelCells(grid, LETTERS);
  const size = onlyWidthOf(labels) === width ? '' : `${width}x${height} `;
  return `${size}${writeRuns(clues, ONE_BLANK)};${labels}`;
}
