// The 45 rule. Some houses together have a known total. Taking away the cages that lie in them leaves
// the sum of a few cells inside, the "innies", less a few that stick out, the "outies".

import { layoutOf } from '../../../houses.js';
import type { Cells } from '../../cells.js';
import { partsOfType, type Board, type Owned } from '../board.js';
import { Group } from './group.js';

/** Houses that share no cell, by their numbers. */
type Area = readonly number[];

/** Whether to take away a cage, given how many of its cells are in the area, and how many it has. */
type Choice = (inside: number, length: number) => boolean;

const INNIES: Choice = (inside, length) => inside === length;
const OUTIES: Choice = () => true;
const BOTH: Choice = (inside, length) => 2 * inside > length;

const NO_CAGE = -1;

/** The innies, and the outies, of each house alone. */
export function sumsOfOneHouse(board: Board): Group[] {
  return impliedBy(board, eachHouse(board), [INNIES, OUTIES]);
}

/** The same for adjacent rows, adjacent columns, and two or three regions that touch. */
export function sumsOfSeveralHouses(board: Board): Group[] {
  return impliedBy(board, severalHouses(board), [INNIES, OUTIES]);
}

/** The differences between the innies and the outies of all those areas. */
export function differences(board: Board): Group[] {
  return impliedBy(board, [...eachHouse(board), ...severalHouses(board)], [BOTH]).filter(
    ({ source }) => source.groups!.every((cells) => cells.length > 0),
  );
}

function eachHouse({ layout }: Board): Area[] {
  return layout.houses.map((_, house) => [house]);
}

function severalHouses({ shape }: Board): Area[] {
  const { size } = shape;
  const areas = touchingRegions(layoutOf(shape).housesOf, size);
  for (const first of [0, size]) {
    for (let from = first; from < first + size; from++) {
      for (let length = 2; from + length <= first + size; length++) {
        areas.push(Array.from({ length }, (_, i) => from + i));
      }
    }
  }
  return areas.sort((a, b) => a.length - b.length);
}

function touchingRegions(housesOf: readonly Cells[], size: number): Area[] {
  const touching = Array.from({ length: 3 * size }, () => new Set<number>());
  housesOf.forEach((own, cell) => {
    for (const next of [cell + size, cell % size === size - 1 ? cell : cell + 1]) {
      const other = housesOf[next]?.[2];
      if (other === undefined || other === own[2]) continue;
      touching[own[2]!]!.add(other);
      touching[other]!.add(own[2]!);
    }
  });
  const areas: Area[] = [];
  touching.forEach((others, middle) => {
    for (const one of others) {
      if (middle < one) areas.push([middle, one]);
      for (const other of others) {
        if (one < other) areas.push([one, middle, other].sort((a, b) => a - b));
      }
    }
  });
  return areas;
}

function impliedBy(board: Board, areas: readonly Area[], choices: readonly Choice[]): Group[] {
  const { cages, cageAt } = disjointCages(board);
  if (cages.length === 0) return [];
  const { layout, shape } = board;
  const found = new Map<string, Group>();
  const isInside = new Uint8Array(layout.cellCount);
  const inside = new Int32Array(cages.length);
  for (const houses of areas) {
    const area: number[] = [];
    const touched: number[] = [];
    isInside.fill(0);
    inside.fill(0);
    for (const house of houses) {
      for (const cell of layout.houses[house]!) {
        const cage = cageAt[cell]!;
        area.push(cell);
        isInside[cell] = 1;
        if (cage !== NO_CAGE && inside[cage]!++ === 0) touched.push(cage);
      }
    }
    for (const choice of choices) {
      let count = area.length;
      for (const cage of touched) {
        const { length } = cages[cage]!.cells;
        if (choice(inside[cage]!, length)) count += length - 2 * inside[cage]!;
      }
      // Nobody adds up more cells than a house has.
      if (count === 0 || count > shape.size) continue;
      const taken = touched.filter((cage) => choice(inside[cage]!, cages[cage]!.cells.length));
      if (taken.length === 0) continue;

      const innies = area.filter((cell) => cageAt[cell] === NO_CAGE);
      const outies: number[] = [];
      const housesTotal = (area.length * (shape.size + 1)) / 2;
      let total = housesTotal;
      for (const cage of touched) {
        const { cells, total: cageTotal } = cages[cage]!;
        const isTaken = choice(inside[cage]!, cells.length);
        if (isTaken) total -= cageTotal;
        for (const cell of cells) {
          if (isTaken && !isInside[cell]) outies.push(cell);
          if (!isTaken && isInside[cell]) innies.push(cell);
        }
      }
      const groups = [innies, outies].map((cells) => cells.sort((a, b) => a - b));
      const cells = innies.concat(outies);
      // The innies of an area are often the outies of the rest of the grid.
      const key = groups.join(' ').trim();
      if (found.has(key)) continue;
      const sum = { cells, weights: cells.map((cell) => (isInside[cell] ? 1 : -1)), total };
      const constraints = taken.map((cage) => cages[cage]!.owner);
      found.set(key, new Group(board, cells, { constraints, houses, groups, sum, housesTotal }));
    }
  }
  return [...found.values()];
}

/** The plain sums, cages first, less any that overlaps an earlier one. */
function disjointCages(board: Board): { cages: Owned<'sum'>[]; cageAt: Int32Array } {
  const rank = ({ owner }: Owned<'sum'>): number =>
    Number(board.constraints[owner]!.kind !== 'cage');
  const cages: Owned<'sum'>[] = [];
  const cageAt = new Int32Array(board.layout.cellCount).fill(NO_CAGE);
  for (const sum of partsOfType(board, 'sum').sort((a, b) => rank(a) - rank(b))) {
    const { cells, weights } = sum;
    if (cells.some((cell, i) => weights[i] !== 1 || cageAt[cell] !== NO_CAGE)) continue;
    for (const cell of cells) cageAt[cell] = cages.length;
    cages.push(sum);
  }
  return { cages, cageAt };
}
