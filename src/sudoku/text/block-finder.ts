// From lines to their puzzles, one line at a time and in constant memory.

import { ParseError } from '../../core/errors.js';
import { JsonFinder, restore, type Entry } from '../../core/text/json.js';
import { cleanLine, type Line } from '../../core/text/lines.js';
import { withoutNote } from '../../core/text/notes.js';
import { Unwrapper, withPlainCells, type Syntax } from '../../core/text/unwrap.js';
import { CODE_START } from '../../digits/share-code/envelope.js';
import { Sudoku } from '../sudoku.js';
import { readBlock } from './block.js';
import type { ParsedPuzzle } from './cells.js';
import { takeNext } from './grouping.js';
import { clip, LONGEST_LINE, TOO_LONG } from './limits.js';
import { findLibraryLine, findMove, play, withoutHighlights } from './other-programs.js';
import type { Block, Row } from './row.js';
import { scanLine } from './scan.js';
import { resolveSettings, takeSettings, type ParseOptions } from './settings.js';

/** Enough for two of the largest grids with a border under each row. */
const ROWS_HELD = 120;

const SYNTAX: Syntax = {
  puzzle: new RegExp(
    `(?<![\\w.*+-])(?:(?=[._*x-]*\\d)[\\d._*x+-]{16}|[\\w.]{81})|${CODE_START.source}`,
    'i',
  ),
};

/** Who hears of what a text holds, in order. */
export interface Listener {
  /** `width` counts the cells of a puzzle that is all on one line. A `RangeError` is a limit passed. */
  onItem(item: ParsedPuzzle | ParseError | RangeError, line: number, width?: number): void;
  /** A line that is passed over as a title or a note. */
  onWords?(words: Line): void;
}

export class BlockFinder {
  readonly #options: ParseOptions;
  readonly #listener: Listener;
  readonly #json = new JsonFinder();
  readonly #unwrapper = new Unwrapper(SYNTAX);
  /** For the next puzzle. */
  #tags: ParseOptions | undefined;
  /** The rows that wait for their neighbours. */
  readonly #paragraphs: Row[][] = [];
  #rowsHeld = 0;
  #isInParagraph = false;
  /** The last grid, which waits for the moves that may follow it. */
  #grid: ParsedPuzzle | undefined;

  constructor(options: ParseOptions, listener: Listener) {
    this.#options = resolveSettings(options);
    this.#listener = listener;
  }

  /** Whether the lines so far change nothing about the next one. */
  get isAfresh(): boolean {
    return !this.#tags && this.#json.isIdle;
  }

  read({ text, number }: Line): void {
    for (const entry of this.#json.read({ text: cleanLine(clip(text)), number })) this.#take(entry);
  }

  end(lastLine: number): void {
    for (const entry of this.#json.end()) this.#take(entry);
    this.settle();
    if (!this.#tags) return;
    this.#listener.onItem(new ParseError('a tag has no puzzle under it', lastLine), lastLine);
  }

  /** Reads all that waits. */
  settle(): void {
    this.#readRows(0);
    this.#releaseGrid();
  }

  #take(entry: Entry): void {
    const line = entry.number;
    const fault = orFault(() => {
      if (!entry.stored && !entry.fault) {
        this.#readText(entry);
        return;
      }
      this.settle();
      const puzzle = restore(entry, (json) => Sudoku.fromJSON(json));
      this.#listener.onItem({ puzzle, line, symbols: '1-G' }, line);
    });
    if (!fault) return;
    this.settle();
    this.#tags = undefined;
    this.#listener.onItem(fault, line, 0);
  }

  #readText(whole: Line): void {
    const [untagged, tags] = takeSettings(whole);
    if (tags) {
      this.settle();
      this.#tags = { ...this.#tags, ...tags };
    }
    const content = this.#unwrapper.read(withoutHighlights(untagged));
    if (content.fault) throw content.fault;
    if (content.text.length > LONGEST_LINE) throw new RangeError(TOO_LONG);
    const line = withPlainCells(content);
    if (this.#readGame(line)) return;

    const row = this.#scan(line);
    if (row === 'border') return;
    if (row === 'empty' || row === 'words') {
      this.#isInParagraph = false;
      if (row === 'words') this.#listener.onWords?.(line);
    } else if (row.kind === 'puzzle' || (tags && row.kind === 'row')) {
      this.settle();
      this.#emit([row.cells]);
    } else {
      if (!this.#isInParagraph || this.#rowsHeld === 0) this.#paragraphs.push([]);
      this.#isInParagraph = true;
      this.#paragraphs.at(-1)!.push(row);
      if (++this.#rowsHeld > ROWS_HELD) this.#readRows(ROWS_HELD / 2);
    }
  }

  /** Whether the line is a game of HoDoKu's, or a move on the grid above it. */
  #readGame(line: Line): boolean {
    const game = findLibraryLine(line);
    const moves = game?.moves ?? findMove(line);
    if (!moves) return false;
    this.#readRows(0);
    if (game) this.#emit(game.rows);
    const grid = this.#grid;
    // A fault in a move takes the place of its grid.
    this.#grid = undefined;
    if (grid) this.#grid = { ...grid, puzzle: moves.reduce(play, grid.puzzle) };
    return Boolean(game ?? grid);
  }

  /** A row may have a note after it, if it is then as wide as the row above. */
  #scan(line: Line): ReturnType<typeof scanLine> {
    const expectsLetters = this.#settings().symbols === 'A-P';
    const above = this.#isInParagraph ? this.#paragraphs.at(-1)?.at(-1) : undefined;
    const fits = (row: ReturnType<typeof scanLine>): boolean =>
      typeof row === 'object' && row.cells.length === above?.cells.length;
    const row = scanLine(line, expectsLetters);
    if (above?.kind !== 'row' || fits(row)) return row;
    const start = withoutNote(line, (it) => fits(scanLine(it, expectsLetters)));
    return start === line ? row : scanLine(start, expectsLetters);
  }

  /** Reads the rows that wait, until at most `rowsLeft` do. */
  #readRows(rowsLeft: number): void {
    const paragraphs = this.#paragraphs;
    while (this.#rowsHeld > rowsLeft) {
      const isEndless = rowsLeft > 0 && paragraphs.length === 1;
      const [rowCount, found] = takeNext(paragraphs, this.#settings().size, isEndless);
      if (found === 'title') this.#listener.onWords?.(paragraphs[0]![0]!.line);
      else if (found) this.#emit(found);
      for (let taken = 0; taken < rowCount; taken++, this.#rowsHeld--) {
        paragraphs[0]!.shift();
        if (paragraphs[0]!.length === 0) paragraphs.shift();
      }
    }
  }

  #settings(): ParseOptions {
    return this.#tags ? { ...this.#tags, ...this.#options } : this.#options;
  }

  #emit(block: Block): void {
    this.#releaseGrid();
    const item = orFault(() => readBlock(block, this.#settings()));
    this.#tags = undefined;
    const width = block.length === 1 ? block[0]!.length : undefined;
    if (item instanceof Error || width) this.#listener.onItem(item, block.flat()[0]!.line, width);
    else this.#grid = item;
  }

  #releaseGrid(): void {
    const grid = this.#grid;
    this.#grid = undefined;
    if (grid) this.#listener.onItem(grid, grid.line);
  }
}

function orFault<Result>(read: () => Result): Result | ParseError | RangeError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return error;
    throw error;
  }
}
