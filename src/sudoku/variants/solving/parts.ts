// Each kind of constraint, restated as a few sorts of part. The solver, the explanations and
// `conflicts` read only the parts, so a new kind needs no more than a case here.

import type { Point } from '../../../core/cell.js';
import { digitsOf, fullMask, maskOfAll } from '../../../digits/bits.js';
import { regionOf, type Shape } from '../../shape.js';
import type { Automaton } from '../automaton.js';
import type { Cells } from '../../../digits/cells.js';
import { moved, numbered, type Offset } from '../cells.js';
import { ofKinds, type Constraint } from '../constraint.js';
import { entropicAutomaton, skyscraperAutomaton } from './automata.js';

export type Relation = (first: number, second: number) => boolean;

/** The digits, each times its weight, add up to the total. No cell is listed twice. */
export interface Equation {
  readonly cells: Cells;
  readonly weights: readonly number[];
  readonly total: number;
}

export type Part =
  /** No digit repeats. */
  | { readonly type: 'distinct'; readonly cells: Cells }
  /** Each cell holds a digit of the mask. */
  | { readonly type: 'among'; readonly cells: Cells; readonly digits: number }
  /** The digits of two different cells are so related. */
  | { readonly type: 'pair'; readonly cells: Cells; readonly relation: Relation }
  | ({ readonly type: 'sum' } & Equation)
  /** The cells, which are distinct, hold the digits of one of the masks. */
  | { readonly type: 'combination'; readonly cells: Cells; readonly options: readonly number[] }
  | { readonly type: 'sandwich'; readonly cells: Cells; readonly total: number }
  | { readonly type: 'between'; readonly cells: Cells }
  | { readonly type: 'quadruple'; readonly cells: Cells; readonly digits: readonly number[] }
  /** The tables can take long to make, so they wait until a handler needs them. */
  | { readonly type: 'automaton'; readonly cells: Cells; readonly tabulate: () => Automaton }
  /** The digit of the first cell says which of the sums holds, counting from 1. */
  | { readonly type: 'cases'; readonly cells: Cells; readonly sums: readonly Equation[] };

// Half of each set of moves: the other half leads to the same pairs of cells.
// prettier-ignore
const KNIGHT_MOVES: readonly Offset[] = [[1, 2], [2, 1], [-1, 2], [-2, 1]];
// prettier-ignore
const CORNER_MOVES: readonly Offset[] = [[1, 1], [-1, 1]];
// prettier-ignore
const SIDE_MOVES: readonly Offset[] = [[1, 0], [0, 1]];

const ODD_DIGITS = 0x55555555;
const EVEN_DIGITS = 0x2aaaaaaa;
const DOTS = ['white-dot', 'black-dot'] as const;

const isLess: Relation = (a, b) => a < b;
const isAtMost: Relation = (a, b) => a <= b;
const isGreater: Relation = (a, b) => a > b;
const areEqual: Relation = (a, b) => a === b;
const areConsecutive: Relation = (a, b) => Math.abs(a - b) === 1;
const areOneToTwo: Relation = (a, b) => a === 2 * b || b === 2 * a;
const makeTen: Relation = (a, b) => a + b === 10;
const makeFive: Relation = (a, b) => a + b === 5;
const makeFiveOrTen: Relation = (a, b) => makeFive(a, b) || makeTen(a, b);

/** A relation is tabulated once, so constraints that ask the same must share one function. */
const sharedRelations = new Map<string, Relation>();

function shared(key: string, relation: Relation): Relation {
  if (!sharedRelations.has(key)) sharedRelations.set(key, relation);
  return sharedRelations.get(key)!;
}

function differByAtLeast(difference: number): Relation {
  return shared(`differ ${difference}`, (a, b) => Math.abs(a - b) >= difference);
}

function bothOrNeither(first: number, second: number): Relation {
  return shared(`both ${first} ${second}`, (a, b) => (a === first) === (b === second));
}

