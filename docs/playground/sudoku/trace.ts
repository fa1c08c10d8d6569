// The trace of `solveByHypothesis`: the grid after any number of events, and each event in words.

import type { Point } from 'puzzle-engines';
import type { Sudoku, TraceEvent } from 'puzzle-engines/sudoku';
import type { CellLook } from '../shared/digit-board.js';
import { symbolOf } from '../shared/keypad.js';
import { isInHouse, looksOf } from './looks.js';

export interface TraceFrame {
  readonly grid: Sudoku;
  readonly looks: (cell: Point) => CellLook;
  readonly caption: string;
}

export function frameOf(start: Sudoku, trace: readonly TraceEvent[], count: number): TraceFrame {
  const standing: TraceEvent[] = [];
  for (const event of trace.slice(0, count)) {
    if (event.kind === 'deduce' || event.kind === 'suppose') standing.push(event);
    if (event.kind !== 'restore') continue;
    while ((standing.at(-1)?.depth ?? 0) > event.depth) standing.pop();
  }
  const grid = standing.reduce((it, { cell, digit }) => it.place(cell!, digit!), start);
  const supposed = standing.filter(({ depth }) => depth > 0);

  const last = trace[count - 1];
  const looks = looksOf(grid, (cell) => {
    const isAt = (event?: TraceEvent): boolean =>
      event?.cell?.x === cell.x && event.cell.y === cell.y;
    const classes = [];
    if (supposed.some(isAt)) classes.push('supposed');
    if (last?.house && isInHouse(grid, cell, last.house)) classes.push('evidence');
    if (isAt(last)) classes.push('target');
    return classes;
  });
  return { grid, looks, caption: last ? tell(last) : introduce(trace) };
}

function introduce(trace: readonly TraceEvent[]): string {
  const count = trace.filter(({ kind }) => kind === 'suppose').length;
  if (count === 0) return 'Single candidates and last places are enough here, with no hypothesis.';
  return `Deduce; when stuck, try a digit. This grid takes ${count.toLocaleString('en')} ${count === 1 ? 'hypothesis' : 'hypotheses'}, and digits that rest on one are in italics.`;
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
