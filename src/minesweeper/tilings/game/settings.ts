// What is fixed when a game on a tiling is set up.

import { checkInteger } from '../../../core/check.js';
import { runSync } from '../../../core/driver.js';
import { checkGeneratorOptions } from '../../../core/generator-options.js';
import { adjacencyOf } from '../../../tilings/adjacency.js';
import { describeTiling, type Tiling } from '../../../tilings/tiling.js';
import {
  COMMON_OPTION_NAMES,
  FIRST_REVEAL_OPTIONS,
  resolveCommonSettings,
  type GameSettings,
} from '../../game/settings.js';
import { checkMinesFit } from '../../generation/first-click.js';
import type { RecipeOptions } from '../../generation/options.js';
import type { TargetOptions } from '../../generation/target.js';
import { checkTilingBoard, type TilingBoard } from '../board.js';
import { checkPlayableTiling } from '../limits.js';

/**
 * The options of {@link newGame}. Give `tiling` and `mines`, or else `board`.
 *
 * @group Playing
 */
export interface TilingGameOptions extends TargetOptions, RecipeOptions {
  /**
   * The cells, and which of them touch.
   *
   * @usual
   */
  readonly tiling?: Tiling | undefined;
  /**
   * The exact number of mines. They must fit outside the cells that any first click keeps free.
   *
   * @usual
   */
  readonly mines?: number | undefined;
  /** Plays this board, in place of a generated one. Its first click may then hit a mine. */
  readonly board?: TilingBoard | undefined;
  /** Whether {@link toggleFlag} goes on from a flag to a question mark. The default is false. */
  readonly questionMarks?: boolean | undefined;
}

/**
 * The options of a game on a tiling, with the defaults filled in.
 *
 * @group Playing
 */
export interface TilingGameSettings extends Omit<GameSettings, 'width' | 'height'> {
  /** The cells, and which of them touch. */
  readonly tiling: Tiling;
}

export function resolveTilingSettings(options: TilingGameOptions): TilingGameSettings {
  const names = { tiling: true, ...COMMON_OPTION_NAMES } as const;
  checkGeneratorOptions(options, names, 'minesweeper/tilings', FIRST_REVEAL_OPTIONS);
  const given = options.board === undefined ? options : checkTilingBoard(options.board);
  const tiling = checkPlayableTiling(given.tiling);
  const mines = checkInteger('mines', given.mines, 0, tiling.cellCount);
  const settings = Object.freeze({
    tiling,
    ...resolveCommonSettings(options, tiling.cellCount, mines),
  });
  if (settings.isBoardGiven) return settings;
  // The first click can be anywhere, so the cell with the most neighbours counts.
  const { maxDegree } = runSync({ task: adjacencyOf(tiling, 'around') });
  checkMinesFit(settings, describeTiling(tiling), tiling.cellCount, maxDegree);
  return settings;
}
