// Puzzles from text that comes in pieces, in constant memory.

import { checkString, show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { readLines } from '../../core/lines.js';
import { usualShape } from '../shape.js';
import { gridOf } from '../sudoku.js';
import { readBlock, type ParsedPuzzle } from './cells.js';
import { findBlocks, type Block } from './rows.js';
import { scanLine, type Row } from './scan.js';
import { resolveSettings, takeTags, type ParseOptions } from './settings.js';

/** Several times the longest puzzle with its solution. The rest of a line is not read. */
const LONGEST_LINE = 20_000;
/** Enough for two of the largest grids with a border under each row. */
const ROWS_HELD = 120;

/**
 * The clues of a 9×9 with dots or zeros, alone or with plain words after it. That is nearly every line
 * of a big file, and needs none of the general reader's work.
 */
export function readPlainLine(text: string): string | undefined {
  const cells = text.slice(0, 81);
  const endsThere = text.length === 81 || /^[\s,;:][^=]*$/.test(text.slice(81));
  if (!endsThere || !/^[.\d]*$/.test(cells)) return undefined;
  if (cells.includes('0')) return cells.replaceAll('0', '.');
  // A full grid may be the solution, with its puzzle after it.
  return text.length === 81 || cells.includes('.') ? cells : undefined;
}

/**
 * Reads puzzles from text that comes in pieces, such as a large file, in constant memory. It takes
 * all that {@link parse} does. A fault is returned in its place, and reading goes on after it.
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
  readonly #settings: ParseOptions;
  readonly #isUsual: boolean;
  #items: (ParsedPuzzle | ParseError)[] = [];
  #unfinishedLine = '';
  #line = 0;
  /** The rows that wait. The last paragraph takes the next row, so it may be empty. */
  #paragraphs: Row[][] = [[]];
  #rowsHeld = 0;
  /** For the next puzzle. */
  #tags: ParseOptions | undefined;
  #firstTitle = '';
  #titleLine = -1;
  /** The last line of a list of one-line puzzles. Words right under it are a fault, not a title. */
  #listLine = -1;

  /**
   * A reader at the start of a text.
   *
   * @throws `TypeError` or `RangeError` for a wrong option.
   */
  constructor(options: ParseOptions = {}) {
    this.#settings = resolveSettings(options);
    this.#isUsual = Object.keys(this.#settings).length === 0;
  }

  /**
   * Takes the next piece of text, which may stop anywhere, and returns the puzzles and faults that
   * are now certain, in order.
   *
   * @throws `RangeError` for a piece of more than 128 MiB.
   */
  read(piece: string): (ParsedPuzzle | ParseError)[] {
    const text = this.#unfinishedLine + checkString('piece', piece);
    // A last CR may be half of a CRLF.
    const end = Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1;
    this.#readWholeLines(text.slice(0, end));
    this.#unfinishedLine =
      text.slice(end, end + LONGEST_LINE) + text.slice(end + LONGEST_LINE).slice(-1);
    return this.#items.splice(0);
  }

  /** Ends the text, and returns the last puzzles and faults. */
  end(): (ParsedPuzzle | ParseError)[] {
    this.#readWholeLines(this.#unfinishedLine);
    this.#unfinishedLine = '';
    this.#settleRows(0);
    return this.#items.splice(0);
  }

  #readWholeLines(lines: string): void {
    // A last tab is an empty field, which quotes keep from being trimmed.
    for (const { text } of readLines(lines.replace(/\t(?=[\r\n]|$)/g, '\t""'))) {
      const line = ++this.#line;
      const plain = this.#isUsual && !this.#tags && readPlainLine(text);
      if (plain) {
        this.#noteWholeLine();
        this.#items.push({ puzzle: gridOf(usualShape(9), plain), line, symbols: '1-G' });
      } else {
        this.#readLine(text.slice(0, LONGEST_LINE), line);
      }
    }
  }

  #readLine(text: string, line: number): void {
    const [untagged, tags] = takeTags(text);
    // A table with empty fields is often exported with `6.0` for 6.
    const content = untagged
      .replace(/(?:#|\/\/).*/s, '')
      .replace(/((?:^|[,;])\d\d?)\.0(?=[,;]|$)/g, '$1  ');
    if (tags) {
      this.#settleRows(0);
      this.#tags = { ...this.#tags, ...tags };
    }
    const scanned = scanLine(content, line, this.#nextSettings().symbols === 'A-P');
    if (typeof scanned === 'string') {
      if (scanned !== 'border' && this.#paragraphs.at(-1)!.length > 0) this.#paragraphs.push([]);
      if (scanned === 'words') this.#readWords(content.trim(), line);
    } else if (Array.isArray(scanned) || (tags && !scanned.isDoubtful)) {
      this.#noteWholeLine();
      this.#emit([Array.isArray(scanned) ? scanned : scanned.cells]);
    } else if (scanned.mayBeTitle && this.#listLine === line - 1) {
      this.#readWords(content.trim(), line);
    } else {
      if (scanned.mayBeTitle) this.#titleLine = line;
      this.#paragraphs.at(-1)!.push(scanned);
      if (++this.#rowsHeld > ROWS_HELD) this.#settleRows(ROWS_HELD / 2);
    }
  }

  #nextSettings(): ParseOptions {
    return { ...this.#tags, ...this.#settings };
  }

  #readWords(words: string, line: number): void {
    if (this.#listLine === line - 1 && words !== this.#firstTitle) {
      const cause = `expected a puzzle, found ${show(words)}: a comment starts with #`;
      this.#items.push(new ParseError(cause, line));
      this.#listLine = line;
    } else {
      this.#firstTitle ||= words;
      this.#titleLine = line;
    }
  }

  #noteWholeLine(): void {
    this.#settleRows(0);
    if (this.#titleLine !== this.#line - 1) this.#listLine = this.#line;
  }

  /** Reads the rows that wait, until at most `rowsLeft` do. */
  #settleRows(rowsLeft: number): void {
    const paragraphs = this.#paragraphs;
    while (this.#rowsHeld > rowsLeft) {
      const isEndless = rowsLeft > 0 && paragraphs.length === 1;
      const [rowCount, blocks] = findBlocks(paragraphs, this.#nextSettings().size, isEndless);
      for (const block of blocks) this.#emit(block);
      for (let taken = 0; taken < rowCount; taken++, this.#rowsHeld--) {
        paragraphs[0]!.shift();
        if (paragraphs[0]!.length === 0 && paragraphs.length > 1) paragraphs.shift();
      }
    }
  }

  #emit(block: Block): void {
    try {
      this.#items.push(readBlock(block, this.#nextSettings()));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.#items.push(error);
    }
    this.#tags = undefined;
  }
}
