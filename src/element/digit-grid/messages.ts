// The texts of a digit grid, as a page may replace them.

import type { GameMessages } from '../shared/messages.js';

/**
 * The texts of `<sudoku-grid>` and `<tectonic-grid>`. `Step` is that of the engine.
 *
 * @group Playing
 */
export interface DigitGridMessages<Step = unknown> extends GameMessages {
  /** The puzzle's name, which starts that of the grid. */
  readonly name?: string;
  /** The rest of the grid's name. */
  readonly size?: (width: number, height: number) => string;
  /** The help's first paragraph. */
  readonly goal?: string;
  /** The help's line on inks. */
  readonly inking?: readonly [action: string, how: string];
  /** The help's line on Check. */
  readonly checking?: readonly [action: string, how: string];
  /** The keypad's name. */
  readonly keypad?: string;
  /** The keypad's tools. */
  readonly tools?: Readonly<
    Partial<Record<'undo' | 'redo' | 'erase' | 'pencil' | 'marks', string>>
  >;
  /** The tool for all marks, once they are all there. */
  readonly noMarks?: string;
  /** The name of an ink's button. `color` comes from `parts`. */
  readonly ink?: (color: string) => string;
  /** The Check button. */
  readonly check?: string;
  /** The button that tells more of a hint. */
  readonly more?: string;
  /** That button, when it goes on to the next step. */
  readonly next?: string;
  /** That button, when it plays the hint. */
  readonly take?: string;
  /** The name of the button that closes a hint. */
  readonly closeHint?: string;
  /** A stage of a hint. Undefined leaves it to the engine's `describe`. */
  readonly step?: (step: Step, detail: 'where' | 'rule' | 'full') => string | undefined;
  /** What comes before a step, in a hint that has several. */
  readonly stepOf?: (step: number, steps: number) => string;
  /** What a cell with no digit holds: these pencil marks, or nothing. */
  readonly marks?: (symbols: readonly string[]) => string;
  /** What a screen reader says for a part of a cell. */
  readonly parts?: Readonly<
    Partial<
      Record<
        'clue' | 'clash' | 'wrong' | 'area' | 'hint' | 'black' | 'blue' | 'red' | 'green',
        string
      >
    >
  >;
  /** A cell's zone or irregular box. `region` counts from 1. */
  readonly region?: (region: number, cells: number) => string;
  /** The message while a puzzle is being made. */
  readonly making?: string;
  /** The message while a hint or a check is being worked out. */
  readonly thinking?: string;
  /** The message when the player writes on a clue. */
  readonly clueStays?: string;
  /** The message when the pencil is switched. */
  readonly pencil?: (isOn: boolean) => string;
  /** The message after each action that is not on one cell. */
  readonly did?: Readonly<
    Partial<Record<'undo' | 'redo' | 'fill-marks' | 'clear-marks' | 'restart' | 'replace', string>>
  >;
  /** The message when the grid is full, and this many cells break a rule. */
  readonly fullButWrong?: (cells: number) => string;
  /** What a check says before it names the wrong digits. */
  readonly wrong?: (digits: number) => string;
  /** What a check says when no digit is wrong. */
  readonly allRight?: (cellsLeft: number) => string;
  /** What a check says first when there is no one solution: how many cells break a rule. */
  readonly broken?: (cells: number) => string;
  /** What it says next. */
  readonly outcomes?: Readonly<Partial<Record<'multiple' | 'unsolvable' | 'exhausted', string>>>;
  /** The message of a win. `time` is as on the clock. */
  readonly won?: (time: string) => string;
}
