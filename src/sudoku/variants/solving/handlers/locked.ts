// Locked candidates, for all the rows or all the columns at once. Where a line crosses a region, a digit
// that one of the two has only there leaves the rest of the other.

import { layoutOf } from '../../../houses.js';
import type { Shape } from '../../../shape.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Handler, HandlerMarks } from './handler.js';

const handlersByShape = new WeakMap<Shape, Handler[]>();

export function lockedCandidatesOf(shape: Shape): Handler[] {
  if (!handlersByShape.has(shape)) {
    const { size } = shape;
    const { houses } = layoutOf(shape);
    const regions = houses.slice(2 * size, 3 * size);
    const handlers = [0, size].map(
      (first) => new LockedHandler(houses.slice(first, first + size), regions),
    );
    handlersByShape.set(shape, handlers);
  }
  return handlersByShape.get(shape)!;
}

class LockedHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  // By crossing: its cells, where they end in `cells`, its two houses, and its candidates.
  private readonly crossings: Cells[] = [];
  private readonly ends: number[] = [];
  private readonly lines: number[] = [];
  private readonly regions: number[] = [];
  private readonly digits: number[];
  // By house: the digits in at least one of its crossings, and in at least two.
  private readonly once: number[];
  private readonly twice: number[];

  constructor(lines: readonly Cells[], regions: readonly Cells[]) {
    const regionOf: number[] = [];
    for (const [region, cells] of regions.entries()) {
      for (const cell of cells) regionOf[cell] = region;
    }
    const cells: number[] = [];
    lines.forEach((own, line) => {
      for (const region of new Set(own.map((cell) => regionOf[cell]!))) {
        const crossing = own.filter((cell) => regionOf[cell] === region);
        this.crossings.push(crossing);
        this.ends.push(cells.push(...crossing));
        this.lines.push(line);
        this.regions.push(lines.length + region);
      }
    });
    this.cells = cells;
    this.cost = cells.length >> 2;
    this.digits = this.ends.map(() => 0);
    this.once = [...lines, ...regions].map(() => 0);
    this.twice = [...this.once];
  }

  narrow(marks: HandlerMarks): boolean {
    const { cells, ends, lines, regions, digits, once, twice } = this;
    const { masks } = marks;
    for (let house = 0; house < once.length; house++) once[house] = twice[house] = 0;
    for (let crossing = 0, i = 0; crossing < ends.length; crossing++) {
      let mask = 0;
      const end = ends[crossing]!;
      while (i < end) mask |= masks[cells[i++]!]!;
      const line = lines[crossing]!;
      const region = regions[crossing]!;
      digits[crossing] = mask;
      twice[line]! |= once[line]! & mask;
      once[line]! |= mask;
      twice[region]! |= once[region]! & mask;
      once[region]! |= mask;
    }
    for (let crossing = 0; crossing < ends.length; crossing++) {
      const locked = digits[crossing]! & (twice[lines[crossing]!]! ^ twice[regions[crossing]!]!);
      if (locked !== 0 && !marks.require(this.crossings[crossing]!, locked)) return false;
    }
    return true;
  }
}
