// Exact answers to "what if" questions on a position. Only the components that a question touches
// are counted again.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import type { NumberConstraint } from '../components.js';
import type { Knowledge } from '../knowledge.js';
import { waysToFill } from '../probability/weigh.js';
import {
  addScaled,
  groupsOf,
  joinTallies,
  tallyGroups,
  type AlikeCells,
  type Tally,
} from './tally.js';

export interface Question {
  /** Cells that are assumed to be safe. */
  readonly safe: readonly number[];
  /** Cells that are assumed to hold mines. */
  readonly mines?: readonly number[];
  /** The answer has an outcome for each count of mines among these cells. */
  readonly probed?: readonly number[];
}

export interface GuessOutcome {
  /** The probability of this outcome and of all that the question assumes. */
  readonly chance: number;
  /** Every undecided cell but those of the interior, which touch no number. */
  readonly groups: readonly AlikeCells[];
  /** For each group, the probability of a mine under one of its cells. */
  readonly risks: readonly number[];
  readonly interiorSize: number;
  readonly interiorRisk: number;
}

/** A coin flip that needs more mines than this to turn up is too unlikely to matter. */
export const MAX_MINES_ASSUMED = 3;
const NOTHING: Tally = { groups: [], rows: [{ mines: 0, ways: 1, groupMines: [] }] };

export class WhatIf {
  private readonly componentAt = new Map<number, number>();
  private readonly minesLeft: number;
  private readonly interiorSize: number;
  /**
   * Entry [t][m] is in proportion to the ways to fill the interior less t cells, with m mines
   * elsewhere.
   */
  private readonly interiorWays: number[][];
  /** The joint tally of the components that a question leaves alone. The key lists the others. */
  private readonly remainders = new Map<string, Tally>();
  private readonly allWays: number;

  /** Null if a component is too large to count. */
  static *of(
    parts: readonly (readonly NumberConstraint[])[],
    knowledge: Knowledge,
    budget: Budget,
  ): Task<WhatIf | null> {
    const components: Tally[] = [];
    for (const constraints of parts) {
      const groups = groupsOf(constraints);
      const tally = groups && (yield* tallyGroups(groups, budget))?.[0];
      if (!tally) return null;
      components.push(tally);
    }
    return new WhatIf(components, yield* joinAll(components, budget), knowledge, budget);
  }

  private constructor(
    private readonly components: readonly Tally[],
    whole: Tally,
    knowledge: Knowledge,
    private readonly budget: Budget,
  ) {
    const { undecided, minesLeft, grid } = knowledge;
    this.minesLeft = minesLeft;
    components.forEach(({ groups }, index) => {
      for (const { cells } of groups) for (const cell of cells) this.componentAt.set(cell, index);
    });
    this.interiorSize = undecided - this.componentAt.size;

    this.remainders.set('', whole);
    const { rows } = whole;
    // A question takes from the interior at most a cell and its neighbours, or a coin flip's mines.
    const mostMines = rows.at(-1)!.mines + Math.max(grid.maxDegree + 1, MAX_MINES_ASSUMED);
    const logs = waysToFill(this.interiorSize, minesLeft, mostMines + 1);
    const largest = Math.max(...rows.map(({ mines }) => logs[mines]!));
    const ways = Array.from(logs, (log) => Math.exp(log - largest));
    this.interiorWays = [ways];
    this.allWays = rows.reduce((sum, row) => sum + row.ways * ways[row.mines]!, 0);
  }

  isOnFrontier(cell: number): boolean {
    return this.componentAt.has(cell);
  }

  /** The outcomes that can happen. Null if the components that it touches are too large to count. */
  *ask({ safe, mines = [], probed = [] }: Question): Task<GuessOutcome[] | null> {
    const asked = [...safe, ...mines, ...probed];
    const touched = [...new Set(asked.flatMap((cell) => this.componentAt.get(cell) ?? []))].sort();
    const fromInterior = asked.filter((cell) => !this.componentAt.has(cell));
    const whole = touched.flatMap((index) => this.components[index]!.groups);
    whole.push({ cells: fromInterior, clues: [] });

    const groups: AlikeCells[] = [];
    for (const { cells, clues } of whole) {
      const add = (
        part: readonly number[],
        assumed: number | undefined,
        isProbed = false,
      ): void => {
        if (part.length > 0) groups.push({ cells: part, clues, assumed, isProbed });
      };
      const others = cells.filter((cell) => !asked.includes(cell));
      add(others, undefined);
      if (others.length === cells.length) continue;
      const among = (list: readonly number[]): number[] => cells.filter((it) => list.includes(it));
      const assumedMines = among(mines);
      add(among(safe), 0);
      add(assumedMines, assumedMines.length);
      add(among(probed), undefined, true);
    }
    const remainder = yield* this.remainderOf(touched);
    const tallies = yield* tallyGroups(groups, this.budget);
    if (!tallies) return null;
    const outcomes: GuessOutcome[] = [];
    for (const tally of tallies) {
      const outcome = this.outcomeOf(tally, remainder, fromInterior.length);
      if (outcome) outcomes.push(outcome);
      yield;
    }
    return outcomes;
  }

  private outcomeOf(near: Tally, far: Tally, takenFromInterior: number): GuessOutcome | null {
    const interiorWays = this.interiorWaysLess(takenFromInterior);
    const interiorSize = this.interiorSize - takenFromInterior;
    const groups = near.groups.concat(far.groups);
    const groupMines = groups.map(() => 0);
    const farWorth = far.rows.map(() => 0);
    let ways = 0;
    let interiorMines = 0;
    for (const row of near.rows) {
      let worth = 0;
      for (let i = 0; i < far.rows.length; i++) {
        const other = far.rows[i]!;
        const mines = row.mines + other.mines;
        const filling = interiorWays[mines]!;
        worth += other.ways * filling;
        farWorth[i]! += row.ways * filling;
        interiorMines += row.ways * other.ways * filling * (this.minesLeft - mines);
      }
      ways += row.ways * worth;
      addScaled(groupMines, 0, row.groupMines, worth);
    }
    if (!(ways > 0)) return null;
    far.rows.forEach((row, i) => {
      addScaled(groupMines, near.groups.length, row.groupMines, farWorth[i]!);
    });
    this.budget.spend(((near.rows.length + far.rows.length) * groups.length) >> 3);
    return {
      chance: ways / this.allWays,
      groups,
      risks: groups.map(({ cells }, i) => groupMines[i]! / (ways * cells.length)),
      interiorSize,
      interiorRisk: interiorSize > 0 ? interiorMines / (ways * interiorSize) : 1,
    };
  }

  private interiorWaysLess(taken: number): readonly number[] {
    const { interiorWays, minesLeft } = this;
    while (interiorWays.length <= taken) {
      // C(n - 1, k) is C(n, k) times (n - k) / n.
      const size = this.interiorSize - interiorWays.length + 1;
      interiorWays.push(
        interiorWays.at(-1)!.map((ways, m) => (ways * (size - minesLeft + m)) / size),
      );
    }
    return interiorWays[taken]!;
  }

  private *remainderOf(touched: readonly number[]): Task<Tally> {
    const key = touched.join();
    const known = this.remainders.get(key);
    if (known) return known;
    const others = this.components.filter((_, index) => !touched.includes(index));
    const remainder = yield* joinAll(others, this.budget);
    this.remainders.set(key, remainder);
    return remainder;
  }
}

function* joinAll(tallies: readonly Tally[], budget: Budget): Task<Tally> {
  let joined = NOTHING;
  for (const tally of tallies) {
    joined = joinTallies(joined, tally, budget);
    yield;
  }
  return joined;
}
