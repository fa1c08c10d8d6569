// A set of digits that a group can't hold, because of something next to it: the set would leave a
// cell or another group with nothing, or it lacks a digit that a house needs from the group.

import { digitsOf, lowestDigit, maskOf } from '../../../../digits/bits.js';
import type { Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import type { Cells } from '../../../../digits/cells.js';
import type { CompiledVariant } from '../compiled.js';
import type { CellGroup } from './group.js';
import { lookAtEach, marksOutside, type VariantFinding } from './finder.js';

/** What rules out some sets, and the evidence for it. */
interface Clash extends Pick<VariantFinding, 'houses' | 'digits' | 'constraints'> {
  readonly cells: Cells;
  readonly blocks: (set: number) => boolean;
}

export function clashes(compiled: CompiledVariant, groups: () => readonly CellGroup[]): Finder {
  return lookAtEach(groups, (group, state, budget) => {
    const open = group.open(state);
    if (!open?.sets || open.sets.length < 2) return undefined;
    const { cells, sets } = open;
    const found = [
      ...clashesWithPeers(compiled, state, cells, groups()),
      ...clashesWithHouses(state, cells),
    ];
    budget.spend(found.length * sets.length);
    for (const { blocks, cells: others, constraints = [], ...evidence } of found) {
      const kept = sets.reduce((union, set) => (blocks(set) ? union : union | set), 0);
      const blocked = sets.filter(blocks);
      const eliminations = blocked.length > 0 && marksOutside(state, cells, () => kept);
      if (!eliminations) continue;
      return {
        ...group.source,
        ...evidence,
        eliminations,
        cells,
        marks: state.marksIn([...cells, ...others]),
        groups: [cells, others],
        constraints: [...group.source.constraints!, ...constraints],
        combinations: blocked.map(digitsOf),
        combinationsLeft: sets.filter((set) => !blocks(set)).map(digitsOf),
        effort: sets.length + others.length,
      };
    }
    return undefined;
  });
}

/** The open cells that see all of `cells`, alone and as groups. */
function clashesWithPeers(
  { peers }: CompiledVariant,
  state: Candidates,
  cells: Cells,
  groups: readonly CellGroup[],
): Clash[] {
  const commonPeers = state.layout.peers[cells[0]!]!.filter(
    (peer) => state.masks[peer] !== 0 && cells.every((cell) => peers.sees(cell, peer)),
  );
  const found = commonPeers.map((cell): Clash => ({
    cells: [cell],
    blocks: (set) => (state.masks[cell]! & ~set) === 0,
  }));
  for (const other of groups) {
    if (!other.cells.every((cell) => state.masks[cell] === 0 || commonPeers.includes(cell)))
      continue;
    const open = other.open(state);
    const sets = open?.sets;
    if (!sets) continue;
    const blocks = (set: number): boolean => sets.every((rival) => (rival & set) !== 0);
    found.push({ cells: open.cells, constraints: other.source.constraints!, blocks });
  }
  return found;
}

/** The digits whose places in some house are all among `cells`. */
function clashesWithHouses({ layout, masks }: Candidates, cells: Cells): Clash[] {
  const found: Clash[] = [];
  for (const house of new Set(cells.flatMap((cell) => layout.housesOf[cell]!))) {
    let inside = 0;
    let outside = 0;
    for (const cell of layout.houses[house]!) {
      if (cells.includes(cell)) inside |= masks[cell]!;
      else outside |= masks[cell]!;
    }
    for (let rest = inside & ~outside; rest !== 0; rest &= rest - 1) {
      const digits = maskOf(lowestDigit(rest));
      found.push({ cells: [], houses: [house], digits, blocks: (set) => (set & digits) === 0 });
    }
  }
  return found;
}
