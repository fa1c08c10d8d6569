// The texts of <mine-sweeper>, as a page may replace them.

import type { Point } from '../../index.js';
import type { Step } from '../../minesweeper/index.js';
import type { Step as TilingStep } from '../../minesweeper/tilings/index.js';
import type { GameMessages } from '../shared/messages.js';

/**
 * The value of `tiling`. The element's types take it as a parameter: on hexagons, moves, positions,
 * boards and steps are those of `puzzle-engines/minesweeper/tilings`.
 *
 * @group Playing
 */
export type MinesweeperTiling = 'square' | 'hex';

/**
 * The texts of `<mine-sweeper>`.
 *
 * @group Playing
 */
export interface MinesweeperMessages<
  Tiling extends MinesweeperTiling = 'square',
> extends GameMessages {
  /** The game's name, which starts that of the grid. */
  readonly name?: Readonly<Partial<Record<MinesweeperTiling, string>>>;
  /** The rest of the grid's name. */
  readonly size?: (width: number, height: number, mines: number) => string;
  /** The counter's name, for a screen reader. */
  readonly minesLeft?: string;
  /** The Flag button. */
  readonly flagMode?: string;
  /** The start of the help. */
  readonly goal?: Readonly<Partial<Record<MinesweeperTiling, string>>>;
  /** What the help says next, of guessing. */
  readonly promise?: Readonly<Partial<Record<'noGuess' | 'ordinary', string>>>;
  /** What a screen reader says of an open cell. */
  readonly number?: (mines: number) => string;
  /** What it says of any other. */
  readonly faces?: Readonly<
    Partial<Record<'covered' | 'flagged' | 'mine' | 'exploded' | 'wrong-flag', string>>
  >;
  /** What it adds for a cell that a hint or a loss has marked. */
  readonly marks?: Readonly<
    Partial<Record<'hint' | 'proof' | 'deduced' | 'guess' | 'safe', string>>
  >;
  /** The message while the board is being made. */
  readonly laying?: string;
  /** The message when `start` has opened its cell. */
  readonly started?: string;
  /** The message when a move opens several cells. */
  readonly opened?: (cells: number) => string;
  /** After a cell's place: it has been flagged. */
  readonly flagged?: (minesLeft: number) => string;
  /** After a cell's place: its flag is gone. */
  readonly unflagged?: (minesLeft: number) => string;
  /** After a cell's place: its flag keeps it shut. */
  readonly flagBlocks?: string;
  /** After a number's place: it has too few flags around it, or too many. */
  readonly chordNeeds?: (flags: number) => string;
  /** After a number's place: nothing around it can be opened. */
  readonly nothingToDo?: string;
  /** The message of a win. */
  readonly won?: (seconds: number) => string;
  /** After a mine's place: the game is lost. */
  readonly lost?: string;
  /** What follows a loss if a cell was certain. `cell` is its short name. */
  readonly wasSafe?: (cell: string) => string;
  /** What follows a loss if none was. */
  readonly hadToGuess?: string;
  /** The hint before the first click. */
  readonly firstClick?: string;
  /** A stage of a hint. Undefined leaves it to the engine's `describe`. */
  readonly step?: (
    step: Tiling extends 'hex' ? TilingStep : Step,
    detail: 'where' | 'rule' | 'full',
  ) => string | undefined;
  /** The hint when no cell is certain. Undefined leaves it to the engine's `describe`. */
  readonly guess?: (cell: Point, probability: number) => string | undefined;
  /** What follows a hint whose cell is flagged. */
  readonly liftFlag?: string;
  /** The message when a hint runs out of time. */
  readonly noHint?: string;
  /** The notice when the board may need a guess after all. */
  readonly ordinaryBoard?: string;
  /** The notice when no board has the `difficulty`. */
  readonly noBoard?: string;
}
