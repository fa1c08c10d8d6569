// The puzzles and faults of a file, in order. It knows what only a list can show: that words between
// two puzzles are a bad line, and that a square of bad lines is one grid past the limit.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { MAX_SIZE } from '../shape.js';
import type { ParsedPuzzle } from './cells.js';
import { TOO_LARGE } from './limits.js';

export type Item = ParsedPuzzle | ParseError;

export class ItemList {
  readonly #items: Item[] = [];
  /** A header may come again where files were joined. */
  #firstTitle = '';
  #titleLine = -1;
  /** The last line of a list of one-line puzzles. Words right under it are a fault, not a title. */
  #listLine = -1;
  /** The latest faults, while they may be the rows of a grid that is `#width` wide. */
  #suspects: ParseError[] = [];
  #width = 0;

  addGrid(item: Item): void {
    this.settle();
    this.#items.push(item);
  }

  /** Adds what a single line of `width` cells gave. */
  addLine(item: Item, width = 0): void {
    if (this.#titleLine !== item.line - 1) this.#listLine = item.line;
    if (width > MAX_SIZE && item instanceof ParseError && !item.cause.startsWith(TOO_LARGE)) {
      if (width !== this.#width || this.#suspects.length > width) this.settle();
      this.#width = width;
      this.#suspects.push(item);
    } else {
      this.addGrid(item);
    }
  }

  addWords(words: string, line: number): void {
    if (this.#listLine === line - 1 && words !== this.#firstTitle) {
      const cause = `expected a puzzle, found ${show(words)}: a comment starts with #`;
      this.addLine(new ParseError(cause, line));
    } else {
      this.#firstTitle ||= words;
      this.#titleLine = line;
    }
  }

  /** Decides on the faults that wait. */
  settle(): void {
    const [first] = this.#suspects;
    if (!first) return;
    const isSquare = this.#suspects.length === this.#width;
    this.#items.push(...(isSquare ? [new ParseError(TOO_LARGE, first.line)] : this.#suspects));
    this.#suspects = [];
  }

  /** Hands over the items that are certain. */
  take(): Item[] {
    return this.#items.splice(0);
  }
}
