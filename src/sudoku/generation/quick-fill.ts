// A random full grid of plain boxes, up to 9×9. There, backtracking in reading order meets so few dead
// ends that it is ten times faster than a fill that propagates. Seeds rest on every detail.

import type { Random } from '../../core/random.js';
import { fullMask, lowestDigit, maskOf } from '../../digits/bits.js';
import { drawDigit } from '../../digits/generation/random-fill.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';

export function canFillQuickly({ size, boxWidth, diagonals }: Shape): boolean {
  return size <= 9 && boxWidth !== undefined && !diagonals;
}

/** The digit of each cell. */
export function fillQuickly(shape: Shape, random: Random): Uint8Array {
  const { houses, housesOf, cellCount } = layoutOf(shape);
  const digits = new Uint8Array(cellCount);
  const missing = houses.map(() => fullMask(shape.size));
  const fillFrom = (cell: number): boolean => {
    if (cell === cellCount) return true;
    const [row, column, box] = housesOf[cell] as [number, number, number];
    const toggle = (bit: number): void => {
      missing[row]! ^= bit;
      missing[column]! ^= bit;
      missing[box]! ^= bit;
    };
    let options = missing[row]! & missing[column]! & missing[box]!;
    while (options !== 0) {
      const bit = maskOf(drawDigit(options, random));
      digits[cell] = lowestDigit(bit);
      toggle(bit);
      if (fillFrom(cell + 1)) return true;
      toggle(bit);
      options ^= bit;
    }
    return false;
  };
  fillFrom(0);
  return digits;
}
