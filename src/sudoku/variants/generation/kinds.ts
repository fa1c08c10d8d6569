// The kinds that the generator makes, and how some of them belong together.

import { checkArray, checkChoice } from '../../../core/check.js';
import { ALL_SHOWN_BY_SIGN, type Kind } from '../constraint.js';

/**
 * A kind of constraint that {@link generate} can make. {@link Constraint} has the rule of each.
 *
 * - `'cage'`: the cages of a killer, which cover the grid.
 * - `'thermometer'`, `'arrow'`, `'whisper'`, `'renban'`, `'palindrome'` and `'region-sum'`: lines.
 * - `'odd'` and `'even'`: marks in cells. `'quadruple'`: digits on corners.
 * - `'sandwich'` and `'little-killer'`: sums outside the grid.
 * - `'white-dot'`, `'black-dot'`, `'x'`, `'v'` and `'greater'`: signs on some of the sides that they fit.
 * - `'all-white-dots'`, `'all-black-dots'` and `'all-xv'`: those signs on every side that they fit. The
 *   first two make a Kropki puzzle, and the third an XV puzzle.
 * - `'anti-knight'`, `'anti-king'` and `'disjoint-groups'`: rules for the whole grid.
 *
 * @useDeclaredType
 * @group Generating
 */
export type GeneratedKind = (typeof KINDS)[number];

/** Seeds rest on this order. Lines come before signs, which keep off them. */
const KINDS = [
  'cage',
  'palindrome',
  'region-sum',
  'arrow',
  'renban',
  'whisper',
  'thermometer',
  'odd',
  'even',
  'quadruple',
  'v',
  'black-dot',
  'x',
  'white-dot',
  'greater',
  'sandwich',
  'little-killer',
  'anti-knight',
  'anti-king',
  'disjoint-groups',
  'all-white-dots',
  'all-black-dots',
  'all-xv',
] as const;

/** The kinds that shape the full grid itself. */
export const GRID_KINDS = ['anti-knight', 'anti-king', 'disjoint-groups'] as const;

export const ALL_SHOWN_KINDS = ['all-white-dots', 'all-black-dots', 'all-xv'] as const;

/** Each once, in a fixed order, with the signs that they bring. */
export function checkKinds(kinds: unknown): GeneratedKind[] {
  const asked = Array.from(checkArray('kinds', kinds), (kind, i) =>
    checkChoice(`kinds[${i}]`, kind, KINDS),
  );
  if (asked.length === 0) throw new RangeError('kinds must name at least one kind, received none');
  return KINDS.filter((kind) => asked.some((it) => it === kind || it === ALL_SHOWN_BY_SIGN[kind]));
}

/** The kinds, in groups that a puzzle can only do without as a whole. */
export function groupKinds(kinds: readonly Kind[]): Kind[][] {
  const among = (family: readonly Kind[]): Kind[] => family.filter((kind) => kinds.includes(kind));
  const hasAllDots = kinds.includes('all-white-dots') || kinds.includes('all-black-dots');
  const groups = [
    hasAllDots ? among(['white-dot', 'black-dot', 'all-white-dots', 'all-black-dots']) : [],
    kinds.includes('all-xv') ? among(['x', 'v', 'all-xv']) : [],
    // Every 9×9 that is anti-knight and anti-king has disjoint groups.
    among(GRID_KINDS).length === GRID_KINDS.length ? [...GRID_KINDS] : [],
  ];
  const alone = kinds.filter((kind) => !groups.flat().includes(kind));
  return [...groups.filter(({ length }) => length > 0), ...alone.map((kind) => [kind])];
}
