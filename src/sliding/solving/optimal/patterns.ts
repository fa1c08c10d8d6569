// The tables of the 15-puzzle: built on first use, and kept.

import { hasRunOut } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import type { SearchBudget } from '../search-budget.js';
import { buildMoveGraph, type MoveGraph } from './move-graph.js';
import { fillTable, findPlacements, TABLE_SIZE } from './pattern-table.js';

export interface PatternTables {
  /** Three groups of five tiles. */
  readonly groups: readonly (readonly number[])[];
  /** Their tables, end to end. */
  readonly distances: Uint8Array;
  readonly graph: MoveGraph;
}

/** Turning and flipping the board brings the blank's home to one of these: corner, edge, centre. */
export const BLANK_HOMES: readonly number[] = [0, 1, 5];

/** By the blank's home. Only whole tables are ever put here. */
const built: (PatternTables | undefined)[] = [];

function* build(blankHome: number): Task<PatternTables> {
  const groups = [
    [0, 1, 4, 5, 8, 12].filter((home) => home !== blankHome),
    [2, 3, 6, 7, 11],
    [9, 10, 13, 14, 15],
  ];
  const placements = yield* findPlacements();
  const distances = new Uint8Array(groups.length * TABLE_SIZE);
  for (const [i, group] of groups.entries()) {
    const table = distances.subarray(i * TABLE_SIZE, (i + 1) * TABLE_SIZE);
    yield* fillTable(table, group, blankHome, placements);
  }
  return { groups, distances, graph: yield* buildMoveGraph() };
}

/**
 * Null if time runs out. Building costs no steps, so that what a call does within `maxSteps` never
 * depends on the calls before it.
 */
export function* loadPatterns(blankHome: number, budget: SearchBudget): Task<PatternTables | null> {
  const building = build(blankHome);
  // Another asynchronous call may finish the same tables first.
  while (!built[blankHome]) {
    if (hasRunOut(budget)) return null;
    const state = building.next();
    if (state.done) built[blankHome] = state.value;
    yield;
  }
  return built[blankHome];
}
