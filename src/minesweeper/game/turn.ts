// From one game to the next, on squares and on a tiling alike.

import { Budget } from '../../core/budget.js';
import { checkChoice } from '../../core/check.js';
import type { Job, Task } from '../../core/driver.js';
import { checkOptions } from '../../core/options.js';
import { inBatches } from '../solving/budget.js';
import { minesJob, type BoardFunctions, type RevealOptions } from './first-reveal.js';
import type { MoveKind } from './move.js';
import {
  afterMove,
  cellsAimedAt,
  emptyHistory,
  type GameState,
  type LaidMines,
  type MinesweeperHistory,
} from './state.js';

/** All that a game is built from: its history, and the cells that look different after the last call. */
export interface Turn {
  readonly history: MinesweeperHistory;
  /** As the user names them. */
  readonly changed: readonly unknown[];
}

/** For any move but a reveal, which may have to lay the mines. */
export function moveTurn(history: MinesweeperHistory, kind: MoveKind, place: unknown): Turn {
  return turnTo(history.play({ kind, cell: history.state.geometry.cellOf(place) }), history);
}

export function revealJob(
  functions: BoardFunctions,
  history: MinesweeperHistory,
  place: unknown,
  options: RevealOptions,
): Job<Turn> {
  const { state } = history;
  const { geometry, board } = state;
  const cell = geometry.cellOf(place);
  const { fallback = 'none' } = checkOptions(options, { fallback: true });
  checkChoice('fallback', fallback, ['none', 'ordinary']);
  const isFirst = state.noGuess === null && cellsAimedAt(state, 'reveal', cell).length > 0;
  const losesAtOnce = isFirst && board !== null && geometry.isMine(board, cell);
  const budget = new Budget(options, 0);
  const laying = isFirst && !losesAtOnce ? minesJob(functions, state, cell, options) : null;

  function* run(): Task<Turn> {
    let laid: LaidMines | undefined;
    if (laying) laid = yield* laying.task;
    else if (losesAtOnce) laid = { board, noGuess: false };
    const move = { kind: 'reveal', cell, laid } as const;
    // A cascade can open a million cells, so it runs here, where it can pause.
    const next = yield* afterMove(state, move);
    const cells = next?.changed ?? [];
    const changed: unknown[] = [];
    yield* inBatches(cells.length, (i) => changed.push(geometry.placeOf(cells[i]!)));
    return { history: history.play(move, next), changed };
  }
  return { task: run(), budget: laying?.budget ?? budget };
}

export function undoTurn(history: MinesweeperHistory): Turn {
  // Undoing a move changes the cells that it changed. At the start of a game, that list is empty.
  return { history: history.undo(), changed: changedPlaces(history.state) };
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
    turn = turnTo(turn.history.play(move), turn.history);
    yield gameOf(turn);
  }
}

function turnTo(history: MinesweeperHistory, before: MinesweeperHistory): Turn {
  return { history, changed: history === before ? [] : changedPlaces(history.state) };
}

function changedPlaces({ changed, geometry }: GameState): unknown[] {
  return changed.map((cell) => geometry.placeOf(cell));
}
