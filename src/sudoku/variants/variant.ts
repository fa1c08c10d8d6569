// A Sudoku with constraints.

import { checkInstance } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';
import { checkSudoku, Sudoku } from '../sudoku.js';
import { checkAbout, checkDecorations, type About, type Decorations } from './about.js';
import { checkConstraints } from './check.js';
import type { Constraint } from './constraint.js';

const FORMAT = 'sudoku-variant';

/**
 * A Sudoku of any shape, with a list of constraints. Immutable. Play it with {@link newGame}, or
 * change its grid with {@link Variant.withGrid}.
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
  readonly grid: Sudoku;
  /** Frozen copies of the constraints, in the order given. Steps and conflicts name them by index. */
  readonly constraints: readonly Constraint[];
  /** The title, the author and the rules in words, where it has them. */
  readonly about: About;
  /**
   * The drawings and settings of the link that it was read from, under the link's own keys. They
   * change no solution, and {@link format} writes them back as they came.
   */
  readonly decorations: Readonly<Record<string, unknown>>;

  /**
   * A constraint that is merely impossible, such as a cage of two cells that add up to 18, is
   * accepted, and makes the puzzle `'unsolvable'`.
   *
   * @throws `TypeError` or `RangeError`, which names the place in the list, for an unknown kind or
   * field, a cell outside the grid, or the wrong number of cells.
   */
  constructor(grid: Sudoku, constraints: readonly Constraint[], about: About = {}) {
    this.grid = checkSudoku(grid);
    this.constraints = checkConstraints(constraints, grid.size);
    this.about = checkAbout(about);
    this.decorations = Object.freeze({});
    Object.freeze(this);
  }

  /**
   * Reads what {@link Variant.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Variant {
    const { grid, constraints, about, decorations = {} } = openStored(json, FORMAT, 1);
    const variant = new Variant(Sudoku.fromJSON(grid), constraints as Constraint[], about as About);
    return withDecorations(variant, decorations);
  }

  /**
   * The same constraints and words on another grid.
   *
   * @throws What the constructor throws.
   */
  withGrid(grid: Sudoku): Variant {
    if (checkSudoku(grid).size === this.grid.size) return copyOf(this, { grid });
    return new Variant(grid, this.constraints, this.about);
  }

  /** Whether `other` is a variant that is equal in every field. The order of the constraints counts. */
  equals(other: unknown): boolean {
    return (
      other instanceof Variant &&
      other.grid.equals(this.grid) &&
      jsonBesideGrid(other) === jsonBesideGrid(this)
    );
  }

  /** Plain data for storage or `postMessage`, with nothing left out. */
  toJSON(): Stored {
    const rest = JSON.parse(jsonBesideGrid(this)) as object;
    return { format: FORMAT, version: 1, grid: this.grid.toJSON(), ...rest };
  }
}

function jsonBesideGrid({ constraints, about, decorations }: Variant): string {
  const unlessEmpty = (part: object): object | undefined =>
    Object.keys(part).length > 0 ? part : undefined;
  return JSON.stringify({
    constraints,
    about: unlessEmpty(about),
    decorations: unlessEmpty(decorations),
  });
}

/** Skips the constructor, whose checks of the constraints would cost more than a move. */
function copyOf(
  variant: Variant,
  change: { grid: Sudoku } | { decorations: Decorations },
): Variant {
  return Object.freeze(Object.assign(Object.create(Variant.prototype) as Variant, variant, change));
}

export function withDecorations(variant: Variant, decorations: unknown): Variant {
  return copyOf(variant, { decorations: checkDecorations(decorations) });
}

export function checkVariant(variant: unknown): Variant {
  return checkInstance('variant', variant, Variant, 'a Variant', 'parse');
}
