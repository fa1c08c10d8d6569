// The four moves of the blank, and how they relate to the cells of a board in reading order.

/**
 * A move of the blank: left (`'L'`), right (`'R'`), down (`'D'`) or up (`'U'`). The tile that it
 * displaces goes the other way.
 *
 * @group Values
 */
export type Move = 'L' | 'R' | 'D' | 'U';

/** Every search tries the moves in this order. A `direction` is an index here, and `^ 1` reverses it. */
export const MOVES: readonly Move[] = ['L', 'R', 'D', 'U'];
export const OFF_BOARD = -1;

const NAMES = { L: 'left', R: 'right', D: 'down', U: 'up' };

export function opposite(move: Move): Move {
  return MOVES[MOVES.indexOf(move) ^ 1]!;
}

/** The cell beside `cell` in the direction `MOVES[direction]`, or `OFF_BOARD`. */
export function neighbour(cell: number, direction: number, width: number, height: number): number {
  if (direction === 0) return cell % width > 0 ? cell - 1 : OFF_BOARD;
  if (direction === 1) return cell % width < width - 1 ? cell + 1 : OFF_BOARD;
  if (direction === 2) return cell + width < width * height ? cell + width : OFF_BOARD;
  return cell >= width ? cell - width : OFF_BOARD;
}

/** {@link neighbour} for all cells, at `4 * cell + direction`. */
export function neighbourTable(width: number, height: number): Int16Array {
  const table = new Int16Array(4 * width * height);
  for (let cell = 0; cell < width * height; cell++) {
    for (let direction = 0; direction < 4; direction++) {
      table[4 * cell + direction] = neighbour(cell, direction, width, height);
    }
  }
  return table;
}

/** A bit for each direction in which the blank can leave `cell` and stay on the board. */
export function exitsOf(cell: number, width: number, height: number): number {
  let exits = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (neighbour(cell, direction, width, height) !== OFF_BOARD) exits |= 1 << direction;
  }
  return exits;
}

export function moveBetween(from: number, to: number): Move {
  if (Math.abs(to - from) === 1) return to < from ? 'L' : 'R';
  return to > from ? 'D' : 'U';
}

/** The moves of a trail, which is the list of cells that the blank visits. */
export function movesAlong(trail: ArrayLike<number>): string {
  const moves: Move[] = [];
  for (let i = 1; i < trail.length; i++) moves.push(moveBetween(trail[i - 1]!, trail[i]!));
  return moves.join('');
}

/** Moves the blank, 0, in place and returns its new cell. `number` counts moves, for the error. */
export function moveBlank(
  tiles: number[],
  width: number,
  blank: number,
  move: Move,
  number: number,
): number {
  const to = neighbour(blank, MOVES.indexOf(move), width, tiles.length / width);
  if (to === OFF_BOARD) {
    const place = `R${Math.floor(blank / width) + 1}C${(blank % width) + 1}`;
    throw new RangeError(
      `move ${number} is illegal: the blank at ${place} can't go ${NAMES[move]} (${move})`,
    );
  }
  tiles[blank] = tiles[to]!;
  tiles[to] = 0;
  return to;
}
