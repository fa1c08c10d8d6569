// `minesweeper generate`.

import type { Point } from '../../index.js';
import {
  format,
  generateAsync,
  newGame,
  reveal,
  toSvg,
  type Board,
  type GenerateOptions,
  type Position,
} from '../../minesweeper/index.js';
import type { Invocation } from '../command.js';
import { generateVerbOf, type Make } from '../series.js';
import { readTiling, TILING_FLAGS } from '../tilings.js';
import { nameCell, START_FLAG, STYLE_FLAG, writerOf } from './formats.js';
import { readRecipe, RECIPE_FLAGS, verdictOn } from './recipe.js';
import { prepareOnTiling } from './tilings.js';

export const generateVerb = generateVerbOf({
  summary: 'Make boards that need no guess, or ordinary ones',
  flags: {
    preset: { value: 'NAME', help: 'beginner (the default), intermediate, expert or evil' },
    width: { value: 'N', help: 'columns' },
    height: { value: 'N', help: 'rows' },
    mines: { value: 'N', help: 'the exact number of mines' },
    ...START_FLAG,
    ...TILING_FLAGS,
    ...RECIPE_FLAGS,
    opening: { help: 'write what the player sees after the first click, and not the mines' },
    ...STYLE_FLAG,
  },
  prepare,
});

async function prepare(invocation: Invocation): Promise<Make> {
  const { flags } = invocation;
  const tiling = await readTiling(invocation, { width: 9, height: 9, rings: 6 });
  if (tiling) return prepareOnTiling(tiling, flags);
  const options: GenerateOptions = {
    preset: flags.choice('preset'),
    width: flags.number('width'),
    height: flags.number('height'),
    mines: flags.number('mines'),
    start: flags.point('start'),
    ...readRecipe(flags),
  };
  return async (seed) => {
    const result = await generateAsync({ ...options, seed });
    const { puzzle, start } = result;
    const shown = flags.has('opening') ? openingOf(puzzle, start) : puzzle;
    return {
      json: result,
      text: writerOf(shown, flags),
      extension: flags.choice('style') === 'mbf' ? 'mbf' : undefined,
      svg: (look) => toSvg(shown, { ...look, start }),
      answer: () => ({
        json: puzzle,
        text: () => format(puzzle, { style: 'numbers' }),
        svg: (look) => toSvg(puzzle, { ...look, start }),
      }),
      note: `start ${nameCell(start)}, ${verdictOn(result)}`,
    };
  };
}

function openingOf(board: Board, start: Point): Position {
  return reveal(newGame({ board }), start).position;
}
