// A variant as the JSON of f-puzzles. What that would draw as something else is refused.

import type { Point } from '../../../../core/cell.js';
import type { Fields } from '../../../../core/check.js';
import { regionOf } from '../../../shape.js';
import type { Constraint, ConstraintOf } from '../../constraint.js';
import type { Variant } from '../../variant.js';
import { diagonalOf, isInside, nameOf, range } from '../grid.js';
import { DRAWINGS, ruleDrawingsOf } from './drawings.js';
import { marksFor } from './extremes.js';
import { defaultShape, keyOf, LINES, NEGATIVES, OUTSIDE, SWITCHES } from './keys.js';
import { rulesetOf, SETTINGS } from './read.js';
import { faultInDrawing } from './undrawable.js';

/** A key, with `true` or with items for its list. */
type PuzzleField = readonly [key: string, value: true | unknown[]];

export function writeFPuzzle(variant: Variant): Fields {
  const { grid, constraints, about, decorations } = variant;
  const { title, author, rules } = about;
  const puzzle: Record<string, unknown> = { size: grid.size, title, author };
  puzzle.grid = range(grid.size).map((y) =>
    range(grid.size).map((x) => writeCell({ x, y }, variant)),
  );
  if (grid.shape.diagonals) puzzle['diagonal+'] = puzzle['diagonal-'] = true;

  const signs = constraints.flatMap((it) => (it.kind === 'greater' ? [it.cells] : []));
  const marks = marksFor(signs, grid.size);
  const markedCells = new Set([...marks.maximum, ...marks.minimum].map(nameOf));
  for (const [key, cells] of Object.entries(marks)) {
    if (cells.length > 0) puzzle[key] = cells.map((cell) => ({ cell: nameOf(cell) }));
  }
  for (const [i, constraint] of constraints.entries()) {
    const fault = faultInDrawing(constraint);
    const isMarked =
      constraint.kind === 'greater' && constraint.cells.some((it) => markedCells.has(nameOf(it)));
    if (!fault && (isMarked || constraint.kind === 'one-of')) continue;
    const field = fault ?? fieldOf(constraint, variant);
    if (typeof field === 'string') {
      throw new RangeError(`a link can't hold constraints[${i}], ${field}`);
    }
    const [key, value] = field;
    puzzle[key] = value === true || [...((puzzle[key] ?? []) as unknown[]), ...value];
  }

  const hasOwnDrawings = DRAWINGS.some((key) => key in decorations);
  const kept = Object.entries(decorations).filter(([key]) =>
    [...DRAWINGS, ...SETTINGS].includes(key),
  );
  return {
    ...puzzle,
    ruleset: rules ?? rulesetOf(puzzle, hasOwnDrawings),
    ...(!hasOwnDrawings && ruleDrawingsOf(puzzle)),
    ...Object.fromEntries(kept),
  };
}

/** `JSON.stringify` leaves out the fields that are undefined. */
function writeCell(cell: Point, { grid, constraints }: Variant): Fields {
  const clue = grid.isClue(cell) ? grid.digitAt(cell) : undefined;
  let allowed: readonly number[] | undefined;
  for (const [i, constraint] of constraints.entries()) {
    if (constraint.kind !== 'one-of') continue;
    if (!constraint.cells.some(({ x, y }) => x === cell.x && y === cell.y)) continue;
    const left = clue ? [clue] : (allowed ?? constraint.digits);
    allowed = left.filter((digit) => constraint.digits.includes(digit));
    if (allowed.length > 0) continue;
    throw new RangeError(
      `a link can't hold constraints[${i}], which leaves ${nameOf(cell)} no digit`,
    );
  }
  const region = grid.regionAt(cell);
  const usualRegion = regionOf(defaultShape(grid.size), cell.y * grid.size + cell.x);
  return {
    value: clue,
    given: clue && true,
    region: region === usualRegion ? undefined : region,
    givenPencilMarks: clue ? undefined : allowed,
  };
}

/** The field, or else what f-puzzles has no way to say. */
function fieldOf(constraint: Constraint, { grid, constraints }: Variant): PuzzleField | string {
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
      return arrowField(constraint);
    case 'little-killer':
    case 'sandwich':
    case 'x-sum':
      return outsideField(constraint, constraint.sum, size);
    case 'skyscraper':
      return outsideField(constraint, constraint.count, size);
    case 'quadruple':
      return ['quadruple', [{ cells, values: constraint.digits }]];
    case 'clone':
      return ['clone', [{ cells, cloneCells: constraint.copies.map(nameOf) }]];
    case 'column-index':
      return ['columnindexer', [{ cells }]];
    case 'white-dot':
      return ['difference', [{ cells }]];
    case 'black-dot':
      return ['ratio', [{ cells }]];
    case 'x':
    case 'v':
      return ['xv', [{ cells, value: constraint.kind.toUpperCase() }]];
    case 'greater':
      return 'a greater-than sign that no minimum or maximum cell makes';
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
  }
  const [line, rule] = [keyOf(LINES, constraint.kind), keyOf(SWITCHES, constraint.kind)];
  if (line) return [line, [{ lines: [cells] }]];
  return rule ? [rule, true] : `a ${constraint.kind} rule: use the style "code"`;
}

function arrowField({ circle, cells }: ConstraintOf<'arrow'>): PuzzleField {
  const distance = ({ x, y }: Point): number => Math.hypot(x - cells[0]!.x, y - cells[0]!.y);
  const start = circle.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  return ['arrow', [{ cells: circle.map(nameOf), lines: [[start, ...cells].map(nameOf)] }]];
}

/** Such a clue stands outside the grid, and counts every cell from there to the other edge. */
function outsideField(
  { kind, cells }: Constraint & { cells: readonly Point[] },
  amount: number,
  size: number,
): PuzzleField | string {
  const first = cells[0]!;
  // A lone cell is a whole diagonal if that runs across a corner.
  const { x, y } = cells[1] ?? { x: first.x + 1, y: first.y + (first.x === first.y ? -1 : 1) };
  const [dx, dy] = [x - first.x, y - first.y];
  const along = (steps: number): Point => ({ x: first.x + steps * dx, y: first.y + steps * dy });
  if (isInside(along(-1), size) || isInside(along(cells.length), size)) {
    return 'a sum on part of a diagonal';
  }
  const clue = { cell: nameOf(along(-1)), value: String(amount) };
  const key = keyOf(OUTSIDE, kind);
  if (key) return [key, [clue]];
  const direction = `${dy < 0 ? 'U' : 'D'}${dx < 0 ? 'L' : 'R'}`;
  return ['littlekillersum', [{ ...clue, cells: cells.map(nameOf), direction }]];
}
