// Simple colouring: along a digit's conjugate pairs, cells take two colours in turn, and the digit
// goes in every cell of one colour. A colour that sees itself is false, and so is a cell that sees both.

import { maskOf } from '../../../digits/bits.js';
import {
  cellOf,
  markOf,
  type Candidates,
  type Mark,
} from '../../../digits/explaining/candidates.js';
import type { Finding, FindingStream, MarkLink } from '../../../digits/explaining/rule.js';
import { sizeOf } from './lines.js';
import { pairsOf, type ConjugatePair } from './pairs.js';

export function* findColorings(state: Candidates): FindingStream {
  for (let digit = 1; digit <= sizeOf(state); digit++) {
    const pairs = pairsOf(state, digit, 0, state.layout.houses.length);
    const colors = new Map<number, number>();
    for (const { near: start } of pairs) {
      if (colors.has(start)) continue;
      colors.set(start, 0);
      const cells = [start];
      const tree: ConjugatePair[] = [];
      for (const cell of cells) {
        for (const pair of pairs) {
          if (pair.near !== cell || colors.has(pair.far)) continue;
          colors.set(pair.far, 1 - colors.get(cell)!);
          cells.push(pair.far);
          tree.push(pair);
        }
      }
      // A lone pair proves no more than an intersection does.
      if (cells.length < 3) continue;
      const groups = [0, 1].map((color) => cells.filter((cell) => colors.get(cell) === color));
      const finding = findingOf(state, digit, groups, tree);
      if (finding) yield finding;
    }
  }
}

function findingOf(
  state: Candidates,
  digit: number,
  groups: number[][],
  tree: readonly ConjugatePair[],
): Finding | undefined {
  const [first, second] = groups.map((cells) => {
    return new Set(cells.flatMap((cell) => state.marksSeeing([cell], digit)));
  }) as [Set<Mark>, Set<Mark>];
  const seesItself = (seen: Set<Mark>, cells: number[]): boolean =>
    [...seen].some((mark) => cells.includes(cellOf(mark)));
  const wrong = groups.find((cells, color) => seesItself(color === 0 ? first : second, cells));
  const eliminations = wrong
    ? state.marksIn(wrong, maskOf(digit))
    : [...first].filter((mark) => second.has(mark));
  if (eliminations.length === 0) return undefined;
  return {
    eliminations,
    houses: tree.map(({ house }) => house),
    cells: groups.flat(),
    digits: maskOf(digit),
    links: tree.map(({ near, far }): MarkLink => [
      markOf(near, digit),
      markOf(far, digit),
      'strong',
    ]),
    groups,
  };
}
