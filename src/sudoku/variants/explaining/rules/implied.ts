// The 45 rule. Some houses together have a known total. Taking away the cages that lie in them leaves
// the sum of a few cells inside, the "innies", less a few that stick out, the "outies".

import type { Task } from '../../../../core/driver.js';
import type { Cells } from '../../../../digits/cells.js';
import {
  cellsOfHouses,
  runsOfLines,
  subtractSums,
  type Subtraction,
} from '../../solving/implied.js';
import { partsOfType, type Owned } from '../../solving/model.js';
import type { CompiledVariant } from '../compiled.js';
import { CellGroup } from './group.js';

/** Of houses that share no cell. */
type HouseNumbers = readonly number[];

/** The cells of the areas that are looked at between two pauses. */
const CELLS_PER_PAUSE = 2000;

/** The innies, and the outies, of each house alone. */
export function* sumsOfOneHouse(compiled: CompiledVariant): Task<CellGroup[]> {
  return yield* impliedBy(compiled, eachHouse(compiled), ['within', 'touching']);
}

/** The same for adjacent rows, adjacent columns, and two or three regions that touch. */
export function* sumsOfSeveralHouses(compiled: CompiledVariant): Task<CellGroup[]> {
  return yield* impliedBy(compiled, severalHouses(compiled), ['within', 'touching']);
}

/** The differences between the innies and the outies of all those areas. */
export function* differences(compiled: CompiledVariant): Task<CellGroup[]> {
  const areas = [...eachHouse(compiled), ...severalHouses(compiled)];
  const groups = yield* impliedBy(compiled, areas, ['shortening']);
  return groups.filter(({ source }) => source.groups!.every((cells) => cells.length > 0));
}

function eachHouse({ layout }: CompiledVariant): HouseNumbers[] {
  return layout.houses.map((_, house) => [house]);
}

function severalHouses({ shape: { size }, layout }: CompiledVariant): HouseNumbers[] {
  const areas = [...touchingRegions(layout.housesOf, size), ...runsOfLines(size)];
  return areas.sort((a, b) => a.length - b.length);
}

function touchingRegions(housesOf: readonly Cells[], size: number): HouseNumbers[] {
  const touching = Array.from({ length: 3 * size }, () => new Set<number>());
  housesOf.forEach((own, cell) => {
    for (const next of [cell + size, cell % size === size - 1 ? cell : cell + 1]) {
      const other = housesOf[next]?.[2];
      if (other === undefined || other === own[2]) continue;
      touching[own[2]!]!.add(other);
      touching[other]!.add(own[2]!);
    }
  });
  const areas: HouseNumbers[] = [];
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

function* impliedBy(
  compiled: CompiledVariant,
  areas: readonly HouseNumbers[],
  subtractions: readonly Subtraction[],
): Task<CellGroup[]> {
  const cageAt = disjointCages(compiled);
  if (cageAt.length === 0) return [];
  const { size } = compiled.shape;
  const found = new Map<string, CellGroup>();
  let covered = 0;
  for (const houses of areas) {
    const area = cellsOfHouses(compiled.layout, houses);
    const touched = new Set(area.map((cell) => cageAt[cell]));
    const cages = [...touched].filter((cage) => cage !== undefined);
    for (const subtraction of subtractions) {
      // Nobody adds up more cells than a house has.
      const result = subtractSums(area, cages, subtraction, size, size);
      if (!result || result.rest.cells.length === 0) continue;
      const { rest, taken } = result;
      const innies = rest.cells.filter((_, i) => rest.weights[i] === 1);
      const outies = rest.cells.filter((_, i) => rest.weights[i] === -1);
      const groups = [innies, outies];
      // The innies of an area are often the outies of the rest of the grid.
      const key = groups.join(' ').trim();
      if (found.has(key)) continue;
      const cells = innies.concat(outies);
      const sum = { ...rest, cells, weights: cells.map((_, i) => (i < innies.length ? 1 : -1)) };
      const constraints = taken.map(({ owner }) => owner);
      const housesTotal = (area.length * (size + 1)) / 2;
      found.set(
        key,
        new CellGroup(compiled, cells, { constraints, houses, groups, sum, housesTotal }),
      );
    }
    covered += area.length;
    if (covered < CELLS_PER_PAUSE) continue;
    covered = 0;
    yield;
  }
  return [...found.values()];
}

/**
 * By cell, the plain sum that it is in. Cages come first, and a sum that overlaps an earlier one is
 * left out.
 */
function disjointCages(compiled: CompiledVariant): (Owned<'sum'> | undefined)[] {
  const rank = ({ owner }: Owned<'sum'>): number =>
    Number(compiled.constraints[owner]!.kind !== 'cage');
  const cageAt: (Owned<'sum'> | undefined)[] = [];
  for (const sum of partsOfType(compiled, 'sum').sort((a, b) => rank(a) - rank(b))) {
    if (sum.cells.some((cell, i) => sum.weights[i] !== 1 || cageAt[cell])) continue;
    for (const cell of sum.cells) cageAt[cell] = sum;
  }
  return cageAt;
}
