// Text in any form to a maze.

import { readOne } from '../../core/text/reader.js';
import { Maze } from '../maze.js';
import { DRAWN } from './drawn.js';
import { HEX } from './hex.js';
import { TILE_ARRAY } from './tile-array.js';
import { TILES } from './tiles.js';

/**
 * The options of {@link parse}.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /**
   * The one form to read. By default the text shows it.
   *
   * - `'hex'`: an A-Maze-ing hexadecimal file.
   * - `'box'` or `'ascii'`: a drawing with posts and thin walls.
   * - `'tiles'`: a tile for each cell, each wall and each post.
   * - `'blocks'`: tiles that are each a cell.
   */
  readonly style?: 'hex' | 'box' | 'ascii' | 'tiles' | 'blocks' | undefined;
}

/**
 * Reads a maze in any of its text formats, in linear time: an A-Maze-ing hexadecimal file, micromouse
 * text, tiles as text or as an array, free blocks, JSON, or any style of {@link format}. In a picture
 * with no letters, two doors in the border are the ends. A missing entry or exit is otherwise the first
 * or last cell.
 *
 * In a hexadecimal file, a fully closed cell belongs to the pattern. Its path serves only to notice a
 * file that was cut, and {@link audit} checks it.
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
export function parse(text: string, options: ParseOptions = {}): Maze {
  const forms = [TILE_ARRAY, HEX, DRAWN, TILES];
  return readOne({ noun: 'maze', forms, type: Maze }, text, options);
}
