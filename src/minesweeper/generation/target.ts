// The options `difficulty`, `rating` and `bbbv`: what a board must measure.

import { checkChoice, checkFields, checkInteger } from '../../core/check.js';
import type { Seed } from '../../core/random.js';
import {
  DIFFICULTIES,
  LEVELS,
  MOST_POINTS,
  ratingOf,
  ruleLevelOf,
  STOP_KINDS,
  type Difficulty,
  type StopKind,
} from '../difficulty.js';
import { COUNT, PAIR, RULES, SINGLE } from '../rules.js';
import type { Recipe } from './recipe.js';

/**
 * A range of whole numbers, both ends included.
 *
 * @group Generating
 */
export interface Bounds {
  /** The lowest. The default is 0. */
  readonly min?: number | undefined;
  /** The highest. By default there is none. */
  readonly max?: number | undefined;
}

/**
 * What a board must measure. It meets all that are given, exactly.
 *
 * @group Generating
 */
export interface TargetOptions {
  /** The level that {@link grade} gives the board. By default, any. */
  readonly difficulty?: Difficulty | undefined;
  /** The rating that {@link grade} gives the board, for finer steps than `difficulty` has. */
  readonly rating?: Bounds | undefined;
  /** The board's 3BV, as {@link metrics} counts it. */
  readonly bbbv?: Bounds | undefined;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Target {
  /** The stops that the board may have. */
  readonly kinds: readonly StopKind[];
  /** The level of the hardest rule that it may need. */
  readonly maxLevel: number;
  readonly rating: Range | null;
  readonly bbbv: Range | null;
  readonly difficulty: Difficulty | null;
}

/** The options that were given, checked and frozen. They are plain JSON, for a game to keep. */
export function checkTargetOptions({ difficulty, rating, bbbv }: TargetOptions): TargetOptions {
  return {
    ...(difficulty !== undefined && {
      difficulty: checkChoice('difficulty', difficulty, DIFFICULTIES),
    }),
    ...(rating !== undefined && { rating: checkBounds('rating', rating) }),
    ...(bbbv !== undefined && { bbbv: checkBounds('bbbv', bbbv) }),
  };
}

function checkBounds(name: string, value: unknown): Bounds {
  const { min, max } = checkFields(name, value, ['min', 'max']);
  const check = (end: string, given: unknown, least: number): number =>
    checkInteger(`${name}.${end}`, given, least, Number.MAX_SAFE_INTEGER);
  const lower = min === undefined ? {} : { min: check('min', min, 0) };
  const isOpenEnded = max === undefined || max === Infinity;
  return Object.freeze(isOpenEnded ? lower : { ...lower, max: check('max', max, lower.min ?? 0) });
}

/** Null if any board will do. Options that contradict each other throw. */
export function resolveTarget(options: TargetOptions, recipe: Recipe): Target | null {
  const { difficulty = null, ...bounds } = checkTargetOptions(options);
  const level = difficulty && LEVELS[difficulty];
  const given = rangeOf(bounds.rating);
  const bbbv = rangeOf(bounds.bbbv);
  const rating = level
    ? {
        min: Math.max(level.min, given?.min ?? 0),
        max: Math.min(level.max, given?.max ?? Infinity),
      }
    : given;
  if (!rating && !bbbv) return null;
  if (rating && recipe.method === 'ordinary') {
    throw new RangeError('an ordinary board may need a guess, so it takes no difficulty or rating');
  }
  if (level && given && rating!.min > rating!.max) {
    throw new RangeError(
      `rating must overlap that of ${difficulty} (${describeRange(level)}), received ${describeRange(given)}`,
    );
  }

  const levelsLimit = difficulty === 'easy' ? SINGLE : difficulty === 'medium' ? PAIR : COUNT;
  const maxLevel = Math.min(levelsLimit, RULES.indexOf(recipe.maxRule));
  if (RULES.indexOf(recipe.minRule) > maxLevel) {
    throw new RangeError(
      `minRule must be no harder than ${RULES[maxLevel]} for ${difficulty}, received ${recipe.minRule}`,
    );
  }
  if (maxLevel === SINGLE && rating?.min) {
    throw new RangeError(
      `with maxRule single the rating is 0, so it can't be ${describeRange(rating)}`,
    );
  }
  const kinds = (level?.kinds ?? STOP_KINDS).filter((kind) => ruleLevelOf(kind) <= maxLevel);
  return { kinds, maxLevel, rating, bbbv, difficulty };
}

/** Null if it leaves out no number. */
function rangeOf({ min = 0, max = Infinity }: Bounds = {}): Range | null {
  return min > 0 || max < Infinity ? { min, max } : null;
}

/** The seed of the random stream, so that one seed gives unrelated boards for two targets. */
export function streamOf(seed: Seed, { difficulty, rating, bbbv }: Target): string {
  return JSON.stringify([String(seed), difficulty, rating?.min, rating?.max, bbbv?.min, bbbv?.max]);
}

/** How far `value` lies outside the range. */
export function distanceFrom(range: Range | null, value: number): number {
  return range ? Math.max(0, range.min - value, value - range.max) : 0;
}

/** Why no board of so many cells and mines can meet the target, or null if the counts don't tell. */
export function obstacleToTarget(
  { rating, bbbv }: Target,
  cells: number,
  mines: number,
): string | null {
  const safeCells = cells - mines;
  if (bbbv && (bbbv.max < 1 || bbbv.min > safeCells))
    return `3BV lies between 1 and the ${safeCells} safe cells`;
  if (!rating?.min) return null;
  if (mines === 0) return 'with no mines, the rating is 0';
  let points = Math.floor(((rating.min - 1) * mines) / 100);
  if (points > MOST_POINTS * cells) return 'that would take more stops than there are cells';
  while (ratingOf(points, mines) < rating.min) points++;
  if (ratingOf(points, mines) <= rating.max) return null;
  return `with so few mines, the rating jumps from ${ratingOf(points - 1, mines)} to ${ratingOf(points, mines)}`;
}

/** For a message, such as `['a rating of 21 to 45 (hard)', 'a 3BV of 150 or more']`. */
export function describeTarget({ rating, bbbv, difficulty }: Target): string[] {
  const level = difficulty ? ` (${difficulty})` : '';
  return [
    ...(rating ? [`a rating of ${describeRange(rating)}${level}`] : []),
    ...(bbbv ? [`a 3BV of ${describeRange(bbbv)}`] : []),
  ];
}

function describeRange({ min, max }: Range): string {
  if (min === max) return String(min);
  return max === Infinity ? `${min} or more` : `${min} to ${max}`;
}
