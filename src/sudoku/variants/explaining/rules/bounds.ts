// The bounds of a sum whose digits may repeat, such as an arrow. If the other cells can make no less
// than some amount, a cell can't be too large, and likewise the other way.

import { fullMask, lowestDigit, maskOf } from '../../../../digits/bits.js';
import { cellOf, type Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import type { Cells } from '../../../../digits/cells.js';
import { totalOf } from '../../cells.js';
import type { Clique } from '../../solving/peers.js';
import { optionsOf, partsOfType, type Owned } from '../../solving/model.js';
import type { CompiledVariant } from '../compiled.js';
import type { Bounds } from '../evidence.js';
import {
  CellCache,
  eliminationsBy,
  lookAtEach,
  marksOutside,
  optionsIn,
  type VariantFinding,
} from './finder.js';

/** One of the two ways in which a sum can miss: above its total if `side` is 1, or else below. */
interface Limit {
  readonly sum: Owned<'sum'>;
  readonly cliques: readonly Clique[];
  readonly side: number;
  readonly cache: CellCache<VariantFinding | undefined>;
}

export function sumBounds(compiled: CompiledVariant): Finder {
  return lookAtEach(
    () => listLimits(compiled),
    (limit, state) => limit.cache.at(state, () => overshoots(state, limit)),
    (finding, limit) =>
      eliminationsBy(finding).map((eliminations) => ({
        ...finding,
        eliminations,
        *reasons(state) {
          yield limit.sum.cells.length;
          return { bounds: boundsApartFrom(cellOf(eliminations[0]!), state, limit) };
        },
      })),
  );
}

function listLimits(compiled: CompiledVariant): Limit[] {
  const { shape, peers } = compiled;
  return partsOfType(compiled, 'sum')
    .filter((sum) => !optionsOf(sum, shape.size, peers))
    .flatMap((sum) => {
      const cliques = peers.cliquesOf(sum);
      return [1, -1].map((side) => ({ sum, cliques, side, cache: new CellCache(sum.cells) }));
    });
}

/** The digits that would take the sum past its total. */
function overshoots(state: Candidates, { sum, cliques, side }: Limit): VariantFinding | undefined {
  const extremeOf = (cells: Cells, weight: number): number =>
    weight * totalOf(extremeDigits(state, cells, side * weight > 0));
  const extremes = cliques.map(({ cells, weight }) => extremeOf(cells, weight));
  const extreme = totalOf(extremes);

  const eliminations = cliques.flatMap(({ cells, weight }, clique) => {
    const keptIn = (position: number): number => {
      const mates = cells.filter((_, i) => i !== position);
      const others = extreme - extremes[clique]! + extremeOf(mates, weight);
      const limit = (sum.total - others) / weight;
      return side * weight > 0 ? digitsUpTo(Math.floor(limit)) : ~digitsUpTo(Math.ceil(limit) - 1);
    };
    return marksOutside(state, cells, keptIn) ?? [];
  });
  if (eliminations.length === 0) return undefined;
  const { cells, owner } = sum;
  return { eliminations, cells, constraints: [owner], sum, effort: cells.length };
}

function boundsApartFrom(struck: number, state: Candidates, { sum, cliques, side }: Limit): Bounds {
  const digits = sum.cells.map((): number | null => null);
  let [added, subtracted] = [0, 0];
  for (const { cells, weight } of cliques) {
    const others = cells.filter((cell) => cell !== struck);
    extremeDigits(state, others, side * weight > 0).forEach((digit, i) => {
      digits[sum.cells.indexOf(others[i]!)] = digit;
      if (weight > 0) added += weight * digit;
      else subtracted -= weight * digit;
    });
  }
  return { side: side > 0 ? 'least' : 'most', added, subtracted, digits };
}

function digitsUpTo(digit: number): number {
  return fullMask(Math.max(0, Math.min(digit, 30)));
}

/** Each cell takes its lowest candidate or, if that is taken, the next free digit; or its highest. */
function extremeDigits(state: Candidates, cells: Cells, isLowest: boolean): number[] {
  let taken = 0;
  return cells.map((cell) => {
    const options = optionsIn(state, cell);
    let digit = isLowest ? lowestDigit(options) : 32 - Math.clz32(options);
    while (taken & maskOf(digit)) digit += isLowest ? 1 : -1;
    taken |= maskOf(digit);
    return digit;
  });
}
