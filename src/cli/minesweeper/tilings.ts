// `minesweeper generate --tiling`.

import {
  generate,
  reveal,
  TilingPosition,
  toSvg,
  type TilingGenerateOptions,
} from '../../minesweeper/tilings/index.js';
import type { Tiling } from '../../tilings/index.js';
import type { Flags } from '../flags.js';
import type { Make } from '../series.js';
import { refuseFlags, storedForm } from '../tilings.js';
import { readRecipe, verdictOn } from './recipe.js';

/** About the share of an intermediate board. */
const USUAL_DENSITY = 0.15;

export function prepareOnTiling(tiling: Tiling, flags: Flags): Make {
  refuseFlags(flags, ['preset', 'style'], '--tiling');
  const options: TilingGenerateOptions = {
    tiling,
    mines: flags.number('mines') ?? Math.floor(USUAL_DENSITY * tiling.cellCount),
    start: flags.number('start'),
    ...readRecipe(flags),
  };
  return (seed) => {
    const result = generate({ ...options, seed });
    const { puzzle, start } = result;
    const shown = flags.has('opening')
      ? reveal(puzzle, new TilingPosition(tiling, puzzle.mines), start).position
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
