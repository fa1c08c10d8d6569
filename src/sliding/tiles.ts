// What makes a list of numbers a board, and the named goals.

import { checkInteger } from '../core/check.js';

export const MAX_SIDE = 100;

/**
 * A goal by name.
 *
 * - `'blank-last'`: the tiles in reading order, and then the blank.
 * - `'blank-first'`: the blank, and then the tiles in reading order.
 * - `'snail'`: a clockwise spiral from the top left, with the blank at its end.
 *
 * @group Values
 */
export type GoalName = 'blank-last' | 'blank-first' | 'snail';

export const GOAL_NAMES: readonly GoalName[] = ['blank-last', 'blank-first', 'snail'];

export function checkSide(name: string, value: unknown): number {
  return checkInteger(name, value, 2, MAX_SIDE);
}

export interface TileFault {
  /** The index of the tile to blame. */
  readonly at: number;
  readonly cause: string;
}

/** A board holds each of 0, 1, 2… once. This gives the first fault of a list that doesn't, or null. */
export function findFault(tiles: readonly number[]): TileFault | null {
  const isPresent = new Uint8Array(tiles.length);
  let at = -1;
  tiles.forEach((tile, i) => {
    if (tile < tiles.length && !isPresent[tile]) isPresent[tile] = 1;
    else if (at < 0) at = i;
  });
  if (at < 0) return null;

  const culprit = tiles[at]!;
  const missing = isPresent.indexOf(0);
  const excess =
    culprit < tiles.length
      ? `${culprit === 0 ? 'the blank' : `tile ${culprit}`} is repeated`
      : `tile ${culprit} is too high for a board of ${tiles.length} cells`;
  const lack = missing === 0 ? 'there is no blank' : `tile ${missing} is missing`;
  return { at, cause: `${excess}, and ${lack}` };
}

export function goalTiles(name: GoalName, width: number, height: number): number[] {
  if (name === 'snail') return snailTiles(width, height);
  const size = width * height;
  const first = name === 'blank-first' ? 0 : 1;
  const tiles: number[] = [];
  for (let cell = 0; cell < size; cell++) tiles.push((cell + first) % size);
  return tiles;
}

function snailTiles(width: number, height: number): number[] {
  const tiles = new Array<number>(width * height).fill(0);
  const strides = [1, width, -1, -width];
  // The legs of the spiral are across and down by turns, and each is a cell shorter than the last.
  const legLengths = [width, height - 1];
  let cell = -1;
  let tile = 1;
  for (let leg = 0; tile < tiles.length; leg++) {
    const length = legLengths[leg % 2]! - Math.floor(leg / 2);
    for (let i = 0; i < length; i++) {
      cell += strides[leg % 4]!;
      // The last cell gets the blank, 0.
      tiles[cell] = tile % tiles.length;
      tile++;
    }
  }
  return tiles;
}
