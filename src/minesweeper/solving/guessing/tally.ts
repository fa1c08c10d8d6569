// Counts the arrangements of a few dozen cells quickly, for the many questions of a look ahead.
//
// Cells that touch the same numbers are interchangeable, so they form a group, and only the count of
// mines in each group is enumerated. That is exponential where arrangements.ts is not, so it gives
// up on a large frontier. On an ordinary one it is many times faster.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import type { NumberConstraint } from '../components.js';

/** An open number during the enumeration. */
interface OpenClue {
  need: number;
  room: number;
}

export interface AlikeCells {
  readonly cells: readonly number[];
  readonly clues: readonly OpenClue[];
  /** The count of mines that a question assumes here, if it does. */
  readonly assumed?: number | undefined;
  /** Whether the cells touch the one that a question opens. */
  readonly isProbed?: boolean;
}

/** The arrangements that have one total of mines. */
export interface TallyRow {
  readonly mines: number;
  ways: number;
  /** For each group, its mines summed over those arrangements. */
  readonly groupMines: number[];
}

export interface Tally {
  readonly groups: readonly AlikeCells[];
  readonly rows: readonly TallyRow[];
}

const MAX_GROUPS = 200;
const MAX_VISITS = 200_000;
const VISITS_PER_STEP = 2;
const VISITS_PER_PAUSE = 4000;

/**
 * In the order of the constraints, so that each number is finished soon after it is begun. Null if
 * there are too many to count.
 */
export function groupsOf(constraints: readonly NumberConstraint[]): AlikeCells[] | null {
  const cluesAt = new Map<number, OpenClue[]>();
  for (const { need, cells } of constraints) {
    const clue = { need, room: cells.length };
    for (const cell of cells) cluesAt.set(cell, [...(cluesAt.get(cell) ?? []), clue]);
  }
  const groups: { cells: number[]; clues: OpenClue[] }[] = [];
  for (const [cell, clues] of cluesAt) {
    const twin = groups.find(
      (group) =>
        group.clues.length === clues.length && group.clues.every((it, i) => it === clues[i]),
    );
    if (twin) twin.cells.push(cell);
    else groups.push({ cells: [cell], clues });
    if (groups.length > MAX_GROUPS) return null;
  }
  return groups;
}

/** One tally for each count of mines that the probed groups can hold. Null if it takes too long. */
export function* tallyGroups(groups: readonly AlikeCells[], budget: Budget): Task<Tally[] | null> {
  if (groups.length > MAX_GROUPS) return null;
  const rowsByProbe: (TallyRow | undefined)[][] = [];
  const placed = groups.map(() => 0);
  let visits = 0;
  // After a pause, the search goes back down this many groups by the counts in `placed`.
  let pausedAt = 0;

  function record(mines: number, probed: number, ways: number): void {
    const rows = (rowsByProbe[probed] ??= []);
    const row = (rows[mines] ??= { mines, ways: 0, groupMines: groups.map(() => 0) });
    row.ways += ways;
    for (let i = 0; i < placed.length; i++) row.groupMines[i]! += ways * placed[i]!;
  }

  /** False if it has paused. */
  function place(index: number, mines: number, probed: number, ways: number): boolean {
    const isResuming = index < pausedAt;
    if (!isResuming) {
      pausedAt = visits === VISITS_PER_PAUSE ? index : 0;
      if (visits === VISITS_PER_PAUSE) return false;
      visits++;
    }
    if (index === groups.length) {
      record(mines, probed, ways);
      return true;
    }
    const { cells, clues, assumed, isProbed } = groups[index]!;
    const size = cells.length;
    let fewest = assumed ?? 0;
    let most = assumed ?? size;
    for (const clue of clues) {
      clue.room -= size;
      fewest = Math.max(fewest, clue.need - clue.room);
      most = Math.min(most, clue.need);
    }
    let isDone = true;
    for (let count = isResuming ? placed[index]! : fewest; isDone && count <= most; count++) {
      placed[index] = count;
      for (const clue of clues) clue.need -= count;
      isDone = place(
        index + 1,
        mines + count,
        isProbed ? probed + count : probed,
        ways * choose(size, count),
      );
      for (const clue of clues) clue.need += count;
    }
    for (const clue of clues) clue.room += size;
    return isDone;
  }

  for (let allowed = MAX_VISITS; allowed > 0; allowed -= VISITS_PER_PAUSE) {
    visits = 0;
    const isDone = place(0, 0, 0, 1);
    if (budget.spend(Math.ceil(visits / VISITS_PER_STEP))) yield;
    if (!isDone) continue;
    return rowsByProbe.flatMap((rows) => ({
      groups,
      rows: rows.filter((row) => row !== undefined),
    }));
  }
  return null;
}

/** The tally of two parts that share no number, taken together. */
export function joinTallies(a: Tally, b: Tally, budget: Budget): Tally {
  const groups = a.groups.concat(b.groups);
  const rows: (TallyRow | undefined)[] = [];
  for (const first of a.rows) {
    for (const second of b.rows) {
      const mines = first.mines + second.mines;
      const row = (rows[mines] ??= { mines, ways: 0, groupMines: groups.map(() => 0) });
      row.ways += first.ways * second.ways;
      addScaled(row.groupMines, 0, first.groupMines, second.ways);
      addScaled(row.groupMines, a.groups.length, second.groupMines, first.ways);
    }
  }
  budget.spend((a.rows.length * b.rows.length * groups.length) >> 3);
  return { groups, rows: rows.filter((row) => row !== undefined) };
}

export function addScaled(
  sums: number[],
  at: number,
  terms: readonly number[],
  scale: number,
): void {
  for (let i = 0; i < terms.length; i++) sums[at + i]! += terms[i]! * scale;
}

function choose(size: number, count: number): number {
  let ways = 1;
  for (let i = 0; i < count; i++) ways = (ways * (size - i)) / (i + 1);
  return ways;
}
