// The constraints in the JSON of f-puzzles. A key that isn't known here may be a rule, so it is refused.

import type { Point } from '../../../../core/cell.js';
import {
  checkArray,
  checkChoice,
  checkInteger,
  show,
  type Fields,
} from '../../../../core/check.js';
import type { Sudoku } from '../../../sudoku.js';
import { MAX_CELLS, MAX_SUM } from '../../check.js';
import { diagonalOf, isInside, nameOf, range } from '../grid.js';
import { signsOf } from './extremes.js';
import { isSet, itemsOf, kindOf, unknownRule, readCell } from './keys.js';
import { LINES, NEGATIVES, OUTSIDE, SWITCHES } from './keys.js';

/** A constraint that the constructor of `Variant` has yet to check. */
export type UncheckedConstraint = Fields & { readonly kind: string };

/** The fields of an item that are read, or that only say how it looks. Any other may change its rule. */
const KNOWN_FIELD =
  /^(?:cells?|cloneCells|lines|values?|direction|\w+C|width|height|size|angle|(?:from|isNew)Constraint)$/;

export function readRule(key: string, puzzle: Fields, grid: Sudoku): UncheckedConstraint[] {
  const { size, shape } = grid;
  const marked = (): Point[] => itemsOf(puzzle, key).map(({ cell }) => readCell(cell));
  const kind = kindOf(SWITCHES, key);
  if (kind) return [{ kind }];
  switch (key) {
    case 'diagonal+':
    case 'diagonal-':
      return shape.diagonals
        ? []
        : [{ kind: 'house', cells: diagonalOf(size, key === 'diagonal+') }];
    case 'nonconsecutive': {
      const hasDots = isSet(puzzle.difference) || isSet(puzzle.ratio);
      return [{ kind: hasDots ? 'all-white-dots' : 'non-consecutive' }];
    }
    case 'negative':
      return [...new Set(checkArray('"negative"', puzzle.negative))].map((name) => {
        const kind = kindOf(NEGATIVES, name);
        if (kind) return { kind };
        throw unknownRule(`the negative of ${show(name)}`);
      });
    case 'odd':
    case 'even':
      return [{ kind: key, cells: marked() }];
    case 'minimum':
    case 'maximum':
      return signsOf(key, marked(), size);
  }
  // Every other rule that we know is a list of objects.
  if (typeof (puzzle[key] as unknown[])[0] !== 'object') throw unknownRule(show(key));
  return itemsOf(puzzle, key).flatMap((item) => {
    const constraints = readItem(key, item, grid);
    for (const [field, value] of Object.entries(item)) {
      const isUsual = field === 'unique' ? value !== false : !isSet(value);
      if (!isUsual && !KNOWN_FIELD.test(field)) throw unknownRule(`a "${key}" with ${show(field)}`);
    }
    return constraints;
  });
}

/** Reads one item of a key's list. A clue with no value says nothing. */
function readItem(key: string, item: Fields, grid: Sudoku): UncheckedConstraint[] {
  const { size } = grid;
  const { value, values } = item;
  const amount = (): number | undefined => amountOf(`a "${key}"`, value);
  const cells = (): Point[] => readCells(item.cells);
  const [line, outside] = [kindOf(LINES, key), kindOf(OUTSIDE, key)];
  if (line) {
    if (isSet(value)) throw unknownRule(`a "${key}" of ${show(value)}`);
    const lines = linesOf(item).map((it) => (line === 'region-sum' ? withoutLoop(it, grid) : it));
    return lines.map((cells) => ({ kind: line, cells }));
  }
  if (outside) {
    if (amount() === undefined) return [];
    const field = outside === 'skyscraper' ? 'count' : 'sum';
    return [{ kind: outside, cells: cellsFacing(readCell(item.cell), size), [field]: amount() }];
  }
  switch (key) {
    case 'killercage':
    case 'extraregion': {
      if (amount()) return [{ kind: 'cage', cells: cells(), sum: amount() }];
      const isHouse = key === 'extraregion' && cells().length === size;
      return [{ kind: isHouse ? 'house' : 'cage', cells: cells() }];
    }
    case 'whispers': {
      const difference = amount() ?? Math.ceil(size / 2);
      return linesOf(item).map((cells) => ({ kind: 'whisper', cells, difference }));
    }
    case 'arrow':
      return readArrow(item);
    case 'difference':
    case 'ratio': {
      const [kind, usual] = key === 'ratio' ? ['black-dot', 2] : ['white-dot', 1];
      if ((amount() ?? usual) !== usual) throw unknownRule(`a "${key}" of ${amount()}`);
      return [{ kind, cells: cells() }];
    }
    case 'xv':
      return value ? [{ kind: readChoice('an "xv"', value, ['x', 'v']), cells: cells() }] : [];
    case 'littlekillersum': {
      if (amount() === undefined) return [];
      const diagonal = isSet(item.cells) ? cells() : cellsPointedAt(item, size);
      return [{ kind: 'little-killer', cells: diagonal, sum: amount() }];
    }
    case 'quadruple':
      return isSet(values) ? [{ kind: 'quadruple', cells: cells(), digits: values }] : [];
    case 'clone':
      return [{ kind: 'clone', cells: cells(), copies: readCells(item.cloneCells) }];
    case 'columnindexer':
      return [{ kind: 'column-index', cells: cells() }];
  }
  throw unknownRule(show(key));
}

