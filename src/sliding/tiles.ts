// What makes a list of numbers a board, and the named goals.

import { checkInteger } from '../core/check.js';

export const MAX_SIDE = 100;

/**
 * A goal by name: the tiles in reading order with the blank last or first, or in a clockwise spiral
 * from the top left with the blank at its end.
 *
 * @group Values
 */
export type GoalName = 'blank-last' | 'blank-first' | 'snail';

export const GOAL_NAMES: readonly GoalName[] = ['blank-last', 'blank-first', 'snail'];

export function checkSide(name: string, value: unknown): number {
  return checkInteger(name, value, 2, MAX_SIDE);
}

export interface Fault {
  /** The index of the tile to blame. */
  readonly at: number;
  readonly cause: string;
}

/** Why these non-negative integers are not each of 0, 1, 2… once, or null if they are. */
export function findFault(tiles: readonly number[]): Fault | null {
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
  const runs = [width, height - 1];
  for (let turn = 0, cell = -1, tile = 1; tile < tiles.length; turn++) {
    for (let left = runs[turn % 2]!--; left > 0; left--) {
      cell += strides[turn % 4]!;
      tiles[cell] = tile++ % tiles.length;
    }
  }
  return tiles;
}
