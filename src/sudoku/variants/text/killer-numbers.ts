// A 9×9 killer as `3x3::k:` and a number for each cell. The form has no place for a title, an author or
// rules, so a killer that has them gets their JSON in a comment after its line.

import { show } from '../../../core/check.js';
import type { BlockLine } from '../../../core/text/form.js';
import { Sudoku } from '../../sudoku.js';
import type { About } from '../about.js';
import { Variant } from '../variant.js';
import { cagesOf, nameOf, range } from './grid.js';
import { checkCount, CutShort, type InlineForm } from './inline-form.js';

const SIZE = 9;
const CELLS = 81;
/** A cell is this times the sum of its cage, plus an id. */
const IDS = 256;
/** What the reader would take for the markup of a post, or for an address. */
const MARKUP = /[<`[/…\u00a0\u2007\u202f\u2028\u2029]|(?<=www)\./gi;

export const KILLER_NUMBERS: InlineForm = {
  name: 'a killer as 3x3::k: and 81 numbers',
  styles: ['killer'],
  pattern: /3x3 ?:\w* ?: ?(?:k ?:(?:(?!3x3)[\d:\s]){0,9999}|k?$)/i,
  read: readNumbered,
};

function readNumbered(text: string, { comment }: BlockLine): Variant {
  const [, flags = '', list = ''] = /^3x3:(\w*):k:([\d:]*)/i.exec(text.replace(/\s/g, '')) ?? [];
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
  const grid = Sudoku.empty(SIZE, { diagonals: flags !== '' });
  return new Variant(grid, cagesOf(labels, sums), readAbout(comment));
}

function readAbout(comment: string): About {
  const [, json = '{}'] = /^# about: (\{.*?)[\s,;]*$/.exec(comment) ?? [];
  try {
    return JSON.parse(json) as About;
  } catch {
    throw new RangeError('the comment with the title, the author and the rules is cut short');
  }
}

function writeAbout(about: About): string {
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(about).replace(MARKUP, escape);
  return json === '{}' ? '' : ` # about: ${json}`;
}

export function writeNumbered({ grid, constraints, about }: Variant): string {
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
  return `3x3:${grid.shape.diagonals ? 'd' : ''}:k:${numbers.join(':')}:${writeAbout(about)}`;
}
