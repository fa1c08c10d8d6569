// The puzzles of a verb's input, as they arrive.

import type { ParseError } from '../../index.js';
import { PuzzleReader, type ParsedPuzzle } from '../../sudoku/index.js';
import { UsageError, type Invocation } from '../command.js';
import { openInput } from '../io.js';
import { parseOptions } from './options.js';

/** Yields what each piece of the input completes, so that a long file is never held whole. */
export async function* readPieces(
  invocation: Invocation,
): AsyncGenerator<(ParsedPuzzle | ParseError)[], void> {
  const reader = new PuzzleReader(parseOptions(invocation.flags));
  const decoder = new TextDecoder();
  let count = 0;
  for await (const bytes of openInput(invocation) as AsyncIterable<Buffer>) {
    const items = reader.read(decoder.decode(bytes, { stream: true }));
    count += items.length;
    yield items;
  }
  const last = [...reader.read(decoder.decode()), ...reader.end()];
  if (count + last.length === 0) throw new UsageError('the input holds no puzzle');
  yield last;
}
