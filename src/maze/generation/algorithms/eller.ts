// Eller's algorithm: carve a row at a time, knowing only which of its cells are joined through the
// rows above. Passages can't cross, so each such set is a ring of columns in order, and two neighbours
// are in one set exactly when one follows the other in a ring (John Tromp's observation).

import type { Random } from '../../../core/random.js';
import { EAST, EAST_WALL, SOUTH, SOUTH_WALL } from '../../codes.js';
import type { Work } from '../../work.js';
import type { GridCarver } from '../carver.js';

export class EllerRows {
  private readonly following: Int32Array;
  private readonly preceding: Int32Array;
  private readonly openings: Uint8Array;

  constructor(
    width: number,
    private readonly random: Random,
  ) {
    this.following = new Int32Array(width).map((_, x) => x);
    this.preceding = this.following.slice();
    this.openings = new Uint8Array(width);
  }

  /** The east and south walls that the next row opens, in a buffer that the next call reuses. */
  next(isLast: boolean): Uint8Array {
    const { random, following, preceding, openings } = this;
    for (let x = 0; x < openings.length; x++) {
      const coins = random.next();
      let opened = 0;
      if (x + 1 < openings.length && following[x] !== x + 1 && (isLast || coins & 1)) {
        this.link(preceding[x + 1]!, following[x]!);
        this.link(x, x + 1);
        opened = EAST_WALL;
      }
      // The last of a set must go down, or the set would be shut in.
      if (following[x] === x || coins & 2) {
        opened |= SOUTH_WALL;
      } else if (!isLast) {
        this.link(preceding[x]!, following[x]!);
        this.link(x, x);
      }
      openings[x] = isLast ? opened & EAST_WALL : opened;
    }
    return openings;
  }

  private link(from: number, to: number): void {
    this.following[from] = to;
    this.preceding[to] = from;
  }
}

export function* eller(carver: GridCarver): Work {
  const { grid, random } = carver;
  const rows = new EllerRows(grid.width, random);
  for (let y = 0; y < grid.height; y++) {
    carveRow(carver, grid.indexAt(0, y), rows.next(y === grid.height - 1));
    yield grid.width;
  }
}

function carveRow(carver: GridCarver, row: number, openings: Uint8Array): void {
  for (let x = 0; x < openings.length; x++) {
    if (openings[x]! & EAST_WALL && carver.isInner(row + x, EAST)) carver.open(row + x, EAST);
    if (openings[x]! & SOUTH_WALL && carver.isInner(row + x, SOUTH)) carver.open(row + x, SOUTH);
  }
}
