// A position as hints, probabilities and guesses read it, whatever its cells look like.

import type { Task } from '../../core/driver.js';
import type { Knowledge } from './knowledge.js';

/** From the solver's cells to the user's. `Place` is a cell, and `Shown` an open cell with its number. */
export interface Naming<Place, Shown> {
  readonly place: (cell: number) => Place;
  readonly number: (cell: number) => Shown;
  /** Goes into each step and guess, so that `describe` can work out rows and columns. */
  readonly rows?: { readonly rowLength: number };
}

export interface PositionReader<Place, Shown> {
  readonly cellCount: number;
  readonly naming: Naming<Place, Shown>;
  /** What the position shows, afresh at each call. */
  readonly knowledge: () => Task<Knowledge>;
  /** The flagged cells, in reading order. */
  readonly flags: () => number[];
}
