// The checks that let a user's data become a list of constraints.

import { checkCell, type Point } from '../../core/cell.js';
import {
  checkArray,
  checkChoice,
  checkInteger,
  checkObject,
  checkString,
  mismatch,
} from '../../core/check.js';
import type { Automaton } from './automaton.js';
import type { Constraint, Kind } from './constraint.js';

const MAX_CONSTRAINTS = 2000;
/** In one constraint. */
export const MAX_CELLS = 1000;
/** In all the constraints together. It bounds the work of setting up a search. */
const MAX_TOTAL_CELLS = 20_000;
/**
 * Above what any cells can add up to, so that an impossible sum makes a puzzle unsolvable, and
 * throws no error.
 */
export const MAX_SUM = 1_000_000;
const MAX_FIGURES = 4;
const MAX_NAME_LENGTH = 200;
/** In the automaton of one custom constraint, and in those of all together. */
const MAX_STATES = 10_000;
const MAX_TOTAL_STATES = 100_000;

/** Checks one field of a constraint on a grid of that size, after its `cells`, and gives a frozen copy. */
type FieldCheck = (name: string, value: unknown, size: number, cells: Points) => unknown;
type Points = readonly Point[];

/** The fields of each kind. */
const FIELDS: Readonly<Record<Kind, Readonly<Record<string, FieldCheck>>>> = {
  cage: { cells: checkGroup, sum: checkOptionalAmount },
  house: { cells: checkHouse },
  'little-killer': { cells: checkDiagonal, sum: checkAmount },
  arrow: { circle: checkCircle, cells: checkLine },
  'region-sum': { cells: checkLine },
  sandwich: { cells: checkRowOrColumn, sum: checkAmount },
  thermometer: { cells: checkLine },
  whisper: { cells: checkLine, difference: checkAmount },
  renban: { cells: checkLine },
  palindrome: { cells: checkLine },
  between: { cells: checkLine },
  'white-dot': { cells: checkPair },
  'black-dot': { cells: checkPair },
  x: { cells: checkPair },
  v: { cells: checkPair },
  greater: { cells: checkPair },
  odd: { cells: checkLine },
  even: { cells: checkLine },
  quadruple: { cells: checkFourCells, digits: checkUpToFourDigits },
  'one-of': { cells: checkLine, digits: checkDigits },
  clone: { cells: checkLine, copies: checkCopies },
  'slow-thermometer': { cells: checkLine },
  entropic: { cells: checkLine },
  zipper: { cells: checkLine },
  'x-sum': { cells: checkRowOrColumn, sum: checkAmount },
  skyscraper: { cells: checkRowOrColumn, count: checkAmount },
  'column-index': { cells: checkLine },
  custom: { name: checkName, cells: checkLine, automaton: checkAutomaton },
  'anti-knight': {},
  'anti-king': {},
  'disjoint-groups': {},
  'non-consecutive': {},
  'all-white-dots': {},
  'all-black-dots': {},
  'all-xv': {},
};

function allKinds(): Kind[] {
  return Object.keys(FIELDS) as Kind[];
}

export function checkConstraints(value: unknown, size: number): readonly Constraint[] {
  const list = checkList('constraints', value, 0, MAX_CONSTRAINTS);
  let cellCount = 0;
  let stateCount = 0;
  const constraints = list.map((item, i) => {
    const constraint = checkConstraint(`constraints[${i}]`, item, size);
    if (constraint.kind === 'custom') stateCount += constraint.automaton.flat().length;
    if (stateCount > MAX_TOTAL_STATES) {
      throw new RangeError(
        `custom constraints may have ${MAX_TOTAL_STATES} states in all, received more`,
      );
    }
    if ('cells' in constraint) cellCount += constraint.cells.length;
    if (cellCount <= MAX_TOTAL_CELLS) return constraint;
    throw new RangeError(`constraints may list ${MAX_TOTAL_CELLS} cells in all, received more`);
  });
  return Object.freeze(constraints);
}

/** A frozen copy, with its fields in a fixed order. */
export function checkConstraint(name: string, value: unknown, size: number): Constraint {
  const given = checkObject(name, value);
  const kind = checkChoice(`${name}.kind`, given.kind, allKinds());
  const fields = FIELDS[kind];
  // A misspelt `sum` would otherwise make another puzzle.
  const stray = Object.keys(given).find(
    (field) => field !== 'kind' && given[field] !== undefined && !Object.hasOwn(fields, field),
  );
  if (stray !== undefined) {
    const names = ['kind', ...Object.keys(fields)].join(', ');
    throw mismatch(`each field of ${name}`, `one of ${names}`, stray);
  }
  const copy: Record<string, unknown> = { kind };
  for (const [field, check] of Object.entries(fields)) {
    const checked = check(`${name}.${field}`, given[field], size, copy.cells as Points);
    if (checked !== undefined) copy[field] = checked;
  }
  return Object.freeze(copy) as Constraint;
}

