// `minesweeper generate --tiling`, and `solve` on what it writes.

import {
  generateAsync,
  newGame,
  reveal,
  solve,
  TilingBoard,
  toSvg,
  type GenerateOptions,
} from '../../minesweeper/tilings/index.js';
import type { SolveOptions } from '../../minesweeper/index.js';
import type { Tiling } from '../../tilings/index.js';
import type { Answer } from '../each.js';
import { exitCodeOf, UsageError } from '../exit.js';
import type { Flags } from '../flags.js';
import type { Make } from '../series.js';
import { refuseFlags, storedForm, type StoredPuzzle } from '../tilings.js';
import { readRecipe, verdictOf, verdictOn } from './recipe.js';

/** About the share of an intermediate board. */
const USUAL_DENSITY = 0.15;

export function prepareOnTiling(tiling: Tiling, flags: Flags): Make {
  refuseFlags(flags, ['preset', 'style'], '--tiling');
  const options: GenerateOptions = {
    tiling,
    mines: flags.number('mines') ?? Math.floor(USUAL_DENSITY * tiling.cellCount),
    start: flags.number('start'),
    ...readRecipe(flags),
  };
  return async (seed) => {
    const result = await generateAsync({ ...options, seed });
    const { puzzle, start } = result;
    const shown = flags.has('opening')
      ? reveal(newGame({ board: puzzle }), start).position
      : puzzle;
    return {
      json: result,
      ...storedForm(shown),
      svg: (look) => toSvg(shown, { ...look, start }),
      answer: () => ({
        json: puzzle,
        ...storedForm(puzzle),
        svg: (look) => toSvg(puzzle, { ...look, start }),
      }),
      note: `start ${start}, ${verdictOn(result)}`,
    };
  };
}

export interface OpeningOnTiling {
  readonly puzzle: TilingBoard;
  readonly start: number;
}

export function openingOnTiling(stored: StoredPuzzle, flags: Flags): OpeningOnTiling {
  const start = flags.number('start') ?? stored.start;
  if (typeof start === 'number') return { puzzle: TilingBoard.fromJSON(stored.puzzle), start };
  throw new UsageError('give --start, the number of the cell that is clicked first');
}

export function answerOnTiling({ puzzle, start }: OpeningOnTiling, options: SolveOptions): Answer {
  const result = solve(puzzle, start, options);
  return {
    exitCode: exitCodeOf(result),
    json: result,
    text: () => verdictOf(result, String(start)),
    svg: (look) => toSvg(puzzle, { ...look, start }),
  };
}
