// The limits of a text.

/** Several times the longest puzzle with its solution. Only a comment or spaces may go further. */
export const LONGEST_LINE = 20_000;
export const TOO_LARGE = 'a grid must be at most 25×25';
export const TOO_LONG = 'a grid must be at most 25×25, and a line 20000 characters';

/** A list of puzzles in JSON may be all on one line. */
const LONGEST_JSON = 2 ** 24;

/** A line, with one character to stand for all that it has past the limit. */
export function clip(line: string): string {
  if (line.length <= LONGEST_LINE) return line;
  const most = /^\W{0,9}\{\s*"/.test(line) ? LONGEST_JSON : LONGEST_LINE;
  return line.slice(0, most) + line.slice(most).trim().slice(0, 1);
}
