// What the Check and Hint buttons say, and the cells that they point to.

import type { Point } from 'puzzle-engines';
import {
  conflicts,
  describe,
  gradeAsync,
  hintAsync,
  isSolved,
  solveAsync,
  type Conflict,
  type Tectonic,
} from 'puzzle-engines/tectonic';
import { counted } from '../shared/dom.js';
import { OUTCOMES } from '../shared/outcomes.js';
import type { Job } from '../shared/work.js';
import type { Highlights } from './looks.js';

export interface Advice {
  readonly message: string;
  readonly highlights?: Highlights;
}

const FAULTS = {
  repeated: 'is repeated in its zone',
  'too-large': 'is too large for its zone',
  touching: 'touches its like',
} as const;

const nameOf = ({ x, y }: Point): string => `R${y + 1}C${x + 1}`;

/** Checks the player's digits: against the rules first, and then against the solution. */
export async function checkGame(grid: Tectonic, job: Job): Promise<Advice> {
  const broken = conflicts(grid);
  if (broken.length > 0) return tellConflicts(broken);
  if (isSolved(grid)) return { message: 'Solved!' };

  const result = await solveAsync(grid.restart(), job);
  if (result.status !== 'solved')
    return { message: `No rule is broken. ${OUTCOMES[result.status]}` };
  const cells = grid.toRows().flatMap((row, y) => row.map((digit, x) => ({ x, y, digit })));
  const wrong = cells.filter(
    (cell) => cell.digit > 0 && cell.digit !== result.solution.digitAt(cell),
  );
  if (wrong.length > 0) {
    return {
      message: `No rule is broken yet, but the solution differs at ${wrong.map(nameOf).join(', ')}.`,
      highlights: { clash: wrong },
    };
  }
  return {
    message: `All right so far, with ${counted(cells.filter(({ digit }) => digit === 0).length, 'cell')} to go.`,
  };
}

export async function checkClues(grid: Tectonic, job: Job): Promise<Advice> {
  const broken = conflicts(grid.restart());
  if (broken.length > 0) return tellConflicts(broken);
  const result = await gradeAsync(grid, job);
  return {
    message:
      result.status === 'solved'
        ? `One solution, graded ${result.difficulty}.`
        : OUTCOMES[result.status],
  };
}

export async function hint(grid: Tectonic, job: Job): Promise<Advice> {
  const result = await hintAsync(grid, job);
  if (result.status !== 'solved') return { message: OUTCOMES[result.status] };
  const { step } = result;
  const target = [...step.placements, ...step.eliminations].map(({ cell }) => cell);
  const evidence = [...step.cells, ...step.houses.flatMap(({ index }) => grid.cellsOfZone(index))];
  return {
    message: describe(step),
    highlights: { target, evidence },
  };
}

function tellConflicts(broken: readonly Conflict[]): Advice {
  const { digit, rule, cells } = broken[0]!;
  const others = broken.length > 1 ? ` ${counted(broken.length, 'rule')} are broken in all.` : '';
  return {
    message: `The ${digit} ${FAULTS[rule]}: ${cells.map(nameOf).join(', ')}.${others}`,
    highlights: { clash: broken.flatMap((conflict) => conflict.cells) },
  };
}
