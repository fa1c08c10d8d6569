// From the stops of a board to its rating and its difficulty.

import { COUNT, FRONTIER, PAIR } from './rules.js';

/**
 * How hard a board is: the first of these levels that allows its {@link Stops} and its rating.
 *
 * | difficulty | stops allowed | rating up to | {@link generate} gives at least |
 * | --- | --- | --- | --- |
 * | `'easy'` | none | 0 | 0 |
 * | `'medium'` | `pair` | 20 | 8 |
 * | `'hard'` | `pair`, `triple`, `count` | 45 | 21 |
 * | `'expert'` | any | 75 | 46 |
 * | `'extreme'` | any | any | 76 |
 *
 * @group Explaining
 */
export type Difficulty = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';

/**
 * How often a player comes to a stop, where no single number settles anything. A stop has the first
 * of the kinds `pair`, `triple`, `frontier` and `count` that settles a cell.
 *
 * @group Explaining
 */
export interface Stops {
  /** It takes two numbers that share a covered cell. Worth 1 point. */
  readonly pair: number;
  /** It takes three numbers, one of which shares a covered cell with both others. Worth 3 points. */
  readonly triple: number;
  /** It takes the open numbers and the total of mines. Worth 3 points. */
  readonly count: number;
  /** It takes more of the open numbers than three. Worth 5 points. */
  readonly frontier: number;
}

export type StopKind = keyof Stops;

/**
 * How hard a board is from its first click.
 *
 * @group Explaining
 */
export interface Grade {
  /** The first level that allows these stops and this rating. */
  readonly difficulty: Difficulty;
  /** The points of the stops for each 100 mines, rounded. It is 0 with no mine. */
  readonly rating: number;
  /** The stops of each kind. */
  readonly stops: Stops;
}

export const STOP_KINDS: readonly StopKind[] = ['pair', 'triple', 'count', 'frontier'];

export const MOST_POINTS = 5;
const POINTS: Stops = { pair: 1, triple: 3, count: 3, frontier: MOST_POINTS };

interface DifficultyBand {
  readonly kinds: readonly StopKind[];
  /** The lowest rating that `generate` gives. A board below it can have this level all the same. */
  readonly min: number;
  readonly max: number;
}

export const LEVELS: Readonly<Record<Difficulty, DifficultyBand>> = {
  easy: { kinds: [], min: 0, max: 0 },
  medium: { kinds: ['pair'], min: 8, max: 20 },
  hard: { kinds: ['pair', 'triple', 'count'], min: 21, max: 45 },
  expert: { kinds: STOP_KINDS, min: 46, max: 75 },
  extreme: { kinds: STOP_KINDS, min: 76, max: Infinity },
};

export const DIFFICULTIES = /* @__PURE__ */ Object.keys(LEVELS) as Difficulty[];

/** The level of the rule that a stop takes. To the rules, three numbers are a frontier. */
export function ruleLevelOf(kind: StopKind): number {
  if (kind === 'pair') return PAIR;
  return kind === 'count' ? COUNT : FRONTIER;
}

export function pointsOf(stops: readonly { kind: StopKind }[]): number {
  return stops.reduce((points, { kind }) => points + POINTS[kind], 0);
}

export function ratingOf(points: number, mines: number): number {
  return mines === 0 ? 0 : Math.round((100 * points) / mines);
}

export function gradeOf(made: readonly { kind: StopKind }[], mines: number): Grade {
  const rating = ratingOf(pointsOf(made), mines);
  const stops = { pair: 0, triple: 0, count: 0, frontier: 0 };
  for (const { kind } of made) stops[kind]++;
  const difficulty = DIFFICULTIES.find((name) => {
    const { kinds, max } = LEVELS[name];
    return rating <= max && made.every(({ kind }) => kinds.includes(kind));
  })!;
  return { difficulty, rating, stops };
}
