// `sliding check` and `sliding hint`: what a player asks about a board.

import {
  describe,
  format,
  hint,
  isSolvable,
  isSolved,
  parseMoves,
  toSvg,
  type Goal,
  type SlidingBoard,
} from '../../sliding/index.js';
import { NO_SOLUTION, SUCCESS, type Invocation } from '../command.js';
import { report } from '../input.js';
import { countMoves, VERDICTS } from './wording.js';

export async function checkBoard(
  invocation: Invocation,
  board: SlidingBoard,
  goal: Goal,
): Promise<number> {
  const { flags } = invocation;
  const solvable = isSolvable(board, goal);
  const text = flags.text('moves');
  if (text === undefined) {
    await report(invocation, {
      json: { solvable },
      text: () => (solvable ? 'solvable' : VERDICTS.unsolvable),
      svg: () => toSvg(board, { goal }),
    });
    return solvable ? SUCCESS : NO_SOLUTION;
  }
  const moves = parseMoves(board, text, { notation: flags.choice('notation') });
  const end = board.move(moves);
  const solved = isSolved(end, goal);
  await report(invocation, {
    json: { solvable, solved, moves, end },
    text: () =>
      solved
        ? `solved in ${countMoves(moves)}`
        : `not solved after ${countMoves(moves)}:\n${format(end, { style: 'aligned' })}`,
    svg: () => toSvg(end, { goal }),
  });
  return solved ? SUCCESS : NO_SOLUTION;
}

export async function hintBoard(
  invocation: Invocation,
  board: SlidingBoard,
  goal: Goal,
): Promise<number> {
  const { flags } = invocation;
  const result = hint(board, { goal, ...flags.budget() });
  if (result.status !== 'solved') {
    await report(invocation, {
      json: result,
      text: () => VERDICTS[result.status],
      svg: () => toSvg(board, { goal }),
    });
    return result.status === 'stuck' ? SUCCESS : NO_SOLUTION;
  }
  const { step } = result;
  const sentence = describe(step, { locale: flags.choice('locale') });
  await report(invocation, {
    json: { ...result, sentence },
    text: () => `move ${step.move}, rule ${step.rule}\n${sentence}`,
    svg: () => toSvg(board, { goal, step, title: sentence }),
  });
  return SUCCESS;
}
