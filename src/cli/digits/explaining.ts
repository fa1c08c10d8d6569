// `hint`, `explain` and `grade`, for every digit puzzle.

import type { Answer, PuzzleVerb } from '../each.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, JSON_FLAG, LOCALE_FLAG, type Flags } from '../flags.js';
import { numberedLines } from '../output.js';
import { VERDICTS, type DigitCommand, type Parsed } from './engine.js';

export function explainingVerbs<Item extends Parsed<Grid>, Grid, Step, Conflict>(
  engine: DigitCommand<Item, Grid, Step, Conflict>,
): Record<'hint' | 'explain' | 'grade', PuzzleVerb<Item>> {
  const { library, pictureFlags, presenterOf } = engine;

  function answerHint(item: Item, flags: Flags): Answer {
    const presenter = presenterOf(item, flags);
    const result = library.hint(item.puzzle, flags.budget());
    if (result.status !== 'solved') {
      return {
        exitCode: result.status === 'stuck' ? SUCCESS : NO_SOLUTION,
        json: result,
        text: () => VERDICTS[result.status],
        svg: (look) => presenter.picture(item.puzzle, look),
      };
    }
    const { step } = result;
    const sentence = presenter.describe(step);
    return {
      exitCode: SUCCESS,
      json: { ...result, sentence },
      text: () => sentence,
      svg: (look) => presenter.picture(item.puzzle, { ...look, step, title: sentence }),
    };
  }

  function answerExplain(item: Item, flags: Flags): Answer {
    const presenter = presenterOf(item, flags);
    const result = library.explain(item.puzzle, flags.budget());
    const sentences = result.steps.map(presenter.describe);
    const ending = result.status === 'solved' ? 'solved' : VERDICTS[result.status];
    return {
      exitCode: exitCodeOf(result),
      json: { ...result, sentences },
      text: () => [...numberedLines(sentences), ending].join('\n'),
      svg: (look) => presenter.picture(result.steps.reduce(library.apply, item.puzzle), look),
    };
  }

  function answerGrade({ puzzle, line }: Item, flags: Flags): Answer {
    const result = library.grade(puzzle, flags.budget());
    return {
      exitCode: exitCodeOf(result),
      json: { line, ...result },
      text: () =>
        result.status === 'solved'
          ? `${result.difficulty} ${result.rating.toFixed(1)} ${result.hardestRule}`
          : result.status,
    };
  }

  return {
    hint: {
      summary: 'Tell the simplest next step, or a mistake to mend',
      flags: { ...LOCALE_FLAG, ...BUDGET_FLAGS, ...pictureFlags },
      answer: answerHint,
    },
    explain: {
      summary: 'Tell every step to the solution',
      flags: { ...LOCALE_FLAG, ...BUDGET_FLAGS, ...pictureFlags },
      answer: answerExplain,
    },
    grade: {
      summary: 'Give the difficulty, the rating and the hardest rule of each puzzle of a file',
      flags: { ...BUDGET_FLAGS, ...JSON_FLAG },
      answer: answerGrade,
    },
  };
}