/** `all` is the puzzle's whole list, in which a rule for the whole grid finds its exceptions. */
export function partsOf(constraint: Constraint, shape: Shape, all: readonly Constraint[]): Part[] {
  const { size } = shape;
  const cells = 'cells' in constraint ? numbered(constraint.cells, size) : [];
  switch (constraint.kind) {
    case 'cage':
      if (constraint.sum === undefined) return [distinct(cells)];
      return [distinct(cells), sum(cells, constraint.sum)];
    case 'house':
      return [distinct(cells)];
    case 'little-killer':
      return [sum(cells, constraint.sum)];
    case 'arrow': {
      const figures = numbered(constraint.circle, size).reverse();
      const weights = [...cells.map(() => 1), ...figures.map((_, place) => -(10 ** place))];
      return [sum([...cells, ...figures], 0, weights)];
    }
    case 'region-sum':
      return equalSums(visitsOf(cells, shape));
    case 'sandwich':
      return [{ type: 'sandwich', cells, total: constraint.sum }];
    case 'thermometer':
      return [distinct([...new Set(cells)]), ...alongLine(cells, isLess, size)];
    case 'whisper':
      return alongLine(cells, differByAtLeast(Math.min(constraint.difference, size)), size);
    case 'renban':
      return consecutiveDigits([...new Set(cells)], size);
    case 'palindrome':
      return foldedInHalf(cells)
        .filter(({ length }) => length === 2)
        .map(([first, second]) => pair(first!, second!, areEqual, size));
    case 'between':
      return cells.length > 2 ? [{ type: 'between', cells }] : [];
    case 'white-dot':
      return alongLine(cells, areConsecutive, size);
    case 'black-dot':
      return alongLine(cells, areOneToTwo, size);
    case 'x':
      return alongLine(cells, makeTen, size);
    case 'v':
      return alongLine(cells, makeFive, size);
    case 'greater':
      return alongLine(cells, isGreater, size);
    case 'odd':
      return [{ type: 'among', cells, digits: ODD_DIGITS & fullMask(size) }];
    case 'even':
      return [{ type: 'among', cells, digits: EVEN_DIGITS & fullMask(size) }];
    case 'quadruple':
      return [{ type: 'quadruple', cells, digits: constraint.digits }];
    case 'one-of':
      return [{ type: 'among', cells, digits: maskOfAll(constraint.digits) }];
    case 'clone':
      return numbered(constraint.copies, size).map((copy, i) =>
        pair(cells[i]!, copy, areEqual, size),
      );
    case 'slow-thermometer':
      return alongLine(cells, isAtMost, size);
    case 'entropic':
      return [{ type: 'automaton', cells, tabulate: () => entropicAutomaton(cells.length, size) }];
    case 'zipper':
      return equalSums(foldedInHalf(cells));
    case 'x-sum': {
      const sums = cells.map((_, i) => sum(cells.slice(0, i + 1), constraint.sum));
      return [{ type: 'cases', cells, sums }];
    }
    case 'skyscraper':
      return [
        { type: 'automaton', cells, tabulate: () => skyscraperAutomaton(constraint.count, size) },
      ];
    case 'column-index':
      return [...new Set(cells)].flatMap((cell) => indexOfColumn(cell, size));
    case 'custom':
      return [{ type: 'automaton', cells, tabulate: () => constraint.automaton }];
    case 'anti-knight':
      return pairsApart(KNIGHT_MOVES, size).map(distinct);
    case 'anti-king':
      return pairsApart(CORNER_MOVES, size).map(distinct);
    case 'disjoint-groups':
      return disjointGroups(shape).map(distinct);
    case 'non-consecutive':
      return forbidOnSides(areConsecutive, [], size);
    case 'all-white-dots':
      return forbidOnSides(areConsecutive, ofKinds(all, DOTS), size);
    case 'all-black-dots':
      return forbidOnSides(areOneToTwo, ofKinds(all, DOTS), size);
    case 'all-xv':
      return forbidOnSides(makeFiveOrTen, ofKinds(all, ['x', 'v']), size);
  }
}

