// The verbs that answer every puzzle of a file.

import type { Invocation, Verb } from '../command.js';
import { BUDGET_FLAGS, JSON_FLAG, OUTPUT_FLAGS, type FlagSpecs } from '../flags.js';
import type { Request } from './answers.js';
import { ALPHABETS, PARSE_FLAGS, STYLE_FLAG, symbolsOf } from './formats.js';
import { answerFile } from './stream.js';

const JOBS_FLAG: FlagSpecs = {
  jobs: { value: 'N', help: 'worker threads; the answers keep their order' },
};

export const solveVerb: Verb = {
  summary: 'Solve each puzzle of a file, and prove it unique',
  readsFile: true,
  flags: {
    'no-check-unique': { help: 'stop at the first solution' },
    ...JOBS_FLAG,
    ...STYLE_FLAG,
    ...PARSE_FLAGS,
    ...BUDGET_FLAGS,
    ...OUTPUT_FLAGS,
  },
  run: (invocation) => run('solve', invocation),
};

export const checkVerb: Verb = {
  summary: 'List the broken rules, or say whether the grid has one solution as it stands',
  readsFile: true,
  flags: { ...JOBS_FLAG, ...PARSE_FLAGS, ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
  run: (invocation) => run('check', invocation),
};

export const gradeVerb: Verb = {
  summary: 'Give the difficulty, the rating and the hardest rule of each puzzle of a file',
  readsFile: true,
  flags: { ...JOBS_FLAG, ...PARSE_FLAGS, ...BUDGET_FLAGS, ...JSON_FLAG },
  run: (invocation) => run('grade', invocation),
};

export const countVerb: Verb = {
  summary: 'Count the solutions of each puzzle of a file',
  readsFile: true,
  flags: {
    limit: { value: 'N', help: 'stop at this many solutions' },
    ...JOBS_FLAG,
    ...PARSE_FLAGS,
    ...BUDGET_FLAGS,
    ...JSON_FLAG,
  },
  run: (invocation) => run('count', invocation),
};

export const convertVerb: Verb = {
  summary: 'Write each puzzle of a file in another form',
  readsFile: true,
  flags: {
    ...STYLE_FLAG,
    'to-symbols': { value: ALPHABETS, help: 'how to write digits; by default, as they were read' },
    candidates: { help: 'pencil its candidates into every empty cell' },
    ...PARSE_FLAGS,
    ...OUTPUT_FLAGS,
  },
  run: (invocation) => run('convert', invocation),
};

function run(verb: Request['verb'], invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  return answerFile(invocation, {
    verb,
    output: flags.has('json') ? 'json' : flags.has('svg') ? 'svg' : 'text',
    style: flags.choice('style'),
    symbols: symbolsOf(flags, 'to-symbols'),
    withCandidates: flags.has('candidates'),
    search: {
      checkUnique: !flags.has('no-check-unique'),
      limit: flags.number('limit'),
      ...flags.budget(),
    },
  });
}
