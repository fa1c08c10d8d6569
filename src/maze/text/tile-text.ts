// A tile grid as text: `#` for wall and `.` or a space for floor, or else 1 and 0.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';
import { fromBytes, MAX_SIDE } from '../codes.js';
import { codesOf, FLOOR, TileMap } from '../drawing/tile-map.js';
import { addMark, checkUncut, tooLarge, type Draft, type Marks } from './draft.js';

export function formatTiles(map: TileMap): string {
  return Array.from({ length: map.rows }, (_, row) => fromBytes(map.row(row))).join('\n');
}

/** `written` are the rows and nothing else. */
export function tileDraft(written: readonly Line[]): Draft {
  const lines = withoutSpacing(written);
  const top = lines[0]!;
  const indent = top.text.search(/\S/);
  const columns = top.text.length - indent;
  if (columns > 2 * MAX_SIDE + 1) throw tooLarge(top.number, 'columns');
  lines.forEach(({ text, number }, row) => {
    // A space for a door in the east border is lost at the end of a line.
    const mayBeShort = row % 2 === 1 && !/[.·]/.test(text);
    const missing = top.text.length - text.length;
    if (missing === 0 || (missing > 0 && mayBeShort)) return;
    const cause = `ragged rows: this one has ${text.length - indent} tiles, but line ${top.number} has ${columns}`;
    throw new ParseError(cause, number);
  });
  if (columns % 2 === 0 || lines.length % 2 === 0 || lines.length < 3) {
    const cause = `a tile grid has an odd number of columns and of rows, from 3, found ${columns}×${lines.length}: give one whole maze`;
    throw new ParseError(cause, top.number);
  }

  const map = new TileMap(columns, lines.length);
  const marks: Marks = { goals: [] };
  lines.forEach(({ text, number }, row) => {
    for (let column = 0; column < columns; column++) {
      const tile = text[indent + column] ?? ' ';
      if ('#█1'.includes(tile)) continue;
      map.tiles[row * columns + column] = FLOOR;
      if ('.· \t*0'.includes(tile)) continue;
      const where = { line: number, column: indent + column + 1 };
      if (!/[seg]/i.test(tile)) {
        const cause = `expected # (wall), . (floor), S, E or G, found ${show(tile)}`;
        throw new ParseError(cause, number, where.column);
      }
      const cell = cellAtOrBehind(map, column, row);
      if (!cell)
        throw new ParseError(`${tile} stands between cells, not on one`, number, where.column);
      addMark(marks, tile, { ...cell, ...where });
    }
  });
  const bytes = codesOf(map, (cause, column, row) => {
    throw new ParseError(cause, lines[row]!.number, indent + column + 1);
  });
  const size = { width: columns >> 1, height: lines.length >> 1 };
  return checkUncut(
    { ...size, bytes, firstLine: top.number, ...marks },
    lines.at(-1)!.number,
    true,
  );
}

/** A space or a tab after every tile shows in the top wall, which would else be all doors. */
function withoutSpacing(lines: readonly Line[]): readonly Line[] {
  const isSpaced = ({ text }: Line): boolean => !/\S\S/.test(text);
  if (lines[0]!.text.trim().length < 5 || !lines.every(isSpaced)) return lines;
  return lines.map(({ number, text }) => ({ number, text: text.trim().replace(/(.)\s/g, '$1') }));
}

/** People also put the letter in a door of the border, and mean the cell behind it. */
function cellAtOrBehind(
  map: TileMap,
  column: number,
  row: number,
): { x: number; y: number } | null {
  const inward = (place: number, length: number): number =>
    Math.max(1, Math.min(place, length - 2));
  const [x, y] = [inward(column, map.columns), inward(row, map.rows)];
  const isCorner = x !== column && y !== row;
  return x % 2 === 1 && y % 2 === 1 && !isCorner ? { x: x >> 1, y: y >> 1 } : null;
}
