// The verbs that tell the steps of one puzzle: hint and explain.

import { describe, explain, hint, toSvg, type Step, type Symbols } from '../../sudoku/index.js';
import { exitCodeOf, SUCCESS, type Invocation, type Verb } from '../command.js';
import { VERDICTS } from '../digit-verdicts.js';
import { BUDGET_FLAGS, JSON_FLAG, LOCALE_FLAG, OUTPUT_FLAGS } from '../flags.js';
import { report } from '../input.js';
import { readOne } from './input.js';
import { PARSE_FLAGS } from './formats.js';

const COMMON_FLAGS = { ...PARSE_FLAGS, ...BUDGET_FLAGS, ...JSON_FLAG };

export const hintVerb: Verb = {
  summary: 'Tell the simplest next step, or a mistake to mend',
  readsFile: true,
  flags: { ...LOCALE_FLAG, ...COMMON_FLAGS, ...OUTPUT_FLAGS },
  run: runHint,
};

export const explainVerb: Verb = {
  summary: 'Tell every step to the solution',
  readsFile: true,
  flags: { ...LOCALE_FLAG, ...COMMON_FLAGS },
  run: runExplain,
};

function sentenceOf(step: Step, symbols: Symbols, { flags }: Invocation): string {
  return describe(step, { locale: flags.choice('locale'), symbols });
}

async function runHint(invocation: Invocation): Promise<number> {
  const { puzzle, symbols } = await readOne(invocation);
  const result = hint(puzzle, invocation.flags.budget());
  if (result.status === 'solved') {
    const { step } = result;
    const sentence = sentenceOf(step, symbols, invocation);
    await report(invocation, {
      json: { ...result, sentence },
      text: () => sentence,
      svg: () => toSvg(puzzle, { step, symbols, title: sentence }),
    });
  } else {
    await report(invocation, {
      json: result,
      text: () => VERDICTS[result.status],
      svg: () => toSvg(puzzle, { symbols }),
    });
  }
  return result.status === 'stuck' ? SUCCESS : exitCodeOf(result);
}

async function runExplain(invocation: Invocation): Promise<number> {
  const { puzzle, symbols } = await readOne(invocation);
  const result = explain(puzzle, invocation.flags.budget());
  const sentences = result.steps.map((step) => sentenceOf(step, symbols, invocation));
  const ending = result.status === 'solved' ? 'solved' : VERDICTS[result.status];
  await report(invocation, {
    json: { ...result, sentences },
    text: () => [...sentences.map((sentence, i) => `${i + 1}. ${sentence}`), ending].join('\n'),
  });
  return exitCodeOf(result);
}
