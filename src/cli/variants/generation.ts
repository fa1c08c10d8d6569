// `variants generate`.

import { format, generateAsync, toSvg, type GenerateOptions } from '../../sudoku/variants/index.js';
import type { Invocation } from '../command.js';
import { reportGenerated, SYMMETRY_FLAG } from '../digits/engine.js';
import { DIFFICULTY_FLAG } from '../flags.js';
import { generateVerbOf, type MakePuzzle } from '../series.js';
import { digitsOf, STYLE_FLAG } from './formats.js';

export const generateVerb = generateVerbOf({
  summary: 'Make puzzles with one solution',
  flags: {
    kinds: { value: 'LIST', help: 'such as thermometer,arrow; cage by default, for a killer' },
    size: { value: 'N', help: 'rows, from 4 to 16; 9 by default' },
    ...DIFFICULTY_FLAG,
    ...SYMMETRY_FLAG,
    ...STYLE_FLAG,
  },
  prepare,
});

function prepare({ flags }: Invocation): MakePuzzle {
  const kinds = flags.choice('kinds')?.trim();
  const options: GenerateOptions = {
    kinds: kinds?.split(/[\s,]+/) as GenerateOptions['kinds'],
    size: flags.number('size'),
    difficulty: flags.choice('difficulty'),
    symmetry: flags.choice('symmetry'),
    ...flags.budget(),
  };
  // A link has no greater-than sign.
  const style =
    flags.choice<'code'>('style') ?? (options.kinds?.includes('greater') ? 'code' : undefined);
  return async (seed) => {
    const result = await generateAsync({ ...options, seed });
    return reportGenerated(result, toSvg, (puzzle) => format(puzzle, { style }), digitsOf);
  };
}
