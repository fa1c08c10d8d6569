// `sudoku generate`.

import { format, generate, toSvg, type GenerateOptions } from '../../sudoku/index.js';
import type { Invocation } from '../command.js';
import { DIFFICULTY_FLAG } from '../digits/engine.js';
import { generateVerbOf, type Make } from '../series.js';
import { GRID_FLAGS, gridOptions, STYLE_FLAG } from './formats.js';

export const generateVerb = generateVerbOf({
  summary: 'Make puzzles with one solution',
  flags: {
    ...DIFFICULTY_FLAG,
    symmetry: { value: 'NAME', help: 'none (the default), rotational, mirror or diagonal' },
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
    ...flags.budget(),
  };
  return (seed) => {
    const result = generate({ ...options, seed });
    return {
      json: result,
      text: () => format(result.puzzle, { style: flags.choice('style'), symbols }),
      svg: (look) => toSvg(result.puzzle, { ...look, symbols }),
    };
  };
}
