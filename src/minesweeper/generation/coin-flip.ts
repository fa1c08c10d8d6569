// Early rejection of a draw that no logic can clear. In these shapes, the mines (m) can trade places
// with the safe cells (s), and no number changes. A # is a mine, or is off the board.
//
//     # . . #      # . . . . . #      # . . #
//     # m s #      # m s . m s #      . m s .
//     # . . #      # . . . . . #      . s m .
//                                     # . . #
//
// Rejecting such a board is sound, and so keeps the draws uniform.

import type { Minefield } from '../solving/minefield.js';
import type { SquareGrid } from '../solving/square-grid.js';

/** The first click, `start`, is known to be safe, so it is never part of a coin flip. */
export function hasCoinFlip({ mines, grid }: Minefield<SquareGrid>, start: number): boolean {
  const { stride, isInside } = grid;
  // A mine, or a cell of the margin.
  const showsNoNumber = (cell: number): boolean => mines[cell] === isInside[cell];
  const isFree = (cell: number): boolean => !showsNoNumber(cell) && cell !== start;
  const isWall = (middle: number, across: number): boolean =>
    showsNoNumber(middle) && showsNoNumber(middle - across) && showsNoNumber(middle + across);

  function startsLine(first: number, along: number, across: number): boolean {
    if (!isWall(first - along, across)) return false;
    for (let mine = first; mines[mine] && isFree(mine + along); mine += 3 * along) {
      if (isWall(mine + 2 * along, across)) return true;
    }
    return false;
  }

  function startsSquare(mine: number, side: number): boolean {
    return (
      mines[mine + stride + side] === 1 &&
      showsNoNumber(mine - stride - side) &&
      showsNoNumber(mine - stride + 2 * side) &&
      showsNoNumber(mine + 2 * stride - side) &&
      showsNoNumber(mine + 2 * stride + 2 * side) &&
      isFree(mine + side) &&
      isFree(mine + stride)
    );
  }

  for (let mine = 0; mine < mines.length; mine++) {
    if (mines[mine] === 0) continue;
    if (
      startsLine(mine, 1, stride) ||
      startsLine(mine, -1, stride) ||
      startsLine(mine, stride, 1) ||
      startsLine(mine, -stride, 1) ||
      startsSquare(mine, 1) ||
      startsSquare(mine, -1)
    ) {
      return true;
    }
  }
  return false;
}
