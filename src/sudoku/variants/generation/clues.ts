// How the clues of each kind are made to fit a solution. Seeds rest on every number here.

import type { Task } from '../../../core/driver.js';
import { digitsOf, fullMask } from '../../../digits/bits.js';
import type { Cells } from '../../../digits/cells.js';
import { sorted, totalOf } from '../cells.js';
import { ALL_SHOWN_BY_SIGN, type Constraint } from '../constraint.js';
import type { Relation } from '../solving/parts.js';
import { groupKinds, type GeneratedKind } from './kinds.js';
import { makeLines, whisperDifference } from './lines.js';
import {
  besideDiagonals,
  besideRowsAndColumns,
  choose,
  chooseSymmetric,
  inCells,
  onCorners,
  onSides,
} from './places.js';
import type { SolutionGrid } from './solution-grid.js';

// For a kind that is alone: how many cells its lines cover, or how many signs it has, for each cell.
const LINE_DENSITY = 0.45;
const SIGN_DENSITY = 0.25;
const QUADRUPLE_DENSITY = 0.15;
/** The same for each row. */
const SANDWICHES_PER_ROW = 2;
const LITTLE_KILLERS_PER_ROW = 1.5;

/** Sides are listed both ways round, so a relation that holds only one way finds each side once. */
const SIGN_RULES = {
  v: (a, b) => a + b === 5,
  x: (a, b) => a + b === 10,
  'black-dot': (a, b) => a === 2 * b,
  'white-dot': (a, b) => a === b + 1,
  greater: (a, b) => a > b,
} satisfies Record<string, Relation>;

/** The lines, signs and outside clues among `kinds`. Undefined if the grid has no room for a kind. */
export function* makeClues(
  grid: SolutionGrid,
  kinds: readonly GeneratedKind[],
): Task<Constraint[] | undefined> {
  // Cages that cover the grid tell as much as two other kinds.
  const share = 1 / (groupKinds(kinds).length + Number(kinds.includes('cage')));
  const showsAll = (kind: GeneratedKind): boolean =>
    kinds.some((it) => it === ALL_SHOWN_BY_SIGN[kind]);
  if (showsAll('v') && showsAll('white-dot') && !separateTwoAndThree(grid)) return undefined;
  const lists: Constraint[][] = [];
  // Signs that must all be shown go first, so that nothing has taken their room.
  for (const kind of [...kinds.filter(showsAll), ...kinds.filter((it) => !showsAll(it))]) {
    const clues = yield* cluesOfKind(grid, kind, showsAll(kind) ? Infinity : share);
    if (clues) lists.push(clues);
    yield;
  }
  return lists.some(({ length }) => length === 0) ? undefined : lists.flat();
}

/**
 * `share` is 1 for a kind that is alone in its puzzle, less in a mixture, and infinite for all the clues
 * that fit. Undefined for cages, which come later, and for the rules of the whole grid.
 */
function* cluesOfKind(
  grid: SolutionGrid,
  kind: GeneratedKind,
  share: number,
): Task<Constraint[] | undefined> {
  const { size } = grid;
  switch (kind) {
    case 'palindrome':
    case 'region-sum':
    case 'arrow':
    case 'renban':
    case 'whisper':
    case 'thermometer': {
      const difference = whisperDifference(grid);
      const lines = yield* makeLines(grid, kind, LINE_DENSITY * share * size ** 2);
      return lines.map((line) => {
        const cells = grid.pointsOf(line);
        if (kind === 'arrow') return { kind, circle: cells.slice(0, 1), cells: cells.slice(1) };
        return kind === 'whisper' ? { kind, cells, difference } : { kind, cells };
      });
    }
    case 'odd':
    case 'even': {
      const remainder = kind === 'odd' ? 1 : 0;
      const places = inCells(grid).filter(({ cells }) => grid.sumOf(cells) % 2 === remainder);
      const cells = chooseSymmetric(grid, places, SIGN_DENSITY * share * size ** 2).flat();
      return cells.length > 0 ? [{ kind, cells: grid.pointsOf(sorted(cells)) }] : [];
    }
    case 'quadruple': {
      const count = QUADRUPLE_DENSITY * share * size ** 2;
      return chooseSymmetric(grid, onCorners(grid), count).map((cells) => {
        return { kind, cells: grid.pointsOf(cells), digits: sorted(grid.digitsIn(cells)) };
      });
    }
    case 'v':
    case 'x':
    case 'black-dot':
    case 'white-dot':
      // The order of the cells must not give away which has the larger digit.
      return chooseSides(grid, SIGN_RULES[kind], share).map((cells) => {
        return { kind, cells: grid.pointsOf(sorted(cells)) };
      });
    case 'greater':
      return chooseSides(grid, SIGN_RULES[kind], 2 * share).map((cells) => {
        return { kind, cells: grid.pointsOf(cells) };
      });
    case 'sandwich': {
      const count = SANDWICHES_PER_ROW * share * size;
      return chooseSymmetric(grid, besideRowsAndColumns(grid), count).map((cells) => {
        const digits = grid.digitsIn(cells);
        const [left, right] = sorted([digits.indexOf(1), digits.indexOf(size)]);
        return { kind, cells: grid.pointsOf(cells), sum: totalOf(digits.slice(left! + 1, right)) };
      });
    }
    case 'little-killer': {
      const count = LITTLE_KILLERS_PER_ROW * share * size;
      return chooseSymmetric(grid, besideDiagonals(grid), count).map((cells) => {
        return { kind, cells: grid.pointsOf(cells), sum: grid.sumOf(cells) };
      });
    }
    default:
      return undefined;
  }
}

/** Too few sides fit a sign for them to have a symmetry. */
function chooseSides(grid: SolutionGrid, holds: Relation, share: number): Cells[] {
  const { digits, size } = grid;
  const places = onSides(grid).filter(({ cells }) => holds(digits[cells[0]!]!, digits[cells[1]!]!));
  return choose(grid, places, SIGN_DENSITY * share * size ** 2);
}

/** A 2 beside a 3 would need both a V and a white dot, so two digits that never touch take their place. */
function separateTwoAndThree(grid: SolutionGrid): boolean {
  const { digits, size } = grid;
  const touching = new Set(onSides(grid).map(({ cells }) => grid.digitsIn(cells).join()));
  const all = digitsOf(fullMask(size));
  const apart = all
    .flatMap((a) => all.map((b) => [a, b]))
    .find(([a, b]) => a !== b && !touching.has(`${a},${b}`));
  if (!apart) return false;
  const [one, ...rest] = all.filter((digit) => !apart.includes(digit));
  const order = [one, ...apart, ...rest];
  digits.set(digits.map((digit) => order.indexOf(digit) + 1));
  return true;
}
