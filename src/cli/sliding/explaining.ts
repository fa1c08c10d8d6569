// `sliding hint`.

import { describe, hint, toSvg } from '../../sliding/index.js';
import type { Answer, PuzzleVerb } from '../each.js';
import { NO_SOLUTION, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS, type Flags } from '../flags.js';
import { GOAL_FLAG, noteOnGoal, readGoal, type ParsedBoard } from './formats.js';
import { VERDICTS } from './solving.js';

export const hintVerb: PuzzleVerb<ParsedBoard> = {
  summary: 'Give the next move, and say why',
  flags: { ...LOCALE_FLAG, ...GOAL_FLAG, ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
  answer: answerHint,
};

function answerHint(item: ParsedBoard, flags: Flags): Answer {
  const { board } = item;
  const goal = readGoal(flags, board.width);
  const result = hint(board, { goal, ...flags.budget() });
  if (result.status !== 'solved') {
    return {
      exitCode: result.status === 'stuck' ? SUCCESS : NO_SOLUTION,
      json: result,
      note: noteOnGoal(item, flags),
      text: () => VERDICTS[result.status],
      svg: (look) => toSvg(board, { ...look, goal }),
    };
  }
  const { step } = result;
  const sentence = describe(step, { locale: flags.choice('locale') });
  return {
    exitCode: SUCCESS,
    json: { ...result, sentence },
    text: () => `move ${step.move}, rule ${step.rule}\n${sentence}`,
    svg: (look) => toSvg(board, { ...look, goal, step, title: sentence }),
  };
}
