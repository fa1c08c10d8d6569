// What is fixed when a game is set up.

import { checkBoolean } from '../../core/check.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import type { Seed } from '../../core/random.js';
import { checkBoard, type Board } from '../board.js';
import { centerOf, checkMinesFit, type FirstClick } from '../generation/first-click.js';
import { resolveRecipe, type Method, type RecipeOptions } from '../generation/recipe.js';
import { resolveSize, type Size, type SizeOptions } from '../presets.js';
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

const OPTION_NAMES: OptionNames<GameOptions> = {
  preset: true,
  width: true,
  height: true,
  mines: true,
  seed: true,
  maxRule: true,
  minRule: true,
  method: true,
  firstClick: true,
  board: true,
  questionMarks: true,
};

/** A game has no board until its first reveal, which settles these. */
const FIRST_REVEAL_OPTIONS = {
  start: 'A game starts at the cell that is first revealed: call reveal(game, start)',
  maxSteps: 'Give it to the first reveal',
  timeoutMs: 'Give it to the first reveal',
};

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
  /** What the first click is promised. It is absent when a no-guess game has the default. */
  readonly firstClick?: FirstClick;
  /** Whether a flag turns into a question mark. */
  readonly questionMarks: boolean;
  /** Whether the board came with the options, and so does not wait for the first click. */
  readonly isBoardGiven: boolean;
}

/** The settings for which the caller gave no seed. A save states its seed, so it counts as giving one. */
const unseeded = /* @__PURE__ */ new WeakSet<GameSettings>();

export function hasDrawnSeed(settings: GameSettings): boolean {
  return unseeded.has(settings);
}

export function resolveSettings(options: GameOptions): GameSettings {
  checkGeneratorOptions(options, OPTION_NAMES, 'minesweeper', FIRST_REVEAL_OPTIONS);
  const { board, questionMarks = false } = options;
  const isBoardGiven = board !== undefined;
  const { width, height, mines } = isBoardGiven ? checkBoard(board) : resolveSize(options);
  const { firstClick, ...recipe } = resolveRecipe(options);
  if (!isBoardGiven) {
    // The first click can be anywhere, and one at the centre keeps the most cells free.
    const size = { width, height, mines };
    checkMinesFit(size, centerOf(size), firstClick);
  }
  const isClassic = recipe.method === 'ordinary' || firstClick === 'safe';
  const settings = Object.freeze({
    width,
    height,
    mines,
    ...recipe,
    ...(isClassic && { firstClick }),
    questionMarks: checkBoolean('questionMarks', questionMarks),
    isBoardGiven,
  });
  if (options.seed === undefined) unseeded.add(settings);
  return settings;
}
