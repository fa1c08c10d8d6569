// How a game is stored, on squares and on a tiling alike. A save holds the mines themselves and not
// just their seed, because the search may have fallen back to an ordinary board.

import { checkArray, checkBoolean, checkObject, mismatch } from '../../core/check.js';
import { writeMoves } from '../../core/game.js';
import type { Stored } from '../../core/stored.js';
import { minesweeperHistoryOf, type MinesweeperGame } from './base.js';
import { checkMoveKind } from './move.js';
import type { CommonSettings } from './settings.js';
import { emptyHistory, type GameState, type LoggedMove } from './state.js';
import type { Turn } from './turn.js';

type StoredStart = Pick<GameState, 'geometry' | 'settings' | 'board'>;

/** The mines are kept while the first reveal is undone, since `redo` lays them again. */
export function writeRecord<Board, Move>(
  game: MinesweeperGame<CommonSettings, Board, unknown, unknown, Move>,
  writeBoard: (board: Board) => unknown,
  writeMove: (move: Move) => unknown,
): Record<string, unknown> {
  const undone = minesweeperHistoryOf(game).undone();
  const { board, noGuess } = undone.find(({ laid }) => laid)?.laid ?? game;
  return {
    settings: JSON.parse(JSON.stringify(game.settings)),
    board: board && writeBoard(board as Board),
    noGuess,
    ...writeMoves(game, writeMove),
  };
}

/** `resolve` checks the options of `newGame`. */
export function readSettings<Board, Settings extends CommonSettings>(
  json: unknown,
  board: Board | null,
  resolve: (options: { readonly board: Board | undefined }) => Settings,
): Settings {
  const stored = checkObject('settings', json);
  const given = stored.isBoardGiven === true ? board : null;
  const settings = resolve({ ...stored, board: given ?? undefined });
  // A field that is missing or at odds with the board would otherwise get a default in silence.
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === 'object' || stored[name] === value) continue;
    throw mismatch(
      `settings.${name}`,
      'present and true to the board',
      stored[name],
      name in stored,
    );
  }
  return settings;
}

/** A stored move is its kind and then the numbers that `readPlace` makes a cell of. */
export function readTurn(
  stored: Stored,
  setup: StoredStart,
  readPlace: (numbers: unknown[]) => unknown,
): Turn {
  const { geometry, settings, board } = setup;
  const readList = (name: string): LoggedMove[] =>
    Array.from(checkArray(name, stored[name]), (json) => {
      const [kind, ...numbers] = checkArray('a move', json);
      return { kind: checkMoveKind(kind), cell: geometry.cellOf(readPlace(numbers)) };
    });
  const played = readList('moves');
  const moves = played.concat(readList('undone'));

  const first = moves.findIndex(({ kind }) => kind === 'reveal');
  const start = moves[first]?.cell;
  checkMines(setup, start);
  if (board && start !== undefined) {
    const laid = { board, noGuess: checkBoolean('noGuess', stored.noGuess) };
    moves[first] = { kind: 'reveal', cell: start, laid };
  }
  const empty = emptyHistory(geometry, settings, settings.isBoardGiven ? board : null);
  const history = empty.restore(moves.slice(0, played.length), moves.slice(played.length));
  return { history, changed: [] };
}

function checkMines({ geometry, settings, board }: StoredStart, start: number | undefined): void {
  if (!board) {
    if (start === undefined) return;
    throw mismatch('board', 'the mines of a game that has begun', board);
  }
  if (board.mines !== settings.mines) {
    throw mismatch("the board's mines", String(settings.mines), board.mines, true);
  }
  if (settings.isBoardGiven) return;
  if (start !== undefined) {
    const keptFree =
      settings.firstClick === 'safe' ? [start] : [start, ...geometry.touchingOf(start)];
    if (!keptFree.some((cell) => geometry.isMine(board, cell))) return;
  }
  throw new RangeError('board must have been laid around the first reveal, which it was not');
}
