// Goals, and whether one can be reached.

import { mismatch } from '../core/check.js';
import { checkBoard, SlidingBoard } from './board.js';
import { hasSolution, isGoal, puzzleOf, type Puzzle } from './solving/puzzle.js';
import { GOAL_NAMES, goalTiles, type GoalName } from './tiles.js';

/**
 * Where the tiles should end: a goal's name, or any board of the same shape.
 *
 * @group Values
 */
export type Goal = GoalName | SlidingBoard;

export function resolveGoal(width: number, height: number, goal: Goal = 'blank-last'): number[] {
  if (goal instanceof SlidingBoard) {
    if (goal.width === width && goal.height === height) return [...goal.tiles];
    throw new RangeError(
      `goal must be ${width}×${height} like the board, received ${goal.width}×${goal.height}`,
    );
  }
  if (GOAL_NAMES.includes(goal)) return goalTiles(goal, width, height);
  const expected = `${GOAL_NAMES.join(', ')} or a SlidingBoard`;
  throw mismatch('goal', expected, goal, typeof goal === 'string');
}

export function resolvePuzzle(board: SlidingBoard, goal: Goal | undefined): Puzzle {
  const { width, height, tiles } = checkBoard(board);
  return puzzleOf(tiles, resolveGoal(width, height, goal), width);
}

/**
 * Tells whether a board is solvable: whether any moves lead to its goal, which is `'blank-last'` by
 * default. Exactly half of all boards can reach a given goal. It takes one pass over the tiles, and no
 * search.
 *
 * @throws `RangeError` for a goal of another shape or an unknown name.
 * @example
 * ```ts
 * import { isSolvable, parse } from 'puzzle-engines/sliding';
 *
 * const board = parse('2 1 3/4 5 6/7 8 0');
 * isSolvable(board); // → false
 * isSolvable(board, 'snail'); // → true
 * ```
 * @group Solving
 */
export function isSolvable(board: SlidingBoard, goal?: Goal): boolean {
  return hasSolution(resolvePuzzle(board, goal));
}

/**
 * Whether a board is its goal, which is `'blank-last'` by default. It takes one pass over the tiles.
 *
 * @throws `RangeError` for a goal of another shape or an unknown name.
 * @example
 * ```ts
 * import { isSolved, parse } from 'puzzle-engines/sliding';
 *
 * const board = parse('1 2 3/8 0 4/7 6 5');
 * isSolved(board); // → false
 * isSolved(board, 'snail'); // → true
 * ```
 * @group Playing
 */
export function isSolved(board: SlidingBoard, goal?: Goal): boolean {
  return isGoal(resolvePuzzle(board, goal));
}
