// The rules of play, on squares and on a tiling alike: what each move does to a game.

import { runSync, type Task } from '../../core/driver.js';
import { History } from '../../core/history.js';
import { characterOf, COVERED, FLAGGED, QUESTIONED } from '../position.js';
import { characterAt } from '../rows.js';
import { inBatches, isPauseDue } from '../solving/budget.js';
import type { AnyBoard, Geometry } from './geometry.js';
import type { MoveKind } from './move.js';
import type { CommonSettings } from './settings.js';

/** The mines, and whether logic clears them from the first reveal. */
export interface LaidMines {
  readonly board: AnyBoard;
  readonly noGuess: boolean;
}

/** A move as the history keeps it. */
export interface LoggedMove {
  readonly kind: MoveKind;
  readonly cell: number;
  /** The first reveal has its mines with it, so that to redo it needs no search and no clock. */
  readonly laid?: LaidMines | undefined;
}

export interface GameState {
  readonly geometry: Geometry;
  readonly settings: CommonSettings;
  readonly board: AnyBoard | null;
  /** Null until the first reveal. */
  readonly noGuess: boolean | null;
  /**
   * What the cells show. A move shares the rows that it leaves alone with the state before it, so a long
   * history on a huge board stays small. On the square grid these are the rows of a `Position`.
   */
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly safeCellsLeft: number;
  readonly exploded: readonly number[];
  /** The cells whose look was changed by the move that led here, each cascade spreading outwards. */
  readonly changed: readonly number[];
}

export type MinesweeperHistory = History<GameState, LoggedMove>;

/** `board` is null unless it was given. */
export function emptyHistory(
  geometry: Geometry,
  settings: CommonSettings,
  board: AnyBoard | null,
): MinesweeperHistory {
  const start: GameState = {
    geometry,
    settings,
    board,
    noGuess: null,
    rows: coveredRows(geometry),
    minesLeft: settings.mines,
    safeCellsLeft: geometry.cellCount - settings.mines,
    exploded: [],
    changed: [],
  };
  return History.of(
    { afterMove: (state, move) => runSync({ task: afterMove(state, move) }) },
    start,
  );
}

function coveredRows({ cellCount, rowLength }: Geometry): string[] {
  const rows = new Array<string>(Math.floor(cellCount / rowLength)).fill(COVERED.repeat(rowLength));
  if (cellCount % rowLength > 0) rows.push(COVERED.repeat(cellCount % rowLength));
  return rows;
}

export function isOver({ exploded, safeCellsLeft }: GameState): boolean {
  return exploded.length > 0 || safeCellsLeft === 0;
}

/** Null if the move changes nothing. */
export function* afterMove(
  state: GameState,
  { kind, cell, laid }: LoggedMove,
): Task<GameState | null> {
  if (isOver(state)) return null;
  if (kind === 'flag') return afterFlag(state, cell);
  return yield* afterOpening(laid ? { ...state, ...laid } : state, cellsAimedAt(state, kind, cell));
}

/** The covered cells that a reveal or a chord opens itself, before any cascade. */
export function cellsAimedAt(
  { geometry, rows }: GameState,
  kind: MoveKind,
  cell: number,
): number[] {
  const isOpenable = (it: number): boolean => canOpen(characterAt(rows, it));
  if (kind !== 'chord') return kind === 'reveal' && isOpenable(cell) ? [cell] : [];
  const touching = geometry.touchingOf(cell);
  const flags = touching.filter((it) => characterAt(rows, it) === FLAGGED).length;
  return characterAt(rows, cell) === characterOf(flags) ? touching.filter(isOpenable) : [];
}

function canOpen(character: string): boolean {
  return character === COVERED || character === QUESTIONED;
}

function afterFlag(state: GameState, cell: number): GameState | null {
  const { minesLeft, settings } = state;
  const marked = (mark: string, flagsAdded: number): GameState => {
    const rows = state.rows.slice();
    setCharacter(rows, cell, mark);
    return { ...state, rows, minesLeft: minesLeft - flagsAdded, changed: [cell] };
  };
  const mark = characterAt(state.rows, cell);
  if (mark === COVERED) return marked(FLAGGED, 1);
  if (mark === FLAGGED) return marked(settings.questionMarks ? QUESTIONED : COVERED, -1);
  return mark === QUESTIONED ? marked(COVERED, 0) : null;
}

function* afterOpening(state: GameState, cells: readonly number[]): Task<GameState | null> {
  const { geometry, settings, board, noGuess, minesLeft } = state;
  if (!board || cells.length === 0) return null;
  const rows = state.rows.slice();
  const changed: number[] = [];
  const exploded: number[] = [];
  const open = (cell: number): void => {
    if (!canOpen(characterAt(rows, cell))) return;
    changed.push(cell);
    if (geometry.isMine(board, cell)) exploded.push(cell);
    else setCharacter(rows, cell, characterOf(geometry.numberAt(board, cell)));
  };
  // The list of changes is also the cascade's work list, so that nothing recurses.
  let next = 0;
  for (const cell of cells) {
    open(cell);
    while (next < changed.length) {
      const opened = changed[next++]!;
      if (characterAt(rows, opened) === '0') geometry.touchingOf(opened).forEach(open);
      if (isPauseDue(next)) yield;
    }
  }
  const safeCellsLeft = state.safeCellsLeft - (changed.length - exploded.length);
  // Spreading `state` would take a third of the time of restoring a save.
  const after = {
    geometry,
    settings,
    board,
    noGuess,
    rows,
    minesLeft,
    safeCellsLeft,
    exploded,
    changed,
  };
  return isOver(after) ? { ...after, changed: changed.concat(yield* shownAtEnd(after)) } : after;
}

/** The mines that have no flag and were not hit, and the flags that have no mine. */
function* shownAtEnd({ geometry, board, rows, exploded }: GameState): Task<number[]> {
  const cells: number[] = [];
  yield* inBatches(geometry.cellCount, (cell) => {
    const isFlagged = characterAt(rows, cell) === FLAGGED;
    if (isFlagged !== geometry.isMine(board!, cell) && !exploded.includes(cell)) cells.push(cell);
  });
  return cells;
}

/** For a move's own copy of the rows. Unpacking a row gains nothing, even in the longest cascade. */
function setCharacter(rows: string[], cell: number, character: string): void {
  const { length } = rows[0]!;
  const x = cell % length;
  const y = Math.floor(cell / length);
  rows[y] = rows[y]!.slice(0, x) + character + rows[y]!.slice(x + 1);
}
