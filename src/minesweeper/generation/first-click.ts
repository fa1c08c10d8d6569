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

/** How far the free cells reach from the first click. */
export function freeRadius(firstClick: FirstClick): number {
  return firstClick === 'opening' ? 1 : 0;
}

export function checkMinesFit(size: Size, start: Point, firstClick: FirstClick): void {
  const { width, height, mines } = size;
  const radius = freeRadius(firstClick);
  const span = (place: number, length: number): number =>
    Math.min(place + radius + 1, length) - Math.max(place - radius, 0);
  const room = width * height - span(start.x, width) * span(start.y, height);
  if (mines <= room) return;
  const free = radius > 0 ? 'the first click and its neighbours' : 'the first click';
  throw new RangeError(
    `mines must be at most ${room} to fit a ${width}×${height} board outside ${free}, received ${mines}`,
  );
}
