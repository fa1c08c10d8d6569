// Puzzles from text that comes in pieces, in constant memory.

import { checkString, show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { readLines } from '../../core/lines.js';
import { usualShape } from '../shape.js';
import { gridOf } from '../sudoku.js';
import { readWholeLine, type ParsedPuzzle } from './cells.js';
import { takePuzzles, type Paragraph, type Reading } from './rows.js';
import { scanLine } from './scan.js';
import { findTags, resolveSettings, withoutTags, withTags, type ParseOptions } from './settings.js';

/** Several times the longest puzzle with its solution. The rest of a line is not kept. */
const LONGEST_LINE = 20_000;
/** Enough for two of the largest grids with a border under each row. */
const ROWS_HELD = 120;
/** A 9×9 with dots or zeros, alone or with plain words after it: nearly every line of a big file. */
const PLAIN_LINE = /^[.\d]{81}(?:$|[\s,;:][^=]*$)/;

/** The puzzle of a plain line, without the general reader's work. */
export function readPlainLine(text: string): string | undefined {
  if (!PLAIN_LINE.test(text)) return undefined;
  const cells = text.slice(0, 81);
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
  #paragraphs: Paragraph[] = [];
  #rowsHeld = 0;
  #isInParagraph = false;
  /** For the next puzzle. */
  #tags: readonly string[] = [];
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
    const rest = text.slice(end);
    const isLong = rest.length > LONGEST_LINE + 2;
    this.#unfinishedLine = isLong ? `${rest.slice(0, LONGEST_LINE)}…${rest.slice(-1)}` : rest;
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
      const plain =
        this.#isUsual &&
        this.#tags.length === 0 &&
        text.length <= LONGEST_LINE &&
        readPlainLine(text);
      if (plain) {
        this.#noteWholeLine();
        this.#items.push({ puzzle: gridOf(usualShape(9), plain), line, symbols: '1-G' });
      } else {
        this.#readLine(text.slice(0, LONGEST_LINE + 1), line);
      }
    }
  }

  #readLine(text: string, line: number): void {
    const tags = findTags(text);
    const content = withoutTags(text)
      .replace(/^([\s"]*)#(?=\d+\W+[.\d]{81})/, '$1 ')
      .replace(/(?:#|\/\/).*/s, '');
    if (content.length > LONGEST_LINE) {
      this.#settleRows(0);
      this.#items.push(new ParseError(`a line must have at most ${LONGEST_LINE} characters`, line));
      return;
    }
    if (tags.length > 0) {
      this.#settleRows(0);
      this.#tags = [...this.#tags, ...tags].slice(-ROWS_HELD);
    }
    const expectsLetters = this.#settings.symbols === 'A-P' || /=A-P/i.test(this.#tags.join());
    const scanned = scanLine(content, line, expectsLetters);
    if (
      scanned.kind === 'puzzle' ||
      (scanned.kind === 'row' && tags.length > 0 && !scanned.row.isDoubtful)
    ) {
      const { cells } = scanned.kind === 'row' ? scanned.row : scanned;
      this.#noteWholeLine();
      this.#emit((settings) => readWholeLine(cells, settings), line);
    } else if (scanned.kind === 'row') {
      if (!this.#isInParagraph) this.#paragraphs.push([]);
      this.#paragraphs.at(-1)!.push(scanned.row);
      this.#isInParagraph = true;
      if (++this.#rowsHeld > ROWS_HELD) this.#settleRows(ROWS_HELD / 2);
    } else if (scanned.kind !== 'border') {
      this.#isInParagraph = false;
      if (scanned.kind === 'words') this.#readWords(content.trim(), line);
    }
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
    if (this.#rowsHeld > 0) this.#settleRows(0);
    if (this.#titleLine !== this.#line - 1) this.#listLine = this.#line;
  }

  /** Reads the rows that wait, until at most `rowsLeft` do. */
  #settleRows(rowsLeft: number): void {
    while (this.#rowsHeld > rowsLeft) {
      const { line } = this.#paragraphs[0]![0]!;
      const taggedSize = /size=(\d+)/i.exec(this.#tags.join())?.[1];
      const size = this.#settings.size ?? (Number(taggedSize) || undefined);
      for (const reading of takePuzzles(this.#paragraphs, size, rowsLeft > 0))
        this.#emit(reading, line);
      this.#rowsHeld = this.#paragraphs.reduce((sum, rows) => sum + rows.length, 0);
    }
    if (this.#rowsHeld === 0) this.#isInParagraph = false;
  }

  #emit(reading: Reading, line: number): void {
    try {
      this.#items.push(reading(withTags(this.#settings, this.#tags, line)));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.#items.push(error);
    }
    this.#tags = [];
  }
}
