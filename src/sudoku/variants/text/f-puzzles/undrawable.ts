// Constraints whose drawing in a link would mean something else.

import type { Constraint } from '../../constraint.js';
import { nameOf } from '../grid.js';

/** What the constraint is, if it is one of them. */
export function faultInDrawing(constraint: Constraint): string | undefined {
  if (!('cells' in constraint)) return undefined;
  const { kind, cells } = constraint;
  const [first, last] = [cells[0]!, cells.at(-1)!];
  const extent = (axis: 'x' | 'y', points = cells): number =>
    Math.max(...points.map((it) => it[axis])) - Math.min(...points.map((it) => it[axis]));
  switch (constraint.kind) {
    case 'white-dot':
    case 'black-dot':
    case 'x':
    case 'v':
    case 'greater':
      return extent('x') + extent('y') > 1
        ? `a sign (${kind}) between cells that share no side`
        : undefined;
    case 'quadruple':
      return extent('x') + extent('y') > 2
        ? 'a quadruple that is not around one corner'
        : undefined;
    case 'between':
      return cells.length < 2 ? 'a between line of one cell' : undefined;
    case 'region-sum':
      return cells.length > 1 && nameOf(first) === nameOf(last)
        ? 'a region sum line that ends where it starts, which is read as a loop'
        : undefined;
    case 'clone': {
      const moves = constraint.copies.map(({ x, y }, i) => `${x - cells[i]!.x} ${y - cells[i]!.y}`);
      return new Set(moves).size > 1 ? 'a clone whose copy has another shape' : undefined;
    }
    case 'arrow': {
      const { circle } = constraint;
      const isAt = (dx: number, dy: number): boolean =>
        circle.every(({ x, y }, i) => x === circle[0]!.x + i * dx && y === circle[0]!.y + i * dy);
      if (circle.map(nameOf).includes(nameOf(first))) return 'an arrow that counts its own circle';
      return isAt(1, 0) || isAt(0, 1)
        ? undefined
        : 'an arrow whose circle has a gap, or is not in reading order';
    }
    default:
      return undefined;
  }
}
