// A maze as text.

import { checkChoice } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import { cellsToMark, checkDrawable, type PathOptions } from '../drawing/picture.js';
import { markedTileMap } from '../drawing/tile-map.js';
import { checkMaze, type Maze } from '../maze.js';
import { formatDrawn, DRAWING_SIGNS } from './drawn.js';
import { formatHex } from './hex.js';
import { formatTiles } from './tiles.js';

/**
 * The options of {@link format}. A `path` is drawn in every style but `'hex'`, which has its own.
 *
 * @group Reading and writing
 */
export interface FormatOptions extends PathOptions {
  /**
   * `'hex'` (the default) is an A-Maze-ing file. `'box'` draws with box-drawing characters, `'ascii'`
   * with `+`, `-` and `|`, and `'tiles'` with `#` and `.`.
   */
  readonly style?: 'hex' | 'box' | 'ascii' | 'tiles' | undefined;
}

/**
 * Prints a maze as text: ASCII art, box drawing, tiles or a hexadecimal file. {@link parse} reads it
 * back to an equal maze.
 *
 * The hexadecimal file holds a shortest path, so writing it solves the maze, and all its lines end in
 * a newline. The other styles have none after their last line. The time grows with the cells.
 *
 * @throws `RangeError` for an unknown style, a path through a wall, or a drawing of more than 10
 * million cells.
 * @example
 * ```ts
 * import { format, parse } from 'puzzle-engines/maze';
 *
 * const maze = parse('D7');
 * format(maze); // → 'D7\n\n0,0\n1,0\nE\n'
 * format(maze, { style: 'ascii' }); // → '+---+---+\n| S   E |\n+---+---+'
 * ```
 * @group Reading and writing
 */
export function format(maze: Maze, options: FormatOptions = {}): string {
  const { style: name = 'hex' } = checkOptions(options, { style: true, path: true, from: true });
  const style = checkChoice('style', name, ['hex', 'box', 'ascii', 'tiles']);
  if (style === 'hex') return formatHex(checkMaze(maze));
  const map = markedTileMap(checkDrawable(maze), cellsToMark(maze, options));
  return style === 'tiles' ? formatTiles(map) : formatDrawn(map, DRAWING_SIGNS[style]);
}
