// A board or a position as the solver reads it, whatever its cells look like. The square grid and a
// tiling each provide these readers, and every search is written once on top of them.

import type { Task } from '../../core/driver.js';
import type { CellView } from '../position.js';
import { inBatches } from './budget.js';
import type { Knowledge } from './knowledge.js';
import type { Minefield } from './minefield.js';

/** From the solver's cells to the user's. `Place` is a cell, and `Shown` an open cell with its number. */
export interface CellConverter<Place, Shown> {
  readonly placeOf: (cell: number) => Place;
  readonly shownOf: (cell: number, value: number) => Shown;
  /** Goes into each step and guess, so that `describe` can work out rows and columns. */
  readonly rows?: { readonly rowLength: number };
}

export interface GridReader<Place = unknown, Shown = unknown> extends CellConverter<Place, Shown> {
  readonly cellCount: number;
  readonly mines: number;
  /** A new `Knowledge`, after its `cover`. */
  readonly cover: (isCovered?: (rank: number) => boolean) => Task<Knowledge>;
}

export interface PositionReader<Place = unknown, Shown = unknown> extends GridReader<Place, Shown> {
  readonly viewAt: (rank: number) => CellView;
}

export interface BoardReader<Place = unknown, Shown = unknown> extends GridReader<Place, Shown> {
  /** The rank of the first click. It throws unless that is a safe cell. */
  readonly checkStart: (start: unknown) => number;
  readonly minefield: () => Task<Minefield>;
}

/** What a position shows. Flags and question marks are only the player's opinion, and are ignored. */
export function* knowledgeOf({ cellCount, cover, viewAt }: PositionReader): Task<Knowledge> {
  const knowledge = yield* cover((rank) => typeof viewAt(rank) !== 'number');
  yield* inBatches(cellCount, (i) => {
    // The work list is a stack, and the first cell is to come first.
    const rank = cellCount - 1 - i;
    const view = viewAt(rank);
    if (typeof view === 'number') knowledge.show(knowledge.grid.cellOfRank(rank), view);
  });
  return knowledge;
}

/** The mines, and what the player knows after a first click on the cell of rank `start`. */
export function* openBoard(
  board: BoardReader,
  start: number,
): Task<{ field: Minefield; knowledge: Knowledge }> {
  const field = yield* board.minefield();
  const knowledge = yield* board.cover();
  knowledge.begin(field.numbers, board.mines, field.grid.cellOfRank(start));
  return { field, knowledge };
}