function checkList(name: string, value: unknown, fewest: number, most: number): unknown[] {
  const list = checkArray(name, value);
  if (list.length >= fewest && list.length <= most) return Array.from(list);
  const expected = fewest === most ? `${most}` : `from ${fewest} to ${most}`;
  throw mismatch(`${name}.length`, expected, list.length, true);
}

function checkAmount(name: string, value: unknown): number {
  return checkInteger(name, value, 0, MAX_SUM);
}

function checkOptionalAmount(name: string, value: unknown): number | undefined {
  return value === undefined || value === null ? undefined : checkAmount(name, value);
}

function checkDigits(name: string, value: unknown, size: number): readonly number[] {
  const list = checkList(name, value, 1, Math.max(4, size));
  return Object.freeze(list.map((digit, i) => checkInteger(`${name}[${i}]`, digit, 1, size)));
}

function checkUpToFourDigits(name: string, value: unknown, size: number): readonly number[] {
  return checkDigits(name, checkList(name, value, 1, 4), size);
}

function checkName(name: string, value: unknown): string {
  const text = checkString(name, value);
  if (text.trim() !== '' && text.length <= MAX_NAME_LENGTH) return text;
  throw mismatch(name, `a text of 1 to ${MAX_NAME_LENGTH} characters`, text, true);
}

function checkAutomaton(name: string, value: unknown, size: number, { length }: Points): Automaton {
  const tables = checkList(name, value, length, length).map((table, i) =>
    i === 0 ? checkList(`${name}[0]`, table, 1, 1) : checkArray(`${name}[${i}]`, table),
  );
  const stateCount = tables.reduce((count, table) => count + table.length, 0);
  if (stateCount > MAX_STATES) {
    throw new RangeError(`${name} may have ${MAX_STATES} states, received ${stateCount}`);
  }
  const copies = tables.map((table, i) => {
    const rows = Array.from(table, (row, state) => {
      const place = `${name}[${i}][${state}]`;
      const entries = Array.from(checkArray(place, row));
      if (entries.length !== size) {
        throw new RangeError(
          `${place} must be for a grid of size ${size}, received one for size ${entries.length}`,
        );
      }
      const most = tables[i + 1]?.length ?? 1;
      return Object.freeze(
        entries.map((to) => checkInteger(`each entry of ${place}`, to, 0, most)),
      );
    });
    return Object.freeze(rows);
  });
  return Object.freeze(copies);
}

function checkCopies(name: string, value: unknown, size: number, { length }: Points): Points {
  return checkLine(name, checkList(name, value, length, length), size);
}

export function checkLine(name: string, value: unknown, size: number): Points {
  const cells = checkList(name, value, 1, MAX_CELLS).map((cell, i) =>
    Object.freeze(checkCell(`${name}[${i}]`, cell, size, size).toJSON()),
  );
  return Object.freeze(cells);
}

/** Cells that are each listed once. */
function checkGroup(name: string, value: unknown, size: number): Points {
  const cells = checkLine(name, value, size);
  const seen = new Set<number>();
  for (const { x, y } of cells) {
    if (seen.has(y * size + x)) {
      throw new RangeError(`${name} must list each cell once, received ${x},${y} twice`);
    }
    seen.add(y * size + x);
  }
  return cells;
}

function checkPair(name: string, value: unknown, size: number): Points {
  return checkGroup(name, checkList(name, value, 2, 2), size);
}

function checkFourCells(name: string, value: unknown, size: number): Points {
  return checkGroup(name, checkList(name, value, 4, 4), size);
}

function checkCircle(name: string, value: unknown, size: number): Points {
  return checkGroup(name, checkList(name, value, 1, MAX_FIGURES), size);
}

function checkHouse(name: string, value: unknown, size: number): Points {
  return checkGroup(name, checkList(name, value, size, size), size);
}

function checkRowOrColumn(name: string, value: unknown, size: number): Points {
  const cells = checkHouse(name, value, size);
  if (isStraight(cells, (across, down) => across + down === 1)) return cells;
  throw new RangeError(`${name} must be a row or a column, in order, received other cells`);
}

function checkDiagonal(name: string, value: unknown, size: number): Points {
  const cells = checkGroup(name, value, size);
  if (isStraight(cells, (across, down) => across === 1 && down === 1)) return cells;
  throw new RangeError(`${name} must run along one diagonal, in order, received other cells`);
}

/** Whether one move, of a length that `isAllowed`, leads from each cell to the next. */
function isStraight(cells: Points, isAllowed: (across: number, down: number) => boolean): boolean {
  const [first, second] = cells;
  if (!first || !second) return true;
  const dx = second.x - first.x;
  const dy = second.y - first.y;
  return (
    isAllowed(Math.abs(dx), Math.abs(dy)) &&
    cells.every(({ x, y }, i) => x === first.x + i * dx && y === first.y + i * dy)
  );
}
