// What is fixed when a game is set up.

import { checkBoolean, checkObject } from '../../core/check.js';
import type { Seed } from '../../core/random.js';
import { checkBoard, type Board } from '../board.js';
import { resolveRecipe, type Method, type RecipeOptions } from '../generation/recipe.js';
import { checkMinesFit, resolveSize, type Size, type SizeOptions } from '../presets.js';
import type { Rule } from '../rules.js';

/**
 * The options of {@link newGame}.
 *
 * @group Playing
 */
export interface GameOptions extends SizeOptions, RecipeOptions {
  /** Plays this board, in place of a generated one. Its first click may then hit a mine. */
  readonly board?: Board | undefined;
  /** Whether {@link toggleFlag} goes on from a flag to a question mark. The default is false. */
  readonly questionMarks?: boolean | undefined;
}

/**
 * A game's options, with the defaults filled in.
 *
 * @group Playing
 */
export interface GameSettings extends Size {
  /** With the same settings and first click, it gives the same board. */
  readonly seed: Seed;
  /** The hardest rule that the board may need. */
  readonly maxRule: Rule;
  /** The board needs this rule or a harder one. */
  readonly minRule: Rule;
  /** How the board is generated. */
  readonly method: Method;
  /** Whether a flag turns into a question mark. */
  readonly questionMarks: boolean;
  /** Whether the board came with the options, and so does not wait for the first click. */
  readonly isBoardGiven: boolean;
}

export function resolveSettings(options: GameOptions): GameSettings {
  checkObject('options', options);
  const { board, questionMarks = false } = options;
  const isBoardGiven = board !== undefined;
  const { width, height, mines } = isBoardGiven ? checkBoard(board) : resolveSize(options);
  // The first click can be anywhere, so there must be room for the largest free area.
  if (!isBoardGiven)
    checkMinesFit({ width, height, mines }, Math.min(width, 3) * Math.min(height, 3));
  return Object.freeze({
    width,
    height,
    mines,
    ...resolveRecipe(options),
    questionMarks: checkBoolean('questionMarks', questionMarks),
    isBoardGiven,
  });
}
