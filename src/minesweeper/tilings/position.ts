// What the player sees, on a tiling.

import { checkArray, checkInstance, checkInteger, mismatch } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';
import { checkTilingCell, Tiling } from '../../tilings/tiling.js';
import type { CellView } from '../position.js';
import { checkPlayableTiling, MAX_TOUCHING } from './limits.js';

const FORMAT = 'minesweeper-tiling-position';

/**
 * What the player sees on a tiling: open numbers, covered cells, marks and the total number of mines.
 * Immutable. It may contradict itself; {@link hint} and {@link probabilities} then answer
 * `'unsolvable'`.
 *
 * @example
 * ```ts
 * import { TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { triangleTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = triangleTiling({ width: 3, height: 1 });
 * new TilingPosition(tiling, 1).viewAt(0); // → 'covered'
 * new TilingPosition(tiling, 1, [1, 'covered', 'flagged']).viewAt(0); // → 1
 * ```
 * @group Values
 */
export class TilingPosition {
  /** The cells, and which of them touch. */
  readonly tiling: Tiling;
  /** The total number of mines, flagged or not. */
  readonly mines: number;
  /** What each cell shows. */
  readonly views: readonly CellView[];

  /**
   * A position from its total of mines and what each cell shows. Without `views`, every cell is
   * covered, as at the start of a game.
   *
   * @throws `RangeError` or `TypeError` for more mines than cells, for anything but one view for each
   * cell, and for a graph in which a cell touches more than 127 others.
   */
  constructor(tiling: Tiling, mines: number, views?: readonly CellView[]) {
    this.tiling = checkPlayableTiling(tiling);
    const { cellCount } = tiling;
    this.mines = checkInteger('mines', mines, 0, cellCount);
    this.views = Object.freeze(
      views === undefined
        ? new Array<CellView>(cellCount).fill('covered')
        : checkViews(views, cellCount),
    );
    Object.freeze(this);
  }

  /**
   * Reads what {@link TilingPosition.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): TilingPosition {
    const stored = openStored(json, FORMAT, 1);
    const views = checkArray('views', stored.views) as CellView[];
    return new TilingPosition(Tiling.fromJSON(stored.tiling), stored.mines as number, views);
  }

  /**
   * What the cell shows.
   *
   * @throws `RangeError` for a cell outside the tiling.
   */
  viewAt(cell: number): CellView {
    return this.views[checkTilingCell('cell', cell, this.tiling)]!;
  }

  /** Whether `other` is a position on an equal tiling that shows the same, with as many mines. */
  equals(other: unknown): boolean {
    return (
      other instanceof TilingPosition &&
      this.tiling.equals(other.tiling) &&
      this.mines === other.mines &&
      this.views.every((view, cell) => view === other.views[cell])
    );
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    const tiling = this.tiling.toJSON();
    return { format: FORMAT, version: 1, tiling, mines: this.mines, views: [...this.views] };
  }
}

export function checkTilingPosition(position: unknown): TilingPosition {
  return checkInstance('position', position, TilingPosition, 'a TilingPosition');
}

function checkViews(views: unknown, cellCount: number): CellView[] {
  const given = checkArray('views', views);
  if (given.length !== cellCount) {
    throw mismatch('the length of views', `${cellCount}, one for each cell`, given.length, true);
  }
  // A game builds a position at every move, and `Array.from` takes several times as long.
  const copy = new Array<CellView>(cellCount);
  for (let cell = 0; cell < cellCount; cell++) copy[cell] = checkView(given[cell], cell);
  return copy;
}

function checkView(view: unknown, cell: number): CellView {
  if (view === 'covered' || view === 'flagged' || view === 'questioned') return view;
  const isNumber = typeof view === 'number';
  // Adding 0 turns -0 into 0.
  if (isNumber && Number.isInteger(view) && view >= 0 && view <= MAX_TOUCHING) return view + 0;
  const expected = `covered, flagged, questioned or an integer from 0 to ${MAX_TOUCHING}`;
  throw mismatch(`views[${cell}]`, expected, view, isNumber || typeof view === 'string');
}
