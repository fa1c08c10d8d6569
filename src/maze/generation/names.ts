// The names of the algorithms, and the other ways in which people write them.

/**
 * A way to carve a perfect maze, in which exactly one path joins any two cells. The manual has a
 * picture of each.
 *
 * - `'backtracker'`: depth-first search, which gives long, winding corridors.
 * - `'kruskal'`: short branches, in no favoured direction.
 * - `'prim'`: spreads from one cell, so solutions are short.
 * - `'wilson'`: every perfect maze is equally likely.
 * - `'aldous-broder'`: the same mazes as `'wilson'`, made more slowly.
 * - `'hunt-and-kill'`: long corridors, filled in from the top.
 * - `'eller'`: made a row at a time, so {@link streamRows} can stream it.
 * - `'sidewinder'`: a corridor along the top, and the way up to it never turns down.
 * - `'binary-tree'`: every cell leads north or east.
 * - `'recursive-division'`: long walls with one door each.
 * - `'growing-tree'`: from short branches to long corridors, as `bias` chooses.
 *
 * @group Generating
 */
export type Algorithm =
  | 'backtracker'
  | 'kruskal'
  | 'prim'
  | 'wilson'
  | 'aldous-broder'
  | 'hunt-and-kill'
  | 'eller'
  | 'sidewinder'
  | 'binary-tree'
  | 'recursive-division'
  | 'growing-tree';

/**
 * Every algorithm, the default first, as for a menu.
 *
 * @group Generating
 */
export const algorithms: readonly Algorithm[] = /* @__PURE__ */ Object.freeze([
  'backtracker',
  'kruskal',
  'prim',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'eller',
  'sidewinder',
  'binary-tree',
  'recursive-division',
  'growing-tree',
]);

const OTHER_NAMES: readonly (readonly [string, Algorithm])[] = [
  ['dfs', 'backtracker'],
  ['depth-first', 'backtracker'],
  ['depth-first-search', 'backtracker'],
  ['backtracking', 'backtracker'],
  ['recursive-backtracker', 'backtracker'],
  ['recursive-backtracking', 'backtracker'],
  ['hunt-kill', 'hunt-and-kill'],
  ['division', 'recursive-division'],
];

/** Letter case, punctuation and a possessive s make no difference: `Prim's` is `prim`. */
export function findAlgorithm(text: string): Algorithm | undefined {
  const letters = text.toLowerCase().replace(/[\s_'’&-]/g, '');
  const matches = (name: string): boolean =>
    [name, `${name}s`].some((form) => form.replaceAll('-', '') === letters);
  return algorithms.find(matches) ?? OTHER_NAMES.find(([name]) => matches(name))?.[1];
}

/** For an error message. */
export function knownAlgorithms(): string {
  return `one of ${algorithms.join(', ')}, dfs, prims`;
}
