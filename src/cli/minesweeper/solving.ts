// The verbs that play a whole board by logic.

import type { Point } from '../../index.js';
import {
  describe,
  explain,
  Position,
  solve,
  toSvg,
  type Board,
  type SolveOptions,
  type SolveResult,
} from '../../minesweeper/index.js';
import { exitCodeOf, type Invocation, type Verb } from '../command.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS, type FlagSpecs } from '../flags.js';
import { report } from '../input.js';
import { readBoard } from './formats.js';
import { MBF_FLAG, place, RULE, START_FLAG } from './options.js';

const FLAGS: FlagSpecs = {
  ...START_FLAG,
  'max-rule': { value: RULE, help: 'the hardest rule to use' },
  ...MBF_FLAG,
  ...BUDGET_FLAGS,
  ...OUTPUT_FLAGS,
};

export const solveVerb: Verb = {
  summary: 'Say whether logic alone clears a board',
  readsFile: true,
  flags: FLAGS,
  run: runSolve,
};

export const explainVerb: Verb = {
  summary: 'Give every step that clears a board',
  readsFile: true,
  flags: { ...LOCALE_FLAG, ...FLAGS },
  run: runExplain,
};

async function readRequest(
  invocation: Invocation,
): Promise<{ board: Board; start: Point; options: SolveOptions }> {
  const { flags } = invocation;
  const board = await readBoard(invocation);
  const start = flags.point('start') ?? { x: board.width >> 1, y: board.height >> 1 };
  return { board, start, options: { maxRule: flags.choice('max-rule'), ...flags.budget() } };
}

function verdictOf({ status, hardestRule, safeCellsLeft }: SolveResult, start: Point): string {
  const detail = hardestRule ? `hardest rule ${hardestRule}` : `safe cells left ${safeCellsLeft}`;
  return `${status} from ${place(start)}, ${detail}`;
}

async function runSolve(invocation: Invocation): Promise<number> {
  const { board, start, options } = await readRequest(invocation);
  const result = solve(board, start, options);
  await report(invocation, {
    json: result,
    text: () => verdictOf(result, start),
    svg: () => toSvg(board, { start }),
  });
  return exitCodeOf(result);
}

async function runExplain(invocation: Invocation): Promise<number> {
  const { board, start, options } = await readRequest(invocation);
  const result = explain(board, start, options);
  const locale = invocation.flags.choice<'en' | 'fr'>('locale');
  const sentences = result.steps.map((step) => describe(step, { locale }));
  await report(invocation, {
    json: { ...result, sentences },
    text: () =>
      [...sentences.map((it, i) => `${i + 1}. ${it}`), verdictOf(result, start)].join('\n'),
    svg: () => {
      const opened = result.steps.flatMap(({ deductions }) => deductions.at(-1)!.safe);
      return toSvg(positionOf(board, [start, ...opened]), { start });
    },
  });
  return exitCodeOf(result);
}

function positionOf(board: Board, opened: readonly Point[]): Position {
  const rows = board.rows.map(() => new Array<string | number>(board.width).fill('.'));
  for (const cell of opened) rows[cell.y]![cell.x] = board.numberAt(cell);
  return new Position(
    rows.map((row) => row.join('')),
    board.mines,
  );
}
