// The puzzles and faults of a file, in order. It knows what only a list can show: that words between
// two puzzles are a bad line, and that a square of bad lines is one grid past the limit.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';
import { MAX_SIZE } from '../shape.js';
import type { Listener } from './block-finder.js';
import type { ParsedPuzzle } from './cells.js';
import { TOO_LARGE } from './limits.js';

type Item = ParsedPuzzle | ParseError;

/** What programs print about the puzzle above, such as `Difficulty: Easy`. */
const STATISTIC = /^\s*\p{L}[\p{L} /]*: |\bsolutions?\b.*\.$|puzzles? (?:generated|solved)/u;

export class ItemList implements Listener {
  readonly #items: Item[] = [];
  /** A header may come again where files were joined. */
  #firstTitle = '';
  #titleLine = -1;
  /** The last line of a list of one-line puzzles. Words right under it are a fault, not a title. */
  #listLine = -1;
  /** The latest faults, while they may be the rows of a grid that is `#width` wide. */
  #suspects: ParseError[] = [];
  #width = 0;

  /** Text past a limit is one more fault of the file. */
  onItem(found: Item | RangeError, line: number, width?: number): void {
    const item = found instanceof RangeError ? new ParseError(found.message, line) : found;
    if (width === undefined) this.#add(item);
    else this.#addLine(item, width);
  }

  #add(item: Item): void {
    this.settle();
    this.#items.push(item);
  }

  #addLine(item: Item, width: number): void {
    if (this.#titleLine !== item.line - 1) this.#listLine = item.line;
    if (width > MAX_SIZE && item instanceof ParseError && !item.cause.startsWith(TOO_LARGE)) {
      if (width !== this.#width || this.#suspects.length > width) this.settle();
      this.#width = width;
      this.#suspects.push(item);
    } else {
      this.#add(item);
    }
  }

  onWords({ text, number: line }: Line): void {
    const words = text.trim();
    if (this.#listLine === line - 1 && words !== this.#firstTitle && !STATISTIC.test(words)) {
      const cause = `expected a puzzle, found ${show(words)}: a comment starts with #`;
      this.#addLine(new ParseError(cause, line), 0);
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
