// Files of many puzzles, which may come in pieces.

import { checkString } from '../../core/check.js';
import type { ParseError } from '../../core/errors.js';
import { checkText, splitLines, type Line } from '../../core/text/lines.js';
import { usualShape } from '../shape.js';
import { gridOf } from '../sudoku.js';
import { BlockFinder } from './block-finder.js';
import type { ParsedPuzzle } from './cells.js';
import { clip, LONGEST_LINE } from './limits.js';
import { ItemList } from './list.js';
import { readListedLine } from './plain-line.js';
import type { ParseOptions } from './settings.js';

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
  readonly #finder: BlockFinder;
  readonly #list = new ItemList();
  readonly #isUsual: boolean;
  #line = 0;
  #unfinishedLine = '';
  #endedInCr = false;

  /**
   * A reader at the start of a text.
   *
   * @throws `TypeError` or `RangeError` for a wrong option.
   */
  constructor(options: ParseOptions = {}) {
    this.#finder = new BlockFinder(options, this.#list);
    this.#isUsual = Object.values(options).every((value) => value === undefined);
  }

  /**
   * Takes the next piece of text, which may stop anywhere, and returns the puzzles and faults that
   * are now certain, in order.
   *
   * @throws `TypeError` unless `piece` is a string, and `RangeError` if it is over 128 MiB.
   */
  read(piece: string): (ParsedPuzzle | ParseError)[] {
    if (checkText(checkString('piece', piece)) === '') return [];
    const text = this.#endedInCr && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.#endedInCr = piece.endsWith('\r');
    const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    if (end > 0) {
      this.#readLines(this.#unfinishedLine + text.slice(0, end));
      this.#unfinishedLine = '';
    }
    this.#unfinishedLine = clip(this.#unfinishedLine + text.slice(end));
    return this.#list.take();
  }

  /** Ends the text, and returns the last puzzles and faults. */
  end(): (ParsedPuzzle | ParseError)[] {
    this.#readLines(this.#unfinishedLine);
    this.#unfinishedLine = '';
    this.#finder.end(this.#line);
    this.#list.settle();
    return this.#list.take();
  }

  #readLines(lines: string): void {
    for (const line of splitLines(lines, (text) => text, this.#line + 1)) this.#readLine(line);
  }

  #readLine(line: Line): void {
    const { text, number } = line;
    this.#line = number;
    const mayBePlain = this.#isUsual && this.#finder.isAfresh && text.length < LONGEST_LINE;
    const plain = mayBePlain && readListedLine(text);
    if (!plain) {
      this.#finder.read(line);
      return;
    }
    this.#finder.settle();
    const puzzle = gridOf(usualShape(9), plain);
    this.#list.onItem({ puzzle, line: number, symbols: '1-G' }, number, plain.length);
  }
}
