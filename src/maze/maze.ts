// The maze as a value.

import { Cell, checkCell, type Point } from '../core/cell.js';
import { checkArray, checkInstance, checkObject } from '../core/check.js';
import type { Direction } from '../core/direction.js';
import { checkOptions } from '../core/options.js';
import { openStored, type Stored } from '../core/stored.js';
import {
  bareMazeOf,
  CELL_CODES,
  checkSize,
  codeAt,
  OUTSIDE,
  translateRows,
  WALLS,
  type BareMaze,
} from './codes.js';
import { sideNumberOf, editedCodes, type WallEdit } from './edits.js';
import { resolveEnds, type EndOptions, type Ends } from './ends.js';
import { describeDisagreement, findDisagreements, fromHexRows, toHexRows } from './hex-rows.js';
import { checkMask, closedMaze, isWithin, maskOf, type Mask } from './mask.js';
import { checkStoredRows } from './stored-rows.js';

const FORMAT = 'maze';

/**
 * A grid of cells with walls between them, an entry and an exit. Immutable, and a byte a cell.
 * Neighbours always agree on the wall that they share.
 *
 * @example
 * ```ts
 * import { Maze, Pattern42 } from 'puzzle-engines/maze';
 *
 * const maze = new Maze(9, 7, Pattern42.forSize(9, 7));
 * [maze.has({ x: 8, y: 6 }), maze.has({ x: 9, y: 0 })]; // → [true, false]
 * [...maze.cells()].length; // → 45
 * maze.walls({ x: 0, y: 0 }); // → 15
 * maze.openWall({ x: 0, y: 0 }, 'E').walls({ x: 1, y: 0 }); // → 7
 * ```
 * @group Values
 */
export class Maze {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** Where the maze starts. */
  readonly entry: Cell;
  /** Where it ends. This is the entry only in a maze of one cell. */
  readonly exit: Cell;
  /** The exit and any cell that is as good to reach, as in a micromouse maze, row by row. */
  readonly goals: readonly Cell[];
  /** @internal */
  readonly codes: readonly string[];

  /**
   * A maze with every wall closed, from its first cell to its last.
   *
   * @throws `RangeError` for a side that is not from 1 to 10,000, or a pattern that is for another
   * size or leaves no cell.
   */
  constructor(width: number, height: number, pattern?: Mask) {
    const size = checkSize(width, height);
    this.width = size.width;
    this.height = size.height;
    const box = pattern === undefined ? undefined : checkMask(pattern, size).box;
    this.codes = Object.freeze(closedMaze(size, box).codes);
    ({ entry: this.entry, exit: this.exit, goals: this.goals } = resolveEnds(this, {}));
    Object.freeze(this);
  }

  /**
   * Reads what {@link Maze.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Maze {
    const stored = openStored(json, FORMAT, 1);
    const rows = checkStoredRows(stored.rows, /[^0-9A-F#]/, '0 to 9, A to F or #');
    if (!rows.some((row) => /[^#]/.test(row))) throw new RangeError('rows must hold a cell');
    const width = rows[0]!.length;
    const bytes = fromHexRows(rows, '#');
    findDisagreements(bytes, width, (index, side) => {
      throw new RangeError(describeDisagreement(bytes, width, index, side).message);
    });
    const bare = bareMazeOf(bytes, width);
    const ends = {
      entry: checkObject('entry', stored.entry),
      exit: checkObject('exit', stored.exit),
      goals: checkArray('goals', stored.goals),
    };
    return mazeOf(bare, resolveEnds(bare, ends as unknown as EndOptions));
  }

  /** The cells that are no part of the maze, perhaps none. It is worked out at each reading. */
  get pattern(): Mask {
    const rows = translateRows(this.codes, `_${CELL_CODES}`, `_${'O'.repeat(16)}`);
    return maskOf(this, { left: 0, top: 0, rows });
  }

