// Text in any format to a maze.

import { onlyPuzzle, readJson } from '../../core/text/content.js';
import { Maze } from '../maze.js';
import { toMaze, type Draft } from './draft.js';
import { drawnDraft } from './drawn.js';
import { findPicture } from './find-picture.js';
import { readHexFile, type HexFile } from './hex-file.js';
import { hexDraft } from './hex.js';
import { tileDraft } from './tile-text.js';

/** Tells rows from the titles and notes that may stand beside JSON. */
const ROWS = /^\s*(?:(?=.*\d)(?=.*[A-F])[\dA-F]{3,}$|[+o┌][-─]{2}|#[.S ]+#)/;

/**
 * Reads a maze in any of its text formats, in linear time: an A-Maze-ing hexadecimal file, micromouse
 * text, a tile grid, JSON, or any style of {@link format}. A missing entry or exit is the first or last
 * cell.
 *
 * In a hexadecimal file, a fully closed cell belongs to the pattern, and the path is not read:
 * {@link audit} checks it.
 *
 * @throws `ParseError` with the line, the column and the cause: ragged rows, walls that disagree, or
 * an entry or exit outside the grid, inside the pattern or equal to the other.
 * @throws `RangeError` past 10,000×10,000.
 * @example
 * ```ts
 * import { parse } from 'puzzle-engines/maze';
 *
 * const maze = parse('d53\nd56\n\n(0, 0)\n(0, 1)');
 * [maze.width, maze.height, maze.exit]; // → [3, 2, { x: 0, y: 1 }]
 * ```
 * @group Reading and writing
 */
export function parse(text: string): Maze {
  const stored = readJson(text, (json) => Maze.fromJSON(json), ROWS);
  return onlyPuzzle(stored, 'maze') ?? toMaze(readDraft(text));
}

function readDraft(text: string): Draft {
  const picture = findPicture(text);
  if (picture) return (picture.isDrawn ? drawnDraft : tileDraft)(picture.lines);
  const file = readHexFile(text);
  return isBinaryTiles(file)
    ? tileDraft(file.rows.map(({ number, cells }) => ({ number, text: cells })))
    : hexDraft(file);
}

/** A 1 has its north wall closed and its south wall open, so these rows are never a maze in hex. */
function isBinaryTiles({ rows, entry }: HexFile): boolean {
  return (
    !entry &&
    rows.length >= 3 &&
    rows[2]!.cells.startsWith('1') &&
    rows.every(({ cells }) => !/[^01]/.test(cells))
  );
}
