// Orders that the size alone rules out, however large the board is.

import type { Point } from '../../core/cell.js';
import type { Size } from '../presets.js';
import { keptFreeCells, mustShowZero, NO_ROOM_FOR_ZERO } from './first-click.js';
import type { Recipe } from './recipe.js';

/** Why no board can meet the order, or null if the size doesn't tell. */
export function obstacleTo(size: Size, start: Point, recipe: Recipe): string | null {
  const { width, height, mines } = size;
  const { minRule, maxRule, firstClick } = recipe;
  const breadth = Math.min(width, height);
  const wantsHarderRule = minRule !== 'single';
  if (mines === 0 && wantsHarderRule) return 'with no mines, the first click clears the board';
  const neighbours = keptFreeCells(size, start, 'opening').length - 1;
  if (!mustShowZero(width * height, mines, neighbours, firstClick)) return null;
  if (mines >= width * height - neighbours) return NO_ROOM_FOR_ZERO;

  // The zeros surround a lone mine and its numbers, unless those span the board.
  if (mines === 1 && breadth > 3 && wantsHarderRule) return 'one mine needs no rule but single';
  if (breadth > 2) return null;

  // On so narrow a board, every number sees both cells of a rung or neither. A rung with one mine
  // is a coin flip, and a full rung is a wall. Only `count` sees past a wall, and only if the wall
  // on each side of the first click accounts for all the mines.
  if (mines % breadth > 0) return 'two cells across, an odd number of mines leaves a coin flip';
  const [place, length] = width > height ? [start.x, width] : [start.y, height];
  const sidesWithRoom = Number(place > 1) + Number(place < length - 2);
  const canNeedCount = maxRule === 'count' && mines <= sidesWithRoom * breadth;
  if (wantsHarderRule && !canNeedCount) return 'so narrow a board never needs such a rule';
  return null;
}
