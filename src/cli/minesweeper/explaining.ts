// `minesweeper hint`, `minesweeper explain` and `minesweeper grade`.

import type { Point } from '../../index.js';
import {
  describe,
  explain,
  grade,
  hint,
  Position,
  toSvg,
  type Board,
  type GradeResult,
} from '../../minesweeper/index.js';
import { grade as gradeOnTiling } from '../../minesweeper/tilings/index.js';
import { forEachPuzzle, type Answer } from '../each.js';
import { exitCodeOf, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, JSON_FLAG, LOCALE_FLAG, OUTPUT_FLAGS, type Flags } from '../flags.js';
import { numberedLines } from '../output.js';
import {
  BOARDS,
  BOARDS_ON_ANY_TILING,
  isOnSquares,
  nameCell,
  POSITIONS,
  START_FLAG,
  type StartedBoard,
} from './formats.js';
import { noAdvice, SOLVE_FLAGS, solveOptions, verdictOf } from './solving.js';

export const hintVerb = forEachPuzzle(POSITIONS, {
  summary: 'Find a safe cell in a position, and say why',
  flags: { ...LOCALE_FLAG, ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
  answer: answerHint,
});

export const explainVerb = forEachPuzzle(BOARDS, {
  summary: 'Give every step that clears a board',
  flags: { ...LOCALE_FLAG, ...SOLVE_FLAGS },
  answer: answerExplain,
});

export const gradeVerb = forEachPuzzle(BOARDS_ON_ANY_TILING, {
  summary: "Give a board's difficulty, its rating and its stops",
  flags: { ...START_FLAG, ...BUDGET_FLAGS, ...JSON_FLAG },
  answer: (it, flags) => {
    const result = isOnSquares(it)
      ? grade(it.board, it.start, flags.budget())
      : gradeOnTiling(it.board, it.start, flags.budget());
    const start = String(it.start);
    return { exitCode: exitCodeOf(result), json: result, text: () => describeGrade(result, start) };
  },
});

/** It names the start of a board that sticks, since a wrong first click is the usual cause. */
function describeGrade(result: GradeResult, start: string): string {
  if (result.status !== 'solved') return `${result.status} from ${start}`;
  const { pair, triple, count, frontier } = result.stops;
  return `${result.difficulty} ${result.rating}, stops: pair ${pair}, triple ${triple}, count ${count}, frontier ${frontier}`;
}

function answerHint(position: Position, flags: Flags): Answer {
  const result = hint(position, flags.budget());
  if (result.status !== 'solved') return noAdvice(result, position);
  const { step, wrongFlags } = result;
  const sentence = describe(step, { locale: flags.choice('locale') });
  const lines = [`safe ${nameCell(step.cell)}, rule ${step.rule}`, sentence];
  if (wrongFlags.length > 0) lines.push(`wrong flags ${wrongFlags.map(nameCell).join(' ')}`);
  return {
    exitCode: SUCCESS,
    json: { ...result, sentence },
    text: () => lines.join('\n'),
    svg: (look) => toSvg(position, { ...look, step, title: sentence }),
  };
}

function answerExplain({ board, start }: StartedBoard, flags: Flags): Answer {
  const result = explain(board, start, solveOptions(flags));
  const sentences = result.steps.map((step) => describe(step, { locale: flags.choice('locale') }));
  return {
    exitCode: exitCodeOf(result),
    json: { ...result, sentences },
    text: () => [...numberedLines(sentences), verdictOf(result, nameCell(start))].join('\n'),
    svg: (look) => {
      const opened = result.steps.flatMap(({ deductions }) => deductions.at(-1)!.safe);
      return toSvg(positionOf(board, [start, ...opened]), { ...look, start });
    },
  };
}

function positionOf(board: Board, opened: readonly Point[]): Position {
  const rows = board.rows.map(() => new Array<string | number>(board.width).fill('.'));
  for (const cell of opened) rows[cell.y]![cell.x] = board.numberAt(cell);
  return new Position(
    rows.map((row) => row.join('')),
    board.mines,
  );
}
