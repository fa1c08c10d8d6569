// The verb that makes a board.

import { generate, toSvg } from '../../minesweeper/index.js';
import { SUCCESS, type Invocation, type Verb } from '../command.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, SEED_FLAG } from '../flags.js';
import { writeLine } from '../input.js';
import { writeValue } from './formats.js';
import { place, RULE, START_FLAG, STYLE_FLAG } from './options.js';

export const generateVerb: Verb = {
  summary: 'Make a board that needs no guess',
  readsFile: false,
  flags: {
    preset: { value: 'NAME', help: 'beginner (the default), intermediate, expert or evil' },
    width: { value: 'N', help: 'columns' },
    height: { value: 'N', help: 'rows' },
    mines: { value: 'N', help: 'the exact number of mines' },
    ...START_FLAG,
    ...SEED_FLAG,
    'max-rule': { value: RULE, help: 'the hardest rule that the board may need' },
    'min-rule': { value: RULE, help: 'the board needs this rule or a harder one' },
    method: { value: 'auto|uniform|repair', help: 'how to find the board' },
    fallback: { value: 'none|ordinary', help: 'what to give when the budget runs out' },
    ...STYLE_FLAG,
    ...BUDGET_FLAGS,
    ...OUTPUT_FLAGS,
  },
  run: runGenerate,
};

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const result = generate({
    preset: flags.choice('preset'),
    width: flags.number('width'),
    height: flags.number('height'),
    mines: flags.number('mines'),
    start: flags.point('start'),
    seed: flags.text('seed'),
    maxRule: flags.choice('max-rule'),
    minRule: flags.choice('min-rule'),
    method: flags.choice('method'),
    fallback: flags.choice('fallback'),
    ...flags.budget(),
  });
  const { puzzle, seed, start, hardestRule } = result;
  await writeValue(invocation, puzzle, { json: result, svg: () => toSvg(puzzle, { start }) });
  if (!flags.has('json')) {
    const verdict = hardestRule
      ? `hardest rule ${hardestRule}`
      : 'an ordinary board that may need a guess';
    await writeLine(terminal.stderr, `seed ${seed}, start ${place(start)}, ${verdict}`);
  }
  return SUCCESS;
}
