// The texts of every element, as a page may replace them.

import type { Point } from '../../index.js';

/**
 * The texts that every element has. Each one that is left out stays in English or French.
 *
 * @group Playing
 */
export interface GameMessages {
  /** The clock's name, for a screen reader. */
  readonly time?: string;
  /** The Hint button. */
  readonly hint?: string;
  /** The button for a new game. */
  readonly newGame?: string;
  /** That button, when the attributes fix the puzzle. */
  readonly restart?: string;
  /** That button, while it waits for a second press. */
  readonly sure?: string;
  /** The message meanwhile. */
  readonly pressAgain?: string;
  /** The Help button. */
  readonly help?: string;
  /** The button that closes the help. */
  readonly close?: string;
  /** The help's heading. */
  readonly helpTitle?: string;
  /** The help's lines on playing. */
  readonly controls?: readonly (readonly [action: string, how: string])[];
  /** The help's line on moving the focus. */
  readonly moving?: readonly [action: string, how: string];
  /** The help's line on hints. */
  readonly hinting?: readonly [action: string, how: string];
  /** The message before the first move. */
  readonly ready?: string;
  /** The message when a saved game opens. */
  readonly restored?: string;
  /** The notice when the storage is full or turned off, so that `storage-key` can't keep the game. */
  readonly notSaved?: string;
  /** A cell's short name, as in R1C2. `x` and `y` count from 0. */
  readonly cell?: (cell: Point) => string;
  /** A cell's place, then what there is to say of it. */
  readonly at?: (cell: Point, what: string) => string;
  /** The notice of an attribute that can't be used. */
  readonly badAttribute?: (cause: string) => string;
}

/** Messages with none left out, nor any entry of their tables. */
export type Complete<Messages> = {
  readonly [Name in keyof Messages]-?: NonNullable<Messages[Name]> extends CallableFunction
    ? NonNullable<Messages[Name]>
    : Required<NonNullable<Messages[Name]>>;
};
