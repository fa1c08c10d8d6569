// `sudoku generate`.

import { format, generateAsync, toSvg, type GenerateOptions } from '../../sudoku/index.js';
import type { Invocation } from '../command.js';
import { CLUES_AND_RULE_FLAGS, reportGenerated, SYMMETRY_FLAG } from '../digits/engine.js';
import { DIFFICULTY_FLAG } from '../flags.js';
import { generateVerbOf, type MakePuzzle } from '../series.js';
import { GRID_FLAGS, gridOptions, STYLE_FLAG } from './formats.js';

export const generateVerb = generateVerbOf({
  summary: 'Make puzzles with one solution',
  flags: {
    ...DIFFICULTY_FLAG,
    ...CLUES_AND_RULE_FLAGS,
    jigsaw: { help: 'draw irregular regions' },
    ...SYMMETRY_FLAG,
    ...GRID_FLAGS,
    ...STYLE_FLAG,
  },
  prepare,
});

function prepare({ flags }: Invocation): MakePuzzle {
  const { symbols, ...shape } = gridOptions(flags);
  const options: GenerateOptions = {
    ...shape,
    symmetry: flags.choice('symmetry'),
    difficulty: flags.choice('difficulty'),
    clues: flags.range('clues'),
    rule: flags.choice('rule'),
    jigsaw: flags.has('jigsaw'),
    ...flags.budget(),
  };
  return async (seed) =>
    reportGenerated(
      await generateAsync({ ...options, seed }),
      (grid, look) => toSvg(grid, { ...look, symbols }),
      (grid) => format(grid, { style: flags.choice('style'), symbols }),
    );
}
