// The verb that makes puzzles.

import { generate, parse } from '../../tectonic/index.js';
import { SUCCESS, UsageError, type Invocation, type Verb } from '../command.js';
import { BUDGET_FLAGS, SEED_FLAG } from '../flags.js';
import { readText, report, writeLine } from '../io.js';
import { PICTURE_FLAGS, pictureOf, STYLE_FLAG, textOf } from './output.js';

export const generateVerb: Verb = {
  summary: 'Make puzzles with one solution',
  readsFile: false,
  flags: {
    width: { value: 'N', help: 'columns; 9 by default' },
    height: { value: 'N', help: 'rows; as many as columns by default' },
    'max-zone': { value: 'N', help: 'the cells of a full zone; 5 by default' },
    layout: {
      value: 'FILE',
      help: 'set clues for the zones of this file, or of - for standard input',
    },
    difficulty: { value: 'NAME', help: 'easy, medium, hard, expert or extreme' },
    output: { value: 'puzzle|full|blank', help: 'a puzzle, a full grid, or zones alone' },
    count: { value: 'N', help: 'how many; their seeds are SEED, SEED-2, SEED-3 and so on' },
    ...SEED_FLAG,
    ...STYLE_FLAG,
    ...BUDGET_FLAGS,
    ...PICTURE_FLAGS,
  },
  run: runGenerate,
};

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const count = flags.number('count') ?? 1;
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new UsageError(`--count must be an integer, 1 or more, received ${count}`);
  }
  if (count > 1 && flags.has('svg'))
    throw new UsageError('--svg draws one puzzle, so --count must be 1');
  const file = flags.text('layout');
  const layout = file === undefined ? undefined : parse(await readText({ ...invocation, file }));
  let firstSeed = flags.text('seed');
  for (let number = 1; number <= count; number++) {
    const result = generate({
      width: flags.number('width'),
      height: flags.number('height'),
      maxZone: flags.number('max-zone'),
      layout,
      difficulty: flags.choice('difficulty'),
      output: flags.choice('output'),
      seed: number === 1 ? firstSeed : `${firstSeed!}-${number}`,
      ...flags.budget(),
    });
    firstSeed ??= String(result.seed);
    await report(invocation, {
      json: result,
      text: () => textOf(result.puzzle, flags),
      svg: () => pictureOf(result.puzzle, flags),
    });
  }
  if (!flags.has('json')) await writeLine(terminal.stderr, `seed ${firstSeed!}`);
  return SUCCESS;
}
