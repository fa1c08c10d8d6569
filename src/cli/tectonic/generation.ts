// The verb that makes puzzles.

import { generate, parse } from '../../tectonic/index.js';
import type { Invocation, Verb } from '../command.js';
import { BUDGET_FLAGS, SEED_FLAG } from '../flags.js';
import { readText } from '../input.js';
import { COUNT_FLAG, readCount, writeSeries } from '../series.js';
import { PICTURE_FLAGS, pictureOf, STYLE_FLAG, textOf } from './formats.js';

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
    ...COUNT_FLAG,
    ...SEED_FLAG,
    ...STYLE_FLAG,
    ...BUDGET_FLAGS,
    ...PICTURE_FLAGS,
  },
  run: runGenerate,
};

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const count = readCount(flags);
  const file = flags.text('layout');
  const layout = file === undefined ? undefined : parse(await readText({ ...invocation, file }));
  return writeSeries(invocation, count, (seed) => {
    const result = generate({
      width: flags.number('width'),
      height: flags.number('height'),
      maxZone: flags.number('max-zone'),
      layout,
      difficulty: flags.choice('difficulty'),
      output: flags.choice('output'),
      seed,
      ...flags.budget(),
    });
    return {
      json: result,
      text: () => textOf(result.puzzle, flags),
      svg: () => pictureOf(result.puzzle, flags),
    };
  });
}
