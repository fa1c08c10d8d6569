// A grid as a player has it, in arrays: finding its mistakes, and writing a step on it.

import { countBits } from '../../core/bits.js';
import { checkCell } from '../../core/cell.js';
import {
  checkArray,
  checkInteger,
  checkObject,
  checkStepObject,
  checkString,
} from '../../core/check.js';
import { maskOf, MAX_DIGIT } from '../bits.js';
import type { Layout } from '../layout.js';
import { decodeDigits } from '../symbols.js';
import { cellOf, digitOf, markOf, type Mark } from './candidates.js';
import type { Finding } from './rule.js';

/** A copy of a value's contents, by cell, which these functions may change. */
export interface Sheet {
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

export function sheetOf(
  grid: { readonly clues: string; readonly digits: string; readonly marks: readonly number[] },
  layout: Layout,
  width: number,
): Sheet {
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
export function allowedOn({ layout, digits, marks }: Sheet): Int32Array {
  return marks.map((mask, cell) =>
    digits[cell] === 0 ? mask || layout.ranges[cell]! : maskOf(digits[cell]!),
  );
}

/** All the wrong digits; or, if there is none, all the right digits that pencil marks leave out. */
export function findMistakes(
  { digits, marks }: Sheet,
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

/**
 * Writes a user's step. A placed digit leaves the marks of its peers, and a cell that loses a
 * candidate gets the others as marks.
 *
 * @throws `TypeError` or `RangeError` for what is not a step, or a step that does not fit the grid.
 */
export function writeStep(sheet: Sheet, step: unknown): void {
  const { layout, digits, marks } = sheet;
  const { rule, placements, eliminations, candidates } = checkStepObject(step);
  checkString('step.rule', rule);
  if (rule === 'missing-mark') {
    for (const mark of readMarks(sheet, 'step.candidates', candidates)) {
      if (marks[cellOf(mark)] !== 0) marks[cellOf(mark)]! |= maskOf(digitOf(mark));
    }
    return;
  }
  for (const mark of readMarks(sheet, 'step.eliminations', eliminations)) strike(sheet, mark);
  for (const mark of readMarks(sheet, 'step.placements', placements)) {
    digits[cellOf(mark)] = digitOf(mark);
    marks[cellOf(mark)] = 0;
    const others = ~maskOf(digitOf(mark));
    for (const peer of layout.peers[cellOf(mark)]!) marks[peer]! &= others;
  }
}

function strike({ layout, digits, marks, width }: Sheet, mark: Mark): void {
  const cell = cellOf(mark);
  if (digits[cell] !== 0) {
    if (digits[cell] === digitOf(mark)) digits[cell] = 0;
    return;
  }
  let left = (marks[cell]! || layout.ranges[cell]!) & ~maskOf(digitOf(mark));
  for (const peer of layout.peers[cell]!) if (digits[peer] !== 0) left &= ~maskOf(digits[peer]!);
  if (left === 0) {
    const place = `${cell % width},${Math.floor(cell / width)}`;
    throw new RangeError(
      `step must fit the grid, received one that leaves no candidate at ${place}`,
    );
  }
  marks[cell] = left;
}

function readMarks({ layout, width, clues }: Sheet, name: string, list: unknown): Mark[] {
  return Array.from(checkArray(name, list), (item, i) => {
    const candidate = checkObject(`${name}[${i}]`, item);
    const { x, y } = checkCell(`${name}[${i}].cell`, candidate.cell, width, clues.length / width);
    const cell = y * width + x;
    if (clues[cell] !== 0) {
      throw new RangeError(`${name}[${i}].cell must not be a clue, received the clue at ${x},${y}`);
    }
    // A wrong digit may be too large for its own house.
    const most = name === 'step.eliminations' ? MAX_DIGIT : countBits(layout.ranges[cell]!);
    return markOf(cell, checkInteger(`${name}[${i}].digit`, candidate.digit, 1, most));
  });
}
