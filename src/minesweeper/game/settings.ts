// What is fixed when a game is set up.

import { checkBoolean } from '../../core/check.js';
import { GenerationError } from '../../core/errors.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import type { Seed } from '../../core/random.js';
import { checkBoard, type Board } from '../board.js';
import {
  centerOf,
  checkMinesFit,
  countNeighbours,
  type FirstClick,
} from '../generation/first-click.js';
import {
  resolveMethod,
  SHARED_OPTION_NAMES,
  type Method,
  type RecipeOptions,
} from '../generation/options.js';
import {
  checkTargetOptions,
  describeTarget,
  obstacleToTarget,
  resolveTarget,
  type TargetOptions,
} from '../generation/target.js';
import { resolveSize, type Size, type SizeOptions } from '../presets.js';
import type { Rule } from '../rules.js';

/**
 * The options of {@link newGame}.
 *
 * @group Playing
 */
export interface GameOptions extends SizeOptions, TargetOptions, RecipeOptions {
  /** Plays this board, in place of a generated one. Its first click may then hit a mine. */
  readonly board?: Board | undefined;
  /** Whether {@link toggleFlag} goes on from a flag to a question mark. The default is false. */
  readonly questionMarks?: boolean | undefined;
}

export const COMMON_OPTION_NAMES: OptionNames<Omit<GameOptions, 'preset' | 'width' | 'height'>> = {
  ...SHARED_OPTION_NAMES,
  board: true,
  questionMarks: true,
};

/** A game has no board until its first reveal, which settles these. */
export const FIRST_REVEAL_OPTIONS = {
  start: 'A game starts at the cell that is first revealed: call reveal(game, start)',
  maxSteps: 'Give it to the first reveal',
  timeoutMs: 'Give it to the first reveal',
  fallback: 'Give it to the first reveal',
};

/**
 * A game's options, with the defaults filled in. It has `difficulty`, `rating` and `bbbv` if they
 * were given.
 *
 * @group Playing
 */
export interface GameSettings extends Size, TargetOptions {
  /** With the same settings and first click, it gives the same board. */
  readonly seed: Seed;
  /** The hardest rule that the board may need. */
  readonly maxRule: Rule;
  /** The board needs this rule or a harder one. */
  readonly minRule: Rule;
  /** How the board is generated. */
  readonly method: Method;
  /** What the first click is promised. */
  readonly firstClick: FirstClick;
  /** Whether a flag turns into a question mark. */
  readonly questionMarks: boolean;
  /** Whether the board came with the options, and so does not wait for the first click. */
  readonly isBoardGiven: boolean;
}

/** What a game on a tiling has too. */
export type CommonSettings = Omit<GameSettings, 'width' | 'height'>;

export function resolveSettings(options: GameOptions): GameSettings {
  const names = { preset: true, width: true, height: true, ...COMMON_OPTION_NAMES } as const;
  checkGeneratorOptions(options, names, 'minesweeper', FIRST_REVEAL_OPTIONS);
  const { board } = options;
  const { width, height, mines } = board === undefined ? resolveSize(options) : checkBoard(board);
  const settings = Object.freeze({
    width,
    height,
    ...resolveCommonSettings(options, width * height, mines),
  });
  // The first click can be anywhere, and one at the centre keeps the most cells free.
  const neighbours = countNeighbours(settings, centerOf(settings));
  if (!board) checkMinesFit(settings, `a ${width}×${height} board`, width * height, neighbours);
  return settings;
}

export function resolveCommonSettings(
  options: Omit<GameOptions, 'board'> & { readonly board?: unknown },
  cells: number,
  mines: number,
): CommonSettings {
  const { board, questionMarks = false } = options;
  const methodSettings = resolveMethod(options);
  const target = resolveTarget(options, methodSettings);
  if (target && board !== undefined) {
    throw new RangeError(
      'a given board is played as it is, so it takes no difficulty, rating or bbbv',
    );
  }
  const obstacle = target && obstacleToTarget(target, cells, mines);
  if (obstacle) {
    const wanted = describeTarget(target).join(' and ');
    throw new GenerationError(`no board of this size with ${wanted} exists: ${obstacle}`);
  }
  return {
    mines,
    ...methodSettings,
    ...checkTargetOptions(options),
    questionMarks: checkBoolean('questionMarks', questionMarks),
    isBoardGiven: board !== undefined,
  };
}
