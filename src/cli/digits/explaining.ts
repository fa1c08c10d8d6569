// The verbs that solve as people do: hint, explain and grade.

import {
  apply,
  describe,
  explain,
  grade,
  hint,
  type ParsedPuzzle,
  type Step,
} from '../../tectonic/index.js';
import { exitCodeOf, SUCCESS } from '../command.js';
import { VERDICTS } from '../digit-verdicts.js';
import { BUDGET_FLAGS, JSON_FLAG, LOCALE_FLAG, type Flags } from '../flags.js';
import { onEachPuzzle, type Answer } from '../each.js';
import { PICTURE_FLAGS, pictureOf } from '../tectonic/formats.js';

export const hintVerb = onEachPuzzle(
  'Tell the simplest next step, or a mistake to mend',
  { ...LOCALE_FLAG, ...BUDGET_FLAGS, ...PICTURE_FLAGS },
  answerHint,
);

export const explainVerb = onEachPuzzle(
  'Tell every step to the solution',
  { ...LOCALE_FLAG, ...BUDGET_FLAGS, ...PICTURE_FLAGS },
  answerExplain,
);

export const gradeVerb = onEachPuzzle(
  'Give the difficulty, the rating and the hardest rule of each puzzle of a file',
  { ...BUDGET_FLAGS, ...JSON_FLAG },
  answerGrade,
);

function sentenceOf(step: Step, flags: Flags): string {
  return describe(step, { locale: flags.choice('locale') });
}

function answerHint({ puzzle }: ParsedPuzzle, flags: Flags): Answer {
  const result = hint(puzzle, flags.budget());
  if (result.status !== 'solved') {
    return {
      exitCode: result.status === 'stuck' ? SUCCESS : exitCodeOf(result),
      json: result,
      text: () => VERDICTS[result.status],
      svg: () => pictureOf(puzzle, flags),
    };
  }
  const sentence = sentenceOf(result.step, flags);
  return {
    exitCode: SUCCESS,
    json: { ...result, sentence },
    text: () => sentence,
    svg: () => pictureOf(puzzle, flags, { step: result.step, title: sentence }),
  };
}

function answerExplain({ puzzle }: ParsedPuzzle, flags: Flags): Answer {
  const result = explain(puzzle, flags.budget());
  const sentences = result.steps.map((step) => sentenceOf(step, flags));
  const ending = result.status === 'solved' ? 'solved' : VERDICTS[result.status];
  return {
    exitCode: exitCodeOf(result),
    json: { ...result, sentences },
    text: () => [...sentences.map((sentence, i) => `${i + 1}. ${sentence}`), ending].join('\n'),
    svg: () => pictureOf(result.steps.reduce(apply, puzzle), flags),
  };
}

function answerGrade({ puzzle, line }: ParsedPuzzle, flags: Flags): Answer {
  const result = grade(puzzle, flags.budget());
  return {
    exitCode: exitCodeOf(result),
    json: { line, ...result },
    text: () =>
      result.status === 'solved'
        ? `${result.difficulty} ${result.rating.toFixed(1)} ${result.hardestRule}`
        : result.status,
  };
}
