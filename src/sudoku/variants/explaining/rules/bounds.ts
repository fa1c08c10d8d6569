// The bounds of a sum whose digits may repeat, such as an arrow. If the other cells can make no less
// than some amount, a cell can't be too large, and likewise the other way.

import { fullMask, lowestDigit, maskOf } from '../../../../digits/bits.js';
import type { Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import { optionsOf } from '../../solving/model.js';
import type { Cells, Equation } from '../../solving/parts.js';
import { partsOfType, type Board, type Owned } from '../board.js';
import { lookAtEach, marksOutside, optionsIn, Watch, type VariantFinding } from './search.js';

/** Cells of one weight that see one another, so that three of them make at least 6. */
interface Clique {
  readonly cells: Cells;
  readonly weight: number;
}

export function sumBounds(board: Board): Finder {
  const listWatches = (): Watch<{ finding: VariantFinding | undefined }>[] =>
    partsOfType(board, 'sum')
      .filter((sum) => !optionsOf(sum, board.shape.size, board.peers))
      .flatMap((sum) => {
        const cliques = cliquesOf(sum, board);
        return [1, -1].map(
          (side) =>
            new Watch(sum.cells, (state) => ({ finding: overshoots(state, sum, cliques, side) })),
        );
      });
  return lookAtEach(listWatches, (watch, state) => watch.at(state).finding);
}

function cliquesOf({ cells, weights }: Equation, { peers }: Board): Clique[] {
  return [...new Set(weights)].flatMap((weight) =>
    peers
      .distinctGroups(cells.filter((_, i) => weights[i] === weight))
      .map((clique) => ({ cells: clique, weight })),
  );
}

/** The digits that would leave the sum above its total, if `side` is 1, or else below it. */
function overshoots(
  state: Candidates,
  sum: Owned<'sum'>,
  cliques: readonly Clique[],
  side: number,
): VariantFinding | undefined {
  const extremeOf = (cells: Cells, weight: number): number =>
    weight * (side * weight > 0 ? leastOf(state, cells) : mostOf(state, cells));
  const extremes = cliques.map(({ cells, weight }) => extremeOf(cells, weight));
  const added = extremes.reduce((total, part) => total + Math.max(0, part), 0);
  const subtracted = extremes.reduce((total, part) => total + Math.max(0, -part), 0);

  const eliminations = cliques.flatMap(({ cells, weight }, clique) => {
    const keptIn = (position: number): number => {
      const mates = cells.filter((_, i) => i !== position);
      const others = added - subtracted - extremes[clique]! + extremeOf(mates, weight);
      const limit = (sum.total - others) / weight;
      return side * weight > 0 ? digitsUpTo(Math.floor(limit)) : ~digitsUpTo(Math.ceil(limit) - 1);
    };
    return marksOutside(state, cells, keptIn) ?? [];
  });
  if (eliminations.length === 0) return undefined;
  const { cells, owner } = sum;
  const bounds = { side: side > 0 ? 'least' : 'most', added, subtracted } as const;
  return { eliminations, cells, constraints: [owner], sum, bounds, effort: cells.length };
}

function digitsUpTo(digit: number): number {
  return fullMask(Math.max(0, Math.min(digit, 30)));
}

/** Each cell takes its lowest candidate or, if that is taken, the next digit above that is free. */
function leastOf(state: Candidates, cells: Cells): number {
  let taken = 0;
  let total = 0;
  for (const cell of cells) {
    let digit = lowestDigit(optionsIn(state, cell));
    while (taken & maskOf(digit)) digit++;
    taken |= maskOf(digit);
    total += digit;
  }
  return total;
}

function mostOf(state: Candidates, cells: Cells): number {
  let taken = 0;
  let total = 0;
  for (const cell of cells) {
    let digit = 32 - Math.clz32(optionsIn(state, cell));
    while (taken & maskOf(digit)) digit--;
    taken |= maskOf(digit);
    total += digit;
  }
  return total;
}
