// From lines to the blocks of their puzzles, one line at a time and in constant memory.

import { ParseError } from '../../core/errors.js';
import { takeNext } from './grouping.js';
import { clip, LONGEST_LINE, TOO_LONG } from './limits.js';
import type { Block, Cells, Row } from './row.js';
import { scanLine } from './scan.js';
import { resolveSettings, takeTags, type ParseOptions } from './settings.js';

/** Enough for two of the largest grids with a border under each row. */
const ROWS_HELD = 120;

/** Each line, in group 1. Unlike `readLines` it trims nothing, since a last tab is an empty field. */
export const LINE = /(?!$)\ufeff?([^\r\n]*)\r?\n?/g;

export class BlockFinder {
  readonly #options: ParseOptions;
  readonly #onBlock: (block: Block, settings: ParseOptions) => void;
  readonly #onTitle: ((words: Cells) => void) | undefined;
  /** For the next puzzle. */
  tags: ParseOptions | undefined;
  /** The rows that wait for their neighbours. */
  readonly #paragraphs: Row[][] = [];
  #rowsHeld = 0;
  #isInParagraph = false;

  /** `onTitle` hears of each line that is passed over as a title or a note. */
  constructor(
    options: ParseOptions,
    onBlock: (block: Block, settings: ParseOptions) => void,
    onTitle?: (words: Cells) => void,
  ) {
    this.#options = resolveSettings(options);
    this.#onBlock = onBlock;
    this.#onTitle = onTitle;
  }

  /** @throws `ParseError` for several puzzles on the line, and `RangeError` if it is too long. */
  read(text: string, line: number): void {
    const [untagged, tags] = takeTags(clip(text));
    if (tags) {
      this.settle();
      this.tags = { ...this.tags, ...tags };
    }
    // A table with empty fields is often exported with `6.0` for 6.
    const content = untagged
      .replace(/^\s*https?:\S*/, (address) => address.replace(/[/#]/g, ' '))
      .replace(/(?:#|\/\/).*/s, '')
      .replace(/((?:^|[,;])\d\d?)\.0(?=[,;]|$)/g, '$1  ');
    if (content.length > LONGEST_LINE) throw new RangeError(TOO_LONG);
    const row = scanLine(content, line, this.#settings().symbols === 'A-P');
    if (row === 'border') return;
    if (row === 'empty' || row.kind === 'words') {
      this.#isInParagraph = false;
      if (row !== 'empty') this.#onTitle?.(row.cells);
    } else if (row.kind === 'puzzle' || (tags && row.kind === 'row')) {
      this.settle();
      this.#emit([row.cells]);
    } else {
      if (!this.#isInParagraph || this.#rowsHeld === 0) this.#paragraphs.push([]);
      this.#isInParagraph = true;
      this.#paragraphs.at(-1)!.push(row);
      if (++this.#rowsHeld > ROWS_HELD) this.settle(ROWS_HELD / 2);
    }
  }

  /** @throws `ParseError` if tags are left over, since they were meant for some puzzle. */
  end(line: number): void {
    this.settle();
    if (this.tags) throw new ParseError('a tag has no puzzle under it', line);
  }

  /** Reads the rows that wait, until at most `rowsLeft` do. */
  settle(rowsLeft = 0): void {
    const paragraphs = this.#paragraphs;
    while (this.#rowsHeld > rowsLeft) {
      const isEndless = rowsLeft > 0 && paragraphs.length === 1;
      const [rowCount, found] = takeNext(paragraphs, this.#settings().size, isEndless);
      if (found === 'title') this.#onTitle?.(paragraphs[0]![0]!.cells);
      else if (found) this.#emit(found);
      for (let taken = 0; taken < rowCount; taken++, this.#rowsHeld--) {
        paragraphs[0]!.shift();
        if (paragraphs[0]!.length === 0) paragraphs.shift();
      }
    }
  }

  #settings(): ParseOptions {
    return { ...this.tags, ...this.#options };
  }

  #emit(block: Block): void {
    this.#onBlock(block, this.#settings());
    this.tags = undefined;
  }
}
