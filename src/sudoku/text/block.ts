// From a block to a grid: its size, and whether its rows fill that size.

import { cut, faultAt, textOf, type Token } from '../../core/text/token.js';
import { findCodes } from '../../digits/share-code/envelope.js';
import { MAX_SIZE, MIN_SIZE, resolveShape, usualBoxWidth } from '../shape.js';
import { isBlank, readCells, type ParsedPuzzle } from './cells.js';
import { TOO_LARGE } from './limits.js';
import { median, type Block, type Cells } from './row.js';
import type { ParseOptions } from './settings.js';
import { fromCodes } from './share-code.js';

const CLASSIC = 9;
const SUKAKU_LENGTH = 729;
/** A Minesweeper board, which would pass for an empty grid. */
const MINES = /^\W*(\.,\*|\*,\.)\W*$/;

/** @throws `ParseError` for a fault or settings that don't fit, and `RangeError` past 25×25. */
export function readBlock(rows: Block, settings: ParseOptions): ParsedPuzzle {
  const cells = rows.flat();
  const first = cells[0]!;
  if (findCodes({ text: first.text, number: first.line }).length > 0) {
    return { puzzle: fromCodes(cells), line: first.line, symbols: '1-G' };
  }
  const isLine = rows.length === 1;
  const isSukaku = isLine && Math.abs(cells.length - SUKAKU_LENGTH) <= CLASSIC;
  const usualWidth = median(rows.map((row) => row.length));
  const size =
    settings.size ?? (isSukaku ? CLASSIC : isLine ? nearestSize(usualWidth) : usualWidth);
  if (size > MAX_SIZE) throw new RangeError(TOO_LARGE);
  const lineLength = isSukaku && size === CLASSIC ? SUKAKU_LENGTH : size * size;
  const [part, width] = isLine ? ['line', lineLength] : ['row', size];
  const needs = `but a ${size}×${size} grid needs ${width}`;
  for (const row of rows) {
    if (row.length === width) continue;
    const last = row.at(-1) ?? first;
    const place = row[width] ?? { ...last, column: last.column + last.text.length };
    throw faultAt(place, `this ${part} has ${row.length} cells, ${needs}`);
  }
  if (!isLine && rows.length !== size) {
    throw faultAt(first, `${rows.length} rows start here, ${needs}`);
  }
  const signs = textOf(cells, ',');
  // A spreadsheet's margin or labels make a 9×9 look larger.
  if (!settings.size && size > CLASSIC && !first.text && !/\d\d|[a-z]/i.test(signs)) {
    throw faultAt(first, 'this could be a 9×9 with labels or a margin: give the option size');
  }
  if (MINES.test(signs)) throw faultAt(first, 'this grid has no digit, and both . and *');
  try {
    const shape = resolveShape(size, settings);
    return readCells(isSukaku ? groupByNine(cells) : cells, shape, settings.symbols);
  } catch (error) {
    throw error instanceof RangeError ? faultAt(first, error.message) : error;
  }
}

/** A size without boxes is rare, so it is never what a miscounted line was meant to be. */
function nearestSize(length: number): number {
  const size = Math.max(MIN_SIZE, Math.round(Math.sqrt(length)));
  return size * size !== length && usualBoxWidth(size) === size ? size + 1 : size;
}

/** Nine places for each cell, as the group of digits that other pencil-mark forms have. */
function groupByNine(places: Cells): Token[] {
  return cut(places, CLASSIC).map((own) => {
    const kept = own.filter((place) => !isBlank(place));
    const stray = kept.find((place) => place !== own[+place.text - 1]);
    if (kept.length > 0 && !stray) return { ...own[0]!, text: textOf(kept) };
    throw faultAt(stray ?? own[0]!, 'expected a candidate in each cell, and each in its place');
  });
}
