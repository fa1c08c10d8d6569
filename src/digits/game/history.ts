// A grid with the moves that led to it and those that were undone.

import { append, type Log } from '../../core/log.js';
import { afterMove, type MoveOf, type MoveRules, type Playable } from './move.js';

/**
 * Keeping the grid before every move would fill the memory in a long game on a large grid. So only
 * one move in this many keeps it, and undoing replays the moves since then.
 */
const MOVES_PER_SNAPSHOT = 16;

interface Entry<Grid, Ink> {
  readonly move: MoveOf<Grid, Ink>;
  /** The grid before the move, if it was kept. */
  readonly snapshot: Grid | undefined;
}

export interface History<Grid, Ink> {
  readonly start: Grid;
  readonly grid: Grid;
  readonly played: Log<Entry<Grid, Ink>>;
  /** The last is the next to redo. */
  readonly undone: Log<MoveOf<Grid, Ink>>;
}

export function startHistory<Grid, Ink>(start: Grid): History<Grid, Ink> {
  return { start, grid: start, played: null, undone: null };
}

/** Plays a move, and forgets those that were undone. Null if the move changes nothing. */
export function afterPlay<Grid extends Playable<Grid>, Ink>(
  rules: MoveRules<Grid, Ink>,
  { start, grid, played }: History<Grid, Ink>,
  move: MoveOf<Grid, Ink>,
): History<Grid, Ink> | null {
  const next = afterMove(rules, grid, move);
  if (next.equals(grid)) return null;
  const snapshot = (played?.length ?? 0) % MOVES_PER_SNAPSHOT === 0 ? grid : undefined;
  return { start, grid: next, played: append(played, { move, snapshot }), undone: null };
}

/** Null if there is nothing to undo. */
export function afterUndo<Grid extends Playable<Grid>, Ink>(
  rules: MoveRules<Grid, Ink>,
  { start, played, undone }: History<Grid, Ink>,
): History<Grid, Ink> | null {
  if (!played) return null;
  const gridBefore = ({ last, earlier }: NonNullable<typeof played>): Grid =>
    last.snapshot ?? afterMove(rules, gridBefore(earlier!), earlier!.last.move);
  return {
    start,
    grid: gridBefore(played),
    played: played.earlier,
    undone: append(undone, played.last.move),
  };
}

/** Null if there is nothing to redo. */
export function afterRedo<Grid extends Playable<Grid>, Ink>(
  rules: MoveRules<Grid, Ink>,
  history: History<Grid, Ink>,
): History<Grid, Ink> | null {
  const { undone } = history;
  return undone && { ...afterPlay(rules, history, undone.last)!, undone: undone.earlier };
}
