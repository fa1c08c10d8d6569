// The cells that are kept free of mines around the first click.

import type { Point } from '../../core/cell.js';
import type { Size } from '../presets.js';

/**
 * What the first click is promised. With `'opening'`, neither it nor its neighbours hold a mine, so
 * it opens an area. With `'safe'`, only that cell is kept free, as in the Windows game.
 *
 * @group Generating
 */
export type FirstClick = 'opening' | 'safe';

export function centerOf({ width, height }: Size): Point {
  return { x: width >> 1, y: height >> 1 };
}

/** The cells that must hold no mine. */
export function keptFreeCells(size: Size, start: Point, firstClick: FirstClick): Point[] {
  const { width, height } = size;
  const radius = firstClick === 'opening' ? 1 : 0;
  const cells: Point[] = [];
  for (let y = start.y - radius; y <= start.y + radius; y++) {
    for (let x = start.x - radius; x <= start.x + radius; x++) {
      if (x >= 0 && x < width && y >= 0 && y < height) cells.push({ x, y });
    }
  }
  return cells;
}

/**
 * Whether the first click of a no-guess board must show a 0. Any other number leaves a guess,
 * unless it accounts for every mine, or the click is on the only safe cell.
 */
export function mustShowZero(
  cells: number,
  mines: number,
  neighbours: number,
  firstClick: FirstClick,
): boolean {
  return firstClick === 'opening' || (mines > neighbours && mines < cells - 1);
}

export const NO_ROOM_FOR_ZERO = 'too few cells are safe for a 0 at the first click';

export function checkMinesFit(size: Size, start: Point, firstClick: FirstClick): void {
  const { width, height, mines } = size;
  const room = width * height - keptFreeCells(size, start, firstClick).length;
  if (mines <= room) return;
  const free = firstClick === 'opening' ? 'the first click and its neighbours' : 'the first click';
  throw new RangeError(
    `mines must be at most ${room} to fit a ${width}×${height} board outside ${free}, received ${mines}`,
  );
}
