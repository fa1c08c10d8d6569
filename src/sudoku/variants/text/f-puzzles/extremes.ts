// A `maximum` cell is greater than each side neighbour that lacks that mark, and a `minimum` cell is
// smaller. They are read as greater-than signs, and are a link's only way to hold such signs.

import { pointAt, type Point } from '../../../../core/cell.js';
import type { Constraint } from '../../constraint.js';
import { areasOf, innerEdges, isInside, nameOf, range } from '../grid.js';

type Extreme = 'maximum' | 'minimum';

export function signsOf(key: Extreme, marked: readonly Point[], size: number): Constraint[] {
  const names = new Set(marked.map(nameOf));
  const isPlain = (cell: Point): boolean => isInside(cell, size) && !names.has(nameOf(cell));
  return marked.flatMap((cell) =>
    [-1, 1]
      .flatMap((step) => [
        { x: cell.x + step, y: cell.y },
        { x: cell.x, y: cell.y + step },
      ])
      .filter(isPlain)
      .map((other) => ({
        kind: 'greater',
        cells: key === 'maximum' ? [cell, other] : [other, cell],
      })),
  );
}

/**
 * The marked cells that make as many of the signs as can be made, and no other. The signs cut the
 * grid into areas, and an area can be marked if all of its signs point out of it, or all into it.
 */
export function marksFor(
  signs: readonly (readonly Point[])[],
  size: number,
): Record<Extreme, Point[]> {
  const pairs = signs.map((cells) => cells.map(({ x, y }) => y * size + x));
  const names = new Set(pairs.flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`]));
  const areas = areasOf(
    size * size,
    innerEdges(size).filter((edge) => !names.has(String(edge))),
  );
  const areasAt = [0, 1].map((end) => new Set(pairs.map((pair) => areas[pair[end]!])));
  const choices = pairs.map((pair) =>
    pair.filter((cell, end) => !areasAt[1 - end]!.has(areas[cell])),
  );
  // An area that some sign needs is marked anyway. Otherwise the smaller one is.
  const needed = new Set(
    choices.flatMap((cells) => (cells.length === 1 ? [areas[cells[0]!]] : [])),
  );
  const costOf = (cell: number): number =>
    needed.has(areas[cell]) ? 0 : areas.filter((it) => it === areas[cell]).length;
  const marked = new Set<number | undefined>();
  const seen = new Set<string>();
  pairs.forEach((pair, i) => {
    const [first, second] = choices[i]!.sort((a, b) => costOf(a) - costOf(b));
    // A sign that comes twice has a mark at each end.
    marked.add(areas[(seen.has(String(pair)) ? second : first) ?? -1]);
    seen.add(String(pair));
  });
  const cells = [...new Set([...pairs.flat(), ...range(size * size)])];
  const markedAt = (end: number): Point[] =>
    cells
      .filter((cell) => marked.has(areas[cell]) && areasAt[end]!.has(areas[cell]))
      .map((cell) => pointAt(cell, size));
  return { maximum: markedAt(0), minimum: markedAt(1) };
}
