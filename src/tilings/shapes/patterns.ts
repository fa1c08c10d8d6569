// The three patterns that come in rows and columns. In each, the largest circle that fits in a cell is
// one unit across.

export type Vector = readonly [x: number, y: number];

/** One of the forms that a cell of a pattern takes. */
export interface CellForm {
  /** From the top left of its column and row. */
  readonly center: Vector;
  /** From the centre, clockwise. Side i runs from corner i to the next. */
  readonly corners: readonly Vector[];
  /** In columns and rows, the step across each side. */
  readonly across: readonly Vector[];
  /** The steps to the cells that share only a corner. */
  readonly diagonal: readonly Vector[];
}

export interface LatticePattern {
  readonly columnWidth: number;
  readonly rowHeight: number;
  /** Whether the odd rows lie half a column to the right. */
  readonly isStaggered: boolean;
  readonly tileAt: (x: number, y: number) => CellForm;
}

const ROOT_3 = 1.7320508075688772;

export function squares(): LatticePattern {
  // prettier-ignore
  const tile: CellForm = {
    center: [0.5, 0.5],
    corners: [[0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]],
    across: [[1, 0], [0, 1], [-1, 0], [0, -1]],
    diagonal: [[1, 1], [-1, 1], [-1, -1], [1, -1]],
  };
  return { columnWidth: 1, rowHeight: 1, isStaggered: false, tileAt: () => tile };
}

/** With a corner at the top. */
export function hexagons(): LatticePattern {
  const tip = 1 / ROOT_3;
  const waist = tip / 2;
  // prettier-ignore
  const tileOfRow = (shift: number): CellForm => ({
    center: [0.5 + shift / 2, tip],
    corners: [[0.5, -waist], [0.5, waist], [0, tip], [-0.5, waist], [-0.5, -waist], [0, -tip]],
    across: [[1, 0], [shift, 1], [shift - 1, 1], [-1, 0], [shift - 1, -1], [shift, -1]],
    diagonal: [],
  });
  const tiles = [tileOfRow(0), tileOfRow(1)];
  return {
    columnWidth: 1,
    rowHeight: tip + waist,
    isStaggered: true,
    tileAt: (_, y) => tiles[y & 1]!,
  };
}

/** The first points up, and they alternate along a row and down a column. */
export function triangles(): LatticePattern {
  const half = ROOT_3 / 2;
  // prettier-ignore
  const up: CellForm = {
    center: [half, 1],
    corners: [[0, -1], [half, 0.5], [-half, 0.5]],
    across: [[1, 0], [0, 1], [-1, 0]],
    diagonal: [[-1, -1], [0, -1], [1, -1], [-2, 0], [2, 0], [-2, 1], [-1, 1], [1, 1], [2, 1]],
  };
  const halfTurn = (pairs: readonly Vector[]): Vector[] => pairs.map(([x, y]) => [-x, -y]);
  const down: CellForm = {
    center: [half, 0.5],
    corners: halfTurn(up.corners),
    across: halfTurn(up.across),
    diagonal: halfTurn(up.diagonal),
  };
  return {
    columnWidth: half,
    rowHeight: 1.5,
    isStaggered: false,
    tileAt: (x, y) => ((x + y) & 1 ? down : up),
  };
}
