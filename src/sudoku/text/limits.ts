// The limits of a text.

/** Several times the longest puzzle with its solution. Only a comment or spaces may go further. */
export const LONGEST_LINE = 20_000;
export const TOO_LARGE = 'a grid must be at most 25×25';
export const TOO_LONG = 'a grid must be at most 25×25, and a line 20000 characters';

/** A line, with one character to stand for all that it has past the limit. */
export function clip(line: string): string {
  return line.slice(0, LONGEST_LINE) + line.slice(LONGEST_LINE).trim().slice(0, 1);
}
