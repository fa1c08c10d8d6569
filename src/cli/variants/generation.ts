// `variants generate`.

import { format, generateAsync, toSvg, type GeneratedKind } from '../../sudoku/variants/index.js';
import type { Invocation } from '../command.js';
import { DIFFICULTY_FLAG, SYMMETRY_FLAG } from '../digits/engine.js';
import { generateVerbOf, type Make } from '../series.js';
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

function prepare({ flags }: Invocation): Make {
  return async (seed) => {
    const result = await generateAsync({
      kinds: flags
        .text('kinds')
        ?.trim()
        .split(/[\s,]+/) as GeneratedKind[] | undefined,
      size: flags.number('size'),
      difficulty: flags.choice('difficulty'),
      symmetry: flags.choice('symmetry'),
      seed,
      ...flags.budget(),
    });
    const { puzzle, solution } = result;
    // A link has no greater-than sign.
    const needsCode = puzzle.constraints.some(({ kind }) => kind === 'greater');
    return {
      json: result,
      text: () =>
        format(puzzle, { style: flags.choice('style') ?? (needsCode ? 'code' : undefined) }),
      svg: (look) => toSvg(puzzle, look),
      answer: () => ({
        json: solution,
        text: () => digitsOf(solution),
        svg: (look) => toSvg(puzzle, { ...look, solution }),
      }),
    };
  };
}
