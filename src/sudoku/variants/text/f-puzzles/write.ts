// A variant as the JSON of f-puzzles.

import type { Point } from '../../../../core/cell.js';
import { regionOf } from '../../../shape.js';
import type { Sudoku } from '../../../sudoku.js';
import type { Constraint, ConstraintOf, Kind } from '../../constraint.js';
import type { Variant } from '../../variant.js';
import { diagonalOf, nameOf, range } from '../grid.js';
import { defaultShape, LINES, NEGATIVES, SWITCHES } from './keys.js';

/** A key, with `true` or with items for its list. */
type Entry = readonly [key: string, value: true | unknown[]];

/** Plain f-puzzles doesn't draw these kinds, so each gets a drawing as its twin. */
const TWINS: Partial<Record<Kind, object>> = {
  renban: { outlineC: '#C060C0', width: 0.4, fromConstraint: 'Renban' },
  whisper: { outlineC: '#60C060', width: 0.3, fromConstraint: 'German Whispers' },
  'region-sum': { outlineC: '#2ECBFF', width: 0.25, fromConstraint: 'Region Sum Line' },
};

export function writeFPuzzle(variant: Variant): Record<string, unknown> {
  const { grid, constraints } = variant;
  const puzzle: Record<string, unknown> = { size: grid.size, grid: writeGrid(grid) };
  if (grid.shape.diagonals) puzzle['diagonal+'] = puzzle['diagonal-'] = true;
  const add = ([key, value]: Entry): void => {
    puzzle[key] = value === true || [...((puzzle[key] ?? []) as unknown[]), ...value];
  };
  for (const [i, constraint] of constraints.entries()) {
    const entry = entryOf(constraint, variant);
    if (typeof entry === 'string') {
      throw new RangeError(`a link can't hold constraints[${i}], ${entry}`);
    }
    add(entry);
    const twin = TWINS[constraint.kind];
    if (twin && 'cells' in constraint) {
      add(['line', [{ lines: [constraint.cells.map(nameOf)], ...twin, isNewConstraint: true }]]);
    }
  }
  return puzzle;
}

/** `JSON.stringify` leaves out the fields that are undefined. */
function writeGrid(grid: Sudoku): object[][] {
  const { size } = grid;
  return range(size).map((y) =>
    range(size).map((x) => {
      const [region, marks] = [grid.regionAt({ x, y }), grid.marksAt({ x, y })];
      return {
        value: grid.digitAt({ x, y }),
        given: grid.isClue({ x, y }) || undefined,
        region: region === regionOf(defaultShape(size), y * size + x) ? undefined : region,
        givenPencilMarks: marks.length > 0 ? marks : undefined,
      };
    }),
  );
}

/** The entry, or else what f-puzzles has no way to say. */
function entryOf(constraint: Constraint, { grid, constraints }: Variant): Entry | string {
  const { size } = grid;
  const cells = 'cells' in constraint ? constraint.cells.map(nameOf) : [];
  switch (constraint.kind) {
    case 'cage':
      if (constraint.sum === 0) return 'a cage that adds up to 0';
      return ['killercage', [{ cells, value: constraint.sum?.toString() }]];
    case 'house': {
      const isDiagonal = (rises: boolean): boolean =>
        diagonalOf(size, rises).every((cell) => cells.includes(nameOf(cell)));
      if (isDiagonal(true)) return ['diagonal+', true];
      return isDiagonal(false) ? ['diagonal-', true] : ['extraregion', [{ cells }]];
    }
    case 'whisper':
      return ['whispers', [{ lines: [cells], value: String(constraint.difference) }]];
    case 'arrow':
      return arrowEntry(constraint);
    case 'little-killer':
    case 'sandwich':
      return outsideEntry(constraint, size);
    case 'quadruple':
      return ['quadruple', [{ cells, values: constraint.digits }]];
    case 'white-dot':
      return ['difference', [{ cells }]];
    case 'black-dot':
      return ['ratio', [{ cells }]];
    case 'x':
    case 'v':
      return ['xv', [{ cells, value: constraint.kind.toUpperCase() }]];
    case 'greater':
      return 'a greater-than sign';
    case 'odd':
    case 'even':
      return [constraint.kind, cells.map((cell) => ({ cell }))];
    case 'non-consecutive':
      if (constraints.some(({ kind }) => kind.endsWith('-dot'))) return 'non-consecutive with dots';
      return ['nonconsecutive', true];
    case 'all-white-dots':
      return ['nonconsecutive', true];
    case 'all-black-dots':
    case 'all-xv':
      return ['negative', [keyOf(NEGATIVES, constraint.kind)]];
    case 'anti-knight':
    case 'anti-king':
    case 'disjoint-groups':
      return [keyOf(SWITCHES, constraint.kind), true];
    case 'thermometer':
    case 'palindrome':
    case 'between':
    case 'renban':
    case 'region-sum':
      return [keyOf(LINES, constraint.kind), [{ lines: [cells] }]];
    default:
      return `a constraint of the kind '${constraint.kind}'`;
  }
}

function keyOf(table: Readonly<Record<string, Kind>>, kind: Kind): string {
  return Object.keys(table).find((key) => table[key] === kind)!;
}

function arrowEntry({ circle, cells }: ConstraintOf<'arrow'>): Entry | string {
  const isAfter = (a: Point, b: Point): boolean => (a.y - b.y || a.x - b.x) > 0;
  if (!circle.slice(1).every((cell, i) => isAfter(cell, circle[i]!))) {
    return 'an arrow whose number is not in reading order';
  }
  const distance = ({ x, y }: Point): number => Math.hypot(x - cells[0]!.x, y - cells[0]!.y);
  const start = circle.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  return ['arrow', [{ cells: circle.map(nameOf), lines: [[start, ...cells].map(nameOf)] }]];
}

/** Such a clue stands outside the grid, and counts every cell from there to the other edge. */
function outsideEntry(
  { kind, cells, sum }: ConstraintOf<'little-killer' | 'sandwich'>,
  size: number,
): Entry | string {
  const first = cells[0]!;
  // A lone cell is a whole diagonal if that runs across a corner.
  const { x, y } = cells[1] ?? { x: first.x + 1, y: first.y + (first.x === first.y ? -1 : 1) };
  const [dx, dy] = [x - first.x, y - first.y];
  const along = (steps: number): Point => ({ x: first.x + steps * dx, y: first.y + steps * dy });
  const isInside = ({ x, y }: Point): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < size;
  if (isInside(along(-1)) || isInside(along(cells.length))) return 'a sum on part of a diagonal';
  const clue = { cell: nameOf(along(-1)), value: String(sum) };
  if (kind === 'sandwich') return ['sandwichsum', [clue]];
  const direction = `${dy < 0 ? 'U' : 'D'}${dx < 0 ? 'L' : 'R'}`;
  return ['littlekillersum', [{ ...clue, cells: cells.map(nameOf), direction }]];
}
