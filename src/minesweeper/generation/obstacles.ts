// Requests that the size of a square board rules out, however large it is.

import type { Point } from '../../core/cell.js';
import type { Size } from '../presets.js';
import { COUNT, SINGLE } from '../rules.js';
import type { GenerateRequest } from './request.js';

/** Why no board with a 0 at the first click can meet the request, or null if the size doesn't tell. */
export function obstacleToZero(
  { width, height, mines }: Size,
  start: Point,
  { minLevel, maxLevel }: GenerateRequest,
): string | null {
  const breadth = Math.min(width, height);
  const wantsHarderRule = minLevel > SINGLE;
  if (mines === 0 && wantsHarderRule) return 'with no mines, the first click clears the board';
  // The zeros surround a lone mine and its numbers, unless those span the board.
  if (mines === 1 && breadth > 3 && wantsHarderRule) return 'one mine needs no rule but single';
  if (breadth > 2) return null;

  // On so narrow a board, every number sees both cells of a rung or neither. A rung with one mine
  // is a coin flip, and a full rung is a wall. Only `count` sees past a wall, and only if the wall
  // on each side of the first click accounts for all the mines.
  if (mines % breadth > 0) return 'two cells across, an odd number of mines leaves a coin flip';
  const [place, length] = width > height ? [start.x, width] : [start.y, height];
  const sidesWithRoom = Number(place > 1) + Number(place < length - 2);
  const canNeedCount = maxLevel === COUNT && mines <= sidesWithRoom * breadth;
  if (wantsHarderRule && !canNeedCount) return 'so narrow a board never needs such a rule';
  return null;
}