  /**
   * Whether `value` is an `{ x, y }` inside the grid, in the pattern or not. It is false, with no
   * error, for anything else.
   */
  has(value: unknown): boolean {
    return isWithin(this, value);
  }

  /** The cells, lazily and row by row, without those of the pattern. */
  *cells(): Generator<Cell, void> {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!(codeAt(this, x, y) & OUTSIDE)) yield new Cell(x, y);
      }
    }
  }

  /**
   * The closed walls of a cell, from 0 to 15: north 1, east 2, south 4 and west 8. A cell of the
   * pattern has 15.
   *
   * @throws `RangeError` for a cell outside the grid.
   */
  walls(cell: Point): number {
    const { x, y } = checkCell('cell', cell, this.width, this.height);
    return codeAt(this, x, y) & WALLS;
  }

  /**
   * Whether that side of the cell has no wall.
   *
   * @throws `RangeError` for a cell outside the grid.
   */
  isOpen(cell: Point, direction: Direction): boolean {
    return (this.walls(cell) & (1 << sideNumberOf(direction))) === 0;
  }

  /**
   * A copy with one wall open.
   *
   * @throws What {@link Maze.withWalls} throws.
   */
  openWall(cell: Point, direction: Direction): Maze {
    return this.withWalls([{ cell, direction, open: true }]);
  }

  /**
   * A copy with one wall closed.
   *
   * @throws What {@link Maze.withWalls} throws.
   */
  closeWall(cell: Point, direction: Direction): Maze {
    return this.withWalls([{ cell, direction, open: false }]);
  }

  /**
   * A copy with the edits made in order, each on both sides of its wall. A row is copied once,
   * however many edits it gets. The border can be opened, as a door; no path leads through it.
   *
   * @throws `RangeError` for a cell outside the grid, or for opening a wall of the pattern.
   */
  withWalls(edits: Iterable<WallEdit>): Maze {
    const { width, height } = this;
    return mazeOf({ width, height, codes: editedCodes(this, edits) }, this);
  }

  /**
   * A copy with another entry, exit or goals. Either of `exit` and `goals` replaces both.
   *
   * @throws `RangeError` for a cell outside the grid or inside the pattern, or an entry that is also
   * the exit or a goal.
   */
  withEnds(ends: EndOptions): Maze {
    checkOptions(checkObject('ends', ends), { entry: true, exit: true, goals: true });
    const { exit, goals } = ends.exit === undefined && ends.goals === undefined ? this : ends;
    const { entry = this.entry } = ends;
    return mazeOf(this, resolveEnds(this, { entry, exit, goals }));
  }

  /** Whether `other` is a maze with the same walls, pattern, entry, exit and goals. */
  equals(other: unknown): boolean {
    return (
      other instanceof Maze &&
      other.height === this.height &&
      other.codes.every((row, y) => row === this.codes[y]) &&
      other.entry.equals(this.entry) &&
      other.exit.equals(this.exit) &&
      other.goals.length === this.goals.length &&
      other.goals.every((goal, i) => goal.equals(this.goals[i]))
    );
  }

  /** Plain data for storage or `postMessage`. Its rows are hexadecimal, with `#` for the pattern. */
  toJSON(): Stored {
    return {
      format: FORMAT,
      version: 1,
      rows: toHexRows(this, '#'),
      entry: this.entry.toJSON(),
      exit: this.exit.toJSON(),
      goals: this.goals.map((goal) => goal.toJSON()),
    };
  }
}

/** A maze from parts that are known to be sound. */
export function mazeOf({ width, height, codes }: BareMaze, { entry, exit, goals }: Ends): Maze {
  const fields = { width, height, codes: Object.freeze(codes), entry, exit, goals };
  return Object.freeze(Object.assign(Object.create(Maze.prototype) as Maze, fields));
}

export function checkMaze(maze: unknown): Maze {
  return checkInstance('maze', maze, Maze, 'a Maze', 'parse');
}
