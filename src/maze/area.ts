// The shape of a room, and of the tiles of a cell.

/**
 * A rectangle of cells, such as a room, or of tiles.
 *
 * @group Values
 */
export interface Area {
  /** Its leftmost column. */
  readonly x: number;
  /** Its top row. */
  readonly y: number;
  /** The number of its columns. */
  readonly width: number;
  /** The number of its rows. */
  readonly height: number;
}
