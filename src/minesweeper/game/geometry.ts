// All that the rules of play ask of a board's cells. The square grid and a tiling each provide it.

/** A `Board` or a `TilingBoard`. */
export interface AnyBoard {
  readonly mines: number;
  equals(other: unknown): boolean;
}

/**
 * A game numbers its cells from 0, in reading order. A `place` is a cell as the user names it: `{ x, y }`
 * on squares, and that same number on a tiling.
 */
export interface Geometry {
  readonly cellCount: number;
  /** How many cells one of a state's `rows` holds. */
  readonly rowLength: number;
  /** Throws unless `place` is on the board. */
  cellOf(place: unknown): number;
  placeOf(cell: number): unknown;
  touchingOf(cell: number): number[];
  isMine(board: AnyBoard, cell: number): boolean;
  numberAt(board: AnyBoard, cell: number): number;
  /** The `Position` or `TilingPosition` that shows these rows. */
  positionOf(rows: readonly string[]): unknown;
}
