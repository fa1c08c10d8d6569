// What a game is rebuilt from, and how that is stored. A save holds the mines themselves and not
// just their seed, because a deadline may have made them an ordinary board.

import { checkArray, checkBoolean, checkObject, mismatch } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';
import { Board } from '../board.js';
import { checkMove, type Move } from './move.js';
import { resolveSettings, type GameSettings } from './settings.js';

const FORMAT = 'minesweeper-game';

export interface GameRecord {
  readonly settings: GameSettings;
  readonly board: Board | null;
  readonly noGuess: boolean | null;
  readonly moves: readonly Move[];
}

export function firstReveal(moves: readonly Move[]): Move | undefined {
  return moves.find(({ kind }) => kind === 'reveal');
}

/** The record as it was after `count` moves. Before the first reveal, no mines had been laid. */
export function rewind({ settings, board, noGuess, moves }: GameRecord, count: number): GameRecord {
  const kept = moves.slice(0, count);
  if (firstReveal(kept)) return { settings, board, noGuess, moves: kept };
  return { settings, board: settings.isBoardGiven ? board : null, noGuess: null, moves: kept };
}

export function writeRecord({ settings, board, noGuess, moves }: GameRecord): Stored {
  return {
    format: FORMAT,
    // Version 2 adds `firstClick` and the ordinary method, whose games always state their `firstClick`.
    version: settings.firstClick ? 2 : 1,
    settings: { ...settings },
    board: board && [...board.rows],
    noGuess,
    moves: moves.map(({ kind, x, y }) => [kind, x, y]),
  };
}

export function readRecord(json: unknown): GameRecord {
  const stored = openStored(json, FORMAT, 2);
  const board =
    stored.board === null ? null : new Board(checkArray('board', stored.board) as string[]);
  const settings = readSettings(stored.settings, board);
  const moves = Array.from(checkArray('moves', stored.moves), (move) => {
    const [kind, x, y] = checkArray('a move', move);
    return checkMove({ kind, x, y }, settings.width, settings.height);
  });

  const first = firstReveal(moves);
  if (first && !board) throw mismatch('board', 'the mines of a game that has begun', board);
  if (board && !settings.isBoardGiven && !isLaidAround(board, first, settings)) {
    throw new RangeError('board must have been laid around the first reveal, which it was not');
  }
  return {
    settings,
    board,
    noGuess: first ? checkBoolean('noGuess', stored.noGuess) : null,
    moves,
  };
}

function isLaidAround(board: Board, first: Move | undefined, settings: GameSettings): boolean {
  if (!first || board.isMine(first)) return false;
  return settings.firstClick === 'safe' || board.numberAt(first) === 0;
}

function readSettings(json: unknown, board: Board | null): GameSettings {
  const stored = checkObject('settings', json);
  const given = stored.isBoardGiven === true ? board : null;
  const settings = resolveSettings({ ...stored, board: given ?? undefined });
  // A field that is missing or at odds with the board would otherwise get a default in silence.
  for (const [name, value] of Object.entries(settings)) {
    if (stored[name] !== value) {
      throw mismatch(
        `settings.${name}`,
        'present and true to the board',
        stored[name],
        name in stored,
      );
    }
  }
  for (const name of ['width', 'height', 'mines'] as const) {
    if (board && board[name] !== settings[name]) {
      throw mismatch(`the board's ${name}`, String(settings[name]), board[name], true);
    }
  }
  return settings;
}