/** One of the kinds, in either letter case. */
export function readChoice(name: string, value: unknown, kinds: readonly string[]): string {
  const kind = typeof value === 'string' ? value.toLowerCase() : '';
  if (kinds.includes(kind)) return kind;
  throw unknownRule(`${name} of ${show(value)}`);
}

/** A line starts in the circle, ends there, branches off an earlier line, or starts beside the circle. */
function readArrow(item: Fields): UncheckedConstraint[] {
  const circle = readCells(item.cells).sort((a, b) => a.y - b.y || a.x - b.x);
  const names = new Set(circle.map(nameOf));
  const isOutside = (cell: Point): boolean => !names.has(nameOf(cell));
  /** For each cell of a shaft, the cells before it. */
  const stems = new Map<string, () => Point[]>();
  return linesOf({ lines: item.lines }).flatMap((line) => {
    if (!line.some(isOutside)) return [];
    if (isOutside(line[0]!) && !isOutside(line.at(-1)!)) line.reverse();
    const stem = stems.get(nameOf(line[0]!))?.() ?? [];
    const cells = [...stem, ...line.slice(line.findIndex(isOutside))].slice(0, MAX_CELLS + 1);
    cells.forEach((cell, i) => {
      if (isOutside(cell) && !stems.has(nameOf(cell)))
        stems.set(nameOf(cell), () => cells.slice(0, i));
    });
    return [{ kind: 'arrow', circle, cells }];
  });
}

/** A closed loop is opened where it passes from one region to another, so that no visit is cut in two. */
function withoutLoop(line: Point[], grid: Sudoku): Point[] {
  if (line.length < 2 || nameOf(line[0]!) !== nameOf(line.at(-1)!)) return line;
  const cells = line.slice(0, -1);
  const start = cells.findIndex(
    (cell, i) => grid.regionAt(cell) !== grid.regionAt(cells.at(i - 1)!),
  );
  return start < 0 ? cells : [...cells.slice(start), ...cells.slice(0, start)];
}

/** The row or the column of a clue outside the grid, from the clue on. */
function cellsFacing({ x, y }: Point, size: number): Point[] {
  const steps = x === size || y === size ? range(size).reverse() : range(size);
  return steps.map((i) => (y < 0 || y === size ? { x, y: i } : { x: i, y }));
}

function cellsPointedAt({ cell, direction }: Fields, size: number): Point[] {
  const { x, y } = readCell(cell);
  const way = checkChoice("a little killer's direction", direction, ['UL', 'UR', 'DL', 'DR']);
  const [dx, dy] = [way.endsWith('L') ? -1 : 1, way.startsWith('U') ? -1 : 1];
  return range(size)
    .map((i) => ({ x: x + (i + 1) * dx, y: y + (i + 1) * dy }))
    .filter((point) => isInside(point, size));
}

export function amountOf(name: string, value: unknown): number | undefined {
  const text = typeof value === 'string' ? value.trim() : undefined;
  if (value === undefined || value === null || text === '') return undefined;
  if (text && /\D/.test(text)) throw unknownRule(`${name} of ${show(text)}`);
  return checkInteger(`the value of ${name}`, text ? Number(text) : value, 0, MAX_SUM);
}

function linesOf({ lines, cells }: Fields): Point[][] {
  return checkArray('lines', isSet(cells) ? lines : (lines ?? [])).map(readCells);
}

function readCells(names: unknown): Point[] {
  return checkArray('cells', names).map(readCell);
}
