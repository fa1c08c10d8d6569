// A 9×9 killer as `3x3::k:` and a number for each cell.

import { show } from '../../../core/check.js';
import { Sudoku } from '../../sudoku.js';
import { Variant } from '../variant.js';
import { cagesOf, nameOf, range } from './grid.js';
import { checkCount, CutShort, type Notation } from './notation.js';

const SIZE = 9;
const CELLS = 81;
/** A cell is this times the sum of its cage, plus an id. */
const IDS = 256;

export const KILLER_NUMBERS: Notation = {
  name: 'a killer as 3x3::k: and 81 numbers',
  styles: ['killer'],
  pattern: /3x3 ?:\w* ?: ?(?:k ?:(?:(?!3x3)[\d:\s]){0,9999}|k?$)/i,
  read: ({ text }) => readNumbered(text),
};

function readNumbered(line: string): Variant {
  const [, flags = '', list = ''] = /^3x3:(\w*):k:([\d:]*)/i.exec(line.replace(/\s/g, '')) ?? [];
  if (!/^d?$/i.test(flags)) throw new RangeError(`the flag ${show(flags)} is a rule that we lack`);
  const numbers = (list.match(/\d+/g) ?? []).map(Number);
  checkCount('numbers after 3x3::k:', numbers.length, CELLS);
  const last = numbers.at(-1)!;
  if (!list.endsWith(':') && (last < IDS || numbers.indexOf(last) === CELLS - 1)) {
    throw new CutShort('the last number has no colon after it, so it may be cut short');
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
  if (/[^.]/.test(grid.clues)) throw refuse('given digits');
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
