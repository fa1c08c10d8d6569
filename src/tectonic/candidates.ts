// What the cells of a grid may hold, as masks.

import { maskOf } from '../digits/bits.js';
import { BLANK, digitIn } from '../digits/symbols.js';
import { type Contents } from './contents.js';
import { layoutOf, type Zoning } from './zones.js';

const ANY_DIGIT = -1;

/** What the cell itself allows: its digit, or else its marks, or else any digit. */
function allowedAt({ digits, marks }: Contents, cell: number): number {
  const digit = digitIn(digits, cell);
  if (digit !== 0) return maskOf(digit);
  return (marks.length > 0 && marks[cell]!) || ANY_DIGIT;
}

/** What a search starts from. */
export function allowedMasks(contents: Contents): Int32Array {
  const masks = new Int32Array(contents.digits.length);
  for (let cell = 0; cell < masks.length; cell++) masks[cell] = allowedAt(contents, cell);
  return masks;
}

/** A cell's digit, or else what it allows and its zone takes, less the digits of its peers. */
export function candidatesOf(grid: Zoning & Contents, cell: number): number {
  const { digits } = grid;
  if (digits[cell] !== BLANK) return allowedAt(grid, cell);
  const { peers, ranges } = layoutOf(grid);
  return peers[cell]!.reduce(
    (mask, peer) => (digits[peer] === BLANK ? mask : mask & ~allowedAt(grid, peer)),
    allowedAt(grid, cell) & ranges[cell]!,
  );
}
