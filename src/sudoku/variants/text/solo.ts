// A killer as Simon Tatham's Solo writes it: `3x3k:givens,cages,sums`.

import { checkInteger } from '../../../core/check.js';
import { encodeDigits } from '../../../digits/symbols.js';
import { MAX_SIZE, MIN_SIZE, resolveShape } from '../../shape.js';
import { gridOf } from '../../sudoku.js';
import { Variant } from '../variant.js';
import { areasOf, cagesOf, innerEdges, shapeOf } from './grid.js';
import { checkCount, CutShort, type InlineForm } from './inline-form.js';

const RUNS = '_abcdefghijklmnopqrstuvwxyz';
/** In a list of edges, `z` is this many open ones with no wall after them. */
const LONGEST_RUN = 25;

export const SOLO: InlineForm = {
  name: "a game ID of Simon Tatham's Solo",
  styles: ['solo'],
  pattern: /\b\d\d?(?:x\d\d?)?[a-z]{0,4}k\w{0,8}:(?:[\da-z_]+(?:,(?!\w+:)\w*){1,3}|[\da-z_]*$)/i,
  read: readSolo,
};

function readSolo(line: string): Variant {
  const [, height, width, letters = '', description = ''] =
    /^(\d+)(?:x(\d+))?(\w+):([\w,]{0,20000})/.exec(line.toLowerCase())!;
  const isJigsaw = letters.includes('j');
  const boxWidth = Number(width ?? (isJigsaw ? 1 : height));
  const size = checkInteger('the size', Number(height) * boxWidth, MIN_SIZE, MAX_SIZE);
  const diagonals = letters.includes('x');

  const parts = description.split(',');
  const next = (): string => parts.shift() ?? '';
  const givens = readNumbers('givens', next(), size);
  givens.forEach((digit) => checkInteger('a given', digit, 0, size));
  const shape = isJigsaw
    ? shapeOf(size, readAreas('regions', next(), size), diagonals)
    : resolveShape(size, { boxWidth, diagonals });
  const cages = cagesOf(readAreas('cages', next(), size), readNumbers('sums', next(), size));
  return new Variant(gridOf(shape, encodeDigits(Uint8Array.from(givens))), cages);
}

/** A number for each cell, with 0 for those that a letter skips. */
function readNumbers(what: string, text: string, size: number): number[] {
  const numbers = (text.match(/\d+|./g) ?? []).flatMap((piece) =>
    RUNS.includes(piece) ? Array<number>(RUNS.indexOf(piece)).fill(0) : [Number(piece)],
  );
  if (numbers.length === size * size) return numbers;
  throw new CutShort(`expected the ${what} of ${size * size} cells, found ${numbers.length}`);
}

function readAreas(what: string, text: string, size: number): number[] {
  const edges = innerEdges(size);
  const isOpen = Array.from(text).flatMap((letter) => {
    const run = RUNS.indexOf(letter);
    if (run < 0) throw new RangeError(`expected letters for the ${what}, found ${letter}`);
    const open = Array<boolean>(Math.min(run, LONGEST_RUN)).fill(true);
    return letter === 'z' ? open : [...open, false];
  });
  // One last wall closes the list.
  checkCount(`edges for the ${what}`, Math.max(0, isOpen.length - 1), edges.length);
  return areasOf(
    size * size,
    edges.filter((_, i) => isOpen[i]),
  );
}
