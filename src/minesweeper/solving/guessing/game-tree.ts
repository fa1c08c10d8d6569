// Perfect play over a list of equally likely layouts.
//
// A state of the game is the set of layouts that still fit, and its worth is how many of them the
// best play wins. Opening a cell loses the layouts that have a mine there, and splits the others by
// the number that it shows. A cell that can show only one number teaches nothing, so it can wait.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import type { SolverGrid } from '../grid.js';
import type { MineList } from './layouts.js';

/** A cell, with what it shows in each layout. Mines that are in every layout are not counted. */
interface CellReadings {
  readonly cell: number;
  readonly shown: Uint8Array;
}

/** A cell that can show several numbers, and the count of layouts in which it is safe. */
interface TellingCell {
  readonly column: CellReadings;
  readonly survivors: number;
}

export interface BestPlay {
  /** Null if no cell can teach anything. One layout is then won, whichever cell comes first. */
  readonly cell: number | null;
  /** The layouts that are won. */
  readonly wins: number;
}

/** More than any cell can show. */
const MINE = 255;
const READS_PER_STEP = 16;
const MAX_STEPS = 500_000;

/** `cells` are those that may be opened. Null if the search would take too long. */
export function* searchGameTree(
  grid: SolverGrid,
  cells: readonly number[],
  layouts: readonly MineList[],
  budget: Budget,
): Task<BestPlay | null> {
  const lastStep = budget.steps + MAX_STEPS;
  const known = new Map<string, number>();

  function* bestPlay(state: number[], columns: readonly CellReadings[]): Task<BestPlay | null> {
    if (budget.spend(Math.ceil((state.length * columns.length) / READS_PER_STEP))) yield;
    if (budget.steps > lastStep) return null;

    const choices = choicesIn(state, columns);
    const stillUseful = choices.map(({ column }) => column);
    let best: BestPlay = { cell: null, wins: 0 };
    for (const { column, survivors } of choices) {
      // The most that this choice can win, which falls as its branches are searched.
      let wins = survivors;
      if (wins <= best.wins) break;
      for (const branch of splitBy(column, state)) {
        if (branch.length === 1) continue;
        const key = String.fromCharCode(...branch);
        const won = known.get(key) ?? (yield* bestPlay(branch, stillUseful))?.wins;
        if (won === undefined) return null;
        known.set(key, won);
        wins -= branch.length - won;
        if (wins <= best.wins) break;
      }
      if (wins > best.wins) best = { cell: column.cell, wins };
      // Opening a cell that is certainly safe can do no harm.
      if (survivors === state.length) break;
    }
    return best.cell === null ? { cell: null, wins: 1 } : best;
  }

  if (cells.length * layouts.length > MAX_STEPS * READS_PER_STEP) return null;
  return yield* bestPlay([...layouts.keys()], columnsOf(grid, cells, layouts));
}

function columnsOf(
  grid: SolverGrid,
  cells: readonly number[],
  layouts: readonly MineList[],
): CellReadings[] {
  const shownAt = new Map(cells.map((cell) => [cell, new Uint8Array(layouts.length)]));
  layouts.forEach((layout, i) => {
    for (let mine = layout; mine; mine = mine.rest) {
      shownAt.get(mine.cell)![i] = MINE;
      for (const offset of grid.offsetsAt(mine.cell)) {
        const shown = shownAt.get(mine.cell + offset);
        if (shown && shown[i] !== MINE) shown[i]!++;
      }
    }
  });
  return Array.from(shownAt, ([cell, shown]) => ({ cell, shown }));
}

/** The cells that can show several numbers, safest first. */
function choicesIn(state: readonly number[], columns: readonly CellReadings[]): TellingCell[] {
  const choices: TellingCell[] = [];
  for (const column of columns) {
    const { shown } = column;
    let survivors = 0;
    let first = MINE;
    let hasSeveral = false;
    for (const layout of state) {
      const number = shown[layout]!;
      if (number === MINE) continue;
      if (survivors++ === 0) first = number;
      else if (number !== first) hasSeveral = true;
    }
    if (hasSeveral) choices.push({ column, survivors });
  }
  return choices.sort((a, b) => b.survivors - a.survivors);
}

/** The layouts in which the cell is safe, grouped by its number. */
function splitBy({ shown }: CellReadings, state: readonly number[]): number[][] {
  const branches: number[][] = [];
  for (const layout of state) {
    const number = shown[layout]!;
    if (number !== MINE) (branches[number] ??= []).push(layout);
  }
  return Object.values(branches);
}
