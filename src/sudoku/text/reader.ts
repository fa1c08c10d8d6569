// Files of many puzzles, which may come in pieces.

import { checkString } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { checkText } from '../../core/text/lines.js';
import { LineJoiner } from '../../core/text/pieces.js';
import { TextReader, withBareFaults, type Found } from '../../core/text/reader.js';
import type { ParsedPuzzle, WrittenGrid } from './cells.js';
import { grammarFor } from './grammar.js';
import { resolveSettings, type ParseOptions } from './settings.js';

/**
 * Reads puzzles from text that comes in pieces, such as a large file, in constant memory. It takes
 * all that {@link parse} does. A fault is returned in its place, and reading goes on after it.
 * So is a grid past 25×25, as a `ParseError` that names the limit. The time grows with the text.
 *
 * @example
 * ```ts
 * import { PuzzleReader } from 'puzzle-engines/sudoku';
 *
 * const reader = new PuzzleReader();
 * const items = [...reader.read('1.....2..3.'), ...reader.read('....4\n1.2'), ...reader.end()];
 * items.map((item) => [item.line, 'puzzle' in item]); // → [[1, true], [2, false]]
 * ```
 * @group Reading and writing
 */
export class PuzzleReader {
  readonly #reader: TextReader<WrittenGrid, ParseOptions>;
  readonly #lines: LineJoiner;

  /**
   * A reader at the start of a text.
   *
   * @throws `TypeError` or `RangeError` for a wrong option.
   */
  constructor(options: ParseOptions = {}) {
    const given = resolveSettings(options);
    const grammar = grammarFor(given);
    this.#reader = new TextReader(grammar, given);
    this.#lines = new LineJoiner(grammar.longestLine!);
  }

  /**
   * Takes the next piece of text, which may stop anywhere, and returns the puzzles and faults that
   * are now certain, in order.
   *
   * @throws `TypeError` unless `piece` is a string, and `RangeError` if it is over 128 MiB.
   */
  read(piece: string): (ParsedPuzzle | ParseError)[] {
    return this.#itemsOf(checkText(checkString('piece', piece)), false);
  }

  /** Ends the text, and returns the last puzzles and faults. */
  end(): (ParsedPuzzle | ParseError)[] {
    return this.#itemsOf('', true);
  }

  #itemsOf(piece: string, isLast: boolean): (ParsedPuzzle | ParseError)[] {
    const items = this.#reader.read(this.#lines.add(piece, isLast), isLast);
    return [...withSymbols(withBareFaults(items))];
  }
}

export function* withSymbols(
  items: Iterable<Found<WrittenGrid> | ParseError>,
): Generator<ParsedPuzzle | ParseError, void, undefined> {
  for (const item of items) {
    if (item instanceof ParseError) yield item;
    else yield { puzzle: item.puzzle.puzzle, line: item.line, symbols: item.puzzle.symbols };
  }
}
