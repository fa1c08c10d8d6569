// The "42" that the A-Maze-ing project draws in closed cells.

import { checkSize, type Size } from '../codes.js';
import { centredMask, type Mask } from '../mask.js';

export const GLYPH: readonly string[] = ['X...XXX', 'X.....X', 'XXX.XXX', '..X.X..', '..X.XXX'];

/** The glyph needs a corridor all round it. */
export function hasRoomFor42({ width, height }: Size): boolean {
  return width >= 9 && height >= 7;
}

/**
 * The "42" of the 42 school's A-Maze-ing project.
 *
 * @example
 * ```ts
 * import { Pattern42 } from 'puzzle-engines/maze';
 *
 * Pattern42.forSize(9, 7).cells.length; // → 18
 * Pattern42.forSize(9, 7).has({ x: 1, y: 1 }); // → true
 * Pattern42.forSize(8, 7).count; // → 0
 * ```
 * @group Values
 */
export const Pattern42 = /* @__PURE__ */ Object.freeze({
  /**
   * The 18 cells in the middle of a grid, or an empty mask if the grid is smaller than 9×7. It takes
   * constant time.
   *
   * @throws `RangeError` for a side that is not from 1 to 10,000.
   */
  forSize(width: number, height: number): Mask {
    const size = checkSize(width, height);
    return centredMask(size, hasRoomFor42(size) ? GLYPH : []);
  },
});
