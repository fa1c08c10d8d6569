// Cutting a full grid into the cages of a killer, and cutting a part of it anew. Under a symmetry, each
// cage is its own image or that of another. Seeds rest on every number here.

import type { Task } from '../../../core/driver.js';
import type { Cells } from '../../../digits/cells.js';
import { sorted } from '../cells.js';
import type { Constraint } from '../constraint.js';
import type { SolutionGrid } from './solution-grid.js';

/** Each is connected and repeats no digit. Together they cover the grid. */
export type Cages = readonly Cells[];

/** A new cage grows to one of these lengths, if it has the room. */
const LENGTHS = [2, 2, 2, 2, 2, 3, 3, 4, 4, 5];
const LEAST_AVERAGE = 2.7;
/** For an easy puzzle, and for a 4×4, which longer cages always leave with several solutions. */
const SHORT_LENGTHS = [2, 2, 2, 3];
const LEAST_SHORT_AVERAGE = 2;
const LONGEST = 7;
/** A cage of one cell is a given digit in disguise. */
const CELLS_FOR_EACH_SINGLE = 60;
const MOST_CUTS = 200;

export class CageCutter {
  readonly grid: SolutionGrid;
  private readonly lengths: readonly number[];
  private readonly leastAverage: number;

  constructor(grid: SolutionGrid, isEasy: boolean) {
    const isShort = isEasy || grid.size === 4;
    this.grid = grid;
    this.lengths = isShort ? SHORT_LENGTHS : LENGTHS;
    this.leastAverage = isShort ? LEAST_SHORT_AVERAGE : LEAST_AVERAGE;
  }

  /** Undefined if no cut of this grid is good enough, as may happen under a symmetry. */
  *cutAll(): Task<Cages | undefined> {
    for (let i = 0; i < MOST_CUTS; i++) {
      const cages = yield* this.cut([], this.grid.allCells());
      if (this.areLongEnough(cages)) return cages;
    }
    return undefined;
  }

  /** Cuts the cage of `cell` and two of its neighbours anew. It may give the same cages again. */
  *recut(cages: Cages, cell: number): Task<Cages> {
    const { grid } = this;
    let near = cageOf(cages, cell);
    for (let i = 0; i < 2; i++) {
      near = [...near, ...cageOf(cages, grid.pick(grid.around(near)))];
    }
    const area = this.withImage(near).flat();
    const next = yield* this.cut(without(cages, area), area);
    return this.areLongEnough(next) ? next : cages;
  }

  /** Joins the cage of `cell` to a neighbour. Undefined if it fits none. */
  merge(cages: Cages, cell: number): Cages | undefined {
    const own = cageOf(cages, cell);
    return this.join(without(cages, this.withImage(own).flat()), own);
  }

  /** In reading order. */
  asConstraints(cages: Cages): Constraint[] {
    const { grid } = this;
    return cages
      .map(sorted)
      .sort((a, b) => a[0]! - b[0]!)
      .map((cells) => ({ kind: 'cage', cells: grid.pointsOf(cells), sum: grid.sumOf(cells) }));
  }

  private *cut(kept: Cages, area: Cells): Task<Cages> {
    const { grid } = this;
    let cages = kept;
    const free = new Set(grid.random.shuffle([...area]));
    const freeAround = (cells: Cells): number[] =>
      grid.around(cells).filter((cell) => free.has(cell));
    // Beginning in a dead end, or on the axis of a symmetry, leaves fewer cells on their own.
    const isTight = (cell: number): boolean =>
      freeAround([cell]).length <= 1 ||
      (grid.symmetry !== 'none' && grid.imageOf([cell])[0] === cell);
    while (free.size > 0) {
      let cage: Cells = [[...free].find(isTight) ?? [...free][0]!];
      const length = grid.pick(this.lengths);
      while (cage.length < length) {
        const options = freeAround(cage).filter((cell) => this.isCage([...cage, cell]));
        if (options.length === 0) break;
        cage = this.withImage([...cage, grid.pick(options)])[0]!;
      }
      const added = this.withImage(cage);
      for (const cell of added.flat()) free.delete(cell);
      cages = (cage.length === 1 && this.join(cages, cage)) || [...cages, ...added];
      yield;
    }
    return cages;
  }

  /** Adds some cells to the shortest cage that can take them. */
  private join(cages: Cages, cells: Cells): Cages | undefined {
    const around = this.grid.around(cells);
    const [host] = cages
      .filter(
        (cage) => cage.some((cell) => around.includes(cell)) && this.isCage([...cage, ...cells]),
      )
      .sort((a, b) => a.length - b.length);
    const joined = host && this.withImage([...host, ...cells]);
    return joined && [...without(cages, joined.flat()), ...joined];
  }

  /** Some cells and their image: two cages, or one if they overlap. */
  private withImage(cells: Cells): Cages {
    if (this.grid.symmetry === 'none') return [cells];
    const image = this.grid.imageOf(cells);
    const others = image.filter((cell) => !cells.includes(cell));
    return others.length < image.length ? [[...cells, ...others]] : [cells, image];
  }

  private isCage(cells: Cells): boolean {
    const { grid } = this;
    const longest = Math.min(LONGEST, grid.size - 1);
    return this.withImage(cells).every(
      (cage) => cage.length <= longest && new Set(grid.digitsIn(cage)).size === cage.length,
    );
  }

  /** They must be so on average, and few may have a single cell. */
  private areLongEnough(cages: Cages): boolean {
    const { size, symmetry } = this.grid;
    const singles = cages.filter(({ length }) => length === 1).length;
    // No two cells of a diagonal share a side, so a small grid may have no cages for them all.
    const mostSingles = Math.max(
      size ** 2 / CELLS_FOR_EACH_SINGLE,
      Number(symmetry === 'diagonal'),
    );
    return size ** 2 >= this.leastAverage * cages.length && singles <= mostSingles;
  }
}

function cageOf(cages: Cages, cell: number): Cells {
  return cages.find((cage) => cage.includes(cell))!;
}

/** `area` is made of whole cages. */
function without(cages: Cages, area: Cells): Cages {
  return cages.filter((cage) => !area.includes(cage[0]!));
}
