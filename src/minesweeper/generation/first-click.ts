// The cells that are kept free of mines around the first click.

import type { Point } from '../../core/cell.js';
import type { Size } from '../presets.js';

/**
 * What the first click is promised.
 *
 * - `'opening'`: neither the clicked cell nor its neighbours hold a mine, so it opens an area.
 * - `'safe'`: only that cell is kept free of mines, as in the Windows game.
 *
 * @group Generating
 */
export type FirstClick = 'opening' | 'safe';

export function centerOf({ width, height }: Size): Point {
  return { x: width >> 1, y: height >> 1 };
}

/** How many neighbours a cell has on the square grid. */
export function countNeighbours({ width, height }: Size, { x, y }: Point): number {
  const columns = 1 + Number(x > 0) + Number(x < width - 1);
  const rows = 1 + Number(y > 0) + Number(y < height - 1);
  return columns * rows - 1;
}

/** `board` is its name in the message, and `neighbours` counts those of the first click. */
export function checkMinesFit(
  { mines, firstClick }: { readonly mines: number; readonly firstClick: FirstClick },
  board: string,
  cells: number,
  neighbours: number,
): void {
  const isOpening = firstClick === 'opening';
  const room = cells - 1 - (isOpening ? neighbours : 0);
  if (mines <= room) return;
  const free = isOpening ? 'the first click and its neighbours' : 'the first click';
  throw new RangeError(
    `mines must be at most ${room} to fit ${board} outside ${free}, received ${mines}`,
  );
}
