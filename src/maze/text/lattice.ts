// Tiles on the usual lattice: one with two odd coordinates is a cell, and one with two even ones a post.

import { ParseError } from '../../core/errors.js';
import type { PictureRow } from '../../core/text/pictures.js';
import { gapAbove, runsOf } from '../../core/text/rows.js';
import { codesOf, type TileMap } from '../drawing/tile-map.js';
import type { Draft, Mark, Marks } from './draft.js';
import { withDoors } from './picture-ends.js';

export function latticeDraft(
  map: TileMap,
  marks: Marks,
  rows: readonly PictureRow[],
  indent: number,
): Draft {
  const firstLine = rows[0]!.number;
  const advice = marks.entry && marks.exit ? '. For free blocks, give the style "blocks"' : '';
  const [, below] = runsOf(rows);
  if (below && map.rows % 2 === 0) {
    throw gapAbove(below[0]!, 'maze', ', and keep the spaces of a row with no wall');
  }
  if (map.columns % 2 === 0 || map.rows % 2 === 0 || map.columns < 3) {
    const cause = `a tile grid has an odd number of columns and of rows, from 3, found ${map.columns}×${map.rows}: give one whole maze`;
    throw new ParseError(cause + advice, firstLine);
  }
  const bytes = codesOf(map, (cause, column, row) => {
    throw new ParseError(cause + advice, rows[row]!.number, indent + column + 1);
  });
  // People also put the letter in a door of the border, and mean the cell behind it.
  const cellOf = (mark: Mark): Mark => {
    const x = Math.max(1, Math.min(mark.x, map.columns - 2));
    const y = Math.max(1, Math.min(mark.y, map.rows - 2));
    const isCorner = x !== mark.x && y !== mark.y;
    if (x % 2 === 1 && y % 2 === 1 && !isCorner) return { ...mark, x: x >> 1, y: y >> 1 };
    throw new ParseError(
      `this letter stands between cells, not on one${advice}`,
      mark.line,
      mark.column,
    );
  };
  const { entry, exit, goals } = marks;
  const ends = {
    entry: entry && cellOf(entry),
    exit: exit && cellOf(exit),
    goals: goals.map(cellOf),
  };
  const size = { width: map.columns >> 1, height: map.rows >> 1 };
  const draft = withDoors({ ...size, bytes, firstLine, ...ends }, rows);
  // Among tiles, the two gaps only stand in for the letters, so the border is closed again.
  for (const { x, y, side } of draft.doors ?? []) bytes[y * size.width + x]! |= 1 << side;
  return draft;
}
