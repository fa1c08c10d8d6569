// Krazydad's forms: `clues;zones`, and the row of a bulk file, which has the size before them.

import { show } from '../../core/check.js';
import type { Line } from '../../core/text/lines.js';
import { faultAt, secondPuzzle, type Token } from '../../core/text/token.js';
import { puzzleOf, type Tectonic } from '../tectonic.js';
import { findZones, MAX_SIDE, tooLarge, zonesOfLabels, type Zoning } from '../zones.js';
import {
  pastLimit,
  readSide,
  TITLE,
  wordsOf,
  type ReadOptions,
  type TectonicForm,
} from './fields.js';
import { labelCells, LETTERS } from './labels.js';
import { countCells, readRuns, writeRuns } from './runs.js';

const ONE_BLANK = 'a';
const NUMBER = /^\d+$/;
const CLUES = /^[1-9a-z]+$/i;
const WORD = /^[a-z]+$/i;
const SIZE = /^(\d+)[x×](\d+):?$/i;

type WrittenSides = readonly [width: Token, height: Token];

/** What is left of a line that was cut or mistyped, and no title has. */
const PIECES = [
  // A very long word.
  /[a-z][a-z\d]{24}/i,
  // A field of zone letters.
  /[\t,;]"?(?=A)[A-Z]{0,24}([A-Z])\1/,
  // Clues, at the start or after a size.
  /(^[\s"]*|\d[x ]\d+ )[a-z]*(\d+[a-z]+){2,}\d*([\s,;"]|$)/i,
  // The first few clues, alone.
  /^[\s"]*(?=\w*\d[a-w])[a-w]?([1-9][a-w]?){2,}[\s,;"]*$/,
  // A name, a width and a height, as fields.
  /^[^\t,;]+([\t,;]"?\d{1,2}"?){2}([\t,;]"?[a-z\d]*"?){0,2}$/i,
];

export const KRAZYDAD: TectonicForm = {
  name: "Krazydad's clues;zones, or a row with an integer width and height, clues and zones",
  styles: ['krazydad'],
  // The size fields of a bulk row, or the place where clues meet zones.
  locator: /(?:[,;\t]"?\d\d?"?){2}[,;\t]"?\w|[a-z\d]"?[\s,;]"?A[AB][A-C][A-D]|\d[a-z]*;[a-z]{4}/,
  isGeneral: true,
  listNote: TITLE,
  claims: (line) => findClues(line) >= 0 || PIECES.some((piece) => piece.test(line.text)),
  read({ first }, given) {
    const [fields, start] = [wordsOf(first), findClues(first)];
    if (start < 0) {
      const cause = `expected an integer width and height, clues and zones, found ${show(first.text)}`;
      throw faultAt(fields[0]!, cause);
    }
    const [clues, zones] = [fields[start]!, fields[start + 1]!];
    const other = fields
      .slice(0, -1)
      .find((it, i) => Math.abs(i - start) > 1 && areCluesAndZones(it, fields[i + 1]!));
    if (other) throw secondPuzzle('puzzle', other.line, other.column);
    const sides = sidesBefore(fields, start);
    if (!sides) return readCluesAndZones(clues, zones, given);
    const [width, height] = [readSide('the width', sides[0]), readSide('the height', sides[1])];
    const grid = readCluesAndZones(clues, zones, { width, height });
    if (hasZoneForEachLetter(grid, zones.text) || !isWhole(zones.text, height)) return grid;
    throw faultAt(sides[0], `the zones fit a grid of ${height}×${width}: the width comes first`);
  },
};

/** Which word of the line holds the clues, or -1. */
export function findClues(line: Line): number {
  const fields = wordsOf(line);
  // A name may end in a number, and so look like a size. The longest zones are the real ones.
  let start = -1;
  for (let i = 0; i + 1 < fields.length; i++) {
    const isLonger = start < 0 || fields[i + 1]!.text.length > fields[start + 1]!.text.length;
    if (isLonger && startsCode(line, fields, i)) start = i;
  }
  return start;
}

function startsCode(line: Line, fields: readonly Token[], index: number): boolean {
  const [clues, zones] = [fields[index]!, fields[index + 1]!];
  const sides = sidesBefore(fields, index);
  if (sides) return isCode(line, clues, zones) || isBulkRow(sides, clues, zones);
  // One field before the clues is a name. More may be a damaged size.
  return index === 0 ? isCode(line, clues, zones) : index === 1 && areCluesAndZones(clues, zones);
}

