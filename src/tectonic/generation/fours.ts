// A full grid with zones of at most four cells. Every 2×2 block then holds all four digits, which is
// too rigid for the builder: each row alternates two digits. So the digits are written first and cut
// into blocks, and neighbouring zones then trade cells of equal digits at random.
//
// Seeded puzzles rest on each choice made here: none may ever change.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { zonesOfLabels } from '../zones.js';
import type { FilledZones } from './builder.js';

const TRADES_PER_CELL = 20;
const STEPS_PER_TRADE = 10;

/** Both sides must be 2 or more. Null if the budget runs out. */
export function* buildFours(
  width: number,
  height: number,
  random: Random,
  budget: Budget,
): Task<FilledZones | null> {
  const { digits, labels } = cutIntoBlocks(width, height, random);
  // The cells of each zone, by digit.
  const zones: number[][] = [];
  labels.forEach((label, cell) => ((zones[label] ??= [])[digits[cell]! - 1] = cell));

  for (let trade = 0; trade < TRADES_PER_CELL * labels.length; trade++) {
    if (budget.spend(STEPS_PER_TRADE)) {
      yield;
      if (budget.isExhausted) return null;
    }
    const cell = random.below(labels.length);
    const pair = [labels[cell]!, labels[cell + (random.below(2) ? 1 : width)] ?? labels[cell]!];
    const [one, other] = pair.map((label) => zones[label]!) as [number[], number[]];
    const traded = random.below(1 << Math.min(one.length, other.length));
    const after = (own: number[], from: number[]): number[] =>
      own.map((kept, i) => (traded & (1 << i) ? from[i]! : kept));
    const results = [after(one, other), after(other, one)];
    if (!results.every((cells) => isInOnePiece(cells, width))) continue;
    pair.forEach((label, i) => {
      for (const member of (zones[label] = results[i]!)) labels[member] = label;
    });
  }
  return { zoning: zonesOfLabels(width, labels), digits };
}

/** Blocks of 2×2, with dominoes along an odd last row, and bars of four down an odd last column. */
function cutIntoBlocks(
  width: number,
  height: number,
  random: Random,
): { digits: Uint8Array; labels: Int32Array } {
  const digits = new Uint8Array(width * height);
  const labels = new Int32Array(digits.length);
  const isTurned = random.below(2) === 1;
  const [columns, rows] = isTurned ? [height, width] : [width, height];
  // Down the last column, in the order that leaves a short last bar and the dominoes their low digits.
  const cycle = rows % 2 === 1 ? [1, 3, 2, 4] : [1, 2, 3, 4];
  const shifts: number[] = [];
  for (let y = 0; y < rows; y++) {
    const isInFullBar = (y | 3) < rows;
    shifts[y] = y % 4 >= 2 ? shifts[y - 2]! : isInFullBar ? random.below(2) : 0;
    for (let x = 0; x < columns; x++) {
      const cell = isTurned ? x * width + y : y * width + x;
      const isInBar = columns % 2 === 1 && x === columns - 1;
      digits[cell] = cycle[(y + 2 * (columns - 1 - x + shifts[y]!)) % 4]!;
      labels[cell] = (y & (isInBar ? ~3 : ~1)) * columns + (x & ~1);
    }
  }
  return { digits, labels };
}

function isInOnePiece(cells: readonly number[], width: number): boolean {
  const distance = (a: number, b: number): number =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const piece = cells.slice(0, 1);
  for (const cell of piece) {
    piece.push(...cells.filter((other) => distance(cell, other) === 1 && !piece.includes(other)));
  }
  return piece.length === cells.length;
}
