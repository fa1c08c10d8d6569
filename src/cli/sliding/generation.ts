// `sliding generate`.

import {
  format,
  generateAsync,
  solveAsync,
  toSvg,
  type GenerateOptions,
  type Goal,
  type SlidingBoard,
} from '../../sliding/index.js';
import type { Invocation } from '../command.js';
import type { Report } from '../output.js';
import { generateVerbOf, type MakePuzzle } from '../series.js';
import { GOAL_FLAG, readGoal, STYLE_FLAG } from './formats.js';

export const generateVerb = generateVerbOf({
  summary: 'Make shuffled boards that can be solved',
  flags: {
    width: { value: 'N', help: 'columns; as many as the rows, or else 4' },
    height: { value: 'N', help: 'rows; as many as the columns by default' },
    distance: { value: 'N', help: 'the exact length of the shortest solution' },
    ...GOAL_FLAG,
    ...STYLE_FLAG,
  },
  prepare,
});

function prepare({ flags }: Invocation): MakePuzzle {
  const width = flags.number('width');
  const options: GenerateOptions = {
    width,
    height: flags.number('height'),
    distance: flags.number('distance'),
    goal: readGoal(flags, width),
    ...flags.budget(),
  };
  return async (seed) => {
    const result = await generateAsync({ ...options, seed });
    return {
      json: result,
      text: () => format(result.puzzle, { style: flags.choice('style') }),
      svg: (look) => toSvg(result.puzzle, look),
      answer: () => movesOf(result.puzzle, options.goal),
    };
  };
}

/** Moves have no picture, so they are text under `--svg` too. */
async function movesOf(board: SlidingBoard, goal: Goal | undefined): Promise<Report> {
  const result = await solveAsync(board, { goal });
  return { json: result, text: () => (result.status === 'solved' ? result.moves : result.status) };
}