/** `4x5`, or two numbers. */
function sidesBefore(fields: readonly Token[], index: number): WrittenSides | undefined {
  const [width, last] = [fields[index - 2], fields[index - 1]];
  if (!last) return undefined;
  const size = SIZE.exec(last.text);
  const part = (text: string): Token => ({ ...last, text });
  if (size) return [part(size[1]!), part(size[2]!)];
  return width && NUMBER.test(width.text) && NUMBER.test(last.text) ? [width, last] : undefined;
}

/** A title may have two numbers and two words too, but they are not clues and zones for most cells. */
function isBulkRow([width, height]: WrittenSides, clues: Token, zones: Token): boolean {
  const cellCount = Number(width.text) * Number(height.text);
  const isNear = 2 * zones.text.length > cellCount && /\d/.test(clues.text);
  return WORD.test(zones.text) && (isNear || countCells(clues.text, ONE_BLANK) === cellCount);
}

/** A damaged code is known by its semicolon and its capitals, which a header such as `clues;zones` lacks. */
function isCode({ text }: Line, clues: Token, zones: Token): boolean {
  const between = text.slice(clues.column - 1 + clues.text.length, zones.column - 1);
  if (!between.includes(';')) return areCluesAndZones(clues, zones);
  return fits(clues, zones) || (/^[A-Z]{2}/.test(zones.text) && !/[A-Z]/.test(clues.text));
}

/** Whether two fields can be clues and zones for the same cells. */
function fits(clues: Token, { text }: Token): boolean {
  return (
    CLUES.test(clues.text) && WORD.test(text) && countCells(clues.text, ONE_BLANK) === text.length
  );
}

/** Whether they fit and a zone letter is doubled, which two words of a title hardly ever do. */
function areCluesAndZones(clues: Token, zones: Token): boolean {
  return fits(clues, zones) && /(.)\1/.test(zones.text);
}

function readCluesAndZones(
  clues: Token,
  zones: Token,
  size: Omit<ReadOptions, 'keepsGames'>,
): Tectonic {
  const labels = zones.text;
  if (labels.length > MAX_SIDE ** 2) throw pastLimit(zones.line, `${labels.length} cells`);
  const stray = labels.search(/[^a-z]/i);
  if (stray >= 0) {
    throw faultAt(zones, `expected a letter for a zone, found ${show(labels[stray])}`, stray);
  }
  const width = size.width ?? (size.height ? labels.length / size.height : onlyWidthOf(labels));
  if (width === undefined) {
    throw faultAt(zones, 'the zones do not tell the size: give the option width');
  }
  const height = size.height ?? labels.length / width;
  if (width % 1 !== 0 || height % 1 !== 0 || width * height !== labels.length) {
    const sides = `${size.width ?? '?'}×${size.height ?? '?'}`;
    throw faultAt(zones, `${labels.length} zone letters do not fill a grid of ${sides}`);
  }
  if (Math.max(width, height) > MAX_SIDE) throw pastLimit(zones.line, `${width}×${height} cells`);
  const zoning = zonesOfLabels(width, labels, (cell, cells) =>
    faultAt(zones, tooLarge(width, cell, cells), cell),
  );
  return puzzleOf(zoning, readRuns(clues, ONE_BLANK, labels.length));
}

/** The width at which each letter is in one piece, if there is just one such width. */
function onlyWidthOf(labels: string): number | undefined {
  const widths: number[] = [];
  for (let width = Math.ceil(labels.length / MAX_SIDE); width <= MAX_SIDE; width++) {
    if (labels.length % width === 0 && isWhole(labels, width)) widths.push(width);
  }
  return widths.length === 1 ? widths[0] : undefined;
}

/** Whether each letter is in one piece at this width. */
function isWhole(labels: string, width: number): boolean {
  const areJoined = (a: number, b: number): boolean =>
    labels.charCodeAt(a) === labels.charCodeAt(b);
  return hasZoneForEachLetter(findZones(width, labels.length / width, areJoined), labels);
}

/** Zones are numbered as their first cells come, so each must start at a letter's first place. */
function hasZoneForEachLetter({ zones }: Zoning, labels: string): boolean {
  for (let cell = 0, next = 0; cell < zones.length; cell++) {
    if (zones[cell] !== next) continue;
    if (labels.indexOf(labels[cell]!) < cell) return false;
    next++;
  }
  return true;
}

/** The size comes first where the zones do not tell it. */
export function writeKrazydad(grid: Tectonic): string {
  const { width, height, clues } = grid;
  const labels = labelCells(grid, LETTERS);
  const size = onlyWidthOf(labels) === width ? '' : `${width}x${height} `;
  return `${size}${writeRuns(clues, ONE_BLANK)};${labels}`;
}
