// The verbs that solve as people do: hint, explain and grade.

import { ParseError } from '../../index.js';
import {
  describe,
  explain,
  grade,
  hint,
  toSvg,
  type ParsedPuzzle,
  type Step,
  type Symbols,
} from '../../sudoku/index.js';
import {
  BAD_INPUT,
  exitCodeOf,
  SUCCESS,
  UsageError,
  type Invocation,
  type Verb,
} from '../command.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS } from '../flags.js';
import { report, writeLine } from '../io.js';
import { readPieces } from './input.js';
import { PARSE_FLAGS } from './options.js';

const COMMON_FLAGS = { ...PARSE_FLAGS, ...BUDGET_FLAGS, json: OUTPUT_FLAGS.json! };

const VERDICTS = {
  stuck: 'solved: there is nothing left to find',
  multiple: 'multiple: the puzzle has several solutions',
  unsolvable: 'unsolvable: the puzzle has no solution',
  exhausted: 'exhausted: the budget ran out',
};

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

export const gradeVerb: Verb = {
  summary: 'Give the difficulty, the rating and the hardest rule of each puzzle of a file',
  readsFile: true,
  flags: COMMON_FLAGS,
  run: runGrade,
};

async function* readEach(invocation: Invocation): AsyncGenerator<ParsedPuzzle | ParseError, void> {
  for await (const items of readPieces(invocation)) yield* items;
}

async function readOne(invocation: Invocation): Promise<ParsedPuzzle> {
  let first: ParsedPuzzle | undefined;
  for await (const item of readEach(invocation)) {
    if (item instanceof ParseError) throw item;
    first ??= item;
    if (first.puzzle.equals(item.puzzle)) continue;
    throw new UsageError(`expected one puzzle, but a second starts on line ${item.line}`);
  }
  return first!;
}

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

/** A bad line is reported, and the rest go on. The exit code is that of the worst puzzle. */
async function runGrade(invocation: Invocation): Promise<number> {
  const budget = invocation.flags.budget();
  let code = SUCCESS;
  for await (const item of readEach(invocation)) {
    if (item instanceof ParseError) {
      code = BAD_INPUT;
      await writeLine(invocation.terminal.stderr, `puzzle-engines: ${item.message}`);
      continue;
    }
    const result = grade(item.puzzle, budget);
    code = Math.max(code, exitCodeOf(result));
    await report(invocation, {
      json: { line: item.line, ...result },
      text: () =>
        result.status === 'solved'
          ? `${result.difficulty} ${result.rating.toFixed(1)} ${result.hardestRule}`
          : result.status,
    });
  }
  return code;
}
