// Where one board of a text ends and the next begins: at a gap, or where the tiles come round again.

import { textOf, type Token } from '../../core/text/token.js';
import { MAX_SIDE } from '../tiles.js';
import type { Row } from './rows.js';
import { isFullSet, numberOf, tilesOf, tooLarge } from './tokens.js';

/** A size or the board's own number, unless it is a row. */
const HEADING = /^(\d{1,2}|100|\d+x\d+|(\d+) (x )?\2)$/i;

/**
 * The rows of each board, lazily, or with `isOne` all rows as one board. A fault makes a block that is
 * no board, and never hides one.
 */
export function* splitBlocks(rows: Iterable<Row>, isOne: boolean): Generator<Row[], void> {
  let block = new Block();
  for (const row of rows) {
    if (!isOne && block.endsBefore(row)) {
      yield block.rows;
      block = new Block();
    }
    block.add(row);
  }
  if (block.rows.length > 0) yield block.rows;
}

class Block {
  readonly rows: Row[] = [];
  readonly #tiles: Token[] = [];
  readonly #numbers = new Set<number>();
  #height = 0;
  #width = 0;
  /** Some people leave an empty line after every row. */
  #isSpaced = false;

  add(row: Row): void {
    const first = this.rows[0] ?? row;
    this.rows.push(row);
    if (row === first && HEADING.test(textOf(row.tokens, ' '))) return;
    // `12` above `30` was a row after all.
    if (this.#height === 0 && row !== first && isLike(first, row)) this.#count(first);
    this.#count(row);
    // A size line and a heading take a row each, and a few tokens.
    if (this.#height > MAX_SIDE + 1 || this.#tiles.length > MAX_SIDE ** 2 + 3) {
      throw tooLarge(row.tokens[0]!.line);
    }
  }

  #count(row: Row): void {
    const tiles = tilesOf(row.tokens);
    this.#isSpaced ||= this.#height > 0 && row.isAfterGap;
    this.#height++;
    this.#width = tiles.length;
    for (const tile of tiles) {
      this.#tiles.push(tile);
      this.#numbers.add(numberOf(tile));
    }
  }

  endsBefore(row: Row): boolean {
    if (row.isAfterGap && this.#height > 1 && !this.#isSpaced) return true;
    const tiles = tilesOf(row.tokens);
    // A repeated tile or two is a typing error.
    const repeated = tiles.filter((tile) => this.#numbers.has(numberOf(tile))).length;
    if (2 * repeated > Math.min(tiles.length, this.#tiles.length)) return true;
    return tiles.length !== this.#width && isFullSet(this.#tiles);
  }
}

function isLike({ tokens: a }: Row, { tokens: b }: Row): boolean {
  return a.length === 1 && b.length === 1 && a[0]!.text.length === b[0]!.text.length;
}
