// A digit that some cells must hold between them. It goes in its only place there, or else leaves
// every cell that sees all of its places.

import { digitsOf, lowestDigit, maskOf, maskOfAll } from '../../../../digits/bits.js';
import { markOf, type Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import type { Cells } from '../../../../digits/cells.js';
import { partsOfType, type Owned } from '../../solving/model.js';
import type { CompiledVariant } from '../compiled.js';
import { missWithout } from './misses.js';
import { lookAtEach, type VariantFinding } from './finder.js';
import type { Groups } from './sums.js';

/** The digit is in each of the sets that a group may hold. */
export function requiredBySets(groups: Groups): Finder {
  return lookAtEach(groups, (group, state) => {
    const open = group.open(state);
    if (!open?.sets?.length) return undefined;
    const { cells, sets } = open;
    const required = sets.reduce((common, set) => common & set);
    const finding = holding(state, cells, required);
    const effort = sets.length;
    return finding && { ...group.source, ...finding, combinations: sets.map(digitsOf), effort };
  });
}

/** The digit is in each way to fill the few open cells of a sum. */
export function requiredByFillings(groups: Groups, mostOpen: number): Finder {
  return lookAtEach(groups, (group, state, budget) => {
    const open = group.source.sum && group.open(state, mostOpen);
    if (!open) return undefined;
    const { count, samples, required } = open.fillings(budget);
    const finding = count > 0 ? holding(state, open.cells, required) : undefined;
    if (!finding) return undefined;
    const found = { ...group.source, ...finding, effort: count };
    if (count === samples.length) return { ...found, combinations: samples };
    return {
      ...found,
      *reasons() {
        return { misses: [yield* missWithout(open, lowestDigit(finding.digits!))] };
      },
    };
  });
}

/** The digit is listed in a quadruple, or is in each pair that a dot or a line allows. */
export function requiredBySigns(compiled: CompiledVariant): Finder {
  const listSigns = (): Owned<'pair' | 'quadruple'>[] =>
    partsOfType(compiled, 'pair', 'quadruple').filter(
      ({ owner }) => 'cells' in compiled.constraints[owner]!,
    );
  return lookAtEach(listSigns, (sign, state) => {
    const { cells, owner } = sign;
    let digits = sign.type === 'pair' ? inEachPair(state, sign) : maskOfAll(sign.digits);
    for (const cell of cells) if (state.digits[cell] !== 0) digits &= ~maskOf(state.digits[cell]!);
    const finding = holding(state, cells, digits);
    if (!finding) return undefined;
    const combinations = sign.type === 'pair' ? pairsLeft(state, sign) : [];
    return { ...finding, combinations, constraints: [owner] };
  });
}

function inEachPair({ masks }: Candidates, { cells, relation }: Owned<'pair'>): number {
  let common = -1;
  for (let one = masks[cells[0]!]!; one !== 0 && common !== 0; one &= one - 1) {
    for (let other = masks[cells[1]!]!; other !== 0; other &= other - 1) {
      if (relation(lowestDigit(one), lowestDigit(other))) common &= (one & -one) | (other & -other);
    }
  }
  return common === -1 ? 0 : common;
}

function pairsLeft({ masks }: Candidates, { cells, relation }: Owned<'pair'>): number[][] {
  const [ones, others] = cells.map((cell) => digitsOf(masks[cell]!));
  return ones!.flatMap((one) =>
    others!.filter((other) => relation(one, other)).map((other) => [one, other]),
  );
}

/** What follows for the first of the digits that changes anything. */
function holding(state: Candidates, cells: Cells, digits: number): VariantFinding | undefined {
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const places = cells.filter((cell) => (state.masks[cell]! & bit) !== 0);
    if (places.length === 1) {
      return { placements: [markOf(places[0]!, lowestDigit(bit))], cells, digits: bit };
    }
    const eliminations = places.length > 0 ? state.marksSeeing(places, lowestDigit(bit)) : [];
    if (eliminations.length > 0) return { eliminations, cells, digits: bit };
  }
  return undefined;
}
