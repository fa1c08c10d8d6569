// Three of the forms in which a 9×9 killer is written on one line.

import { show } from '../../../core/check.js';
import { pointAt } from '../../shape.js';
import { Sudoku } from '../../sudoku.js';
import { Variant } from '../variant.js';
import { areasOf, cagesOf, innerEdges, nameOf, range } from './grid.js';

const SIZE = 9;
const CELLS = 81;
/** In a `3x3::k:` line, a cell is this times the sum of its cage, plus an id. */
const IDS = 256;
const SHORT_SUMS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij';
/** The neighbours of a cell, as they lie around it. */
const POINTERS = "`^'< >,v.";

function checkCount(what: string, found: number, expected = CELLS): void {
  if (found !== expected) throw new RangeError(`expected ${expected} ${what}, found ${found}`);
}

/** `3x3::k:` and a number for each cell. */
export function readNumbered(line: string): Variant {
  const [, flags = '', list = ''] = /^3x3:(\w*):k:([\d:]*)/i.exec(line.replace(/\s/g, '')) ?? [];
  if (!/^d?$/i.test(flags)) throw new RangeError(`the flag ${show(flags)} is a rule that we lack`);
  const numbers = (list.match(/\d+/g) ?? []).map(Number);
  checkCount('numbers after 3x3::k:', numbers.length);
  const last = numbers.at(-1)!;
  if (!list.endsWith(':') && (last < IDS || numbers.indexOf(last) === CELLS - 1)) {
    throw new RangeError('the last number has no colon after it, so it may be cut short');
  }
  const labels = numbers.map((number, cell) => (number < IDS ? cell : number));
  const sums = numbers.map((number, cell) =>
    numbers.indexOf(number) === cell ? Math.floor(number / IDS) : 0,
  );
  return new Variant(Sudoku.empty(SIZE, { diagonals: flags !== '' }), cagesOf(labels, sums));
}

export function writeNumbered({ grid, constraints }: Variant): string {
  const refuse = (what: string): RangeError =>
    new RangeError(`the style "killer" can't hold ${what}`);
  if (grid.size !== SIZE || grid.shape.regions) throw refuse('a grid other than 9×9 with boxes');
  if (grid.toRows().flat().some(Boolean)) throw refuse('digits');
  const numbers = range(CELLS);
  for (const [id, constraint] of constraints.entries()) {
    if (constraint.kind !== 'cage') throw refuse(`constraints[${id}], which is no cage`);
    if (!constraint.sum) throw refuse(`constraints[${id}], a cage with no sum`);
    for (const { x, y } of constraint.cells) {
      if (numbers[y * SIZE + x]! >= IDS) throw refuse(`two cages on ${nameOf({ x, y })}`);
      numbers[y * SIZE + x] = IDS * constraint.sum + id;
    }
  }
  return `3x3:${grid.shape.diagonals ? 'd' : ''}:k:${numbers.join(':')}:`;
}

/** A character for each cell: the sum of its cage, or a pointer to a neighbour in it. */
export function readShort(line: string): Variant {
  // A comma is a pointer, unless it parts the fields of a table.
  const [word] = /^[^\s;"|]*/.exec(line)!;
  const symbols = Array.from([word, ...word.split(',')].find((it) => it.length === CELLS) ?? word);
  checkCount('characters in a short killer', symbols.length);
  const pairs = symbols.flatMap((symbol, cell): [number, number][] => {
    if (SHORT_SUMS.includes(symbol)) return [];
    const place = pointAt(cell, SIZE);
    if (!POINTERS.includes(symbol)) {
      throw new RangeError(
        `expected a sum or a pointer in ${nameOf(place)}, found ${show(symbol)}`,
      );
    }
    const move = pointAt(POINTERS.indexOf(symbol), 3);
    const [x, y] = [place.x + move.x - 1, place.y + move.y - 1];
    if (Math.min(x, y) >= 0 && Math.max(x, y) < SIZE) return [[cell, y * SIZE + x]];
    throw new RangeError(`${nameOf(place)} points out of the grid`);
  });
  const labels = areasOf(CELLS, pairs);
  const headed = labels.filter((_, cell) => SHORT_SUMS.includes(symbols[cell]!));
  const lost = labels.find((label) => !headed.includes(label));
  if (lost !== undefined) {
    throw new RangeError(`the pointers from ${nameOf(pointAt(lost, SIZE))} lead to no sum`);
  }
  const sums = symbols.map((symbol) => Math.max(0, SHORT_SUMS.indexOf(symbol)));
  return new Variant(Sudoku.empty(SIZE), cagesOf(labels, sums));
}

/** A colour for each cell, a comma, and two figures for each cell. */
export function readSudokuWiki(line: string): Variant {
  const [, colours = '', figures = ''] = /^(\w*),?(\d*)/.exec(line)!;
  if (colours.length === 2 * CELLS) {
    throw new RangeError("SudokuWiki's newer form, with 162 characters of cages, can't be read");
  }
  checkCount('colours in a SudokuWiki killer', colours.length);
  checkCount('figures of sums in a SudokuWiki killer', figures.length, 2 * CELLS);
  const pairs = innerEdges(SIZE).filter(([a, b]) => colours[a] === colours[b]);
  const sums = figures.match(/../g)!.map(Number);
  return new Variant(Sudoku.empty(SIZE), cagesOf(areasOf(CELLS, pairs), sums));
}
