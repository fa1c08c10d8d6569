// The options that the generator and a game share.

import { checkChoice } from '../../core/check.js';
import type { OptionNames } from '../../core/options.js';
import { resolveSeed, type Seed } from '../../core/random.js';
import { checkLevel, type Rule } from '../rules.js';
import type { FirstClick } from './first-click.js';
import type { TargetOptions } from './target.js';

/**
 * How to find a board.
 *
 * - `'auto'` draws for a while where that is likely to work, then repairs. It goes by the options and
 *   the attempts, never by the clock.
 * - `'uniform'` draws again until logic clears the board, so every no-guess board is equally likely.
 *   Few draws pass on dense or large boards.
 * - `'repair'` moves mines where logic sticks, and checks the result from the first click.
 * - `'ordinary'` lays the mines uniformly with no solver, as the classic game does. The board may need
 *   a guess, so `minRule`, `maxRule`, `difficulty` and `rating` don't apply.
 *
 * Every method but `'uniform'` then moves mines until the board meets `difficulty`, `rating` and `bbbv`.
 *
 * @group Generating
 */
export type Method = 'auto' | 'uniform' | 'repair' | 'ordinary';

/**
 * What makes one board differ from another, apart from its size and first click.
 *
 * @group Generating
 */
export interface RecipeOptions {
  /**
   * Fixes the board. With none, one is drawn and reported.
   *
   * @usual
   */
  readonly seed?: Seed | undefined;
  /** Which cells are kept free of mines. The default is `'opening'`. */
  readonly firstClick?: FirstClick | undefined;
  /** How the mines are laid. The default is `'auto'`. */
  readonly method?: Method | undefined;
  /** The hardest rule that the board may need. The default is `'count'`: any logic at all. */
  readonly maxRule?: Rule | undefined;
  /** The board must need this rule or a harder one. The default is `'single'`. */
  readonly minRule?: Rule | undefined;
}

/** The names that both `generate` and `newGame` take, on squares and on a tiling. */
export const SHARED_OPTION_NAMES: OptionNames<RecipeOptions & TargetOptions & { mines: number }> = {
  mines: true,
  seed: true,
  maxRule: true,
  minRule: true,
  method: true,
  firstClick: true,
  difficulty: true,
  rating: true,
  bbbv: true,
};

/** The options checked, with the defaults filled in. */
export type MethodSettings = {
  readonly [Key in keyof RecipeOptions]-?: NonNullable<RecipeOptions[Key]>;
};

export function resolveMethod(options: RecipeOptions): MethodSettings {
  const {
    maxRule = 'count',
    minRule = 'single',
    method = 'auto',
    firstClick = 'opening',
  } = options;
  if (checkLevel('minRule', minRule) > checkLevel('maxRule', maxRule)) {
    throw new RangeError(
      `minRule must be no harder than maxRule (${maxRule}), received ${minRule}`,
    );
  }
  checkChoice('method', method, ['auto', 'uniform', 'repair', 'ordinary']);
  checkChoice('firstClick', firstClick, ['opening', 'safe']);
  if (method === 'ordinary' && (minRule !== 'single' || maxRule !== 'count')) {
    throw new RangeError('an ordinary board may need a guess, so it takes no minRule or maxRule');
  }
  return { seed: resolveSeed(options.seed), maxRule, minRule, method, firstClick };
}
