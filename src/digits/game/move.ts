// What a player can do to a grid.

import type { Point } from '../../core/cell.js';
import { checkBoolean, checkChoice, checkObject, type Fields } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import type { Stored } from '../../core/stored.js';
import { findChangedClue, type Contents } from '../contents.js';

/**
 * Something that a player does, and that one `undo` takes back. `Ink` holds what an engine adds to the
 * moves that write.
 *
 * @group Playing
 */
export type MoveOf<Grid, Ink = unknown> =
  | (Ink & {
      /** Writes a digit, right or wrong, over whatever the player had in the cell. */
      readonly kind: 'place';
      /** Where. */
      readonly cell: Point;
      /** Which digit, from 1. */
      readonly digit: number;
      /** Whether the cell's peers lose their pencil mark for this digit. The default is false. */
      readonly clearPeers?: boolean | undefined;
    })
  | (Ink & {
      /** Adds a pencil mark, or takes it away if it is there. */
      readonly kind: 'mark';
      /** Where. */
      readonly cell: Point;
      /** Which digit, from 1. */
      readonly digit: number;
    })
  | {
      /** Takes away the player's digit or pencil marks. */
      readonly kind: 'erase';
      /** Where. */
      readonly cell: Point;
    }
  | {
      /**
       * `'fill-marks'` gives each empty cell all its candidates as pencil marks, whatever marks it had.
       * `'clear-marks'` takes all the marks away, and `'restart'` goes back to the clues alone.
       */
      readonly kind: 'fill-marks' | 'clear-marks' | 'restart';
    }
  | {
      /** Makes any other change as one move, such as taking a hint or showing the solution. */
      readonly kind: 'replace';
      /** A grid of the same puzzle, or its solution. Its digits and marks become the player's. */
      readonly grid: Grid;
    };

/** What a game asks of a grid. */
export interface Playable<Grid> extends Contents {
  isClue(cell: Point): boolean;
  marksAt(cell: Point): number[];
  erase(cell: Point): Grid;
  toggleMark(cell: Point, digit: number): Grid;
  withoutMarks(): Grid;
  restart(): Grid;
  equals(other: unknown): boolean;
  toJSON(): Stored;
}

/** What differs between the engines' moves. */
export interface MoveRules<Grid, Ink> {
  checkGrid(grid: unknown): Grid;
  readGrid(json: unknown): Grid;
  sameShape(a: Grid, b: Grid): boolean;
  /** The other cells that may not hold the same digit as this one. */
  peersOf(grid: Grid, cell: Point): Point[];
  withCandidates(grid: Grid): Grid;
  /** `grid` with its own clues, and the digits and marks of `other` as the player's. */
  withEntriesOf(grid: Grid, other: Grid): Grid;
  /** The engine's own fields of a move that writes, checked. */
  checkInk(move: Fields): Ink;
  /** Plays a `'place'` or a `'mark'`, and checks its digit. */
  write(grid: Grid, move: Ink & { kind: 'place' | 'mark'; cell: Point; digit: number }): Grid;
}

const KINDS = [
  'place',
  'mark',
  'erase',
  'fill-marks',
  'clear-marks',
  'restart',
  'replace',
] as const;

const FIELDS = { kind: true, cell: true, digit: true, clearPeers: true, grid: true } as const;

/** A frozen copy of a user's move, with only the fields that count. */
export function checkMove<Grid, Ink>(
  rules: MoveRules<Grid, Ink>,
  move: unknown,
): MoveOf<Grid, Ink> {
  return Object.freeze(copyMove(rules, checkOptions(checkObject('move', move), FIELDS)));
}

function copyMove<Grid, Ink>(rules: MoveRules<Grid, Ink>, move: Fields): MoveOf<Grid, Ink> {
  const kind = checkChoice('move.kind', move.kind, KINDS);
  if (kind === 'replace') return { kind, grid: rules.checkGrid(move.grid) };
  if (kind !== 'place' && kind !== 'mark' && kind !== 'erase') return { kind };

  const { x, y } = checkObject('move.cell', move.cell);
  // The grid checks the cell and the digit when the move is played.
  const cell = Object.freeze({ x, y }) as Point;
  if (kind === 'erase') return { kind, cell };
  const written = { cell, digit: move.digit as number, ...rules.checkInk(move) };
  const clearPeers = kind === 'place' && checkBoolean('move.clearPeers', move.clearPeers ?? false);
  return clearPeers ? { kind, ...written, clearPeers } : { kind, ...written };
}

/** The grid after a move that {@link checkMove} gave. A move on a clue leaves it as it is. */
export function afterMove<Grid extends Playable<Grid>, Ink>(
  rules: MoveRules<Grid, Ink>,
  grid: Grid,
  move: MoveOf<Grid, Ink>,
): Grid {
  if ('cell' in move && grid.isClue(move.cell)) return grid;
  switch (move.kind) {
    case 'place': {
      const placed = rules.write(grid, move);
      if (!move.clearPeers) return placed;
      return withoutMark(placed, rules.peersOf(grid, move.cell), move.digit);
    }
    case 'mark':
      return rules.write(grid, move);
    case 'erase':
      return grid.erase(move.cell);
    case 'fill-marks':
      return rules.withCandidates(grid.withoutMarks());
    case 'clear-marks':
      return grid.withoutMarks();
    case 'restart':
      return grid.restart();
    case 'replace':
      if (rules.sameShape(grid, move.grid) && findChangedClue(grid.clues, move.grid.digits) < 0) {
        return rules.withEntriesOf(grid, move.grid);
      }
      throw new RangeError(
        "move.grid must have the game's shape and clues, received another puzzle",
      );
  }
}

function withoutMark<Grid extends Playable<Grid>>(grid: Grid, cells: Point[], digit: number): Grid {
  return cells
    .filter((cell) => grid.marksAt(cell).includes(digit))
    .reduce((cleared, cell) => cleared.toggleMark(cell, digit), grid);
}
