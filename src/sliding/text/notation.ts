// Solutions as text, reader and writer side by side.

import { checkChoice, show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import { isBlank, readLines, type Line } from '../../core/text/lines.js';
import { hasWord, isDate } from '../../core/text/notes.js';
import { Unwrapper } from '../../core/text/unwrap.js';
import { checkBoard, type SlidingBoard } from '../board.js';
import { moveBetween, moveBlank, opposite, type Move } from '../moves.js';
import { manhattan } from '../solving/puzzle.js';

/**
 * How a solution is written: the `'blank'`'s directions (`DRR`), the `'tiles'`' directions with
 * counts (`UL2`), or the `'numbers'` of the tiles moved (`4 7 8`).
 *
 * @group Reading and writing
 */
export type Notation = 'blank' | 'tiles' | 'numbers';

/**
 * The options of {@link parseMoves}, {@link formatMoves} and {@link replay}.
 *
 * @group Reading and writing
 */
export interface NotationOptions {
  /** The default is `'blank'`, but text that starts with a number is read as `'numbers'`. */
  readonly notation?: Notation | undefined;
}

const NOTATIONS: readonly Notation[] = ['blank', 'tiles', 'numbers'];
const MOVE = /[LRDU]/i;
const MAY_BE_MOVES = /\b[LRDU]{3}[LRDU]*\b|[LRDU]{5}|:\s*\S|\d[\s,;]+\d|^\W*\d+\W*$/i;
/** An array takes eight bytes a move and a string one, so millions of moves go a chunk at a time. */
const MOVES_PER_CHUNK = 4096;
/** Whole runs of one move, so that no count is cut in two. */
const CHUNK = /(?:L+|R+|D+|U+){1,1024}/g;

/** A board on which moves are tried in place. */
class MoveRecorder {
  count = 0;
  private readonly chunks: string[] = [];
  private latest: Move[] = [];
  private readonly tiles: number[];
  private readonly width: number;
  private blank: number;

  constructor({ tiles, width }: SlidingBoard) {
    this.tiles = [...tiles];
    this.width = width;
    this.blank = tiles.indexOf(0);
  }

  /** Returns the tile that slides. */
  play(move: Move): number {
    const from = this.blank;
    this.blank = moveBlank(this.tiles, this.width, from, move, ++this.count);
    if (this.latest.push(move) === MOVES_PER_CHUNK) {
      this.chunks.push(this.latest.join(''));
      this.latest = [];
    }
    return this.tiles[from]!;
  }

  get moves(): string {
    return this.chunks.join('') + this.latest.join('');
  }

  playTile(tile: number): void {
    const { tiles, width, blank } = this;
    const cell = [blank - 1, blank + 1, blank - width, blank + width].find(
      (it) => tiles[it] === tile && manhattan(it, blank, width) === 1,
    );
    if (cell === undefined) {
      throw new RangeError(
        `move ${this.count + 1} is illegal: tile ${tile} is not next to the blank`,
      );
    }
    this.play(moveBetween(blank, cell));
  }
}

/** The lines without their comments. A title is dropped, if moves follow it and it can hold none. */
function* linesOfMoves(text: string): Generator<Line, void> {
  const unwrapper = new Unwrapper();
  let title: Line | undefined;
  let hasMoves = false;
  for (const whole of readLines(text)) {
    const line = unwrapper.read(whole);
    if (isBlank(line)) continue;
    hasMoves ||= !isDate(line) && (!hasWord(line, MOVE) || MAY_BE_MOVES.test(line.text));
    if (hasMoves) yield line;
    else title = line;
  }
  if (title && !hasMoves) yield title;
}

/**
 * Reads a solution in any notation, checks each move on `board`, and gives the blank's moves. Letter
 * case, separators, line ends, a title and `#` comments change nothing. The time grows in step with the text.
 *
 * @throws `ParseError` for text that is not moves, and for counts such as `UL2` with no `notation`,
 * since they may be the blank's directions or the tiles'.
 * @throws `RangeError` that names the first illegal move.
 * @example
 * ```ts
 * import { parse, parseMoves } from 'puzzle-engines/sliding';
 *
 * const board = parse('1 2 3/0 5 6/4 7 8');
 * parseMoves(board, '4, 7, 8'); // → 'DRR'
 * parseMoves(board, 'UL2', { notation: 'tiles' }); // → 'DRR'
 * ```
 * @group Reading and writing
 */
export function parseMoves(
  board: SlidingBoard,
  text: string,
  options: NotationOptions = {},
): string {
  const recorder = new MoveRecorder(checkBoard(board));
  const { notation: given } = checkOptions(options, { notation: true });
  let notation = given === undefined ? undefined : checkChoice('notation', given, NOTATIONS);

  for (const line of linesOfMoves(text)) {
    for (const match of line.text.matchAll(/(\d+)|([LRDU])([1-9]\d*)?|[^\s,;"'[\]]/giu)) {
      const [token, tile, letter, count] = match;
      const fault = (cause: string): ParseError =>
        new ParseError(`move ${recorder.count + 1}: ${cause}`, line.number, match.index + 1);
      notation ??= tile === undefined ? 'blank' : 'numbers';
      if (notation === 'numbers') {
        if (tile === undefined) throw fault(`expected a tile's number, found ${show(token)}`);
        recorder.playTile(Number(tile));
        continue;
      }
      if (letter === undefined) throw fault(`expected L, R, D or U, found ${show(token)}`);
      if (count !== undefined && given === undefined) {
        throw fault(`${show(token)} has a count: set the option notation to tiles or blank`);
      }
      const move = letter.toUpperCase() as Move;
      for (let left = Number(count ?? 1); left > 0; left--) {
        recorder.play(notation === 'tiles' ? opposite(move) : move);
      }
    }
  }
  return recorder.moves;
}

/**
 * Writes the blank's moves from `board` in a notation, for {@link parseMoves} with the same one. The
 * time grows in step with the moves.
 *
 * @throws `RangeError` that names the first illegal move, or for an unknown notation.
 * @example
 * ```ts
 * import { formatMoves, parse } from 'puzzle-engines/sliding';
 *
 * const board = parse('1 2 3/0 5 6/4 7 8');
 * formatMoves(board, 'DRR', { notation: 'tiles' }); // → 'UL2'
 * formatMoves(board, 'DRR', { notation: 'numbers' }); // → '4 7 8'
 * ```
 * @group Reading and writing
 */
export function formatMoves(
  board: SlidingBoard,
  moves: string,
  options: NotationOptions = {},
): string {
  const { notation: given = 'blank' } = checkOptions(options, { notation: true });
  const notation = checkChoice('notation', given, NOTATIONS);
  checkBoard(board).move(moves);
  if (notation === 'blank') return moves;
  if (notation === 'tiles') {
    const count = (run: string, move: Move): string =>
      run.length > 1 ? `${opposite(move)}${run.length}` : opposite(move);
    return moves.replace(CHUNK, (chunk) => chunk.replace(/(.)\1*/g, count));
  }
  const recorder = new MoveRecorder(board);
  const numbers = (chunk: string): string =>
    Array.from(chunk, (move) => recorder.play(move as Move)).join(' ');
  return Array.from(moves.matchAll(CHUNK), ([chunk]) => numbers(chunk)).join(' ');
}
