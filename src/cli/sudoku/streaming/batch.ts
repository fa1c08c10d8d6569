// The answers to a batch of puzzles. It runs in the main thread or in a worker.

import type { ParsedPuzzle } from '../../../sudoku/index.js';
import { explainingVerbs } from '../../digits/explaining.js';
import { solvingVerbs } from '../../digits/solving.js';
import { SUCCESS } from '../../exit.js';
import { Flags, type FlagValues } from '../../flags.js';
import { render } from '../../output.js';
import { convertVerb, SUDOKU } from '../formats.js';

export const STREAMED_VERBS = {
  ...solvingVerbs(SUDOKU),
  grade: explainingVerbs(SUDOKU).grade,
  convert: convertVerb,
};

/** Plain data, so that a worker can be given it. */
export interface BatchRequest {
  readonly verb: keyof typeof STREAMED_VERBS;
  readonly flagValues: FlagValues;
}

export interface BatchAnswers {
  /** Each answer ends in a newline. */
  readonly text: string;
  /** That of the worst puzzle. */
  readonly exitCode: number;
}

export function answerAll(
  { verb, flagValues }: BatchRequest,
  items: readonly ParsedPuzzle[],
): BatchAnswers {
  const flags = new Flags(flagValues);
  let text = '';
  let exitCode = SUCCESS;
  for (const item of items) {
    const answer = STREAMED_VERBS[verb].answer(item, flags);
    text += render(flags, answer) as string;
    exitCode = Math.max(exitCode, answer.exitCode);
  }
  return { text, exitCode };
}
