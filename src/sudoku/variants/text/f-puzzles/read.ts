// The JSON of f-puzzles as a variant. A key that isn't known here may be a rule, so it is refused.

import type { Point } from '../../../../core/cell.js';
import { checkArray, checkInteger, checkObject, mismatch, show } from '../../../../core/check.js';
import { Chiffre } from '../../../../digits/chiffre.js';
import { encodeDigits } from '../../../../digits/symbols.js';
import { MAX_SIZE, MIN_SIZE, regionOf } from '../../../shape.js';
import { gridOf, type Sudoku } from '../../../sudoku.js';
import { MAX_SUM } from '../../check.js';
import { Variant } from '../../variant.js';
import { diagonalOf, nameOf, range, shapeOf } from '../grid.js';
import { defaultShape, LINES, NEGATIVES, SWITCHES } from './keys.js';

type Fields = Readonly<Record<string, unknown>>;
/** A constraint that the constructor of `Variant` has yet to check. */
type Draft = Fields & { readonly kind: string };

const NO_RULES = new Set([
  ...['size', 'grid', 'title', 'author', 'ruleset', 'solution'],
  ...['disabledlogic', 'truecandidatesoptions', 'highlightConflicts'],
  ...['line', 'text', 'circle', 'rectangle', 'cage'],
]);

export function readFPuzzle(json: unknown): Variant {
  const puzzle = checkObject('the puzzle', json);
  const grid = readGrid(puzzle);
  const drafts = Object.keys(puzzle)
    .filter((key) => isSet(puzzle[key]) && !NO_RULES.has(key))
    .flatMap((key) => readRule(key, puzzle, grid));
  return new Variant(grid, drafts as never);
}

function isSet(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function lack(rule: string): RangeError {
  return new RangeError(`this puzzle uses ${rule}, a rule that we lack`);
}

function readGrid(puzzle: Fields): Sudoku {
  const size = checkInteger('size', puzzle.size, MIN_SIZE, MAX_SIZE);
  const rows = checkArray('grid', puzzle.grid).map((row) => checkArray('a row of grid', row));
  if (rows.length !== size || rows.some((row) => row.length !== size)) {
    throw new RangeError(`expected a grid of ${size} rows of ${size} cells`);
  }
  const cells = rows.flat().map((cell) => checkObject('a cell of grid', cell));
  if (cells.some((cell) => cell.region === null)) throw lack('cells in no region');
  const regions = cells.map(({ region }, cell) =>
    Number(region ?? regionOf(defaultShape(size), cell)),
  );
  const clues = cells.map(({ given, value }) =>
    given && value ? checkInteger('a given digit', amountOf('a given digit', value), 1, size) : 0,
  );
  const hasBothDiagonals = isSet(puzzle['diagonal+']) && isSet(puzzle['diagonal-']);
  const symbols = encodeDigits(Uint8Array.from(clues));
  const marks = cells.map(({ givenPencilMarks }, cell) =>
    clues[cell] ? 0 : Chiffre.of(size, (givenPencilMarks ?? []) as number[]).mask,
  );
  return gridOf(shapeOf(size, regions, hasBothDiagonals), symbols, symbols, marks);
}

function readRule(key: string, puzzle: Fields, { size, shape }: Sudoku): Draft[] {
  const items = (): Fields[] =>
    checkArray(show(key), puzzle[key]).map((item) => checkObject(`an item of ${show(key)}`, item));
  const marked = (): Point[] => items().map(({ cell }) => readCell(cell));
  if (Object.hasOwn(SWITCHES, key)) return [{ kind: SWITCHES[key as keyof typeof SWITCHES] }];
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
      return checkArray('"negative"', puzzle.negative).map((name) => {
        const kind = new Map<unknown, string>(Object.entries(NEGATIVES)).get(name);
        if (kind) return { kind };
        throw lack(`the negative of ${show(name)}`);
      });
    case 'odd':
    case 'even':
      return [{ kind: key, cells: marked() }];
    case 'minimum':
    case 'maximum':
      return readExtremes(marked(), size, key === 'maximum');
  }
  const read = itemReader(key, size);
  return items().flatMap((item) => read(item));
}

