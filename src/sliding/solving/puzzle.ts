// A board and its goal as the searches see them. Each tile, and the blank, is named by its home: the
// cell that it has in the goal. Every goal then reads 0, 1, 2…, so the searches can ignore goals.

export interface Puzzle {
  readonly width: number;
  readonly height: number;
  /** The home of what lies on each cell. A search that moves tiles works on a copy. */
  readonly cells: Uint16Array;
  /** The blank's home, and so its name in `cells`. */
  readonly blankHome: number;
}

/** A rectangle within a board. `right` and `bottom` are just outside it. */
export interface SubBoard {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function puzzleOf(tiles: readonly number[], goal: readonly number[], width: number): Puzzle {
  const homeOf = new Uint16Array(tiles.length);
  const cells = new Uint16Array(tiles.length);
  for (let cell = 0; cell < cells.length; cell++) homeOf[goal[cell]!] = cell;
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = homeOf[tiles[cell]!]!;
  return { width, height: tiles.length / width, cells, blankHome: homeOf[0]! };
}

export function blankOf({ cells, blankHome }: Puzzle): number {
  return cells.indexOf(blankHome);
}

export function isGoal({ cells }: Puzzle): boolean {
  return cells.every((home, cell) => home === cell);
}

/** The Manhattan distance between two cells. */
export function manhattan(a: number, b: number, width: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0));
}

/**
 * A move is one swap and takes the blank one step, so the number of swaps that sort the cells and the
 * blank's distance from home are both even or both odd. Johnson and Story (1879) showed that this is
 * the only obstacle.
 */
export function hasSolution(puzzle: Puzzle): boolean {
  const cells = puzzle.cells.slice();
  let swaps = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    while (cells[cell] !== cell) {
      const home = cells[cell]!;
      cells[cell] = cells[home]!;
      cells[home] = home;
      swaps++;
    }
  }
  return (swaps + manhattan(blankOf(puzzle), puzzle.blankHome, puzzle.width)) % 2 === 0;
}

/** A region as a puzzle of its own. Everything outside it must be at home. */
export function crop(puzzle: Puzzle, { left, top, right, bottom }: SubBoard): Puzzle {
  const width = right - left;
  const height = bottom - top;
  const inside = (cell: number): number =>
    (Math.floor(cell / puzzle.width) - top) * width + (cell % puzzle.width) - left;
  const cells = new Uint16Array(width * height);
  puzzle.cells.forEach((home, cell) => {
    const x = cell % puzzle.width;
    const y = Math.floor(cell / puzzle.width);
    if (x >= left && x < right && y >= top && y < bottom) cells[inside(cell)] = inside(home);
  });
  return { width, height, cells, blankHome: inside(puzzle.blankHome) };
}
