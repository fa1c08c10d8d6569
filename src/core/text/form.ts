// What an engine tells the reader: its forms, and the few facts that hold for all of them.

import type { ParseError } from '../errors.js';
import type { Stored } from '../stored.js';
import type { Line } from './lines.js';

/** A line whose `text` has lost its comment, its markup and anything else that stood around a puzzle. */
export interface BlockLine extends Line {
  /** For pictures: the line with its comment and its last spaces, and with markup cut out. */
  readonly raw: string;
  /** From its `#` or `//` on, or empty. */
  readonly comment: string;
  /** Whether an empty line or a comment stands above it. The lines of a frame don't count. */
  readonly isAfterGap: boolean;
}

/**
 * A claimed line and those below it, up to the next title, note or line of another form. A damaged row
 * is in it. Empty lines, comments and frames are not, unless the form asks for them.
 */
export interface Block {
  readonly first: BlockLine;
  /** The last few lines that were passed over above it. A size line may be among them. */
  readonly titles: readonly BlockLine[];
  /** The line that ends the block, once the form has looked that far. */
  readonly below: BlockLine | undefined;
  /** Looks at a line, counted from 0 for the first. */
  at(index: number): BlockLine | undefined;
  /** Looks at the lines from `start` on, for as long as `test` accepts them. It counts from 0 too. */
  linesWhile(test: (line: BlockLine, count: number) => boolean, start?: number): BlockLine[];
  /** Makes the first `count` lines the puzzle's, or all if there are fewer. At first it has one. */
  take(count: number): BlockLine[];
}

/** One way to write a puzzle. Its file exports the writer apart, so that `format` bundles no reader. */
export interface Form<Value = unknown, Options = unknown> {
  /** For the error that lists the forms, such as `'a puzz.link address'`. A refusal has none. */
  readonly name?: string;
  /** The values of the option `style` that choose it. */
  readonly styles: readonly string[];
  /**
   * For a form on one line: finds a good part of it. A `#` before the match starts no comment, and an
   * address keeps the part that matches.
   */
  readonly locator?: RegExp;
  /** For a form in rows: matches a cell, or several run together. It tells a mistyped row from a title. */
  readonly cells?: RegExp;
  /** Whether a lost row is always noticed, so that no title need be suspected of being one. */
  readonly knowsHeight?: boolean;
  /** Whether it is a drawing, so that any line above it which no form claims is a title. */
  readonly isPicture?: boolean;
  /** Whether it reads only the lines that no more particular form claims. */
  readonly isGeneral?: boolean;
  /** Whether a line that it claims may pass the grammar's longest, since it may hold a whole file. */
  readonly hasLongLines?: boolean;
  /** For a form that is listed one to a line: the notes that may stand in a list. Others are faults. */
  readonly listNote?: RegExp;
  /** Whether a puzzle, whole or damaged, may start on this line. */
  claims(line: BlockLine, options: Options): boolean;
  /** Whether a line may stand below the first. By default, those that it claims may. */
  continues?(line: BlockLine, options: Options): boolean;
  /**
   * Takes its lines and then reads them, so that a fault costs no other puzzle. A line may hold several
   * puzzles. With none, the form gives up its claim.
   *
   * @throws `ParseError` for a fault, and `RangeError` past a limit.
   */
  read(block: Block, options: Options): Value | (Value | ReadError)[];
}

/** A `RangeError` is a limit that was passed. */
export type ReadError = ParseError | RangeError;

/** All that one `parse` reads. */
export interface Grammar<Value = unknown, Options = unknown> {
  /** Such as `'board'`. */
  readonly noun: string;
  readonly forms: readonly Form<Value, Options>[];
  /** The class of the values, or whatever else restores their JSON. */
  readonly type: { fromJSON(json: Stored): Value };
  /** Only a comment, spaces, a frame or JSON may go further. By default there is no limit. */
  readonly longestLine?: number;
  /** The message for a longer line. */
  readonly tooLong?: string;
  /** Takes out of a line the options that it sets for the next puzzle. */
  takeTags?(line: Line): [rest: Line, tags: object | undefined];
  /** Reads the most usual line of a large file as the first form would, without the reader's work. */
  shortcut?(text: string): Value | undefined;
  /** The one value that two in a row make, if `parse` is to take them for one. */
  merge?(first: Value, second: Value): Value | undefined;
}
