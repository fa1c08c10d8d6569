// The trace of `solveByHypothesis`: the grid after any number of events, and each event in words.

import {
  solveAsync,
  solveByHypothesisAsync,
  toSvg,
  type Step,
  type Sudoku,
  type TraceEvent,
} from 'puzzle-engines/sudoku';
import { symbolOf } from '../shared/dom.js';
import { OUTCOMES } from '../shared/outcomes.js';
import type { StepView, StepViews } from '../shared/step-viewer.js';
import type { Job } from '../shared/work.js';

const LONGEST_SECONDS = 120;
const ENDINGS = {
  solved: 'That finishes the grid.',
  multiple: 'That is one solution, but there are others.',
  unsolvable: 'No solution has the digits that are on the grid.',
  exhausted: OUTCOMES.exhausted,
};

/** It starts from the player's digits, so that playing on from any step keeps them. */
export async function viewsOfHypotheses(played: Sudoku, job: Job): Promise<StepViews> {
  const start = played.withoutMarks();
  const { trace } = await solveByHypothesisAsync(start, job);
  const { status } = await solveAsync(start, job);
  const viewAt = (count: number): StepView => {
    const standing = standingAfter(trace.slice(0, count));
    const grid = standing.reduce((it, { cell, digit }) => it.place(cell!, digit!), start);
    const last = trace[count - 1];
    const ending = count === trace.length ? ` ${ENDINGS[status]}` : '';
    return {
      svg: toSvg(grid, { step: shadingOf(standing, last) }),
      caption: (last ? tell(last) : introduce(trace)) + ending,
      grid,
    };
  };
  const framesPerSecond = Math.max(2, trace.length / LONGEST_SECONDS);
  return { last: trace.length, framesPerSecond, viewAt };
}

/** The placements that no restoring has taken back. */
function standingAfter(events: readonly TraceEvent[]): TraceEvent[] {
  const standing: TraceEvent[] = [];
  for (const event of events) {
    if (event.kind === 'deduce' || event.kind === 'suppose') standing.push(event);
    if (event.kind !== 'restore') continue;
    while ((standing.at(-1)?.depth ?? 0) > event.depth) standing.pop();
  }
  return standing;
}

/** A step that is only drawn. Its rule is one whose picture has no pencil marks. */
function shadingOf(standing: readonly TraceEvent[], last: TraceEvent | undefined): Step {
  const placed = standing.filter((event) => event === last);
  return {
    rule: 'hidden-single',
    placements: placed.map(({ cell, digit }) => ({ cell: cell!, digit: digit! })),
    houses: last?.house ? [last.house] : [],
    cells: standing.filter(({ depth }) => depth > 0).map(({ cell }) => cell!),
    eliminations: [],
    digits: [],
    candidates: [],
    links: [],
    groups: [],
    trial: null,
  };
}

function introduce(trace: readonly TraceEvent[]): string {
  const count = trace.filter(({ kind }) => kind === 'suppose').length;
  if (count === 0) return 'Single candidates and last places are enough here, with no hypothesis.';
  return `Deduce; when stuck, try a digit. This grid takes ${count.toLocaleString('en')} ${count === 1 ? 'hypothesis' : 'hypotheses'}, and digits that rest on one are shaded.`;
}

function tell({ kind, depth, cell, digit, house }: TraceEvent): string {
  const where = cell ? `R${cell.y + 1}C${cell.x + 1}` : '';
  const symbol = digit === null ? '' : symbolOf(digit);
  const houseName = house && `${house.kind} ${house.index + 1}`;
  switch (kind) {
    case 'deduce':
      return houseName
        ? `${where} is the last place for ${symbol} in ${houseName}.`
        : `${symbol} is the last candidate of ${where}.`;
    case 'suppose':
      return `Nothing is certain. Save the grid, and suppose that ${where} is ${symbol} (depth ${depth}).`;
    case 'contradiction':
      return houseName
        ? `Contradiction: ${symbol} can’t stand exactly once in ${houseName}.`
        : `Contradiction: ${where} has no candidate left.`;
    case 'restore':
      return `Restore the saved grid, and strike ${symbol} from ${where}.`;
  }
}
