// A Sudoku with constraints.

import { checkInstance } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';
import { checkSudoku, Sudoku } from '../sudoku.js';
import { checkConstraints } from './check.js';
import type { Constraint } from './constraint.js';

const FORMAT = 'sudoku-variant';

/**
 * A Sudoku of any shape, with a list of constraints. Immutable. To play a move, make it on the grid
 * and pass that to {@link Variant.withGrid}.
 *
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * const puzzle = new Variant(Sudoku.empty(9), [{ kind: 'cage', cells, sum: 17 }]);
 * const played = puzzle.withGrid(puzzle.grid.place(cells[0], 8));
 * played.grid.digitAt(cells[0]); // → 8
 * Variant.fromJSON(played.toJSON()).equals(played); // → true
 * ```
 * @group Values
 */
export class Variant {
  /** The shape, the clues, and a player's digits and pencil marks. */
  readonly grid!: Sudoku;
  /** Frozen copies of the constraints, in the order given. Steps and conflicts name them by index. */
  readonly constraints!: readonly Constraint[];

  /**
   * A constraint that is merely impossible, such as a cage of two cells that add up to 18, is
   * accepted, and makes the puzzle `'unsolvable'`.
   *
   * @throws `TypeError` or `RangeError`, which names the place in the list, for an unknown kind or
   * field, a cell outside the grid, or the wrong number of cells.
   */
  constructor(grid: Sudoku, constraints: readonly Constraint[]) {
    fill(this, grid, checkConstraints(constraints, checkSudoku(grid).size));
  }

  /**
   * Reads what {@link Variant.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Variant {
    const { grid, constraints } = openStored(json, FORMAT, 1);
    return new Variant(Sudoku.fromJSON(grid), constraints as Constraint[]);
  }

  /**
   * The same constraints on another grid.
   *
   * @throws What the constructor throws.
   */
  withGrid(grid: Sudoku): Variant {
    if (checkSudoku(grid).size !== this.grid.size) return new Variant(grid, this.constraints);
    return fill(Object.create(Variant.prototype) as Variant, grid, this.constraints);
  }

  /** Whether `other` is a variant with an equal grid, and the same constraints in the same order. */
  equals(other: unknown): boolean {
    return (
      other instanceof Variant &&
      other.grid.equals(this.grid) &&
      JSON.stringify(other.constraints) === JSON.stringify(this.constraints)
    );
  }

  /** Plain data for storage or `postMessage`, with nothing left out. */
  toJSON(): Stored {
    const constraints: unknown = JSON.parse(JSON.stringify(this.constraints));
    return { format: FORMAT, version: 1, grid: this.grid.toJSON(), constraints };
  }
}

function fill(
  variant: { -readonly [Field in keyof Variant]: Variant[Field] },
  grid: Sudoku,
  constraints: readonly Constraint[],
): Variant {
  variant.grid = grid;
  variant.constraints = constraints;
  return Object.freeze(variant);
}

export function checkVariant(variant: unknown): Variant {
  return checkInstance('variant', variant, Variant, 'a Variant', 'parse');
}
