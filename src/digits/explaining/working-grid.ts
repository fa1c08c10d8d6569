// A player's grid, copied into arrays that explaining may change, and the mistakes on it.

import { maskOf } from '../bits.js';
import type { Contents } from '../contents.js';
import type { Layout } from '../layout.js';
import { decodeDigits } from '../symbols.js';
import { markOf, type Mark } from './candidates.js';
import type { Finding } from './rule.js';

/** A copy of a value's contents, by cell. */
export interface WorkingGrid {
  readonly layout: Layout;
  readonly width: number;
  /** 0 for none. */
  readonly clues: Uint8Array;
  /** The clues and the player's digits. */
  readonly digits: Uint8Array;
  /** The pencil marks as a mask. A cell with none may hold any digit. */
  readonly marks: Int32Array;
}

export type Mistake = 'wrong-digit' | 'missing-mark';

export function workingGridOf(grid: Contents, layout: Layout, width: number): WorkingGrid {
  const marks = new Int32Array(layout.cellCount);
  marks.set(grid.marks);
  return {
    layout,
    width,
    clues: decodeDigits(grid.clues),
    digits: decodeDigits(grid.digits),
    marks,
  };
}

/** What each cell itself allows: its digit, or else its marks, or else any digit. */
export function allowedOn({ layout, digits, marks }: WorkingGrid): Int32Array {
  return marks.map((mask, cell) =>
    digits[cell] === 0 ? mask || layout.ranges[cell]! : maskOf(digits[cell]!),
  );
}

/** All the wrong digits; or, if there is none, all the right digits that pencil marks leave out. */
export function findMistakes(
  { digits, marks }: WorkingGrid,
  solution: ArrayLike<number>,
): { name: Mistake; finding: Finding } | undefined {
  const wrong: Mark[] = [];
  const missing: Mark[] = [];
  digits.forEach((digit, cell) => {
    const right = solution[cell]!;
    if (digit !== 0) {
      if (digit !== right) wrong.push(markOf(cell, digit));
    } else if (marks[cell] !== 0 && !(marks[cell]! & maskOf(right))) {
      missing.push(markOf(cell, right));
    }
  });
  if (wrong.length > 0) {
    return { name: 'wrong-digit', finding: { eliminations: wrong, marks: wrong } };
  }
  return missing.length > 0 ? { name: 'missing-mark', finding: { marks: missing } } : undefined;
}
