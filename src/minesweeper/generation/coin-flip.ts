// Early rejection of a draw that no logic can clear.
//
// Take a mine and a safe cell side by side, with only mines or the board's edge in the three cells
// beyond each. Every other number touches both or neither, so swapping the two changes nothing that
// a player can see. Rejecting such a board is sound, and so keeps the draws uniform.

import type { Minefield } from '../solving/minefield.js';

/** The first click, `start`, is known to be safe, so it is never half of a coin flip. */
export function hasCoinFlip(field: Minefield, start: number): boolean {
  const { mines, grid } = field;
  for (let cell = mines.indexOf(1); cell >= 0; cell = mines.indexOf(1, cell + 1)) {
    const distance = Math.abs(cell - start);
    if (distance === 1 || distance === grid.stride) continue;
    if (
      flipsWith(field, cell, 1, grid.stride) ||
      flipsWith(field, cell, -1, grid.stride) ||
      flipsWith(field, cell, grid.stride, 1) ||
      flipsWith(field, cell, -grid.stride, 1)
    ) {
      return true;
    }
  }
  return false;
}

function flipsWith(field: Minefield, mine: number, along: number, across: number): boolean {
  return (
    isWall(field, mine - along, across) &&
    isWall(field, mine + 2 * along, across) &&
    !isSilent(field, mine + along)
  );
}

function isWall(field: Minefield, middle: number, across: number): boolean {
  return (
    isSilent(field, middle) && isSilent(field, middle - across) && isSilent(field, middle + across)
  );
}

/** Whether the cell can never show a number: a mine on the board, or any cell of the margin. */
function isSilent({ mines, grid }: Minefield, cell: number): boolean {
  return mines[cell] === grid.isInside[cell];
}
