// Which cells are joined already: a disjoint-set forest, with union by size.

/** Each cell holds its parent. A root holds a negative number instead, lower for a larger region. */
export type RegionForest = Int32Array;

/** What a cell holds while it is a region of its own. */
export const ALONE = -1;

export function rootOf(regions: RegionForest, cell: number): number {
  let root = cell;
  while (regions[root]! >= 0) root = regions[root]!;
  let on = cell;
  while (on !== root) {
    const parent = regions[on]!;
    regions[on] = root;
    on = parent;
  }
  return root;
}

/** The cell two steps nearer the root, or the root, with no branch. */
export function grandparentOf(regions: RegionForest, cell: number): number {
  return parentOf(regions, parentOf(regions, cell));
}

function parentOf(regions: RegionForest, cell: number): number {
  const parent = regions[cell]!;
  const isRoot = parent >> 31;
  return (cell & isRoot) | (parent & ~isRoot);
}

export function unite(regions: RegionForest, a: number, b: number): void {
  const first = rootOf(regions, a);
  const second = rootOf(regions, b);
  if (first !== second) uniteRoots(regions, first, second);
}

export function uniteRoots(regions: RegionForest, first: number, second: number): void {
  const larger = regions[first]! <= regions[second]! ? first : second;
  const smaller = first + second - larger;
  regions[larger]! += regions[smaller]!;
  regions[smaller] = larger;
}
