// A maze on a tiling, as a value.

import { checkInstance } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';
import { adjacencyOf } from '../../tilings/adjacency.js';
import { checkTilingCell, Tiling } from '../../tilings/tiling.js';
import { fromBytes } from '../codes.js';
import { listOfCells } from '../ends.js';
import type { CellPair } from '../solving/farthest.js';
import { finish, inSpans, type Work } from '../work.js';
import { Passages, type Crossing } from './passages.js';
import { readCrossings, readDigits, toDigits } from './stored.js';

const FORMAT = 'tiling-maze';

/** Passages hold a typed array, which can't be frozen, so they are kept where no user can reach them. */
const passagesByKey = /* @__PURE__ */ new WeakMap<object, Passages>();

/**
 * An immutable maze on a tiling, as {@link generate} makes it. A cell is a number from 0.
 *
 * @example
 * ```ts
 * import { generate } from 'puzzle-engines/maze/tilings';
 * import { graphTiling } from 'puzzle-engines/tilings';
 *
 * const { puzzle } = generate({ tiling: graphTiling([[1], [0, 2], [1]]) });
 * [puzzle.entry, puzzle.exit]; // → [0, 2]
 * puzzle.passagesOf(1); // → [0, 2]
 * ```
 * @group Values
 */
export class TilingMaze {
  /** The cells, and where they lie. */
  declare readonly tiling: Tiling;
  /** The cell where the maze starts. */
  declare readonly entry: number;
  /** The cell where it ends. It differs from the entry, unless there is only one cell. */
  declare readonly exit: number;
  /** Where a tunnel runs under a corridor, in the order of the cells. Only a weave has any. */
  declare readonly crossings: readonly Crossing[];
  /**
   * The open walls, as text that a deep comparison sees. It is also the key to the passages.
   *
   * @internal
   */
  declare readonly walls: { readonly text: string };

  private constructor() {
    throw new TypeError('a TilingMaze comes from generate or from TilingMaze.fromJSON');
  }

  /**
   * Reads what {@link TilingMaze.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): TilingMaze {
    const stored = openStored(json, FORMAT, 1);
    const tiling = Tiling.fromJSON(stored.tiling);
    const entry = checkTilingCell('entry', stored.entry, tiling);
    const exit = checkTilingCell('exit', stored.exit, tiling);
    checkEndsDiffer(tiling, entry, exit);
    const passages = new Passages(finish(adjacencyOf(tiling, 'across')));
    readDigits(passages, stored.passages);
    readCrossings(tiling, passages, stored.crossings);
    return finish(mazeOf(tiling, passages, [entry, exit]));
  }

  /**
   * The cells that are one move from this one, in increasing order: the neighbours behind its open
   * walls, and the far end of any tunnel.
   *
   * @throws `RangeError` for a number that is not a cell.
   */
  passagesOf(cell: number): number[] {
    return passagesIn(this).of(checkTilingCell('cell', cell, this.tiling));
  }

  /** Whether `other` is a maze on an equal tiling, with the same passages and ends. */
  equals(other: unknown): boolean {
    return (
      other instanceof TilingMaze &&
      this.entry === other.entry &&
      this.exit === other.exit &&
      this.tiling.equals(other.tiling) &&
      this.walls.text === other.walls.text &&
      JSON.stringify(this.crossings) === JSON.stringify(other.crossings)
    );
  }

  /** Plain data for storage or `postMessage`, with about one character for each cell. */
  toJSON(): Stored {
    return {
      format: FORMAT,
      version: 1,
      tiling: this.tiling.toJSON(),
      passages: toDigits(passagesIn(this)),
      crossings: this.crossings.map((crossing) => ({ ...crossing })),
      entry: this.entry,
      exit: this.exit,
    };
  }
}

/** A maze from parts that are known to be sound. Nothing may change the passages afterwards. */
export function* mazeOf(
  tiling: Tiling,
  passages: Passages,
  [entry, exit]: CellPair,
): Work<TilingMaze> {
  const { bytes, crossings } = passages;
  let text = '';
  yield* inSpans(bytes.length, (from, to) => (text += fromBytes(bytes.subarray(from, to))));
  const walls = Object.freeze({ text });
  passagesByKey.set(walls, passages);
  const fields = { tiling, entry, exit, crossings: Object.freeze(crossings), walls };
  return Object.freeze(Object.assign(Object.create(TilingMaze.prototype) as TilingMaze, fields));
}

export function passagesIn(maze: TilingMaze): Passages {
  return passagesByKey.get(maze.walls)!;
}

export function checkMaze(maze: unknown): TilingMaze {
  return checkInstance<TilingMaze>('maze', maze, TilingMaze, 'a TilingMaze');
}

export function checkEndsDiffer(tiling: Tiling, entry: number, exit: number): void {
  if (entry === exit && tiling.cellCount > 1) {
    throw new RangeError(`entry and exit must differ, but both are ${entry}`);
  }
}

export function checkCells(name: string, value: unknown, tiling: Tiling): number[] {
  return listOfCells(name, value).map((cell) => checkTilingCell(name, cell, tiling));
}
