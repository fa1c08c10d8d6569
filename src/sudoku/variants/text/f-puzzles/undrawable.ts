// Constraints whose drawing in a link would mean something else.

import type { Constraint } from '../../constraint.js';
import { nameOf } from '../grid.js';

const SIGNS = ['white-dot', 'black-dot', 'x', 'v', 'greater'];

/** What the constraint is, if it is one of them. */
export function faultInDrawing(constraint: Constraint): string | undefined {
  if (!('cells' in constraint)) return undefined;
  const { kind, cells } = constraint;
  const [first, last] = [nameOf(cells[0]!), nameOf(cells.at(-1)!)];
  const extent = (axis: 'x' | 'y'): number =>
    Math.max(...cells.map((it) => it[axis])) - Math.min(...cells.map((it) => it[axis]));
  const spread = extent('x') + extent('y');
  if (SIGNS.includes(kind) && spread > 1)
    return `a sign (${kind}) between cells that share no side`;
  if (kind === 'quadruple' && spread > 2) return 'a quadruple that is not around one corner';
  if (kind === 'between' && cells.length < 2) return 'a between line of one cell';
  if (kind === 'region-sum' && cells.length > 1 && first === last) {
    return 'a region sum line that ends where it starts, which is read as a loop';
  }
  if (kind === 'clone') {
    const moves = constraint.copies.map(({ x, y }, i) => `${x - cells[i]!.x} ${y - cells[i]!.y}`);
    if (new Set(moves).size > 1) return 'a clone whose copy has another shape';
  }
  if (kind === 'arrow') {
    const { circle } = constraint;
    const runs = (dx: number, dy: number): boolean =>
      circle.every(({ x, y }, i) => x === circle[0]!.x + i * dx && y === circle[0]!.y + i * dy);
    if (circle.map(nameOf).includes(first)) return 'an arrow that counts its own circle';
    if (!runs(1, 0) && !runs(0, 1))
      return 'an arrow whose circle has a gap, or is not in reading order';
  }
  return undefined;
}
