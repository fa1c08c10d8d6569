// The four ways to leave a cell.

/**
 * A side of a cell: north is up, towards row 0, and west is left, towards column 0.
 *
 * @group Cells
 */
export type Direction = 'N' | 'E' | 'S' | 'W';

/** Clockwise from north. `STEP_X` and `STEP_Y` are in the same order. */
export const DIRECTIONS: readonly Direction[] = ['N', 'E', 'S', 'W'];
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];