/** Reads one item of a key's list. A clue with no value says nothing. */
function itemReader(key: string, size: number): (item: Fields) => Draft[] {
  const valueOf = (item: Fields): number | undefined => amountOf(`a value of "${key}"`, item.value);
  if (Object.hasOwn(LINES, key)) {
    return (item) =>
      linesOf(item).map((cells) => ({ kind: LINES[key as keyof typeof LINES], cells }));
  }
  switch (key) {
    case 'killercage':
    case 'extraregion':
      return (item) => {
        const [cells, sum] = [readCells(item.cells), valueOf(item)];
        if (sum) return [{ kind: 'cage', cells, sum }];
        return [{ kind: key === 'extraregion' && cells.length === size ? 'house' : 'cage', cells }];
      };
    case 'whispers':
      return (item) => {
        const difference = valueOf(item) ?? Math.ceil(size / 2);
        return linesOf(item).map((cells) => ({ kind: 'whisper', cells, difference }));
      };
    case 'arrow':
      return (item) => {
        const circle = readCells(item.cells).sort((a, b) => a.y - b.y || a.x - b.x);
        const shafts = linesOf(item).filter((line) => line.length > 1);
        return shafts.map((line) => ({ kind: 'arrow', circle, cells: line.slice(1) }));
      };
    case 'difference':
    case 'ratio':
      return (item) => {
        const [kind, usual] = key === 'ratio' ? ['black-dot', 2] : ['white-dot', 1];
        if ((valueOf(item) ?? usual) !== usual) throw lack(`a "${key}" of ${valueOf(item)}`);
        return [{ kind, cells: readCells(item.cells) }];
      };
    case 'xv':
      return ({ cells, value }) => {
        if (!value) return [];
        const kind = typeof value === 'string' ? value.toLowerCase() : '';
        if (kind !== 'x' && kind !== 'v') throw lack(`an "xv" of ${show(value)}`);
        return [{ kind, cells: readCells(cells) }];
      };
    case 'littlekillersum':
    case 'sandwichsum':
      return (item) => {
        const sum = valueOf(item);
        if (sum === undefined) return [];
        return key === 'sandwichsum'
          ? [{ kind: 'sandwich', cells: cellsFacing(readCell(item.cell), size), sum }]
          : [{ kind: 'little-killer', cells: readCells(item.cells), sum }];
      };
    case 'quadruple':
      return ({ cells, values }) =>
        isSet(values) ? [{ kind: 'quadruple', cells: readCells(cells), digits: values }] : [];
  }
  throw lack(show(key));
}

/** A sign between each marked cell and each side neighbour that lacks the mark. */
function readExtremes(marked: readonly Point[], size: number, isGreater: boolean): Draft[] {
  const names = new Set(marked.map(nameOf));
  const isPlain = ({ x, y }: Point): boolean =>
    Math.min(x, y) >= 0 && Math.max(x, y) < size && !names.has(nameOf({ x, y }));
  return marked.flatMap((cell) =>
    [-1, 1]
      .flatMap((step) => [
        { x: cell.x + step, y: cell.y },
        { x: cell.x, y: cell.y + step },
      ])
      .filter(isPlain)
      .map((other) => ({ kind: 'greater', cells: isGreater ? [cell, other] : [other, cell] })),
  );
}

/** The row or the column of a clue outside the grid, from the clue on. */
function cellsFacing({ x, y }: Point, size: number): Point[] {
  const steps = x === size || y === size ? range(size).reverse() : range(size);
  return steps.map((i) => (y < 0 || y === size ? { x, y: i } : { x: i, y }));
}

function amountOf(name: string, value: unknown): number | undefined {
  const text = typeof value === 'string' ? value.trim() : undefined;
  if (value === undefined || value === null || text === '') return undefined;
  return checkInteger(name, text && /^\d+$/.test(text) ? Number(text) : value, 0, MAX_SUM);
}

function linesOf({ lines }: Fields): Point[][] {
  return checkArray('lines', lines ?? []).map(readCells);
}

function readCells(names: unknown): Point[] {
  return checkArray('cells', names).map(readCell);
}

function readCell(name: unknown): Point {
  const match = typeof name === 'string' && /^R(\d+)C(\d+)$/i.exec(name);
  if (!match) throw mismatch('a cell', 'a name such as "R1C1"', name);
  return { x: Number(match[2]) - 1, y: Number(match[1]) - 1 };
}
