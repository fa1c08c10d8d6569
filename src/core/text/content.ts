// A whole text as the engines see it, and the puzzles that they find in it.

import { ParseError } from '../errors.js';
import type { Stored } from '../stored.js';
import { JsonFinder, restore, type Entry } from './json.js';
import { checkText, isBlank, isComment, readLines } from './lines.js';
import { isFigures } from './notes.js';
import { Unwrapper, type Content, type Syntax } from './unwrap.js';

export interface Found<Puzzle> {
  readonly puzzle: Puzzle;
  readonly line: number;
}

function* readEntries(text: string): Generator<Entry, void> {
  const json = new JsonFinder();
  for (const line of readLines(text)) if (!isBlank(line)) yield* json.read(line);
  yield* json.end();
}

/** The lines that hold something, if only a comment, without their wrappings. It is lazy. */
export function* readContent(text: string, syntax: Syntax): Generator<Content, void> {
  const unwrapper = new Unwrapper(syntax);
  for (const entry of readEntries(text)) yield unwrapper.read(entry);
}

/** The values of a text in our own JSON, and none for any other. `rows` finds a puzzle in text. */
export function readJson<Puzzle>(
  text: string,
  fromJSON: (json: Stored) => Puzzle,
  rows: RegExp,
): Found<Puzzle>[] {
  const found: Found<Puzzle>[] = [];
  if (!checkText(text).includes('"format"')) return found;
  let other: number | undefined;
  for (const entry of readEntries(text)) {
    const { stored, fault, number } = entry;
    if (stored || fault) found.push({ puzzle: restore(entry, fromJSON), line: number });
    else if (rows.test(entry.text) && !isComment(entry) && !isFigures(entry)) other ??= number;
  }
  if (!other || found.length === 0) return found;
  throw new ParseError('this may be a puzzle beside the JSON: give one or the other', other);
}

/** For a reader that goes on after a fault: the puzzle, or the fault in its place. */
export function attempt<Result>(read: () => Result): Result | ParseError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}

export function orThrow<Result>(item: Result | ParseError): Result {
  if (item instanceof ParseError) throw item;
  return item;
}

/** The one puzzle of a text, if it has any. `noun` is the engine's word for it. */
export function onlyPuzzle<Puzzle>(
  [first, second]: Iterable<Found<Puzzle> | ParseError>,
  noun: string,
): Puzzle | undefined {
  const puzzle = first && orThrow(first).puzzle;
  if (second) throw secondPuzzle(noun, orThrow(second).line);
  return puzzle;
}

export function secondPuzzle(noun: string, line: number): ParseError {
  return new ParseError(`a second ${noun} starts here, but only one is expected`, line);
}
