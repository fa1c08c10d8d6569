// Taking a step: writing its placements and eliminations on a grid.

import { pointAt } from '../../core/cell.js';
import { countBits } from '../../core/bits.js';
import {
  checkArray,
  checkInteger,
  checkObject,
  checkStepObject,
  checkString,
} from '../../core/check.js';
import { maskOf, MAX_DIGIT } from '../bits.js';
import { checkCellNumber } from '../cells.js';
import type { Contents } from '../contents.js';
import type { Layout } from '../layout.js';
import { encodeDigits } from '../symbols.js';
import { cellOf, digitOf, markOf, type Mark } from './candidates.js';
import { workingGridOf, type WorkingGrid } from './working-grid.js';

/** A value's contents after {@link writeStep}. The result has a mask of marks for every cell. */
export function afterStep(
  contents: Contents,
  layout: Layout,
  width: number,
  step: unknown,
): Contents {
  const grid = workingGridOf(contents, layout, width);
  writeStep(grid, step);
  return {
    clues: contents.clues,
    digits: encodeDigits(grid.digits),
    marks: Array.from(grid.marks),
  };
}

/**
 * Writes a user's step. A placed digit leaves the marks of its peers, and a cell that loses a
 * candidate gets the others as marks.
 *
 * @throws `TypeError` or `RangeError` for what is not a step, or a step that does not fit the grid.
 */
export function writeStep(grid: WorkingGrid, step: unknown): void {
  const { layout, digits, marks } = grid;
  const { rule, placements, eliminations, candidates } = checkStepObject(step);
  checkString('step.rule', rule);
  if (rule === 'missing-mark') {
    for (const mark of readMarks(grid, 'step.candidates', candidates)) {
      if (marks[cellOf(mark)] !== 0) marks[cellOf(mark)]! |= maskOf(digitOf(mark));
    }
    return;
  }
  for (const mark of readMarks(grid, 'step.eliminations', eliminations)) strike(grid, mark);
  for (const mark of readMarks(grid, 'step.placements', placements)) {
    digits[cellOf(mark)] = digitOf(mark);
    marks[cellOf(mark)] = 0;
    const others = ~maskOf(digitOf(mark));
    for (const peer of layout.peers[cellOf(mark)]!) marks[peer]! &= others;
  }
}

function strike({ layout, digits, marks, width }: WorkingGrid, mark: Mark): void {
  const cell = cellOf(mark);
  if (digits[cell] !== 0) {
    if (digits[cell] === digitOf(mark)) digits[cell] = 0;
    return;
  }
  let left = (marks[cell]! || layout.ranges[cell]!) & ~maskOf(digitOf(mark));
  for (const peer of layout.peers[cell]!) if (digits[peer] !== 0) left &= ~maskOf(digits[peer]!);
  if (left === 0) {
    const { x, y } = pointAt(cell, width);
    throw new RangeError(
      `step must fit the grid, received one that leaves no candidate at ${x},${y}`,
    );
  }
  marks[cell] = left;
}

function readMarks({ layout, width, clues }: WorkingGrid, name: string, list: unknown): Mark[] {
  return Array.from(checkArray(name, list), (item, i) => {
    const candidate = checkObject(`${name}[${i}]`, item);
    const cell = checkCellNumber(`${name}[${i}].cell`, candidate.cell, width, clues.length / width);
    if (clues[cell] !== 0) {
      const { x, y } = pointAt(cell, width);
      throw new RangeError(`${name}[${i}].cell must not be a clue, received the clue at ${x},${y}`);
    }
    // A wrong digit may be too large for its own house.
    const most = name === 'step.eliminations' ? MAX_DIGIT : countBits(layout.ranges[cell]!);
    return markOf(cell, checkInteger(`${name}[${i}].digit`, candidate.digit, 1, most));
  });
}
