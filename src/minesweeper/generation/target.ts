// The options `difficulty`, `rating` and `bbbv`: what a board must measure.

import { checkChoice, checkRange, type Range } from '../../core/check.js';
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
import { RULES, SINGLE, type Rule } from '../rules.js';

/**
 * A range of whole numbers, both ends included.
 *
 * @group Generating
 */
export interface TargetRange {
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
  /**
   * The level that {@link grade} gives the board. By default, any.
   *
   * @usual
   */
  readonly difficulty?: Difficulty | undefined;
  /** The rating that {@link grade} gives the board, for finer steps than `difficulty` has. */
  readonly rating?: TargetRange | undefined;
  /** The board's 3BV, as {@link metrics} counts it. */
  readonly bbbv?: TargetRange | undefined;
}

export interface Target {
  /** The stops that the board may have. */
  readonly kinds: readonly StopKind[];
  /** The level of the hardest rule that it may need. */
  readonly maxLevel: number;
  readonly rating: Range | null;
  readonly bbbv: Range | null;
  readonly difficulty?: Difficulty | undefined;
}

const ANY_LEVEL = { kinds: STOP_KINDS, min: 0, max: Infinity };

/** The options that were given, checked and frozen. They are plain JSON, for a game to keep. */
export function checkTargetOptions({ difficulty, rating, bbbv }: TargetOptions): TargetOptions {
  const plain = (name: string, bounds: TargetRange): TargetRange => {
    const { min, max } = checkRange(name, bounds);
    return Object.freeze({
      ...(bounds.min !== undefined && { min }),
      ...(max < Infinity && { max }),
    });
  };
  return {
    ...(difficulty !== undefined && {
      difficulty: checkChoice('difficulty', difficulty, DIFFICULTIES),
    }),
    ...(rating !== undefined && { rating: plain('rating', rating) }),
    ...(bbbv !== undefined && { bbbv: plain('bbbv', bbbv) }),
  };
}

/** Null if any board will do. Options that contradict each other throw. */
export function resolveTarget(
  options: TargetOptions,
  settings: { readonly method: string; readonly minRule: Rule; readonly maxRule: Rule },
): Target | null {
  const { difficulty } = options;
  const { kinds, min, max } =
    difficulty === undefined
      ? ANY_LEVEL
      : LEVELS[checkChoice('difficulty', difficulty, DIFFICULTIES)];
  const given = checkRange('rating', options.rating);
  const rating = unlessOpen({ min: Math.max(min, given.min), max: Math.min(max, given.max) });
  const bbbv = unlessOpen(checkRange('bbbv', options.bbbv));
  const maxLevel = Math.min(
    Math.max(SINGLE, ...kinds.map(ruleLevelOf)),
    RULES.indexOf(settings.maxRule),
  );
  if (rating) {
    const refuse = (option: string): never => {
      throw new RangeError(
        `${describeRating(difficulty ? { min, max } : given, difficulty)} rules out ${option}`,
      );
    };
    if (settings.method === 'ordinary') refuse('an ordinary board');
    if (rating.min > rating.max) refuse(describeRating(given));
    if (RULES.indexOf(settings.minRule) > maxLevel) refuse(`minRule ${settings.minRule}`);
    if (rating.min > 0 && maxLevel === SINGLE) refuse('maxRule single');
  } else if (!bbbv) {
    return null;
  }
  return {
    kinds: kinds.filter((kind) => ruleLevelOf(kind) <= maxLevel),
    maxLevel,
    rating,
    bbbv,
    difficulty,
  };
}

/** Null for a range that leaves out no number. */
function unlessOpen(range: Range): Range | null {
  return range.min > 0 || range.max < Infinity ? range : null;
}

/**
 * The seed of the random stream, so that one seed gives unrelated boards for two targets. It may
 * never change.
 */
export function streamOf(seed: Seed, { difficulty, rating, bbbv }: Target): string {
  return JSON.stringify([String(seed), difficulty, rating, bbbv]);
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
  const highest = ratingOf(MOST_POINTS * cells, mines);
  if (rating.min > highest) return `a stop for every cell would rate only ${highest}`;
  // The fewest points that round up to the range.
  const points = Math.ceil(((rating.min - 0.5) * mines) / 100);
  if (ratingOf(points, mines) <= rating.max) return null;
  return `the rating jumps from ${ratingOf(points - 1, mines)} to ${ratingOf(points, mines)}`;
}

/** For a message, such as `['a rating of 21 to 45 (hard)', 'a 3BV of 150 or more']`. */
export function describeTarget({
  rating,
  bbbv,
  difficulty,
}: Pick<Target, 'rating' | 'bbbv' | 'difficulty'>): string[] {
  return [
    ...(rating ? [describeRating(rating, difficulty)] : []),
    ...(bbbv ? [`a 3BV of ${describeRange(bbbv)}`] : []),
  ];
}

function describeRating(rating: Range, difficulty?: Difficulty): string {
  return `a rating of ${describeRange(rating)}${difficulty ? ` (${difficulty})` : ''}`;
}

function describeRange({ min, max }: Range): string {
  if (min === max) return String(min);
  return max === Infinity ? `${min} or more` : `${min} to ${max}`;
}