function distinct(cells: Cells): Part {
  return { type: 'distinct', cells };
}

/** A cell that is listed several times gets the sum of its weights. */
function sum(listed: Cells, total: number, weights?: readonly number[]): Part & Equation {
  const weightOf = new Map<number, number>();
  listed.forEach((cell, i) => weightOf.set(cell, (weightOf.get(cell) ?? 0) + (weights?.[i] ?? 1)));
  const cells = [...weightOf.keys()].filter((cell) => weightOf.get(cell) !== 0);
  return { type: 'sum', cells, weights: cells.map((cell) => weightOf.get(cell)!), total };
}

function pair(first: number, second: number, relation: Relation, size: number): Part {
  if (first !== second) return { type: 'pair', cells: [first, second], relation };
  const digits = digitsOf(fullMask(size)).filter((digit) => relation(digit, digit));
  return { type: 'among', cells: [first], digits: maskOfAll(digits) };
}

function alongLine(cells: Cells, relation: Relation, size: number): Part[] {
  return cells.slice(1).map((cell, i) => pair(cells[i]!, cell, relation, size));
}

function consecutiveDigits(cells: Cells, size: number): Part[] {
  const length = Math.max(0, size - cells.length + 1);
  const options = Array.from({ length }, (_, shift) => fullMask(cells.length) << shift);
  return [distinct(cells), { type: 'combination', cells, options }];
}

/** The line, cut where it passes from one region to another. */
export function visitsOf(cells: Cells, shape: Shape): Cells[] {
  const visits: number[][] = [];
  cells.forEach((cell, i) => {
    if (i === 0 || regionOf(shape, cell) !== regionOf(shape, cells[i - 1]!)) visits.push([]);
    visits.at(-1)!.push(cell);
  });
  return visits;
}

/** Each two cells that are equally far from the middle of a line, and the middle cell alone. */
function foldedInHalf(cells: Cells): Cells[] {
  return cells
    .slice(0, Math.ceil(cells.length / 2))
    .map((cell, i) => (2 * i + 1 === cells.length ? [cell] : [cell, cells.at(-1 - i)!]));
}

/** The cell holds d if, and only if, its row has the number of the cell's own column in column d. */
function indexOfColumn(cell: number, size: number): Part[] {
  const x = cell % size;
  return Array.from({ length: size }, (_, otherX) =>
    pair(cell, cell - x + otherX, bothOrNeither(otherX + 1, x + 1), size),
  );
}

/** Each group is compared with the shortest, which has the narrowest range of sums. */
function equalSums(groups: readonly Cells[]): Part[] {
  const [shortest, ...others] = [...groups].sort((a, b) => a.length - b.length);
  return others.map((cells) =>
    sum([...cells, ...shortest!], 0, [...cells.map(() => 1), ...shortest!.map(() => -1)]),
  );
}

function pairsApart(moves: readonly Offset[], size: number): Cells[] {
  const pairs: Cells[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    for (const offset of moves) {
      const other = moved(cell, offset, size);
      if (other !== undefined) pairs.push([cell, other]);
    }
  }
  return pairs;
}

function disjointGroups(shape: Shape): Cells[] {
  const groups = Array.from({ length: shape.size }, (): number[] => []);
  const filled = new Uint8Array(shape.size);
  for (let cell = 0; cell < shape.size ** 2; cell++) {
    groups[filled[regionOf(shape, cell)]!++]!.push(cell);
  }
  return groups;
}

function forbidOnSides(
  forbidden: Relation,
  exceptions: readonly { cells: readonly Point[] }[],
  size: number,
): Part[] {
  const keyOf = (cells: Cells): number => Math.min(...cells) * size * size + Math.max(...cells);
  const exempt = new Set(exceptions.map(({ cells }) => keyOf(numbered(cells, size))));
  const relation: Relation = (a, b) => !forbidden(a, b);
  return pairsApart(SIDE_MOVES, size)
    .filter((cells) => !exempt.has(keyOf(cells)))
    .map((cells) => ({ type: 'pair', cells, relation }));
}
