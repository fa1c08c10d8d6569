// `tectonic generate`.

import { generateAsync, parse, type GenerateOptions } from '../../tectonic/index.js';
import type { Invocation } from '../command.js';
import { CLUES_AND_RULE_FLAGS, reportGenerated } from '../digits/engine.js';
import { DIFFICULTY_FLAG } from '../flags.js';
import { generateVerbOf, type MakePuzzle } from '../series.js';
import { pictureOf, readTectonicText, STYLE_FLAG, textOf, TINT_FLAG } from './formats.js';

export const generateVerb = generateVerbOf({
  summary: 'Make puzzles with one solution',
  flags: {
    width: { value: 'N', help: 'columns; 9 by default' },
    height: { value: 'N', help: 'rows; as many as columns by default' },
    'max-zone': { value: 'N', help: 'the cells of a full zone; 5 by default' },
    layout: {
      value: 'FILE',
      help: 'set clues for the zones of this file, or of - for standard input',
    },
    ...DIFFICULTY_FLAG,
    ...CLUES_AND_RULE_FLAGS,
    output: { value: 'puzzle|full|blank', help: 'a puzzle, a full grid, or zones alone' },
    ...STYLE_FLAG,
    ...TINT_FLAG,
  },
  hasHeadings: true,
  prepare,
});

async function prepare(invocation: Invocation): Promise<MakePuzzle> {
  const { flags } = invocation;
  const file = flags.text('layout');
  const options: GenerateOptions = {
    width: flags.number('width'),
    height: flags.number('height'),
    maxZone: flags.number('max-zone'),
    layout: file === undefined ? undefined : parse(await readTectonicText({ ...invocation, file })),
    difficulty: flags.choice('difficulty'),
    clues: flags.range('clues'),
    rule: flags.choice('rule'),
    output: flags.choice('output'),
    ...flags.budget(),
  };
  return async (seed) =>
    reportGenerated(
      await generateAsync({ ...options, seed }),
      (grid, look) => pictureOf(grid, flags, look),
      (grid) => textOf(grid, flags),
    );
}
