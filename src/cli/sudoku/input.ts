// The puzzles of a verb's input, as they arrive.

import { ParseError } from '../../index.js';
import { PuzzleReader, type ParsedPuzzle } from '../../sudoku/index.js';
import { UsageError, type Invocation } from '../command.js';
import { openInput } from '../input.js';
import { parseOptions } from './formats.js';

/** Yields what each piece of the input completes, so that a long file is never held whole. */
export async function* readPieces(
  invocation: Invocation,
): AsyncGenerator<(ParsedPuzzle | ParseError)[], void> {
  const reader = new PuzzleReader(parseOptions(invocation.flags));
  const decoder = new TextDecoder();
  let count = 0;
  let isFirstPiece = true;
  for await (const bytes of openInput(invocation) as AsyncIterable<Buffer>) {
    // Or else every line of a picture would be reported.
    if (isFirstPiece && bytes.includes(0)) throw new UsageError('the input is not UTF-8 text');
    isFirstPiece = false;
    const items = reader.read(decoder.decode(bytes, { stream: true }));
    count += items.length;
    yield items;
  }
  const last = [...reader.read(decoder.decode()), ...reader.end()];
  if (count + last.length === 0) throw new UsageError('the input holds no puzzle');
  yield last;
}

/** The only puzzle of the input, which may be given twice. `reason` says why there must be one. */
export async function readOne(
  invocation: Invocation,
  reason = 'only one is expected',
): Promise<ParsedPuzzle> {
  let first: ParsedPuzzle | undefined;
  for await (const items of readPieces(invocation)) {
    for (const item of items) {
      if (item instanceof ParseError) throw item;
      first ??= item;
      if (first.puzzle.equals(item.puzzle)) continue;
      throw new ParseError(`a second puzzle starts here, but ${reason}`, item.line);
    }
  }
  return first!;
}
