// From one game to the next, on squares and on a tiling alike.

import type { Job } from '../../core/driver.js';
import { mapJob, minesJob, type BoardJobs, type RevealOptions } from './first-reveal.js';
import type { MoveKind } from './move.js';
import { emptyHistory, type LoggedMove, type MinesweeperHistory } from './state.js';

/** All that a game is built from: its history, and the cells that look different after the last call. */
export interface Turn {
  readonly history: MinesweeperHistory;
  readonly changed: readonly number[];
}

/** For any move but a reveal, which may have to lay the mines. */
export function moveTurn(history: MinesweeperHistory, kind: MoveKind, place: unknown): Turn {
  return turnAfter(history, { kind, cell: history.state.geometry.cellOf(place) });
}

export function revealJob(
  jobs: BoardJobs,
  history: MinesweeperHistory,
  place: unknown,
  options: RevealOptions,
): Job<Turn> {
  const cell = history.state.geometry.cellOf(place);
  return mapJob(minesJob(jobs, history.state, cell, options), (laid) =>
    turnAfter(history, { kind: 'reveal', cell, laid }),
  );
}

export function undoTurn(history: MinesweeperHistory): Turn {
  // The start has no changes, so neither has an undo with no move to take back.
  return { history: history.undo(), changed: history.state.changed };
}

export function redoTurn(history: MinesweeperHistory): Turn {
  return turnTo(history.redo(), history);
}

/** The game before the first move, and then the one after each. */
export function* gamesAlong<Game>(
  history: MinesweeperHistory,
  gameOf: (turn: Turn) => Game,
): Generator<Game, void> {
  const { geometry, settings, board } = history.start;
  let turn: Turn = { history: emptyHistory(geometry, settings, board), changed: [] };
  yield gameOf(turn);
  for (const move of history.moves()) {
    turn = turnAfter(turn.history, move);
    yield gameOf(turn);
  }
}

function turnAfter(history: MinesweeperHistory, move: LoggedMove): Turn {
  return turnTo(history.play(move), history);
}

function turnTo(history: MinesweeperHistory, before: MinesweeperHistory): Turn {
  return { history, changed: history === before ? [] : history.state.changed };
}
