// The passages of a maze as its JSON has them: a Base64 digit for each byte, and a list of crossings.

import { checkArray, checkObject, checkString, mismatch } from '../../core/check.js';
import { degreeOf, neighborAt } from '../../tilings/adjacency.js';
import { checkTilingCell, type Tiling } from '../../tilings/tiling.js';
import { fromBytes } from '../codes.js';
import { crossingsAt } from './crossing.js';
import { Passages } from './passages.js';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function toDigits({ bytes }: Passages): string {
  return fromBytes(bytes.map((byte) => DIGITS.charCodeAt(byte)));
}

/** Opens the walls that the digits name. */
export function readDigits(passages: Passages, stored: unknown): void {
  const digits = checkString('passages', stored);
  const { table, bytes } = passages;
  if (digits.length !== bytes.length || !/^[\w-]*$/.test(digits)) {
    throw mismatch('passages', `${bytes.length} Base64 digits for this tiling`, digits, true);
  }
  const claimed = new Passages(table);
  for (let i = 0; i < bytes.length; i++) claimed.bytes[i] = DIGITS.indexOf(digits[i]!);
  for (let cell = 0; cell < table.cellCount; cell++) {
    for (let side = 0; side < degreeOf(table, cell); side++) {
      const isForward = neighborAt(table, cell, side) > cell;
      if (isForward && claimed.isOpen(cell, side)) passages.toggle(cell, side);
    }
  }
  const wrong = bytes.findIndex((byte, i) => byte !== claimed.bytes[i]);
  if (wrong >= 0) {
    throw new RangeError(
      `passages[${wrong}] must have the same open walls as the cell's neighbours`,
    );
  }
}

/** Adds the tunnels, once the walls are open. */
export function readCrossings(tiling: Tiling, passages: Passages, stored: unknown): void {
  for (const [i, item] of checkArray('crossings', stored).entries()) {
    const given = checkObject(`crossings[${i}]`, item);
    const cell = checkTilingCell(`crossings[${i}].cell`, given.cell, tiling);
    const crossing = crossingsAt(tiling, passages, cell).find(
      ({ from, to }) => from === given.from && to === given.to,
    );
    const previous = passages.crossings.at(-1)?.cell ?? -1;
    if (
      !crossing ||
      cell <= previous ||
      passages.isBridge(crossing.from) ||
      passages.isBridge(crossing.to)
    ) {
      throw new RangeError(
        `crossings[${i}] must be a tunnel under a straight corridor, in the order of the cells`,
      );
    }
    passages.addCrossing(crossing);
  }
}
