// The library's own errors. Wrong arguments throw the platform's TypeError and RangeError.

/**
 * Text or bytes that can't be read. The message gives the place and the cause.
 *
 * @example
 * ```ts
 * import { ParseError } from 'puzzle-engines';
 * import { parse } from 'puzzle-engines/minesweeper';
 *
 * try {
 *   parse('..*\n.!.');
 * } catch (error) {
 *   if (!(error instanceof ParseError)) throw error;
 *   [error.line, error.column]; // → [2, 2]
 * }
 * ```
 * @group Errors
 */
export class ParseError extends Error {
  /** Always `'ParseError'`. */
  override readonly name = 'ParseError';
  /** What is wrong, without the place. */
  override readonly cause: string;
  /** The line of the fault, from 1. Binary input is all on line 1. */
  readonly line: number;
  /** The column of the fault, from 1. In binary input, the byte. */
  readonly column: number;

  /** Reports `cause` at a line and a column, both counted from 1. */
  constructor(cause: string, line: number, column = 1) {
    super(`line ${line}, column ${column}: ${cause}`);
    this.cause = cause;
    this.line = line;
    this.column = column;
  }
}

/**
 * A generator made no puzzle, because its options can't be met or because its budget ran out.
 *
 * @example
 * ```ts
 * import { GenerationError } from 'puzzle-engines';
 * import { generate } from 'puzzle-engines/sudoku';
 *
 * try {
 *   generate({ size: 4, difficulty: 'extreme' });
 * } catch (error) {
 *   error instanceof GenerationError; // → true
 * }
 * ```
 * @group Errors
 */
export class GenerationError extends Error {
  /** Always `'GenerationError'`. */
  override readonly name = 'GenerationError';
}
