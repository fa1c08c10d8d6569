// `sudoku generate`.

import {
  format,
  generateAsync,
  toSvg,
  type GenerateOptions,
  type Style,
} from '../../sudoku/index.js';
import type { Invocation } from '../command.js';
import { DIFFICULTY_FLAG, SYMMETRY_FLAG, CLUES_AND_RULE_FLAGS } from '../digits/engine.js';
import { generateVerbOf, type Make } from '../series.js';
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

function prepare({ flags }: Invocation): Make {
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
  const style = flags.choice<Style>('style');
  return async (seed) => {
    const result = await generateAsync({ ...options, seed });
    const { puzzle, solution } = result;
    return {
      json: result,
      text: () => format(puzzle, { style, symbols }),
      svg: (look) => toSvg(puzzle, { ...look, symbols }),
      answer: () => ({
        json: solution,
        text: () => format(solution, { style, symbols }),
        svg: (look) => toSvg(puzzle, { ...look, symbols, solution }),
      }),
    };
  };
}
